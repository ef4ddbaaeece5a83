"""Stepwatch follows the real W&B while it writes. W&B runs offline, in a network of its own."""

import json
import os
import shlex
import subprocess
import tempfile
import textwrap
import time
import unittest
from pathlib import Path

HERE = Path(__file__).resolve().parent
BUILD = HERE.parents[1] / "build"
AUTOSTART = HERE.parents[1] / "resources/python/stepwatch_hook/autostart"
TRAINING = HERE / "train_with_wandb.py"
PRIVATE_NETWORK = ["unshare", "-rn", "sh", "-c", 'ip link set lo up 2>/dev/null; exec "$@"', "sh"]
PATIENCE = 60


class WandbTest(unittest.TestCase):
    def setUp(self):
        self.python = os.environ.get("STEPWATCH_WANDB_PYTHON")
        self.assertTrue(
            self.python, "STEPWATCH_WANDB_PYTHON is unset; `packaging/quickstart interop` sets it"
        )
        self.home = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.folder = self.home / "project"
        self.folder.mkdir()
        self.variables = {
            "PATH": os.environ["PATH"],
            "HOME": str(self.home),
            "LANG": "C.UTF-8",
            "STEPWATCH_HOME": str(self.home / "stepwatch"),
            "WANDB_MODE": "offline",
            "WANDB_ERROR_REPORTING": "false",
        }

    def start(self, *command, output, **variables):
        with (self.home / output).open("w") as file:
            process = subprocess.Popen(
                [*PRIVATE_NETWORK, *command],
                cwd=self.folder,
                env=self.variables | variables,
                stdout=file,
                stderr=subprocess.STDOUT,
            )
        self.addCleanup(process.wait)
        self.addCleanup(process.terminate)
        return process

    def output(self, *command, **variables):
        code = self.start(*command, output="output", **variables).wait(3 * PATIENCE)
        text = (self.home / "output").read_text()
        self.assertEqual(code, 0, text)
        return text

    def export(self, what):
        rows = self.output(BUILD / "stepwatch", "export", ".", "--what", what, "--format", "jsonl")
        return [json.loads(row) for row in rows.splitlines()]

    def runs(self):
        return json.loads(self.output(BUILD / "stepwatch", "inspect", ".", "--json"))["by_run"]

    def wait_for_losses(self, count):
        """Those that `export --follow` has printed. A warning is no JSON, and so fails."""
        deadline = time.monotonic() + PATIENCE
        while True:
            lines = (self.home / "followed").read_text().split("\n")[:-1]
            rows = [json.loads(line) for line in lines if not line.startswith("warning: There are no logs")]
            losses = [(row["step"], row["value"]) for row in rows if row["tag"] == "train/loss"]
            if len(losses) >= count:
                return losses
            self.assertLess(time.monotonic(), deadline, (self.home / "console").read_text())
            time.sleep(0.1)

    def test_a_running_script_is_followed(self):
        self.start(BUILD / "stepwatch", "export", ".", "--follow", "--format", "jsonl", output="followed")
        script = self.start(
            self.python, "-B", TRAINING, output="console", WANDB_X_TRANSACTION_LOG_FLUSH_INTERVAL="1"
        )
        self.wait_for_losses(len(self.wait_for_losses(1)) + 1)
        self.assertEqual([run.get("state") for run in self.runs()], [None])

        (self.folder / "released").touch()
        self.assertEqual(script.wait(PATIENCE), 0)
        count = int((self.home / "console").read_text().partition("done after ")[2].split()[0])
        self.assertEqual(self.wait_for_losses(count), [(100 * n, 1 / (1 + n)) for n in range(count)])
        (run,) = self.runs()
        facts = {"name": "baseline", "project": "shapes", "group": "sweep", "tags": ["demo"]}
        self.assertEqual(run, run | facts | {"tracker": "W&B", "state": "finished", "exit_code": 0})
        self.assertRegex(run["run"], r"^wandb/offline-run-")
        self.assertEqual(self.export("hparams")[0]["values"], {"lr": 0.1, "model/depth": 2})
        self.assertEqual([(row["tag"], row["count"]) for row in self.export("histograms")], [("weights", 5)])
        self.assertEqual([(row["tag"], row["count"]) for row in self.export("images")], [("samples", 2)])

    def test_an_unmodified_script_launched_from_the_window_shows_live(self):
        report = self.output(
            BUILD / "test_app",
            "test_wandb_launch",
            STEPWATCH_WANDB_TRAINING=shlex.join([self.python, "-B", str(TRAINING)]),
            QT_QPA_PLATFORM="offscreen",
        )
        self.assertIn("3 passed, 0 failed, 0 skipped", report)

    def test_a_launched_python_notes_the_config(self):
        script = """
            import argparse, wandb
            run = wandb.init(config={"lr": 0.1, "model": {"depth": 2}, "api_key": "very-private"})
            wandb.config.update(argparse.Namespace(seed=3))
            wandb.config.dropout = 0.5
            run.config["limit"] = float("inf")
            assert wandb.config.dropout == 0.5
            run.finish(exit_code=3)
        """
        launch = {
            "PYTHONPATH": str(AUTOSTART),
            "STEPWATCH_RUN_DIR": str(self.home),
            "STEPWATCH_RECORD_TENSORS": "0",
        }
        self.output(self.python, "-B", "-c", textwrap.dedent(script), **launch)
        noted = {}
        for line in (self.home / "stepwatch-hparams.jsonl").read_text().splitlines():
            noted.update(json.loads(line).get("values", {}))
        shared = {"lr": 0.1, "api_key": "***", "seed": 3, "dropout": 0.5}
        self.assertEqual(noted, shared | {"model.depth": 2, "limit": "inf"})
        self.assertEqual(
            self.export("hparams")[0]["values"], shared | {"model/depth": 2, "limit": "Infinity"}
        )
        self.assertEqual([(run["state"], run["exit_code"]) for run in self.runs()], [("failed", 3)])


if __name__ == "__main__":
    unittest.main()
