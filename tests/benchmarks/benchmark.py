"""Runs Stepwatch and its peers in turns, and prints medians and ratios. Exits with 1 if a target is missed.

Run it as `packaging/quickstart benchmark`.
"""

import argparse
import json
import os
import random
import shutil
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from statistics import median

from contenders import check_exactness, run_peer, run_polars, run_smdebug, run_stepwatch, run_window

PEERS_RELOAD_MS = 5000
LONGEST_STALL_MS = 50


def medians_of(rounds):
    return {name: median(figures[name] for figures in rounds) for name in rounds[0]}


def write_twice(folder, steps, generator):
    """A run that keeps three metrics in a table, and also prints them."""
    folder.mkdir()
    with (folder / "metrics.csv").open("w") as table, (folder / "train.log").open("w") as log:
        print("step,loss,accuracy,grad_norm", file=table)
        for step in range(steps):
            loss, accuracy, norm = (generator.random() for _ in range(3))
            print(step, loss, accuracy, norm, sep=",", file=table)
            print(f"step {step} | loss {loss:.4f} | acc {accuracy:.3f} | norm {norm:.3f}", file=log)


def write_numbers(file, rows):
    """A step and nine numbers with all their digits, as a table or as JSON lines."""
    names = ["step", "loss", *(f"metric_{number}" for number in range(8))]
    generator = random.Random(1)
    with file.open("w") as log:
        if file.suffix == ".csv":
            print(*names, sep=",", file=log)
        for step in range(rows):
            values = [step, *(generator.random() for _ in names[1:])]
            row = dict(zip(names, values, strict=True))
            print(",".join(map(str, values)) if file.suffix == ".csv" else json.dumps(row), file=log)


