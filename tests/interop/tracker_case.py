"""What the tests against real trackers share. Each runs in a network of its own, without telemetry."""

import json
import os
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

HERE = Path(__file__).resolve().parent
STEPWATCH = HERE.parents[1] / "build/stepwatch"
AUTOSTART = HERE.parents[1] / "resources/python/stepwatch_hook/autostart"
OWN_NETWORK = ["unshare", "-rn", "sh", "-c", 'ip link set lo up 2>/dev/null; exec "$@"', "sh"]
NO_TELEMETRY = {
    "DO_NOT_TRACK": "1",
    "DVC_NO_ANALYTICS": "1",
    "HF_HUB_DISABLE_TELEMETRY": "1",
    "HF_HUB_OFFLINE": "1",
    "MLFLOW_DISABLE_TELEMETRY": "true",
    "WANDB_ERROR_REPORTING": "false",
    "WANDB_MODE": "offline",
}
PATIENCE = 180


def rows_in(text):
    """Without a last line that has not ended."""
    return [json.loads(line) for line in text.split("\n")[:-1]]


def losses_in(rows):
    return [(row["step"], row["value"]) for row in rows if row["tag"] == "train/loss"]


class TrackerCase(unittest.TestCase):
    # The variable that names a Python with the tracker.
    PYTHON = ""

    def setUp(self):
        self.python = os.environ.get(self.PYTHON)
        self.assertTrue(self.python, f"{self.PYTHON} is unset; `packaging/quickstart interop` sets it")
        self.home = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.folder = self.home / "project"
        self.folder.mkdir()
        self.variables = {
            **NO_TELEMETRY,
            "PATH": os.environ["PATH"],
            "HOME": str(self.home),
            "LANG": "C.UTF-8",
            "STEPWATCH_HOME": str(self.home / "stepwatch"),
            "TRACKIO_DIR": str(self.folder / "trackio"),
        }

    def start(self, name, *command, **variables):
        """It prints to `name.out` and `name.err`, which are hidden so that they are not read as logs."""
        with (self.home / f".{name}.out").open("w") as out, (self.home / f".{name}.err").open("w") as err:
            process = subprocess.Popen(
                [*OWN_NETWORK, *command],
                cwd=self.folder,
                env=self.variables | variables,
                stdout=out,
                stderr=err,
            )
        self.addCleanup(process.wait)
        self.addCleanup(process.terminate)
        return process

    def printed(self, name):
        return (self.home / f".{name}").read_text()

    def output(self, *command, **variables):
        code = self.start("command", *command, **variables).wait(PATIENCE)
        self.assertEqual(code, 0, self.printed("command.out") + self.printed("command.err"))
        return self.printed("command.out")

    def export(self, what, path="."):
        rows = rows_in(self.output(STEPWATCH, "export", path, "--what", what, "--format", "jsonl"))
        self.assertEqual(self.printed("command.err"), "")
        return rows

    def assert_a_sweep_is_three_runs(self, start, log, end):
        """Of a launch whose script loops with these calls, together with the tracker's store."""
        script = f"for lr in (1, 2, 3):\n {start}\n for step in range(3): {log}\n {end}"
        self.output(STEPWATCH, "launch", "--wait", "--", self.python, "-B", "-c", script)
        rates = {row["run"]: row["values"]["lr"] for row in self.export("hparams", self.home)}
        rows = [row for row in self.export("scalars", self.home) if row["tag"] == "train/loss"]
        self.assertCountEqual(
            [(rates[row["run"]], row["value"]) for row in rows], 3 * [(1, 1), (2, 2), (3, 3)]
        )
        runs = json.loads(self.output(STEPWATCH, "inspect", self.home, "--json"))["by_run"]
        self.assertLessEqual({"lr2", "lr3"}, {run.get("name") for run in runs})

    def start_follower(self):
        self.start("follower", STEPWATCH, "export", ".", "--follow", "--format", "jsonl")

    def wait_for_losses(self, count):
        """Returns all that the follower has printed, which must have had no cause to warn."""
        deadline = time.monotonic() + PATIENCE
        while len(losses := losses_in(rows_in(self.printed("follower.out")))) < count:
            self.assertLess(time.monotonic(), deadline, self.printed("writer.err"))
            self.assertNotIn("Traceback", self.printed("writer.err"))
            time.sleep(0.1)
        self.assertRegex(self.printed("follower.err"), r"\A(warning: There are no logs .*\n)?\Z")
        return losses
