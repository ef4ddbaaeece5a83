"""What the hook saves of the ways in which people train."""

import contextlib
import copy
import functools
import io
import json
import math
import os
import pickle
import shutil
import subprocess
import sys
import threading
import time
from unittest import mock

import numpy as np
import torch
from torch.utils.checkpoint import checkpoint, create_selective_checkpoint_contexts
from torch.utils.data import DataLoader, Dataset

from stepwatch_hook import Mode, _writer
from stepwatch_hook._attach import open_session
from torch_case import Net, TorchCase, batch, evaluate, seeded_net, train

cross_entropy = torch.nn.functional.cross_entropy


class Slow(Dataset):
    def __len__(self):
        return 3

    def __getitem__(self, index):
        time.sleep(0.05)
        return torch.ones(2)


def linear():
    return torch.nn.Linear(2, 1, bias=False)


class RecordingTest(TorchCase):
    def automatic(self):
        return contextlib.closing(open_session())

    def test_step_time_data_wait_rate_and_count(self):
        model = linear()
        optimizer = torch.optim.SGD(model.parameters(), lr=1)
        with self.attached(model) as hook:
            for inputs in DataLoader(Slow()):
                model(inputs).sum().backward()
                optimizer.step()
                optimizer.param_groups[0]["lr"] /= 2
            hook.log_scalar("own", torch.tensor(0.5))
        self.assertEqual(self.scalars("optimizer/learning_rate"), [(0, 1), (1, 0.5), (2, 0.25)])
        self.assertEqual(self.scalars("optimizer/steps"), [(0, 1), (1, 2), (2, 3)])
        self.assertEqual(self.scalars("own"), [(2, 0.5)])
        times = zip(self.scalars("time/data_wait_seconds"), self.scalars("time/step_seconds"), strict=True)
        for (_, wait), (_, whole) in times:
            self.assertTrue(0.05 <= wait < whole, (wait, whole))

    def test_accumulation_gives_each_pass_its_gradient_and_the_norm_of_their_sum(self):
        self.configure("gradients", save_interval="4")
        model = linear()
        optimizer = torch.optim.SGD(model.parameters(), lr=1)
        with self.attached(model):
            for step in range(8):
                model(torch.tensor([3.0, 4.0])).sum().backward()
                if step % 2:
                    torch.nn.utils.clip_grad_norm_(model.parameters(), 1)
                    optimizer.step()
                    optimizer.zero_grad()
        self.assertEqual(self.trial().tensor("gradient/Linear_weight").value(4).tolist(), [[3, 4]])
        self.assertEqual(self.scalars("optimizer/gradient_norm"), [(0, 10), (4, 10)])
        self.assertEqual(self.scalars("optimizer/steps"), [(1, 1), (3, 2), (5, 3), (7, 4)])

    def test_mixed_precision_is_reported_unscaled(self):
        self.configure("gradients")
        model, scaler = linear(), torch.amp.GradScaler("cpu", init_scale=2.0**15)
        optimizer = torch.optim.SGD(model.parameters(), lr=0)
        with self.attached(model):
            for _ in range(4):
                optimizer.zero_grad()
                with torch.autocast("cpu", torch.float16):
                    loss = model(torch.tensor([[3.0, 4.0]])).float().sum()
                scaler.scale(loss).backward()
                scaler.step(optimizer)
                scaler.update()
        trial = self.trial()
        self.assertEqual(trial.tensor("gradient/Linear_weight").value(3).tolist(), [[3, 4]])
        self.assertEqual(trial.tensor("loss_output_0").value(3), loss.item())
        self.assertEqual(self.scalars("optimizer/gradient_norm")[-1], (3, 5))
        self.assertEqual(self.scalars("optimizer/steps"), [(2, 1), (3, 2)])  # the first two overflow

    def test_bfloat16_integers_and_sparse_gradients(self):
        self.configure(save_all="true", reductions="mean,std", save_raw_tensor=True)
        model = torch.nn.Sequential(torch.nn.Embedding(4, 2, sparse=True), linear()).bfloat16()
        with self.attached(model):
            model(torch.tensor([1, 2])).sum().backward()
        trial = self.trial()
        np.testing.assert_array_equal(
            trial.tensor("Sequential_0.weight").value(0), model[0].weight.detach().float()
        )
        np.testing.assert_array_equal(
            trial.tensor("gradient/Sequential_0.weight").value(0), model[0].weight.grad.to_dense().float()
        )
        self.assertEqual(trial.tensor("0_input_0").reduction_value(0, "mean"), 1.5)

    def test_compiled_model_stays_one_graph(self):
        self.configure(save_all="true", save_interval="2")
        torch.compiler.reset()
        graphs, model = [], seeded_net()
        with self.attached(model):
            train(
                torch.compile(model, backend=lambda graph, _: graphs.append(graph) or graph, fullgraph=True),
                5,
            )
        self.assertEqual(len(graphs), 1)
        self.assertEqual(self.trial().tensor("gradient/Net_fc.weight").steps(), [0, 2, 4])
        self.assert_one_note("inputs and outputs of layers", "torch.compile")

    def test_model_that_is_only_called_inside_compiled_code(self):
        self.configure("gradients", "weights")
        torch.compiler.reset()
        model = seeded_net()
        optimizer = torch.optim.SGD(model.parameters(), lr=0.1)

        @torch.compile(backend="aot_eager")
        def step(inputs, labels):
            optimizer.zero_grad()
            cross_entropy(model(inputs), labels).backward()
            optimizer.step()

        with self.automatic():
            for _ in range(4):
                step(*batch())
        gradient = self.trial().tensor("gradient/Net_fc.bias")
        self.assertEqual(gradient.steps(), [0, 1, 2])  # the model is found at the first optimiser step
        np.testing.assert_array_equal(gradient.value(2), model.fc.bias.grad)

    def test_checkpointing_counts_no_step_twice(self):
        self.configure(save_all="true")
        model = linear()
        with self.attached(model):
            for is_reentrant in (True, False):
                inputs = torch.tensor([3.0, 4.0], requires_grad=True)
                checkpoint(
                    lambda value: model(value.sin()), inputs, use_reentrant=is_reentrant
                ).sum().backward()
        trial = self.trial()
        self.assertEqual(
            (trial.steps(), trial.tensor_names(regex="Linear_output")), ([0, 1], ["Linear_output_0"])
        )

    def test_model_that_is_called_twice_for_one_loss_still_gives_gradients(self):
        self.configure("gradients", save_interval="2")
        model = linear()
        with self.attached(model):
            for _ in range(2):
                (model(torch.tensor([1.0, 0.0])) + model(torch.tensor([0.0, 2.0]))).backward()
        gradient = self.trial().tensor("gradient/Linear_weight")
        self.assertEqual((gradient.steps(), gradient.value(2).tolist()), ([0, 2], [[1, 2]]))

    def test_modes_are_told_from_the_model_or_set(self):
        self.configure("weights")
        model = linear()
        with self.attached(model) as hook:
            with torch.no_grad():
                model(torch.ones(2))
            model.eval()
            for _ in range(2):
                model(torch.ones(2)).backward()
            hook.set_mode(Mode.PREDICT)
            model(torch.ones(2))
        trial = self.trial()
        self.assertEqual([trial.mode(step).name for step in range(4)], ["EVAL", "EVAL", "TRAIN", "PREDICT"])

    def test_every_trained_model_is_found_and_no_frozen_one(self):
        self.configure("gradients", "weights")
        frozen = torch.nn.Conv1d(1, 1, 1).requires_grad_(False)
        generator, critic = torch.nn.Linear(2, 2), linear()
        with self.automatic():
            for _ in range(3):
                critic(generator(frozen(torch.ones(1, 2)))).sum().backward()
        trial = self.trial()
        self.assertEqual(trial.tensor_names(collection="weights"), ["Linear2_weight", "Linear_weight"])
        self.assertEqual(trial.tensor("gradient/Linear2_weight").steps(), [0, 1, 2])

    def test_a_new_model_takes_over(self):
        self.configure("gradients")
        with self.automatic():
            for model in [seeded_net(), seeded_net()]:
                train(model, 8)
        gradient = self.trial().tensor("gradient/Net2_fc.bias")
        np.testing.assert_array_equal(gradient.value(gradient.steps()[-1]), model.fc.bias.grad)

    def test_several_passes_in_a_step_add_up_without_their_scale(self):
        self.configure("gradients")
        model, scaler = linear(), torch.amp.GradScaler("cpu")
        with self.attached(model):
            output = model(torch.tensor([3.0, 4.0]))
            for loss in scaler.scale([output.sum(), 2 * output.sum()]):
                loss.backward(retain_graph=True)
        self.assertEqual(self.trial().tensor("gradient/Linear_weight").value(0).tolist(), [[9, 12]])

    def test_both_models_of_a_gan_give_the_gradients_that_are_applied(self):
        for first in ("critic", "generator"):
            self.folder = self.run_dir / first
            self.configure("gradients", save_interval="3")
            generator, critic = torch.nn.Linear(2, 2), torch.nn.Sequential(linear())
            optimizers = [torch.optim.SGD(each.parameters(), lr=0) for each in (critic, generator)]
            with self.automatic():
                for _ in range(4):
                    fake = generator(torch.ones(2)) if first == "generator" else None
                    optimizers[0].zero_grad()
                    critic(torch.ones(2)).backward()
                    fake = generator(torch.ones(2)) if fake is None else fake
                    critic(fake.detach()).backward()
                    applied = critic[0].weight.grad.clone()
                    optimizers[0].step()
                    optimizers[1].zero_grad()
                    (-5 * critic(fake)).backward()
                    optimizers[1].step()
            trial = self.trial()
            np.testing.assert_array_equal(trial.tensor("gradient/Linear_bias").value(3), generator.bias.grad)
            own = applied if first == "generator" else [[1, 1]]  # as the leader, each of its calls is a step
            np.testing.assert_array_equal(trial.tensor("gradient/Sequential_0.weight").value(3), own)

    def test_calls_of_the_parts_are_steps_too(self):
        self.configure()
        model, criterion = seeded_net(), torch.nn.CrossEntropyLoss()

        def by_parts():
            inputs, labels = batch()
            return criterion(model.fc(model.features(inputs)), labels)

        with self.attached(model):
            train(model, 1, criterion)
            with torch.no_grad():
                by_parts(), by_parts()
            evaluate(model, 1, criterion)
            model.train()
            by_parts().backward()
        trial = self.trial()
        self.assertEqual(trial.tensor_names(), ["CrossEntropyLoss_output_0"])
        self.assertEqual([trial.mode(step).name[0] for step in trial.steps()], list("TEEET"))

    def test_building_and_probing_the_model_elsewhere_does_not_stop_the_recording(self):
        self.configure("gradients")
        with self.automatic():
            model = torch.nn.utils.parametrizations.spectral_norm(torch.nn.Linear(2, 1))
            model(torch.ones(2))
            thread = threading.Thread(target=lambda: [model(torch.ones(2)).backward() for _ in range(2)])
            thread.start()
            thread.join()
        self.assertEqual(self.trial().tensor("gradient/ParametrizedLinear_bias").steps(), [1, 2])

    def test_compiled_forward_and_loss_are_compiled_once(self):
        self.configure(save_all="true", save_interval="2", start_step="1")
        torch.compiler.reset()
        model, criterion = seeded_net(), torch.nn.CrossEntropyLoss()
        model.forward = torch.compile(model.forward, backend="eager")
        loss = torch.compile(lambda outputs, labels: criterion(outputs, labels) + 1, backend="eager")
        with self.attached(model), torch._dynamo.config.patch(error_on_recompile=True):
            train(model, 4, loss)
        self.assert_one_note("torch.compile")


