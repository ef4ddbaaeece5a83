"""Time `stepwatch inspect` against TensorBoard's Rust loader on the same logs, in turns.

Run it as `packaging/quickstart benchmark`. It exits with 1 if a target is missed or a point is not exact.
"""

import argparse
import csv
import json
import os
import statistics
import struct
import subprocess
import sys
import tempfile
import threading
import time
from pathlib import Path

import tensorboard_data_server

LEAST_RATIO = 3
MOST_BYTES_PER_POINT = 20
PEER_TIME_LIMIT_S = 600


def run_stepwatch(binary, logs):
    """Seconds from start to exit, peak resident bytes, and the number of points."""
    start = time.perf_counter()
    command = [binary, "inspect", logs, "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        output = process.stdout.read()
        seconds = time.perf_counter() - start
        usage = os.wait4(process.pid, 0)[2]
    return seconds, usage.ru_maxrss * 1024, json.loads(output)["points"]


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


def describe(times):
    return f"median {statistics.median(times):.3f} s, from {min(times):.3f} to {max(times):.3f}"


def measure(binary, logs, empty, rounds):
    _, idle_bytes, _ = run_stepwatch(binary, empty)
    run_stepwatch(binary, logs)  # warms the page cache for both
    ours, theirs = zip(*[(run_stepwatch(binary, logs), run_peer(logs)) for _ in range(rounds)], strict=True)
    seconds, peaks, points = zip(*ours, strict=True)
    ratio = statistics.median(theirs) / statistics.median(seconds)
    bytes_per_point = (max(peaks) - idle_bytes) / min(points)
    compared, exact = check_exactness(binary, logs)
    print(f"{min(points):,} points, {rounds} rounds, {len(os.sched_getaffinity(0))} cores")
    print(f"Stepwatch:   {describe(seconds)}")
    print(f"TensorBoard: {describe(theirs)} (data server {tensorboard_data_server.__version__})")
    print(f"Ratio:       {ratio:.1f} (target: at least {LEAST_RATIO})")
    print(f"Memory:      {bytes_per_point:.1f} bytes a point (target: at most {MOST_BYTES_PER_POINT})")
    print(f"Exactness:   {compared:,} points of one file {'all match' if exact else 'DIFFER'}")
    return ratio >= LEAST_RATIO and bytes_per_point <= MOST_BYTES_PER_POINT and exact


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=Path, required=True)
    parser.add_argument("--logs", type=Path, help="logs with one float scalar a record, instead of new ones")
    parser.add_argument("--shape", nargs=3, default=["20", "50", "10000"], metavar=("RUNS", "TAGS", "STEPS"))
    parser.add_argument("--rounds", type=int, default=5)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["STEPWATCH_HOME"] = scratch
        logs, empty = options.logs or Path(scratch, "logs"), Path(scratch, "empty")
        empty.mkdir()
        if not options.logs:
            subprocess.run([options.build / "write_workload", logs, *options.shape], check=True)
        return 0 if measure(options.build / "stepwatch", logs, empty, options.rounds) else 1


if __name__ == "__main__":
    sys.exit(main())
