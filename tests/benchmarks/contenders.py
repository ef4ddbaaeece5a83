"""Runs Stepwatch and its peers once each, for benchmark.py."""

import csv
import json
import os
import struct
import subprocess
import sys
import tempfile
import threading
import time

import tensorboard_data_server

PEER_TIME_LIMIT_S = 600
POLARS_SCRIPT = """
import sys, time, polars
read = polars.read_csv if sys.argv[1].endswith(".csv") else polars.read_ndjson
start = time.perf_counter()
read(sys.argv[1])
print(time.perf_counter() - start)
"""


def run_stepwatch(binary, logs, command="inspect"):
    """Seconds from start until it reports, with an empty cache."""
    with tempfile.TemporaryDirectory() as home:
        start = time.perf_counter()
        with subprocess.Popen(
            [binary, command, logs, "--json"],
            env={**os.environ, "STEPWATCH_HOME": home},
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        ) as process:
            first = process.stdout.read(1)
            seconds = time.perf_counter() - start
            report = json.loads(first + process.stdout.read())
    if command == "inspect" and not report["points"]:
        sys.exit(f"Stepwatch found nothing in {logs}")
    return seconds


def run_window(binary, *arguments, scale=1, home=None, **variables):
    """The figures of one measurement, in a window with a home of its own unless it is given one."""
    with tempfile.TemporaryDirectory() as own:
        variables |= {
            "STEPWATCH_HOME": str(home or own),
            "QT_QPA_PLATFORM": "offscreen",
            "QT_SCALE_FACTOR": str(scale),
        }
        output = subprocess.run(
            [binary, *map(str, arguments)], env={**os.environ, **variables}, capture_output=True, check=True
        ).stdout
    return json.loads(output.splitlines()[-1])


def run_polars(python, file):
    """Seconds to read the file, without starting Python or the import."""
    return float(subprocess.run([python, "-c", POLARS_SCRIPT, file], capture_output=True, check=True).stdout)


def run_smdebug(trial):
    """Seconds to open the trial and read its losses, without the imports."""
    from smdebug.trials import create_trial

    start = time.perf_counter()
    opened = create_trial(str(trial))
    if not [opened.tensor(name).values() for name in opened.tensor_names(collection="losses")]:
        sys.exit(f"smdebug found no loss in {trial}")
    return time.perf_counter() - start


def run_peer(logs):
    """Seconds from start until it reports its first load."""
    command = [tensorboard_data_server.server_binary(), "--logdir", logs, "--reload", "once", "-v"]
    start = time.perf_counter()
    with subprocess.Popen(
        [*command, "--host", "127.0.0.1", "--port", "0"],
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        text=True,
    ) as process:
        limit = threading.Timer(PEER_TIME_LIMIT_S, process.kill)
        limit.start()
        finished = any("Finished load cycle" in line for line in process.stderr)
        seconds = time.perf_counter() - start
        limit.cancel()
        process.kill()
    if not finished:
        sys.exit("TensorBoard's loader did not finish")
    return seconds


def fields(message):
    """A protobuf message's fields by number, decoded here so that the check shares nothing with Stepwatch."""

    def varint(at):
        number = shift = 0
        while True:
            number |= (message[at] & 0x7F) << shift
            at, shift = at + 1, shift + 7
            if message[at - 1] < 0x80:
                return number, at

    found, at = {}, 0
    while at < len(message):
        key, at = varint(at)
        if key & 7 == 0:
            found[key >> 3], at = varint(at)
        else:
            size, at = varint(at) if key & 7 == 2 else ({1: 8, 5: 4}[key & 7], at)
            found[key >> 3], at = message[at : at + size], at + size
    return found


def points_in(file):
    data, at = file.read_bytes(), 0
    while at < len(data):
        (size,) = struct.unpack_from("<Q", data, at)
        event = fields(data[at + 12 : at + 12 + size])
        at += size + 16
        if 5 in event and 2 in (value := fields(fields(event[5])[1])):
            yield value[1].decode(), event.get(2, 0), *struct.unpack("<df", event[1] + value[2])


def check_exactness(binary, logs):
    """Compares every step, wall time and value of one file. Returns their count, and whether all match."""
    file = max(logs.rglob("*tfevents*"))
    rows = subprocess.run([binary, "export", file], capture_output=True, text=True, check=True).stdout
    exported = [
        (row["tag"], int(row["step"]), float(row["wall_time"]), float(row["value"]))
        for row in csv.DictReader(rows.splitlines())
    ]
    return len(exported), sorted(exported) == sorted(points_in(file))
