"""A loss scale is taken out of what is recorded, or else nothing that holds it is recorded."""

import importlib.util
import json
import unittest

import torch
import torch.distributed as dist
from torch.distributed.fsdp.sharded_grad_scaler import ShardedGradScaler

from torch_case import HERE, TorchCase, linear, read_events


class ScalingTest(TorchCase):
    def setUp(self):
        super().setUp()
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

    def assert_unscaled(self, step, passes=1):
        trial = self.trial()
        self.assertEqual({float(each) for each in trial.tensor("loss_output_0").values().values()}, {7})
        self.assertEqual(
            trial.tensor("gradient/Linear_weight").value(step).tolist(), [[3 / passes, 4 / passes]]
        )
        self.assertEqual(self.scalars("optimizer/gradient_norm")[-1], (step, 5))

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
        top = self.run_dir
        for way in ways:
            with self.subTest(way):
                self.run_dir, self.folder = top / way, top / way / "trial"
                self.assert_unscaled(15, passes=2)
                self.assertEqual(self.take_notes(), [])