class Benchmark:
    def __init__(self, options):
        self.options = options
        self.stepwatch = options.build / "stepwatch"
        self.window = partial(run_window, options.build / "window_benchmark")
        self.missed = 0

    @contextmanager
    def logs(self, shape=""):
        with tempfile.TemporaryDirectory() as folder:
            if shape:
                ours = self.options.build / "write_workload"
                generator = ours if "--" in shape else self.options.generator or ours
                subprocess.run([generator, folder, *shape.split()], check=True)
                os.sync()
            yield Path(folder)

    def in_turns(self, *contenders):
        """The results of each, after one round that warms the page cache."""
        rounds = [[contender() for contender in contenders] for _ in range(self.options.rounds + 1)]
        return list(zip(*rounds[1:], strict=True))

    def windows(self, *calls):
        """The median of each figure, for each call."""
        results = self.in_turns(*(partial(self.window, *call) for call in calls))
        return list(map(medians_of, results))

    def report(self, name, figure, details="", least=None, most=None):
        is_met = (least is None or figure >= least) and (most is None or figure <= most)
        self.missed += not is_met
        target = f"at least {least}" if least is not None else f"at most {most}" if most is not None else ""
        print(
            f"{name:<52} {figure:8.2f}  {target:<12} {'' if is_met else 'MISSED':<6}  {details}", flush=True
        )

    def ratio(self, name, one, other, unit, **target):
        self.report(name, one / other, f"{one:.4g} against {other:.4g} {unit}", **target)

    def stall(self, figures):
        self.report("  longest stall, ms", figures["stall_ms"], most=LONGEST_STALL_MS)

    def load(self, shape, logs, least):
        theirs, ours = self.in_turns(partial(run_peer, logs), partial(run_stepwatch, self.stepwatch, logs))
        self.ratio(f"Load {shape}: times as fast", median(theirs), median(ours), "s", least=least)
        (figures,) = self.windows(("load", logs))
        self.stall(figures)
        return figures

    def part_points(self):
        with self.logs("20 50 10000") as logs:
            figures = self.load("20 50 10000", logs, 15)
            self.report("  bytes a point", figures["added_bytes"] / figures["points"], most=20)
            count, is_exact = check_exactness(self.stepwatch, logs)
            self.report("  one file equals a separate decoding", is_exact, f"{count} points", least=1)

    def part_file(self):
        with self.logs("1 4 2500000") as logs:
            self.load("1 4 2500000", logs, 5)

    def part_runs(self):
        with self.logs("2000 10 100") as logs:
            self.load("2000 10 100", logs, 6)
            self.report(
                "  watching them idle, % of a core", 100 * self.window("idle", logs, 65)["core_share"], most=1
            )

    def part_shapes(self):
        for shape in ("20 50 10000 --tensors", "20 200 2500 --summaries"):
            with self.logs(shape) as logs:
                self.load(shape, logs, 10)
        with self.logs("1 2000 250") as few, self.logs("1 20000 250") as many:
            self.load("1 20000 250", many, 10)
            less, more = self.in_turns(
                *(partial(run_stepwatch, self.stepwatch, logs) for logs in (few, many))
            )
            self.ratio("  times the time of 2,000 tags", median(more), median(less), "s", most=12)

    def part_text(self):
        for name in ("metrics.csv", "metrics.jsonl"):
            with self.logs() as logs:
                write_numbers(logs / name, 500_000)
                theirs, ours = self.in_turns(
                    partial(run_polars, self.options.polars, logs / name),
                    partial(run_stepwatch, self.stepwatch, logs),
                )
                self.ratio(
                    f"Load {name}: times the time of polars", median(ours), median(theirs), "s", most=1.5
                )
                self.stall(*self.windows(("load", logs)))

    def part_diagnosis(self):
        with self.logs("1 200 1000 --losses") as few, self.logs("1 2000 1000 --losses") as many:
            less, more = self.in_turns(
                *(partial(run_stepwatch, self.stepwatch, logs, "diagnose") for logs in (few, many))
            )
        self.ratio("Diagnose 2,000 losses: times the time of 200", median(more), median(less), "s", most=12)

    def part_live(self):
        with self.logs("5 1 2000000") as logs:
            # With no cache, all the points count as memory.
            live = partial(self.window, "live", logs, 20, STEPWATCH_POINTS_CACHE_MB="0")
            plain, grouped = live(), live("grouped")
        self.ratio(
            "A live mean: times the CPU of plain curves",
            100 * grouped["core_share"],
            100 * plain["core_share"],
            "%",
            most=2,
        )
        self.ratio("  times the memory", grouped["peak_bytes"] / 1e6, plain["peak_bytes"] / 1e6, "MB", most=2)
        self.stall(grouped)

    def part_table(self):
        with self.logs("20000 5 20") as logs:
            figures = self.window("table", logs, 45)
        self.report("A table of 20,000 runs: % of the GUI thread", 100 * figures["gui_share"], most=5)
        self.report("  memory, MB", figures["peak_bytes"] / 1e6, most=400)
        self.stall(figures)
        self.report("  the same while they load", figures["opening_stall_ms"], most=LONGEST_STALL_MS)

    def part_crowd(self):
        with self.logs("1 3 1000") as logs:
            for number in range(100_000):
                (logs / f"run_0/sample_{number}.png").touch()
            share = self.window("idle", logs, 65)["core_share"]
        self.report("A log beside 100,000 images, idle: % of a core", 100 * share, most=1)

    def part_cache(self):
        with self.logs("20 50 100000") as logs, self.logs() as home:

            def load_first():
                shutil.rmtree(home)
                return self.window("load", logs, home=home)

            results = self.in_turns(
                partial(self.window, "load", logs, STEPWATCH_POINTS_CACHE_MB="0"),
                load_first,
                partial(self.window, "load", logs, home=home),
            )
            size = sum(file.stat().st_size for file in logs.glob("*/*"))
            cached = sum(file.stat().st_size for file in home.glob("points/*/*"))
        without, first, again = map(medians_of, results)
        self.ratio(
            "Open 100 M points again: times as soon",
            first["all_charts_ms"],
            again["all_charts_ms"],
            "ms",
            least=10,
        )
        self.report(
            "  % of the logs' bytes that are read",
            100 * (again["read_bytes"] - cached) / size,
            f"besides {cached / 1e6:.0f} MB of cache",
            most=1,
        )
        self.stall(again)
        self.ratio(
            "  the first load: times that with no cache",
            first["all_charts_ms"],
            without["all_charts_ms"],
            "ms",
            most=1.25,
        )
        self.stall(first)

    def part_billion(self):
        with self.logs("20 1 500000") as logs:
            less = self.window("pan", logs)
        with self.logs(f"20 1 {self.options.most_points // 20}") as logs, self.logs() as home:
            first, again = (self.window("load", logs, home=home) for _ in range(2))
            more = self.window("pan", logs, home=home)
        details = f"{first['all_charts_ms']:.0f} ms at first, and {again['all_charts_ms']:.0f} ms again"
        heap = max(figures["heap_bytes"] for figures in (first, again, more))
        self.report(f"{first['points']:,} points: heap, MB", heap / 1e6, details, most=1000)
        for name in ("pan", "closer_pan", "closest_pan"):
            self.ratio(
                f"  {name}: times the cost with ten million",
                more[f"{name}_ms"],
                less[f"{name}_ms"],
                "ms",
                most=1.5,
            )
        self.stall(max(first, again, more, key=lambda figures: figures["stall_ms"]))

    def part_copies(self):
        for runs, steps in ((2000, 100), (4, 500_000)):
            with self.logs() as logs:
                for run in range(runs):
                    write_twice(logs / f"run{run}", steps, random.Random(run))
                (figures,) = self.windows(("load", logs))
                self.report(f"Load {runs} 3 {steps}, logged and printed: ms", figures["ms"])
                self.stall(figures)

    def part_images(self):
        with self.logs("4 5 1000 256") as logs:
            self.report(
                "  the window's memory, MB", self.load("4 5 1000 256", logs, 1)["peak_bytes"] / 1e6, most=100
            )

    def part_trial(self):
        with self.logs() as folder:
            trial, config = folder / "trial", folder / "config.json"
            collections = [{"CollectionName": name} for name in ("losses", "biases")]
            config.write_text(
                json.dumps(
                    {
                        "LocalPath": str(trial),
                        "HookParameters": {"save_interval": "1"},
                        "CollectionConfigurations": collections,
                    }
                )
            )
            script = Path(__file__).parents[1] / "interop/train_with_smdebug.py"
            subprocess.run(
                [sys.executable, script, "5000", "0"],
                env={**os.environ, "SMDEBUG_CONFIG_FILE_PATH": str(config)},
                capture_output=True,
                check=True,
            )
            theirs, ours = self.in_turns(
                partial(run_smdebug, trial), partial(run_stepwatch, self.stepwatch, trial)
            )
            self.ratio(
                "A trial of 5,000 steps: times as fast as smdebug",
                median(theirs),
                median(ours),
                "s",
                least=10,
            )
            self.stall(*self.windows(("load", trial)))

    def part_growth(self):
        with self.logs("20 50 10000") as small, self.logs("20 50 100000") as large:
            # With the cache, the larger would take less memory than the smaller.
            loads = (
                partial(self.window, "load", logs, STEPWATCH_POINTS_CACHE_MB="0") for logs in (small, large)
            )
            less, more = map(medians_of, self.in_turns(*loads))
            self.ratio("Ten times the points: times the time", more["ms"], less["ms"], "ms", most=12)
            self.ratio(
                "  times the memory", more["added_bytes"] / 1e6, less["added_bytes"] / 1e6, "MB", most=11
            )
            self.report("  first chart after, ms", more["first_chart_ms"])
            self.stall(more)

    def part_drawing(self):
        with self.logs("20 1 500000") as logs:
            usual, doubled = self.window("draw", logs), self.window("draw", logs, scale=2)
        for action in ("pan", "zoom"):
            ours = usual[f"{action}_ms"]
            self.ratio(
                f"{action.title()} 20 curves: times as fast as QCustomPlot",
                usual[f"plain_{action}_ms"],
                ours,
                "ms",
                least=4,
            )
            self.ratio("  at 200 % scaling, times our time", doubled[f"{action}_ms"], ours, "ms", most=4)
        self.ratio(
            "Smooth them: times one plain replot",
            usual["smooth_ms"],
            usual["plain_smooth_ms"],
            "ms",
            most=1.5,
        )
        self.stall(usual)

    def part_tags(self):
        with self.logs("1 50 100") as few, self.logs("1 5000 100") as many:
            less, more = self.windows(("browse", few), ("browse", many))
        for action in ("scroll", "filter"):
            self.ratio(
                f"{action.title()} 5,000 tags: times the cost of 50",
                more[f"{action}_ms"],
                less[f"{action}_ms"],
                "ms",
                most=2,
            )
        self.stall(more)

    def part_timeline(self):
        figures = []
        for count in (10_000, 1_000_000):
            with self.logs() as logs:
                spans = (
                    {
                        "ph": "X",
                        "name": f"op_{index % 97}",
                        "tid": index % 4,
                        "ts": index // 20 * 100 + index % 20,
                        "dur": 90 - 2 * (index % 20),
                    }
                    for index in range(count)
                )
                (logs / "trace.json").write_text(json.dumps(list(spans)))
                figures.append(self.window("timeline", logs))
        self.ratio(
            "Pan a million spans: times the cost of 10,000", figures[1]["pan_ms"], figures[0]["pan_ms"], "ms"
        )
        self.report("  opening them, ms", figures[1]["open_ms"])
        self.stall(figures[1])

    def part_latency(self):
        with self.logs("1 1 10000") as short, self.logs("1 1 5000000") as long:
            less, more = self.window("latency", short), self.window("latency", long)
        self.ratio(
            "From record to chart: times as soon as a reload", PEERS_RELOAD_MS, more["ms"], "ms", least=20
        )
        self.ratio(
            "  CPU with 5 million points, times that with 10,000", more["cpu_ms"], less["cpu_ms"], "ms"
        )

    def part_flood(self):
        with self.logs() as logs:
            figures = self.window("flood", logs, self.options.flood_seconds)
        details = f"{figures['written']} written, all shown after {figures['seconds']:.1f} s"
        self.report(
            "100,000 points a second: points lost", figures["written"] - figures["points"], details, most=0
        )
        self.report("  bytes a point, in the second half", figures["bytes_per_point"], most=20)
        self.stall(figures)

    def compare_with(self, other):
        for shape in ("20 50 10000", "1 4 2500000", "1 20000 250", "2000 10 100"):
            with self.logs(shape) as logs:
                theirs, ours = self.in_turns(
                    *(partial(run_stepwatch, binary, logs) for binary in (other, self.stepwatch))
                )
            self.ratio(f"Load {shape}: times this build's time", median(theirs), median(ours), "s", most=1.1)


def main():
    parts = [name.removeprefix("part_") for name in vars(Benchmark) if name.startswith("part_")]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=Path, required=True)
    parser.add_argument("--only", nargs="+", choices=parts, default=parts)
    parser.add_argument("--polars", default=sys.executable, help="a Python that has polars")
    parser.add_argument("--most-points", type=int, default=10**9, help="each takes 65 bytes of disk")
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--flood-seconds", type=int, default=600)
    parser.add_argument("--generator", type=Path, help="another program with the arguments of write_workload")
    parser.add_argument("--other", type=Path, help="only time another stepwatch's loading against this one's")
    options = parser.parse_args()
    benchmark = Benchmark(options)
    with tempfile.TemporaryDirectory() as home:
        # smdebug imports boto3, which must never go looking for a cloud machine's credentials.
        os.environ.update(STEPWATCH_HOME=home, AWS_EC2_METADATA_DISABLED="true", SMDEBUG_LOG_LEVEL="error")
        if options.other:
            benchmark.compare_with(options.other)
        else:
            for part in options.only:
                getattr(benchmark, f"part_{part}")()
    return int(benchmark.missed > 0)


if __name__ == "__main__":
    sys.exit(main())
