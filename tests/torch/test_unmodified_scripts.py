"""Scripts that know nothing of Stepwatch are launched, and their runs show their numbers at their steps."""

import pickle
import sys
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parents[1] / "interop"))

import cluster_case

SCRIPTS = Path(__file__).resolve().parent / "scripts/unmodified"
OFFLINE = {"HF_HUB_OFFLINE": "1", "HF_HUB_DISABLE_TELEMETRY": "1", "OMP_NUM_THREADS": "1"}


def script(name, *arguments):
    return [sys.executable, str(SCRIPTS / name), *arguments]


def counting_from(start):
    return {step: start + step for step in range(0, 50, 10)}


class UnmodifiedScriptsTest(cluster_case.ClusterCase):
    def curves(self, run):
        """By tag, the value at each step."""
        curves = {}
        for row in self.export(run):
            curves.setdefault(row["tag"], {})[row["step"]] = row["value"]
        return curves

    def assert_curve(self, found, expected):
        self.assertEqual(sorted(found), sorted(expected))
        for step, value in expected.items():
            self.assertAlmostEqual(found[step], value, delta=1e-4 * abs(value), msg=f"step {step}")

    def assert_has_own_numbers(self, run, name="expected.pickle"):
        curves = self.curves(run)
        for tag, expected in pickle.loads((self.folder / name).read_bytes()).items():
            self.assertGreater(len(expected), 1)
            self.assert_curve(curves.get(tag, {}), expected)
        return curves

    def test_the_hugging_face_trainer(self):
        run = self.launch(script("hugging_face.py"), "--wait", env=OFFLINE)
        self.assertIn("outputs/bert/checkpoint-12", {row.get("folder") for row in self.export(run)})
        self.assert_has_own_numbers(run)
        # The working folder holds the runs folder here.
        self.assertEqual(
            {row["run"] for row in self.export(self.folder)}, {str(Path(run).relative_to(self.folder))}
        )

    def test_the_trainer_with_lora_and_accumulation_shares_its_steps_with_the_hook(self):
        command = script("hugging_face.py", "--lora", "--accum", "2")
        run = self.launch(command, "--wait", env=OFFLINE, record_tensors=True)
        curves = self.assert_has_own_numbers(run)
        own, hooks = curves["train/learning_rate"], curves["optimizer/learning_rate"]
        self.assert_curve({step: hooks.get(step) for step in own}, own)

    def test_lightning_with_its_default_logger(self):
        run = self.launch(script("lightning_default.py", "1"), "--wait", env=OFFLINE)
        self.assert_has_own_numbers(run, "expected1.pickle")
        self.assertIn(
            "lightning_logs/version_0/hparams.yaml", self.output(cluster_case.STEPWATCH, "job-logs", run)
        )

    def test_lightning_with_its_csv_logger_in_a_copy_of_the_working_folder(self):
        older = self.folder / "project/lightning_logs/version_0/metrics.csv"
        older.parent.mkdir(parents=True)
        older.write_text("step,train_loss\n99,99\n")
        run = self.launch(
            script("lightning_default.py", "2", "--csv"),
            "--wait",
            env=OFFLINE,
            workdir=str(self.folder / "project"),
            target={"kind": "ssh", "host": "box", "copy": True},
        )
        self.assert_has_own_numbers(run, Path(run.partition(":")[2]) / ".workdir/expected2.pickle")

    def test_the_copy_of_an_event_file_has_no_secrets(self):
        code = """
from torch.utils.tensorboard import SummaryWriter
secret = "hidden".upper()
with SummaryWriter() as writer:
    writer.add_text("settings", f"lr=0.1 hub_token={secret}")
    writer.add_hparams({"api_key": secret * 30, "model": "small"}, {"loss": 0.5})
    writer.add_scalar("later", 2, 1)
"""
        run = self.launch([sys.executable, "-c", code], "--wait", env=OFFLINE)
        self.assertEqual(self.curves(run), {"loss": {0: 0.5}, "later": {1: 2}})
        copies = b"".join(path.read_bytes() for path in Path(run).rglob("events.out.*"))
        self.assertNotIn(b"HIDDEN", copies)
        self.assertIn(b"lr=0.1", copies)
        self.assertIn("small", self.output(cluster_case.STEPWATCH, "export", run, "--what", "hparams"))

    def test_hydra_with_an_override(self):
        config = self.folder / "conf/config.yaml"
        config.parent.mkdir()
        config.write_text("optimizer:\n  lr: 0.1\nseed: 7\n")
        run = self.launch(script("hydra_app.py", "optimizer.lr=0.6"), "--wait")
        self.assert_curve(self.curves(run)["loss"], {step: 0.6 / step for step in range(1, 6)})
        self.assertIn("hydra_app.log", self.output(cluster_case.STEPWATCH, "job-logs", run))
        (row,) = self.export(run, "--what", "hparams")
        self.assertEqual((row["values"]["optimizer.lr"], row["values"]["seed"]), (0.6, 7))

    def test_a_progress_bar(self):
        run = self.launch(script("progress_bar.py"), "--wait")
        losses = self.curves(run)["loss"]
        self.assertEqual(sorted(losses), [1, 2, 3, 4, 5])
        for step, loss in losses.items():
            self.assertAlmostEqual(loss, 1 / 2**step, places=3)

    def check_two_at_once(self, **keys):
        runs = {
            100: self.launch(script("summary_writer.py", "100"), env=OFFLINE, **keys),
            200: self.launch(script("csv_writer.py", "200"), **keys),
        }
        for start, run in runs.items():
            self.wait_until(
                f"{run} shows its log",
                lambda run=run, start=start: self.curves(run).get("loss") == counting_from(start),
            )
        for run in runs.values():
            self.assert_status(run, state="running")
        self.release()
        for start, run in runs.items():
            self.assert_ends(run, state="finished")
            self.assertEqual(self.losses(run), list(counting_from(start).values()))
        self.assert_nothing_left()

    def test_two_at_once_here(self):
        self.check_two_at_once()

    def test_two_at_once_over_ssh(self):
        self.check_two_at_once(target={"kind": "ssh", "host": "box"})

    def test_two_at_once_on_slurm(self):
        self.check_two_at_once(target=cluster_case.slurm(cpus=1))

    def test_the_tasks_of_srun_on_two_nodes(self):
        self.release()
        run = self.launch(
            ["srun", "sh", "-c", '"$0" "$1" "${SLURM_PROCID}00"', *script("csv_writer.py")],
            "--wait",
            target=cluster_case.slurm(nodes=2),
        )
        expected = [*counting_from(0).values(), *counting_from(100).values()]
        self.assertCountEqual(self.losses(run), expected)
