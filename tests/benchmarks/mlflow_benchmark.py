"""Times Stepwatch and MLflow's own client on one `mlflow.db`. Exits with 1 if the target is missed.

Run it as `packaging/quickstart mlflow-benchmark`. It moves to a network of its own, and needs 2 GB of disk.
"""

import argparse
import contextlib
import json
import os
import random
import sqlite3
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from load_ratio import report_load

RUNS = 10
KEYS = [f"train/metric_{number}" for number in range(10)]
LEAST_RATIO = 10


def write_store(client, path, steps):
    """MLflow makes the tables and the runs. The rows go in directly, since logging them would take hours."""
    experiment = client.create_experiment("benchmark", artifact_location=str(path.parent / "mlruns"))
    runs = [client.create_run(experiment).info.run_id for _ in range(RUNS)]
    random.seed(0)
    start = int(time.time() * 1000)
    rows = (
        (key, random.random(), start + 20 * step, run, step)
        for run in runs
        for step in range(steps)
        for key in KEYS
    )
    with contextlib.closing(sqlite3.connect(path)) as database, database:
        database.execute("PRAGMA cache_size = -500000")
        database.executemany(
            "INSERT INTO metrics (key, value, timestamp, run_uuid, step, is_nan) VALUES (?, ?, ?, ?, ?, 0)",
            rows,
        )
    return runs


def timed(read):
    """Its seconds, and the points that it found."""
    start = time.perf_counter()
    points = read()
    return time.perf_counter() - start, points


def read_with_stepwatch(binary, path):
    variables = {**os.environ, "STEPWATCH_HOME": str(path.parent / "stepwatch")}
    return json.loads(subprocess.check_output([binary, "inspect", path, "--json"], env=variables))["points"]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary", type=Path)
    parser.add_argument("--steps", type=int, default=50_000, help=f"for each of {RUNS * len(KEYS)} series")
    options = parser.parse_args()
    if "STEPWATCH_IS_ISOLATED" not in os.environ:
        os.environ.update(STEPWATCH_IS_ISOLATED="1", MLFLOW_DISABLE_TELEMETRY="true", DO_NOT_TRACK="1")
        os.execvp("unshare", ["unshare", "-rn", sys.executable, "-B", *sys.argv])
    from mlflow import MlflowClient

    binary, points = options.binary.resolve(), RUNS * len(KEYS) * options.steps
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        path = Path(folder, "mlflow.db")
        client = MlflowClient(f"sqlite:///{path}")
        print(f"Writing {points:,} points", file=sys.stderr)
        runs = write_store(client, path, options.steps)
        megabytes = path.stat().st_size / 1e6
        os.sync()
        # The first read warms the page cache for both. MLflow's takes minutes, so it is timed once.
        own = [timed(lambda: read_with_stepwatch(binary, path)) for _ in range(4)]
        theirs, found = timed(lambda: sum(len(client.get_metric_history(r, k)) for r in runs for k in KEYS))
    if {found, *(count for _, count in own)} != {points}:
        sys.exit(f"A reader did not find {points} points: MLflow {found}, Stepwatch {own}")
    ours = median(seconds for seconds, _ in own[1:])
    return report_load(points, megabytes, theirs, ours, LEAST_RATIO)


if __name__ == "__main__":
    sys.exit(main())
