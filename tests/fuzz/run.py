"""Runs libFuzzer on each parser, under ASan and UBSan. Exits with 1 if one is found to fail.

Run it as `packaging/quickstart fuzz`. Keep a failing input in tests/data/fuzz/TARGET once it is fixed.
"""

import argparse
import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

DATA = Path(__file__).resolve().parents[1] / "data"
LONGEST_INPUT = 6000
MOST_SEEDS = 400
# The files that each target starts from, beside those kept for it.
SEEDS = {
    "events": r"tfevents",
    "text": r"\.(csv|tsv|jsonl|log|txt|yaml)$|trainer_state|incremental",
    "store": r"\.db$|/(meta|params)\.yaml$",
    "trace": r"(timeline|trace)\.json",
    "profile": r"python_stats|perfzero_summary",
    "terminal": r"\.log$",
    "config": r"config.*\.(json|yaml|sh)$|run\.json$",
    "formula": r"^$",
    "filter": r"^$",
    "state": r"/index/|collections|first_nan|journal|stepwatch-run",
    "media": r"\.(wav|table\.json|md)$",
    "wandb": r"\.wandb$",
}


def fuzz(target, options):
    work = options.binary.parent / "fuzzing" / target
    corpus = work / "corpus"
    corpus.mkdir(parents=True, exist_ok=True)
    found = [
        path
        for folder in (DATA, *options.seeds)
        for path in sorted(folder.rglob("*"))
        if path.is_file() and re.search(SEEDS[target], str(path))
    ]
    for number, path in enumerate(found[:: len(found) // MOST_SEEDS + 1]):
        name = "/".join(path.parts[-4:]).encode()
        (corpus / f"seed-{number}").write_bytes((name + b"\n" + path.read_bytes())[:LONGEST_INPUT])
    limits = [
        f"-max_total_time={options.seconds}",
        f"-max_len={LONGEST_INPUT}",
        "-timeout=10",
        "-malloc_limit_mb=512",
    ]
    with (work / "log").open("w+", errors="replace") as log:
        status = subprocess.run(
            [options.binary, corpus, DATA / "fuzz" / target, *limits, f"-artifact_prefix={work}/"],
            env={**os.environ, "STEPWATCH_FUZZ_TARGET": target, "UBSAN_OPTIONS": "print_stacktrace=1"},
            stdout=log,
            stderr=log,
            check=False,
        ).returncode
        log.seek(0)
        outcome = f"FAILED, see {log.name}" if status else log.read().splitlines()[-1]
    print(f"{target}: {outcome}\n", end="", flush=True)  # in one write, since targets end together
    return status


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary", type=Path)
    parser.add_argument("--only", nargs="+", choices=SEEDS, default=list(SEEDS), metavar="TARGET")
    parser.add_argument("--seconds", type=int, default=300, help="for each target")
    parser.add_argument("--seeds", nargs="+", type=Path, default=[], help="further folders of sample files")
    options = parser.parse_args()
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        return int(any(list(pool.map(lambda target: fuzz(target, options), options.only))))


if __name__ == "__main__":
    sys.exit(main())
