"""The hook's validation loss, and the hyperparameters that it notes."""

import json
import os
import subprocess
from unittest import mock

import torch
from torch.utils.data import DataLoader

from torch_case import TorchCase, linear, seeded_net, train

# With a weight of 1 and a target of 0, the L1 loss of a sample is the sample.
SAMPLES = torch.tensor([[1.0], [1.0], [1.0], [1.0], [6.0]])


def identity():
    model = torch.nn.Linear(1, 1, bias=False)
    torch.nn.init.ones_(model.weight)
    return model


class ReturnsLoss(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.layer = identity()

    def forward(self, inputs):
        outputs = self.layer(inputs)
        return outputs, outputs.std(correction=0), outputs.mean()


class EvaluationTest(TorchCase):
    def run_steps(self, model, loss_of, evaluate):
        with self.attached(model):
            optimizer = torch.optim.SGD(model.parameters(), lr=0)
            for _ in range(2):
                (loss_of(model.train()(SAMPLES)) / 2).backward()
                optimizer.step()
                with torch.inference_mode():
                    evaluate(model.eval())

    def test_it_is_the_mean_over_samples_and_no_batch_waits_for_the_device(self):
        def evaluate(model):
            for scale, reduction in ((1, "mean"), (10, "sum"), (100, "none")):
                batches = list(DataLoader(SAMPLES * scale, 4))
                with mock.patch.object(torch.Tensor, "item", side_effect=AssertionError("read back")):
                    for inputs in batches:
                        torch.nn.L1Loss(reduction=reduction)(model(inputs), 0 * inputs)

        self.run_steps(identity(), torch.mean, evaluate)
        for tag, mean in (("evaluation/loss", 2), ("evaluation_2/loss", 20), ("evaluation_3/loss", 200)):
            self.assertEqual(self.scalars(tag), [(1, mean), (2, mean)])

    def test_of_the_numbers_that_a_model_returns_it_takes_the_one_that_is_trained_on(self):
        self.run_steps(
            ReturnsLoss(), lambda outputs: outputs[2], lambda model: list(map(model, SAMPLES.split(4)))
        )
        self.assertEqual(self.scalars("evaluation/loss"), [(1, 2), (2, 2)])

    def test_a_teachers_call_and_a_training_in_eval_mode_are_no_evaluation(self):
        model, criterion = identity(), torch.nn.L1Loss()
        with self.attached(model):
            criterion(model.eval()(SAMPLES), SAMPLES).backward()
            criterion(model.train()(SAMPLES), SAMPLES).backward()
            with torch.no_grad():
                criterion(model(SAMPLES), SAMPLES)
        self.assertRaises(KeyError, self.scalars, "evaluation/loss")


class HyperparametersTest(TorchCase):
    def exported(self):
        command = [os.environ["STEPWATCH_BINARY"], "export", self.run_dir, "--what=hparams", "--format=jsonl"]
        environment = {**os.environ, "STEPWATCH_HOME": str(self.run_dir / "home")}
        return json.loads(subprocess.check_output(command, env=environment))["values"]

    def test_the_settings_the_batch_size_and_the_counts(self):
        model = torch.nn.Sequential(
            torch.nn.Linear(2, 2), linear(), torch.nn.Linear(1, 1).requires_grad_(False)
        )
        groups = [{"params": model[0].parameters()}, {"params": model[1].parameters(), "momentum": 0.25}]
        with self.attached(model):
            optimizer = torch.optim.SGD(groups, lr=0.5, momentum=0.75, nesterov=True)
            torch.optim.lr_scheduler.LambdaLR(optimizer, lambda step: step / 10)
            for inputs in DataLoader(torch.ones(6, 5, 2), batch_size=3):
                model(inputs.transpose(0, 1)).sum().backward()
                optimizer.step()
        expected = {
            "optimizer": "SGD",
            "optimizer.lr": 0.5,
            "optimizer.momentum": 0.75,
            "optimizer.group_1.momentum": 0.25,
            "optimizer.nesterov": True,
            "batch_size": 3,
            "parameters": 10,
            "trainable_parameters": 8,
        }
        values = self.exported()
        self.assertEqual({name: values.get(name) for name in expected}, expected)
        self.assertEqual([name for name in values if "group_" in name], ["optimizer.group_1.momentum"])

    def test_the_scripts_own_value_wins(self):
        model = seeded_net()
        with self.attached(model):
            train(model, 1)
        self.assertEqual(self.exported()["batch_size"], 4)
        (self.run_dir / "scalars/hparams.yaml").write_text("batch_size: 64\n")
        self.assertEqual(self.exported()["batch_size"], 64)
