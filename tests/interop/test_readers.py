"""The real smdebug and TensorBoard read what the hook writes. Run by `packaging/quickstart interop`."""

import json
import os
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from unittest import mock

# smdebug imports boto3, which must never go looking for a cloud machine's credentials.
os.environ["AWS_EC2_METADATA_DISABLED"] = "true"
os.environ["SMDEBUG_LOG_LEVEL"] = "error"
os.environ["SMDEBUG_TRAINING_END_DELAY_REFRESH"] = "0"

import numpy as np
from smdebug import modes
from smdebug.core.reader import FileReader
from smdebug.trials import create_trial
from tensorboard.backend.event_processing.event_accumulator import EventAccumulator

from stepwatch_hook import Hook, Mode

DEMO = Path(__file__).resolve().parents[2] / "resources" / "examples" / "demo"
LOSS = "MSELoss_output_0"
REDUCTIONS = {
    "min": np.min,
    "max": np.max,
    "mean": np.mean,
    "std": lambda values: np.std(values, ddof=1),
    "variance": lambda values: np.var(values, ddof=1),
    "sum": np.sum,
    "prod": np.prod,
    "l1_norm": lambda values: np.abs(values).sum(),
    "l2_norm": np.linalg.norm,
}


def weight(step):
    return np.random.default_rng(step).normal(size=(3, 4)).astype(np.float32)


class ReadersTest(unittest.TestCase):
    def setUp(self):
        self.run_dir = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.trial = str(self.run_dir / "trial")
        self.enterContext(mock.patch.dict(os.environ, STEPWATCH_RUN_DIR=str(self.run_dir)))
        os.environ.pop("SMDEBUG_CONFIG_FILE_PATH", None)

    def configure(self, config):
        path = self.run_dir / "hook.json"
        path.write_text(json.dumps({**config, "LocalPath": self.trial}))
        os.environ["SMDEBUG_CONFIG_FILE_PATH"] = str(path)

    def train(self, **parameters):
        """Global steps 0 to 5 train, and 6 to 8 evaluate."""
        listed = [{"CollectionName": "weights"}, {"CollectionName": "gradients"}]
        self.configure(
            {"HookParameters": {"save_interval": "2", **parameters}, "CollectionConfigurations": listed}
        )
        hook = Hook()
        self.addCleanup(hook.close)
        for step, mode in enumerate([Mode.TRAIN] * 6 + [Mode.EVAL] * 3):
            with hook.step(mode):
                hook.log_tensor("Net_fc.weight", weight(step))
                hook.log_tensor("Net_fc.bias", [0.0])
                hook.log_tensor("gradient/Net_fc.weight", [np.nan, -np.inf, 1e39, step])
                hook.log_tensor(LOSS, step / 4)
        return hook

    def load_scalars(self):
        return EventAccumulator(str(self.run_dir / "scalars"), size_guidance={"scalars": 0}).Reload()

    def test_smdebug_reads_names_steps_modes_and_values(self):
        self.train().close()
        trial = create_trial(self.trial)
        self.assertEqual(trial.tensor_names(), [LOSS, "Net_fc.weight", "gradient/Net_fc.weight"])
        self.assertEqual(trial.tensor_names(collection="weights"), ["Net_fc.weight"])
        self.assertEqual(trial.steps(), [0, 2, 4, 6, 8])
        self.assertEqual(trial.steps(mode=modes.TRAIN), [0, 2, 4])
        self.assertEqual(trial.steps(mode=modes.EVAL), [0, 2])
        self.assertEqual(trial.workers(), ["worker_0"])
        for step in trial.steps():
            value = trial.tensor("Net_fc.weight").value(step)
            np.testing.assert_array_equal(value, weight(step), strict=True)
        self.assertEqual(trial.tensor(LOSS).value(2, mode=modes.EVAL), 2.0)
        gradient = trial.tensor("gradient/Net_fc.weight")
        self.assertEqual(gradient.steps(), [0, 2, 4])
        np.testing.assert_array_equal(gradient.value(4), [np.nan, -np.inf, np.inf, 4])

    def test_smdebug_finds_step_and_mode_in_the_records_themselves(self):
        self.train()
        with FileReader(f"{self.trial}/events/000000000008/000000000008_worker_0.tfevents") as reader:
            tensors = list(reader.read_tensors())
        found = [(name, step, mode, mode_step) for name, step, _, mode, mode_step in tensors]
        self.assertEqual(found, [("Net_fc.weight", 8, modes.EVAL, 2), (LOSS, 8, modes.EVAL, 2)])

    def test_smdebug_reads_reductions_and_shapes(self):
        names = [prefix + name for name in REDUCTIONS for prefix in ("", "abs_")]
        self.train(reductions=",".join(names), save_shape=True).close()
        tensor = create_trial(self.trial).tensor("Net_fc.weight")
        self.assertEqual(tuple(tensor.shape(2)), (3, 4))
        saved = tensor.reduction_values(2)
        self.assertEqual(len(saved), len(names))
        for name, reduce in REDUCTIONS.items():
            for absolute, values in ((False, weight(2)), (True, np.abs(weight(2)))):
                value = saved[name.removesuffix("_norm"), absolute]
                np.testing.assert_allclose(value, reduce(values), rtol=1e-5, err_msg=name)

    def test_smdebug_follows_a_running_trial(self):
        hook = self.train()
        trial = create_trial(self.trial)
        self.assertEqual(trial.steps(), [0, 2, 4, 6, 8])
        self.assertFalse(trial.loaded_all_steps)
        with hook.step():
            hook.log_tensor(LOSS, 7)
        hook.close()
        self.assertEqual(trial.tensor(LOSS).value(6, mode=modes.TRAIN), 7)
        self.assertTrue(trial.loaded_all_steps)

    def test_tensorboard_reads_scalars_before_the_hook_closes(self):
        hook = Hook()
        self.addCleanup(hook.close)
        steps, values = [-1, 0, 1, 2**62 + 1], [0.25, 0.0, np.nan, 1e39]
        for step, value in zip(steps, values, strict=True):
            hook.log_scalar("träin/loss", value, step)
        loaded = self.load_scalars()
        self.assertEqual(loaded.file_version, 2)
        points = loaded.Scalars("träin/loss")
        self.assertEqual([point.step for point in points], steps)
        np.testing.assert_array_equal([point.value for point in points], [0.25, 0.0, np.nan, np.inf])

    def test_both_agree_on_the_demo(self):
        self.configure(json.loads((DEMO / "1-baseline.run.json").read_text())["hook"])
        command = [sys.executable, DEMO / "train.py", "--steps", "60", "--pace", "0"]
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
        trial, scalars = create_trial(self.trial), self.load_scalars()
        self.assertEqual(trial.steps(mode=modes.TRAIN), [0, 25, 50])
        loss = trial.tensor("CrossEntropyLoss_output_0").value(50, mode=modes.TRAIN)
        self.assertEqual(loss, scalars.Scalars("train/loss")[50].value)
        names = trial.tensor_names(collection="gradients")
        gradients = [trial.tensor(name).value(50, mode=modes.TRAIN).ravel() for name in names]
        norm = scalars.Scalars("train/grad_norm")[50].value
        np.testing.assert_allclose(np.linalg.norm(np.concatenate(gradients)), norm, rtol=1e-5)
