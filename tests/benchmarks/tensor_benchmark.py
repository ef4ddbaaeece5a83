"""Writes one very large tensor and one very large trial, and measures the time and memory that they take.

Run by `packaging/quickstart tensor-benchmark`. Exits with 1 if the memory target is missed.
"""

import argparse
import os
import random
import subprocess
import sys
import tempfile
import time
from array import array
from pathlib import Path

from stepwatch_hook import _wire
from stepwatch_hook._schedule import Mode
from stepwatch_hook._tensor import Layout

MOST_MEGABYTES = 500
chance = random.Random(0)
BLOCK = array("f", (chance.gauss(0, 0.05) for _ in range(1 << 20))).tobytes()


def write_trial(folder, steps, names, side):
    layout = Layout(1, (side, side), 4 * side * side)
    for step in range(steps):
        path = folder / f"events/{step:012}/{step:012}_worker_0.tfevents"
        path.parent.mkdir(parents=True)
        with path.open("wb") as file:
            for name in names:
                head, foot = _wire.tensor_frame(name, layout, step, Mode.TRAIN, step, time.time())
                file.writelines([head, *[BLOCK] * (layout.size // len(BLOCK)), foot])


def measure(binary, home, *arguments):
    start = time.perf_counter()
    environment = {**os.environ, "STEPWATCH_HOME": str(home)}
    process = subprocess.Popen([binary, *map(str, arguments)], stdout=subprocess.DEVNULL, env=environment)
    _, status, usage = os.wait4(process.pid, 0)
    assert status == 0, arguments
    print(
        f"  {arguments[0]}: {time.perf_counter() - start:.1f} s, {usage.ru_maxrss / 1024:.0f} MB", flush=True
    )
    return usage.ru_maxrss / 1024


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary")
    binary = parser.parse_args().binary
    layers = [f"{kind}Net_{layer}.weight" for kind in ("", "gradient/") for layer in range(25)]
    peaks = []
    for title, shape in (
        ("A tensor of 1 GB", (1, layers[:1], 16384)),
        ("A trial of 21 GB", (100, layers, 1024)),
    ):
        with tempfile.TemporaryDirectory() as scratch:
            folder = Path(scratch, "trial")
            write_trial(folder, *shape)
            print(title)
            peaks.append(measure(binary, scratch, "inspect", folder))
            peaks.append(
                measure(
                    binary, scratch, "screenshot", folder, "--view", "tensors", "--out", f"{scratch}/map.png"
                )
            )
    return 0 if max(peaks) < MOST_MEGABYTES else 1


if __name__ == "__main__":
    sys.exit(main())
