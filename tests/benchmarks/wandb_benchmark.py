"""Times Stepwatch and W&B's own reader on one run. Exits with 1 if the target is missed.

Run it as `packaging/quickstart wandb-benchmark`. The real W&B writes the run, which takes some minutes.
It runs offline, in a network of its own.
"""

import argparse
import importlib.util
import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from load_ratio import report_load

KEYS = 10
LEAST_RATIO = 8
WRITER = f"""
import random, sys, wandb
random.seed(0)
with wandb.init(project="benchmark") as run:
    for _ in range(int(sys.argv[1])):
        run.log({{f"train/metric_{{key}}": random.random() for key in range({KEYS})}})
"""


def run_timed(folder, *command):
    """Its seconds, and what it printed."""
    variables = {
        "PATH": os.environ["PATH"],
        "HOME": str(folder),
        "WANDB_MODE": "offline",
        "WANDB_ERROR_REPORTING": "false",
        "WANDB_SILENT": "true",
    }
    start = time.perf_counter()
    output = subprocess.check_output(["unshare", "-rn", *command], cwd=folder, env=variables)
    return time.perf_counter() - start, output


def read_with_wandb(folder):
    """Its seconds, and the points that it found."""
    core = Path(importlib.util.find_spec("wandb").origin).parent / "bin/wandb-core"
    options = ["--no-observability", "--keys", "*", "--bins", "50"]
    seconds, output = run_timed(folder, core, "leet", "history", *options, "wandb")
    return seconds, sum(series["count"] for series in json.loads(output)["series"])


def read_with_stepwatch(folder, binary):
    seconds, output = run_timed(folder, binary, "inspect", "wandb", "--json")
    return seconds, json.loads(output)["points"]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary", type=Path)
    parser.add_argument("--rows", type=int, default=500_000, help=f"each of {KEYS} numbers")
    parser.add_argument("--rounds", type=int, default=3)
    options = parser.parse_args()
    binary, points = options.binary.resolve(), KEYS * options.rows
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        print(f"W&B is writing {points:,} points", file=sys.stderr)
        run_timed(folder, sys.executable, "-B", "-c", WRITER, str(options.rows))
        megabytes = next(folder.glob("wandb/latest-run/*.wandb")).stat().st_size / 1e6
        os.sync()
        # The first round warms the page cache.
        rounds = [
            (read_with_wandb(folder), read_with_stepwatch(folder, binary)) for _ in range(options.rounds + 1)
        ]
    if any(found != points for results in rounds for _, found in results):
        sys.exit(f"A reader did not find {points} points: {rounds}")
    theirs, ours = (median(seconds for seconds, _ in results) for results in zip(*rounds[1:], strict=True))
    return report_load(points, megabytes, theirs, ours, LEAST_RATIO)


if __name__ == "__main__":
    sys.exit(main())
