"""Nothing that the hook does, or that goes wrong in it, reaches the training."""

import copy
import functools
import io
import os
import pickle
import shutil
import subprocess
import sys
import threading
from unittest import mock

import torch
from torch.utils.checkpoint import checkpoint, create_selective_checkpoint_contexts
from torch.utils.data import DataLoader

from stepwatch_hook import _writer
from torch_case import Net, Slow, TorchCase, batch, evaluate, linear, seeded_net, train


class HarmlessTest(TorchCase):
    def outcome(self):
        torch.manual_seed(0)
        layer = torch.nn.TransformerEncoderLayer(8, 2, 16, batch_first=True)
        encoder = torch.nn.TransformerEncoder(layer, 2, enable_nested_tensor=False)
        model = torch.nn.Sequential(encoder, Net())
        with self.attached(model):
            train(model, 6, torch.nn.CrossEntropyLoss(), torch.optim.AdamW(model.parameters()))
            with torch.no_grad():
                outputs = model.eval()(batch()[0])
        return [outputs, torch.get_rng_state(), *model.state_dict().values()]

    def test_results_are_bit_identical_and_outside_stepwatch_nothing_happens(self):
        torch.use_deterministic_algorithms(True)
        self.addCleanup(torch.use_deterministic_algorithms, False)
        with mock.patch.dict(os.environ):
            del os.environ["STEPWATCH_RUN_DIR"]
            without = self.outcome()
        self.assertEqual(list(self.run_dir.iterdir()), [])
        self.configure(
            save_all="true",
            reductions="abs_mean,l2_norm",
            save_raw_tensor=True,
            catch_first_nan="true",
            export_tensorboard="true",
        )
        kinds = ("DetailedProfilingConfig", "PythonProfilingConfig")
        self.write_config(
            "SMPROFILER_CONFIG_PATH", {"ProfilingParameters": dict.fromkeys(kinds, "{'StartStep': 2}")}
        )
        for ours, theirs in zip(self.outcome(), without, strict=True):
            self.assertTrue(torch.equal(ours, theirs))
        self.assertEqual(self.trial().steps(), list(range(7)))

    def test_the_model_can_be_copied_pickled_scripted_and_traced(self):
        self.configure(save_all="true")
        model = seeded_net()
        with self.attached(model):
            train(model, 1)
            self.assertNotIn(b"stepwatch", pickle.dumps(model))
            evaluate(copy.deepcopy(model), 1)
            torch.jit.save(torch.jit.script(model), io.BytesIO())
            torch.jit.trace(model.eval(), batch()[0], check_trace=False)
            torch.export.export(model, (batch()[0],))
            train(model, 1)
        self.assertEqual(self.trial().steps(), [0, 1])
        self.assertFalse(hasattr(torch.autograd.backward, "__wrapped__"))

    def test_the_trainings_own_error_arrives_and_the_next_step_is_recorded(self):
        self.configure("gradients")
        model = seeded_net()
        with self.attached(model):
            self.assertRaises(RuntimeError, model, torch.ones(4, 5, 8))
            train(model, 2)
        self.assertEqual(self.trial().tensor("gradient/Net_fc.bias").steps(), [1, 2])

    def test_the_model_can_be_saved_after_an_interrupt(self):
        model = seeded_net()
        with self.attached(model):
            with mock.patch.object(model.fc, "forward", side_effect=KeyboardInterrupt):
                self.assertRaises(KeyboardInterrupt, train, model, 1)
            saved = pickle.dumps(model)
        self.assertNotIn(b"stepwatch", saved)
        self.assertEqual(pickle.loads(saved)(batch()[0]).shape, (4, 3))

    def test_selective_checkpointing_replays_none_of_our_operations(self):
        class Centred(torch.nn.Linear):
            def forward(self, inputs):
                contexts = functools.partial(
                    create_selective_checkpoint_contexts, [torch.ops.aten.mean.default]
                )
                return checkpoint(self.centred, inputs, use_reentrant=False, context_fn=contexts)

            def centred(self, inputs):
                outputs = self.act(inputs @ self.weight)
                return (outputs * (outputs + 1).mean()).sum()

        model = Centred(2, 2)
        model.act = torch.nn.Tanh()
        (expected,) = torch.autograd.grad(model(torch.ones(2)), model.weight)
        self.configure(save_all="true", reductions="mean")
        with self.attached(model):
            model(torch.ones(2)).backward()
        self.assertTrue(torch.equal(model.weight.grad, expected))

    def test_an_error_inside_the_hook_is_told_once(self):
        self.configure("weights", "gradients")
        model = seeded_net()
        with (
            self.attached(model),
            mock.patch("stepwatch_hook._torch.tensors.snapshot", side_effect=MemoryError("none")),
        ):
            train(model, 3)
        self.assert_one_note("cannot save", "none")
        self.assertEqual(len(self.scalars("optimizer/steps")), 3)

    def test_a_half_written_hook_config_leaves_the_scalars(self):
        self.write_config("SMDEBUG_CONFIG_FILE_PATH", {}).write_text('{"LocalPath": ')
        model = seeded_net()
        with self.attached(model):
            train(model, 3)
        self.assert_one_note("SMDEBUG_CONFIG_FILE_PATH.json", "line 1")
        self.assertEqual(len(self.scalars("optimizer/steps")), 3)

    def test_what_is_no_model_is_refused(self):
        with self.attached("model"):
            pass
        self.assert_one_note("str is not a torch.nn.Module")

    def test_a_full_disk_is_told_and_writing_resumes(self):
        self.configure("weights")
        script = """
import os, pathlib, time, torch, stepwatch_hook
def await_true(condition):
    while not condition():
        time.sleep(0.01)
model = torch.nn.Linear(100, 100)
stepwatch_hook.attach(model)
def train(steps):
    for _ in range(steps):
        model(torch.ones(100)).sum().backward()
train(2)
await_true(lambda: list(pathlib.Path("trial").glob("index/*/*.json")))
os.system("cat /dev/zero >filler")
train(3)
await_true(lambda: "No space" in next(pathlib.Path("hook-notes").iterdir()).read_text())
os.remove("filler")
train(3)
"""
        shell = (
            'cp -a "$0" "$0.kept" && mount -t tmpfs -o size=2m none "$0" && cd "$0" && '
            'cp -a "$0.kept"/. . && "$@" && cp -a . "$0.kept"'
        )
        command = [
            "unshare",
            "--map-root-user",
            "--mount",
            "sh",
            "-c",
            shell,
            self.run_dir,
            sys.executable,
            "-c",
            script,
        ]
        result = subprocess.run(command, capture_output=True, text=True, timeout=120, check=False)
        shutil.copytree(f"{self.run_dir}.kept", self.run_dir, dirs_exist_ok=True)
        shutil.rmtree(f"{self.run_dir}.kept")
        self.assertEqual(result.returncode, 0, result.stderr)
        self.assertEqual(sum("trial: [Errno 28]" in note for note in self.take_notes()), 1)
        self.assertLessEqual({0, 4, 5, 6, 7}, set(self.trial().steps()))

    def test_a_hung_disk_costs_steps_but_not_the_training(self):
        self.configure("weights")
        model, release = seeded_net(), threading.Event()
        self.enterContext(mock.patch.multiple(_writer, _PATIENCE_SECONDS=0.2, _MOST_JOBS=2))
        with mock.patch(
            "stepwatch_hook._trial.TrialWriter.write", side_effect=lambda *_, **__: release.wait()
        ) as write:
            with self.attached(model):
                train(model, 20)
                release.set()
            self.assertLessEqual(write.call_count, 3)
        self.assert_one_note("the disk does not answer")

    def test_forked_loader_workers_leave_the_trial_alone(self):
        self.configure("weights")
        model = linear()
        with self.attached(model):
            for _ in range(2):
                for inputs in DataLoader(Slow(), num_workers=1, multiprocessing_context="fork"):
                    model(inputs).sum().backward()
            self.assertFalse((self.folder / "training_job_end.ts").exists())
        self.assertEqual(self.trial().steps(), list(range(6)))
