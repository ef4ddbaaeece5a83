"""The real pandas and polars read from `export --format parquet` what JSON lines hold, in exact types."""

import json
import math
import os
import pty
import random
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

HERE = Path(__file__).resolve().parent
STEPWATCH = HERE.parents[1] / "build/stepwatch"
NON_FINITE = {"NaN": math.nan, "Infinity": math.inf, "-Infinity": -math.inf}


def comparable(row, is_gap):
    """Floats by their bits, and lists and objects as the text that Parquet has."""
    cells = {}
    for name, value in row.items():
        cell = NON_FINITE.get(value, value) if isinstance(value, str) else value
        if isinstance(cell, (list, dict)):
            cells[name] = json.dumps(cell, separators=(",", ":"), ensure_ascii=False)
        elif not is_gap(cell):
            cells[name] = "NaN" if isinstance(cell, float) and math.isnan(cell) else cell
    return cells


# pandas has only NaN for a missing float or text.
GAPS = {
    "polars": lambda cell: cell is None,
    "pandas": lambda cell: cell is None or (isinstance(cell, float) and math.isnan(cell)),
}


class ParquetTest(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)
        self.logs = self.folder / "logs"
        self.logs.mkdir()
        self.environment = {**os.environ, "STEPWATCH_HOME": str(self.folder / "home")}

    def export(self, *words):
        command = [STEPWATCH, "export", self.logs, *words]
        return subprocess.run(command, env=self.environment, capture_output=True, check=True).stdout

    def assert_same(self, *words):
        """Returns the rows, and the types that each library gives."""
        expected = [json.loads(line) for line in self.export("--format", "jsonl", *words).splitlines()]
        file = self.folder / "rows.parquet"
        file.write_bytes(self.export("--format", "parquet", *words))
        types = {}
        for library, is_gap in GAPS.items():
            reader = [os.environ["STEPWATCH_NOTEBOOK_PYTHON"], "-W", "error", HERE / "read_parquet.py"]
            types[library], *rows = map(
                json.loads, subprocess.check_output([*reader, library, file]).splitlines()
            )
            for ours, theirs in zip(expected, rows, strict=True):
                self.assertEqual(comparable(theirs, is_gap), comparable(ours, is_gap), library)
        return expected, types

    def test_extreme_numbers_and_awkward_names(self):
        values = [0.1, 5e-324, 1.7976931348623157e308, math.nan, math.inf, -math.inf]
        names = ["=1+1", 'a,"b"\n', "损失"]
        lines = [
            {"step": 2**53 - 9 + index, **dict.fromkeys(names, value)} for index, value in enumerate(values)
        ]
        (self.logs / "metrics.jsonl").write_text("".join(json.dumps(line) + "\n" for line in lines))
        rows, _ = self.assert_same()
        self.assertEqual((len(rows), {row["tag"] for row in rows}), (18, set(names)))

    def test_types_do_not_depend_on_the_rows(self):
        shutil.copytree(HERE.parent / "data/hook", self.logs / "hook")
        some, types = self.assert_same()
        none, same_types = self.assert_same("--tag", "no such tag")
        self.assertEqual((bool(some), none, same_types), (True, [], types))
        names = ("run", "step", "wall_time", "value", "mode_step", "train_step")
        self.assertEqual(
            [types["pandas"][name] for name in names],
            ["str", "int64", "float64", "float64", "Int64", "Int64"],
        )
        self.assertEqual(
            [types["polars"][name] for name in names],
            ["String", "Int64", "Float64", "Float64", "Int64", "Int64"],
        )

    def test_several_groups_of_rows(self):
        numbers = random.Random(0)
        lines = (
            f"{step},{numbers.random()},{numbers.random() if step % 3 else ''}\n" for step in range(170_000)
        )
        (self.logs / "metrics.csv").write_text("step,loss,accuracy\n" + "".join(lines))
        self.assertGreater(len(self.assert_same()[0]), 2**18)

    def test_other_kinds_of_row(self):
        for name in ("logs", "launch/layout-2", "python-profiles"):
            shutil.copytree(HERE.parent / "data" / name, self.logs / name)
        (self.logs / "gpu_log.csv").write_text(
            "timestamp, index, utilization.gpu [%]\n2026/01/01 00:00:00.000, 0, 5 %\n"
        )
        kernel = {
            "ph": "X",
            "cat": "kernel",
            "name": "gemm",
            "pid": 0,
            "tid": 7,
            "ts": 1.5,
            "dur": 2,
            "args": {"device": 0},
        }
        (self.logs / "a.pt.trace.json").write_text(json.dumps({"traceEvents": [kernel]}))
        for kind in (
            "tensors",
            "histograms",
            "images",
            "texts",
            "pr_curves",
            "hparams",
            "system",
            "functions",
            "traces",
            "gpu-time",
        ):
            with self.subTest(kind):
                self.assertTrue(self.assert_same("--what", kind)[0])

    def test_a_terminal_is_spared(self):
        ends = pty.openpty()
        for end in ends:
            self.addCleanup(os.close, end)
        command = [STEPWATCH, "export", self.logs, "--format", "parquet"]
        result = subprocess.run(
            command, env=self.environment, stdout=ends[1], stderr=subprocess.PIPE, text=True, check=False
        )
        self.assertEqual((result.returncode, "> points.parquet" in result.stderr), (2, True))
