"""Catching the first step that is not finite."""

import json
import math

import torch

from torch_case import TorchCase, batch, evaluate, seeded_net, train

cross_entropy = torch.nn.functional.cross_entropy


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
