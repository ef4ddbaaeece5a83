"""Times ten million points from event files to a data frame. Exits with 1 if the target is missed.

Run it as `packaging/quickstart notebook-benchmark`. CSV is timed beside Parquet, in the same run.
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

import pandas as pd
import polars as pl

RUNS, TAGS, STEPS = 10, 10, 100_000
ROUNDS = 3
MOST_SECONDS = 3


def timed(work, *arguments):
    start = time.perf_counter()
    result = work(*arguments)
    return time.perf_counter() - start, result


def export(build, folder, file):
    # With no cache of points, so that each round reads the logs.
    variables = {**os.environ, "STEPWATCH_HOME": str(folder / "home"), "STEPWATCH_POINTS_CACHE_MB": "0"}
    with file.open("wb") as output:
        command = [build / "stepwatch", "export", folder / "logs", "--format", file.suffix[1:]]
        subprocess.run(command, stdout=output, env=variables, check=True)


def main(build):
    totals = {}
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        subprocess.run(
            [build / "write_workload", folder / "logs", *map(str, (RUNS, TAGS, STEPS))], check=True
        )
        for form in ("parquet", "csv"):
            file = folder / f"points.{form}"
            exporting = median(timed(export, build, folder, file)[0] for _ in range(ROUNDS))
            for library in (pd, pl):
                read = getattr(library, f"read_{form}")
                rounds = [timed(lambda read=read, file=file: len(read(file))) for _ in range(ROUNDS)]
                if any(rows != RUNS * TAGS * STEPS for _, rows in rounds):
                    sys.exit(f"{library.__name__} found other rows: {rounds}")
                reading = median(seconds for seconds, _ in rounds)
                totals[form, library] = exporting + reading
                size = f"{file.stat().st_size / 1e6:.0f} MB"
                print(f"{form}, {size}, {library.__name__}: export {exporting:.2f} s, read {reading:.2f} s")
    for library in (pd, pl):
        ratio = totals["csv", library] / totals["parquet", library]
        print(f"{library.__name__}: {totals['parquet', library]:.2f} s, {ratio:.1f} times as fast as CSV")
    return int(max(totals["parquet", pd], totals["parquet", pl]) >= MOST_SECONDS)


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])))
