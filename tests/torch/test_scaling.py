"""A loss scale is taken out of what is recorded, or else nothing that holds it is recorded."""

import importlib.util
import json
import os
import unittest

import torch
import torch.distributed as dist
from torch.distributed.fsdp.sharded_grad_scaler import ShardedGradScaler

import stepwatch_hook
from torch_case import HERE, TorchCase, linear, read_events


class ScalingTest(TorchCase):
    def setUp(self):
        super().setUp()
        self.top = self.run_dir
        self.configure("gradients", catch_first_nan="true")
        self.model = linear()
        torch.nn.init.ones_(self.model.weight)
        self.optimizer = torch.optim.SGD(self.model.parameters(), lr=0)

    def loss(self, dtype=torch.float16):
        """It is 7, its gradient is (3, 4), and in float16 that overflows from a scale of 2 ** 14 on."""
        self.optimizer.zero_grad()
        with torch.autocast("cpu", dtype):
            return self.model(torch.tensor([[3.0, 4.0]])).sum()

    def train(self, scaler, steps=6):
        for _ in range(steps):
            scaler.scale(self.loss()).backward()
            scaler.step(self.optimizer)
            scaler.update()

    def start_anew(self, name, *collections):
        self.run_dir = self.top / name
        self.run_dir.mkdir()
        self.folder = self.run_dir / "trial"
        os.environ["STEPWATCH_RUN_DIR"] = str(self.run_dir)
        self.configure("gradients", *collections, catch_first_nan="true")

    def second_model(self):
        """With its optimiser, and a function for a float32 loss whose gradient is (0, 12)."""
        model = linear()
        stepwatch_hook.attach(model)
        return model, torch.optim.SGD(model.parameters(), lr=0), lambda: model(torch.tensor([0, 12.0])).sum()

    def gradient(self, model):
        return self.trial().tensor(f"gradient/{model}_weight").value(0).tolist()

    def assert_both_unscaled(self):
        self.assertEqual(self.trial().tensor("loss_output_0").value(0), 7)
        self.assertEqual([self.gradient("Linear"), self.gradient("Linear2")], [[[3, 4]], [[0, 12]]])
        self.assertEqual(self.scalars("optimizer/gradient_norm"), [(1, 13)])
        self.assertEqual(self.take_notes(), [])

    def assert_unscaled(self, step, passes=1):
        trial = self.trial()
        self.assertEqual({float(each) for each in trial.tensor("loss_output_0").values().values()}, {7})
        self.assertEqual(
            trial.tensor("gradient/Linear_weight").value(step).tolist(), [[3 / passes, 4 / passes]]
        )
        self.assertEqual(self.scalars("optimizer/gradient_norm")[-1], ((step + 1) // passes, 5))

    def assert_saved_only(self, *names):
        self.assertEqual(self.trial().tensor_names(), list(names))
        self.assertNotIn("optimizer/gradient_norm", read_events(self.run_dir / "scalars").Tags()["scalars"])
        self.assert_one_note("loss scale is unknown")

    def test_fsdps_scaler(self):
        dist.init_process_group("gloo", store=dist.HashStore(), rank=0, world_size=1)
        self.addCleanup(dist.destroy_process_group)
        with self.attached(self.model):
            self.train(ShardedGradScaler("cpu"))
        self.assert_unscaled(5)

    def test_an_overflow_of_the_scale_is_left_out_since_it_would_stop_a_healthy_run(self):
        for name, parameters in (("whole", {}), ("reduced", {"reductions": "l2_norm"})):
            self.folder = self.run_dir / name
            self.configure("gradients", **parameters)
            with self.attached(self.model):
                self.train(torch.amp.GradScaler("cpu"))
            self.assertEqual(self.trial().tensor("gradient/Linear_weight").steps(), [3, 4, 5])

    def test_a_later_subclass_with_a_factor_of_its_own(self):
        with self.attached(self.model):

            class Doubling(torch.amp.GradScaler):
                def scale(self, loss):
                    return 2 * super().scale(loss.float())

            self.train(Doubling("cpu", init_scale=8))
        self.assert_unscaled(5)

    def test_a_subclass_whose_factor_cannot_be_seen_gives_only_the_loss(self):
        class Opaque(torch.amp.GradScaler):
            def scale(self, loss):
                return super().scale(loss + loss)

        with self.attached(self.model):
            self.train(Opaque("cpu"))
        self.assert_saved_only("loss_output_0")

    def test_a_scale_of_the_scripts_own_is_not_recorded_and_its_overflow_is_no_nan(self):
        self.configure("gradients", "weights", catch_first_nan="true")
        with self.attached(self.model):
            for scale in (2.0**16, torch.tensor(1024.0)):
                (scale * self.loss().float() / 4).backward()
                self.optimizer.step()
                self.optimizer.zero_grad()
                torch.nn.init.ones_(self.model.weight)
        self.assert_saved_only("Linear_weight")

    def test_a_weight_on_the_loss_is_no_scale(self):
        with self.attached(self.model):
            (self.loss(torch.bfloat16) * 256).backward()
            (self.loss() * 0.5).backward()
        self.assertEqual(
            [float(each) for each in self.trial().tensor("loss_output_0").values().values()], [1792, 3.5]
        )

    def test_a_small_or_decimal_weight_in_float16_is_no_scale(self):
        for weight in (2, 10, 16, 100):
            with self.subTest(weight):
                self.start_anew(str(weight))
                with self.attached(self.model):
                    (self.loss() * weight).backward()
                    self.optimizer.step()
                self.assertEqual(self.trial().tensor("loss_output_0").value(0), 7 * weight)
                self.assertEqual(self.gradient("Linear"), [[3 * weight, 4 * weight]])
                self.assertEqual(self.scalars("optimizer/gradient_norm"), [(1, 5 * weight)])

    def test_a_large_weight_on_one_term_is_no_scale(self):
        with self.attached(self.model):
            loss = self.loss().float()
            (loss.abs() + 1024 * loss.relu()).backward()
        self.assertEqual(self.trial().tensor("loss_output_0").value(0), 7 * 1025)

    def test_a_scale_of_the_scripts_own_is_seen_wherever_it_stands(self):
        ways = {
            "in a sum": lambda loss: loss * 1024 + self.model.weight.sum(),
            "beside an idle term": lambda loss: loss * 1024 + 0 * loss,
            "as a divisor": lambda loss: loss / (1 / 1024),
            "before a mean": lambda loss: (loss.expand(2) * 128).mean() / 3,
            "decimal": lambda loss: loss * 1000,
        }
        for name, scaled in ways.items():
            with self.subTest(name):
                self.start_anew(name, "weights")
                with self.attached(self.model):
                    scaled(self.loss().float()).backward()
                    self.optimizer.step()
                self.assert_saved_only("Linear_weight")

    def test_a_scale_of_the_scripts_own_that_falls_is_still_one(self):
        self.start_anew("falling", "weights")
        with self.attached(self.model):
            for scale in (128, 4, 0.5):
                (self.loss() * scale).backward()
                self.optimizer.step()
        self.assert_saved_only("Linear_weight")

    def test_two_scalers_each_have_their_own_pass_and_parameters(self):
        for way in ("in turn", "scaled first", "unscaled between"):
            with self.subTest(way):
                self.start_anew(way)
                first, second = (torch.amp.GradScaler("cpu", init_scale=each) for each in (1024, 4))
                with self.attached(self.model):
                    _, optimizer, other_loss = self.second_model()
                    scaled = first.scale(self.loss())
                    if way == "scaled first":
                        other_scaled = second.scale(other_loss())
                    scaled.backward()
                    if way == "unscaled between":
                        first.unscale_(self.optimizer)
                    (other_scaled if way == "scaled first" else second.scale(other_loss())).backward()
                    first.step(self.optimizer)
                    second.step(optimizer)
                self.assert_both_unscaled()

    def test_a_pass_without_the_scaler_has_no_scale(self):
        scaler = torch.amp.GradScaler("cpu", init_scale=1024)
        with self.attached(self.model):
            _, optimizer, other_loss = self.second_model()
            scaler.scale(self.loss()).backward()
            other_loss().backward()
            optimizer.step()
        self.assert_both_unscaled()

    def test_a_pass_without_the_scaler_does_not_take_its_overflow_for_a_nan(self):
        scaler = torch.amp.GradScaler("cpu")
        with self.attached(self.model):
            _, _, other_loss = self.second_model()
            scaler.scale(self.loss()).backward()
            other_loss().backward()
        self.assertEqual(self.take_notes(), [])
        self.assertEqual(self.gradient("Linear2"), [[0, 12]])

    def test_a_healthy_model_without_the_scaler_does_not_hide_a_ruined_one(self):
        scaler = torch.amp.GradScaler("cpu")
        with self.attached(self.model):
            _, _, other_loss = self.second_model()
            for step in range(20):
                self.assertEqual(self.take_notes(), [], step)
                scaler.scale(self.loss() * torch.nan).backward()
                other_loss().backward()
        self.assert_one_note("step 0 is the first")

    def test_an_older_gradient_counts_in_the_norm_only_if_the_optimiser_uses_it(self):
        for is_used, norm in ((True, 13), (False, 5)):
            with self.subTest(is_used):
                self.start_anew(str(is_used))
                scaler = torch.amp.GradScaler("cpu", init_scale=4)
                with self.attached(self.model):
                    other, _, _ = self.second_model()
                    loss = self.loss()
                    other.weight.grad = torch.tensor([[0.0, 48.0]])
                    used = [self.model.weight, *([other.weight] if is_used else [])]
                    scaler.scale(loss).backward()
                    scaler.step(torch.optim.SGD(used, lr=0))
                self.assertEqual(self.scalars("optimizer/gradient_norm"), [(1, norm)])

    def test_scaled_losses_may_be_added_and_divided(self):
        scaler = torch.amp.GradScaler("cpu", init_scale=8)
        with self.attached(self.model):
            loss = self.loss()
            (sum(scaler.scale([loss, loss])) / 2).backward()
            scaler.step(self.optimizer)
        self.assert_unscaled(0)

    def test_one_pass_with_two_scales_is_not_recorded(self):
        first, second = (torch.amp.GradScaler("cpu", init_scale=each) for each in (1024, 4))
        for name, other in (("scaled", second.scale), ("plain", torch.clone)):
            with self.subTest(name):
                self.start_anew(name, "weights")
                with self.attached(self.model):
                    loss = self.loss()
                    (first.scale(loss) + other(loss)).backward()
                    self.optimizer.step()
                self.assert_saved_only("Linear_weight")

    def test_two_scales_in_one_gradient_are_not_added_up(self):
        first, second = (torch.amp.GradScaler("cpu", init_scale=each) for each in (1024, 4))
        with self.attached(self.model):
            loss = self.loss()
            first.scale(loss).backward(retain_graph=True)
            second.scale(loss).backward()
            self.optimizer.step()
        self.assertEqual(self.gradient("Linear"), [[3, 4]])
        self.assert_saved_only("gradient/Linear_weight", "loss_output_0")

    def test_a_pass_that_carries_a_scaled_gradient_on_is_not_recorded(self):
        scaler = torch.amp.GradScaler("cpu", init_scale=8)
        with self.attached(self.model):
            output = self.loss(torch.bfloat16)
            cut = output.detach().requires_grad_()
            scaler.scale(cut).backward()
            output.backward(cut.grad)
            scaler.step(self.optimizer)
        self.assert_saved_only("loss_output_0")

    def test_a_scale_that_has_fallen_to_zero(self):
        self.model.weight.register_hook(lambda gradient: gradient + torch.inf)
        scaler = torch.amp.GradScaler("cpu", init_scale=2.0**-147)
        with self.attached(self.model):
            self.train(scaler)
        self.assertEqual(scaler.get_scale(), 0)
        self.assert_one_note("has fallen to 0")
        self.assertEqual(self.trial().tensor("gradient/Linear_weight").steps(), [0, 1, 2])
        self.assertEqual(self.trial().tensor("loss_output_0").value(5), 7)

    @unittest.skipUnless(importlib.util.find_spec("deepspeed"), "needs tests/torch/requirements.txt")
    def test_deepspeed(self):
        ways = ("0-fp32", "0-bf16", "1-bf16", "1-fp16", "2-fp16", "3-fp16", "2-fp16-manual")
        config = json.loads((self.run_dir / "SMDEBUG_CONFIG_FILE_PATH.json").read_text())
        self.write_config("SMDEBUG_CONFIG_FILE_PATH", {**config, "LocalPath": "trial"})
        self.run_python(HERE / "scripts/with_deepspeed.py", *ways)
        for way in ways:
            with self.subTest(way):
                self.run_dir, self.folder = self.top / way, self.top / way / "trial"
                self.assert_unscaled(15, passes=2)
                self.assertEqual(self.take_notes(), [])
