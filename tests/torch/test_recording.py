"""What the hook saves of the ways in which people train."""

import contextlib
import threading

import numpy as np
import torch
from torch.distributed.algorithms._checkpoint.checkpoint_wrapper import checkpoint_wrapper, offload_wrapper
from torch.utils.checkpoint import checkpoint
from torch.utils.data import DataLoader

from stepwatch_hook import Mode
from stepwatch_hook._attach import open_session
from torch_case import Slow, TorchCase, batch, evaluate, linear, seeded_net, train

cross_entropy = torch.nn.functional.cross_entropy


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
        self.assertEqual(self.scalars("optimizer/learning_rate"), [(1, 1), (2, 0.5), (3, 0.25)])
        self.assertEqual(self.scalars("optimizer/steps"), [(1, 1), (2, 2), (3, 3)])
        self.assertEqual(self.scalars("own"), [(3, 0.5)])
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
        self.assertEqual(self.scalars("optimizer/gradient_norm"), [(1, 10), (3, 10)])
        self.assertEqual(self.scalars("optimizer/steps"), [(1, 1), (2, 2), (3, 3), (4, 4)])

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
        self.assertEqual(self.scalars("optimizer/gradient_norm")[-1], (4, 5))
        self.assertEqual(self.scalars("optimizer/steps"), [(1, 0), (2, 0), (3, 1), (4, 2)])  # two overflow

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

    def test_wrappers_show_in_no_name(self):
        def names(folder, wrap):
            self.folder = self.run_dir / folder
            self.configure(save_all="true")
            model = seeded_net()
            model.fc = wrap(model.fc)
            model = wrap(model)
            with self.attached(model):
                train(model, 1)
            return self.trial().tensor_names()

        plain = names("plain", lambda module: module)
        for wrap in (checkpoint_wrapper, offload_wrapper, torch.nn.DataParallel):
            with self.subTest(wrap.__name__):
                self.assertEqual(names(wrap.__name__, wrap), plain)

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
