"""Stepwatch follows the real W&B while it writes. W&B runs offline, in a network of its own."""

import json
import shlex
import textwrap
import unittest

from tracker_case import AUTOSTART, HERE, PATIENCE, STEPWATCH, TrackerCase

TRAINING = HERE / "train_with_wandb.py"


class WandbTest(TrackerCase):
    PYTHON = "STEPWATCH_WANDB_PYTHON"

    def runs(self):
        return json.loads(self.output(STEPWATCH, "inspect", ".", "--json"))["by_run"]

    def test_a_running_script_is_followed(self):
        self.start_follower()
        script = self.start("writer", self.python, "-B", TRAINING, WANDB_X_TRANSACTION_LOG_FLUSH_INTERVAL="1")
        self.wait_for_losses(len(self.wait_for_losses(1)) + 1)
        self.assertEqual([run.get("state") for run in self.runs()], [None])

        (self.folder / "released").touch()
        self.assertEqual(script.wait(PATIENCE), 0)
        count = int(self.printed("writer.out").partition("done after ")[2].split()[0])
        self.assertEqual(self.wait_for_losses(count), [(100 * n, 1 / (1 + n)) for n in range(count)])
        (run,) = self.runs()
        facts = {"name": "baseline", "project": "shapes", "group": "sweep", "tags": ["demo"]}
        self.assertEqual(run, run | facts | {"tracker": "W&B", "state": "finished", "exit_code": 0})
        self.assertRegex(run["run"], r"^wandb/offline-run-")
        self.assertEqual(self.export("hparams")[0]["values"], {"lr": 0.1, "model/depth": 2})
        self.assertEqual([(row["tag"], row["count"]) for row in self.export("histograms")], [("weights", 5)])
        self.assertEqual([(row["tag"], row["count"]) for row in self.export("images")], [("samples", 2)])

    def test_media_are_read(self):
        script = """
            import wave, wandb
            from PIL import Image
            with wave.open("a.wav", "wb") as clip:
                clip.setparams((1, 2, 8000, 0, "NONE", ""))
                clip.writeframes(bytes(8000))
            red, blue = (Image.new("RGB", (8, 8), color) for color in ("red", "blue"))
            red.save("a.gif", save_all=True, append_images=[blue])
            open("a.mp4", "wb").write(b"video")
            rows = [["cat", 0.5, wandb.Image(red)], ["a, b", float("nan"), wandb.Image(blue)]]
            with wandb.init() as run:
                run.log({"table": wandb.Table(["word", "score", "picture"], rows)})
                run.log({"gif": wandb.Video("a.gif", format="gif")}, commit=False)
                run.log({"mp4": wandb.Video("a.mp4", format="mp4")})
                run.log({"clip": wandb.Audio("a.wav", sample_rate=8000, caption="silence")})
        """
        self.output(self.python, "-B", "-c", textwrap.dedent(script))
        (table,) = self.export("tables")
        self.assertEqual(table["csv"], 'word,score,picture\ncat,0.5,Image\n"a, b",NaN,Image\n')
        self.assertEqual([(row["tag"], row["step"]) for row in self.export("images")], [("gif", 1)])
        self.assertEqual([(row["tag"], row["step"]) for row in self.export("videos")], [("mp4", 1)])
        self.assertEqual([(row["tag"], row["seconds"]) for row in self.export("audio")], [("clip", 0.5)])

    def test_an_unmodified_script_launched_from_the_window_shows_live(self):
        report = self.output(
            STEPWATCH.parent / "test_app",
            "test_wandb_launch",
            STEPWATCH_WANDB_TRAINING=shlex.join([self.python, "-B", str(TRAINING)]),
            QT_QPA_PLATFORM="offscreen",
        )
        self.assertIn("3 passed, 0 failed, 0 skipped", report)

    def test_a_launched_sweep(self):
        start = "import wandb; run = wandb.init(name=f'lr{lr}', config={'lr': lr})"
        self.assert_a_sweep_is_three_runs(start, "run.log({'train/loss': lr})", "run.finish()")

    def test_a_run_is_whole_if_only_one_of_its_starts_was_launched(self):
        script = """
            import sys, wandb
            with wandb.init(id="abc", resume="allow") as run:
                run.log({"train/loss": 1}, step=int(sys.argv[1]))
        """
        command = [self.python, "-B", "-c", textwrap.dedent(script)]
        self.output(*command, "0")
        self.output(STEPWATCH, "launch", "--wait", "--", *command, "1")
        rows = [row for row in self.export("scalars", self.home) if row["run"].startswith("project/")]
        self.assertEqual([row["step"] for row in rows], [0, 1])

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
