"""Stepwatch follows the real MLflow, Trackio and DVCLive while they write, each in a network of its own."""

import textwrap
import unittest
from pathlib import Path

from tracker_case import AUTOSTART, HERE, PATIENCE, STEPWATCH, TrackerCase, losses_in, rows_in

TRAINING = HERE / "train_with_tracker.py"
FILE_STORE = {"MLFLOW_TRACKING_URI": "file:mlruns", "MLFLOW_ALLOW_FILE_STORE": "true"}
HPARAMS = {"lr": 0.1, "amp": True, "password": "***"}


def losses_up_to(count):
    return [(step, step / 4) for step in range(count)]


class TrackerStoresTest(TrackerCase):
    PYTHON = "STEPWATCH_STORES_PYTHON"

    def files(self):
        return {path: path.stat().st_mtime_ns for path in [self.folder, *self.folder.rglob("*")]}

    def follow(self, tracker):
        """Returns the run's id."""
        self.start_follower()
        writer = self.start("writer", self.python, TRAINING, tracker, "first")
        seen = 0
        for _ in range(3):
            seen = len(self.wait_for_losses(seen + 20))
        snapshot = losses_in(self.export("scalars"))
        self.assertIsNone(writer.poll(), "all this was read while it was writing")
        self.assertEqual(snapshot, losses_up_to(max(len(snapshot), seen)))

        (self.folder / "enough").touch()
        self.assertEqual(writer.wait(PATIENCE), 0, self.printed("writer.err"))
        self.assertNotRegex(self.printed("writer.err"), "(?i)error|warning|locked|failed")
        left_by_writer = self.files()
        self.assertEqual([path for path in left_by_writer if ".db-" in path.name], [])

        steps = next(int(line) for line in self.printed("writer.out").splitlines() if line.isdigit())
        self.assertEqual(self.wait_for_losses(steps), losses_up_to(steps))
        (run,) = self.assert_shows(".", steps)
        self.assertEqual([(row["tag"], row["step"]) for row in self.export("images")], [("val/picture", 0)])
        self.assertTrue(self.export("system"))
        self.assertEqual(self.files(), left_by_writer)
        return run

    def assert_shows(self, path, steps):
        """Returns the ids of the runs."""
        rows = self.export("scalars", path)
        self.assertEqual(losses_in(rows), losses_up_to(steps))
        self.assertEqual(
            [(row["tag"], row["value"]) for row in rows if "loss" not in row["tag"]], [("last", "NaN")]
        )
        self.assertEqual([row["values"] for row in self.export("hparams", path)], [HPARAMS])
        return {row["run"] for row in rows}

    def launch_second(self, tracker):
        """It writes to the store that the first run has left."""
        run = self.output(
            STEPWATCH, "launch", "--wait", "--", self.python, TRAINING, tracker, "second"
        ).split()[0]
        self.assertEqual(self.assert_shows(run, 5), {"."})
        self.assertEqual(
            [(row["tag"], row["count"]) for row in self.export("images", run)], [("val/picture", 1)]
        )
        # The home holds both the launched run and the store.
        rows = self.export("scalars", self.home)
        self.assertEqual(len({row["run"] for row in rows if row["tag"] == "last"}), 2)
        for path in Path(run, "tracked").rglob("*.*"):
            self.assertNotIn(b"very-private", path.read_bytes())
        return run

    def test_mlflow_database(self):
        self.assertEqual(self.follow("mlflow"), "mlflow.db/shapes/first")
        self.launch_second("mlflow")
        self.assert_shows("mlflow.db/shapes/second", 5)

    def test_mlflow_file_store(self):
        self.variables |= FILE_STORE
        self.assertRegex(self.follow("mlflow"), r"^mlruns/\d+/[0-9a-f]{32}$")
        self.launch_second("mlflow")

    def assert_trackio_is_read(self):
        self.assertEqual(self.follow("trackio"), "trackio/shapes.db/shapes/first")
        run = self.launch_second("trackio")
        self.assertEqual([row["count"] for row in self.export("histograms")], [4, 4])
        self.assertEqual([row["count"] for row in self.export("histograms", run)], [4])
        for path in (".", run):
            self.assertEqual(
                {row["csv"] for row in self.export("tables", path)}, {"word,count\nb,2\na,NaN\n"}
            )
            self.assertEqual({row["seconds"] for row in self.export("audio", path)}, {0.5})
            (text,) = {row["text"] for row in self.export("texts", path)}
            self.assertRegex(text, r"^# Notes, password=\*+$")

    def test_trackio_database(self):
        self.assert_trackio_is_read()

    def test_trackio_fragments(self):
        self.variables["TRACKIO_STORAGE_MODE"] = "jsonl"
        self.assert_trackio_is_read()
        before = self.export("scalars")
        self.output(self.python, "-c", "import trackio.fragments as f; assert f.import_inbox_dir()")
        self.assertEqual(list(self.folder.rglob("*.jsonl")), [])
        self.assertCountEqual(self.export("scalars"), before)

    def test_a_launched_mlflow_sweep(self):
        start = "import mlflow; mlflow.start_run(run_name=f'lr{lr}'); mlflow.log_param('lr', lr)"
        self.assert_a_sweep_is_three_runs(
            start, "mlflow.log_metric('train/loss', lr, step)", "mlflow.end_run()"
        )

    def test_a_launched_mlflow_sweep_in_the_file_store(self):
        self.variables |= FILE_STORE
        self.test_a_launched_mlflow_sweep()

    def test_a_launched_trackio_sweep(self):
        start = "import trackio; trackio.init(project='p', name=f'lr{lr}', config={'lr': lr})"
        self.assert_a_sweep_is_three_runs(start, "trackio.log({'train/loss': lr})", "trackio.finish()")

    def test_dvclive(self):
        self.assertEqual(self.follow("dvclive"), "first")
        self.launch_second("dvclive")

    def test_mlflow_params_are_noted(self):
        self.variables |= FILE_STORE | {"PYTHONPATH": str(AUTOSTART), "STEPWATCH_RUN_DIR": str(self.home)}
        script = """
            import mlflow
            with mlflow.start_run():
                assert mlflow.log_param("lr", 1e-05) == 1e-05
                mlflow.log_params({"amp": True, "depth": 2, "name": "007", "password": 12345678})
        """
        self.output(self.python, "-B", "-c", textwrap.dedent(script))
        values = {}
        for note in rows_in((self.home / "stepwatch-hparams.jsonl").read_text()):
            values |= note["values"]
        self.assertEqual(values, {"lr": 1e-05, "amp": True, "depth": 2, "name": "007", "password": "***"})


if __name__ == "__main__":
    unittest.main()