class FirstNanTest(TorchCase):
    def setUp(self):
        super().setUp()
        self.configure(catch_first_nan="true", save_interval="100")
        self.model = seeded_net()

    def finding(self):
        return json.loads((self.folder / "first_nan_worker_0.json").read_text())

    def train_scaled(self, steps, scale):
        optimizer = torch.optim.SGD(self.model.parameters(), lr=0.1)
        scaler = torch.amp.GradScaler("cpu", init_scale=scale)
        for _ in range(steps):
            inputs, labels = batch()
            optimizer.zero_grad()
            scaler.scale(cross_entropy(self.model(inputs), labels) * 1000).backward()
            scaler.step(optimizer)
            scaler.update()
        return scaler

    def test_the_layer_is_named_at_a_step_that_is_not_scheduled(self):
        with self.attached(self.model):
            train(self.model, 3)
            self.model.features[2].forward = torch.log
            train(self.model, 3)
        self.assert_one_note("step 3 is the first", "features.2_output_0")
        rows = self.finding()["tensors"]
        layers = [f"features.{index}_output_0" for index in range(4)]
        order = [
            "Net_input_0",
            *layers,
            "features_output_0",
            "dropout_output_0",
            "dropout_output_1",
            "fc_output_0",
        ]
        self.assertEqual([row["name"] for row in rows[6:15]], order)
        self.assertEqual([row["finite"] for row in rows[6:11]], [True, True, True, False, False])
        self.assertEqual(rows[-1]["name"], "gradient/Net_features.0.weight")
        trial = self.trial()
        self.assertEqual(trial.steps(), [0, 3])
        self.assertTrue(math.isnan(trial.tensor("features.2_output_0").reduction_value(3, "max")))
        self.assertEqual(trial.tensor("features.1_output_0").reduction_value(3, "max"), rows[8]["max"])

    def test_a_gradient_alone_counts_and_the_scheduled_tensors_stay(self):
        self.model.fc.bias.register_hook(lambda gradient: gradient * math.inf)
        with self.attached(self.model):
            train(self.model, 2)
        self.assert_one_note("step 0 is the first", "gradient/Net_fc.bias")
        self.assertGreater(self.trial().tensor("loss_output_0").value(0), 0)

    def test_a_loss_of_the_evaluation_counts(self):
        with self.attached(self.model):
            train(self.model, 1)
            self.model.features[1].running_var -= 100
            evaluate(self.model, 2, torch.nn.CrossEntropyLoss())
        self.assert_one_note("step 1 is the first", "features.1_output_0")

    def test_steps_that_the_scaler_skips_do_not_count(self):
        with self.attached(self.model):
            scaler = self.train_scaled(30, 2.0**127)
        self.assertLess(scaler.get_scale(), 2.0**124)
        self.assertEqual(self.trial().steps(), [0])

    def test_a_loss_that_no_scale_can_save_does(self):
        with self.attached(self.model):
            self.train_scaled(2, 1.0)
            self.model.features[2].forward = torch.log
            self.train_scaled(25, 1.0)
        self.assert_one_note("step 2 is the first", "features.2_output_0")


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
