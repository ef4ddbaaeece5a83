"""Everything that the hook records lies at the count of optimiser steps, however the script trains."""

import contextlib
import json
import os
import shutil
import subprocess

import torch
from torch.distributed.checkpoint.state_dict import get_optimizer_state_dict, set_optimizer_state_dict
from torch.utils.data import DataLoader

from stepwatch_hook._attach import open_session
from torch_case import HERE, TorchCase, evaluate, linear, read_events, seeded_net, train

ONES = torch.ones(1, 2)


class TrainStepsTest(TorchCase):
    def setUp(self):
        super().setUp()
        self.configure("weights")

    def automatic(self):
        return contextlib.closing(open_session())

    def rate_steps(self, tag="optimizer/learning_rate"):
        return [step for step, _ in self.scalars(tag)]

    def test_accumulation_and_evaluation_in_between(self):
        model = seeded_net()
        with self.attached(model):
            optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
            for _ in range(2):
                model.train()
                for _ in range(3):
                    model(torch.randn(4, 1, 8)).sum().backward()
                optimizer.step()
                evaluate(model, 2)
        self.assertEqual(self.train_steps(), [0, 0, 0, 1, 1, 1, 1, 1, 2, 2])
        self.assertEqual(self.rate_steps(), [1, 2])
        self.assertEqual(self.rate_steps("time/step_seconds"), [0, 1])
        self.assertEqual(self.trial().steps(), list(range(10)))

        environment = {**os.environ, "STEPWATCH_HOME": str(self.run_dir / "home")}
        command = [os.environ["STEPWATCH_BINARY"], "export", self.folder, "--format", "jsonl"]
        for what, tag in (("tensors", "fc.weight"), ("scalars", "loss_output_0")):
            text = subprocess.check_output([*command, "--what", what, "--tag", tag], env=environment)
            rows = [(row["step"], row["train_step"]) for row in map(json.loads, text.splitlines())]
            steps = range(10) if what == "tensors" else (0, 1, 2, 5, 6, 7)
            self.assertEqual(sorted(rows), [(step, self.train_steps()[step]) for step in steps])

    def test_the_optimisers_of_a_gan_take_one_step_together(self):
        with self.automatic():
            generator, critic = torch.nn.Linear(2, 2), linear()
            optimizers = [torch.optim.SGD(each.parameters(), lr=0) for each in (critic, generator)]
            for _ in range(3):
                fake = generator(ONES)
                for optimizer, inputs in zip(optimizers, (fake.detach(), fake), strict=True):
                    critic(inputs).sum().backward()
                    optimizer.step()
        self.assertEqual(self.train_steps(), [0, 1, 2])
        self.assertEqual((self.rate_steps(), self.rate_steps("optimizer/learning_rate_2")), ([1, 2, 3],) * 2)

    def test_a_step_that_the_scaler_skips_counts_as_in_the_scripts_loop(self):
        model, scaler = linear(), torch.amp.GradScaler("cpu")
        with self.attached(model):
            optimizer = torch.optim.SGD(model.parameters(), lr=0)
            for factor in (1, torch.inf, 1):
                optimizer.zero_grad()
                scaler.scale(model(ONES * factor).sum()).backward()
                scaler.step(optimizer)
                scaler.update()
        self.assertEqual(self.train_steps(), [0, 1, 2])
        self.assertEqual(self.scalars("optimizer/steps"), [(1, 1), (2, 1), (3, 2)])

    def test_a_closure_a_wrapper_and_a_successor_each_count_once(self):
        class Wrapper(torch.optim.Optimizer):
            def __init__(self, inner):
                super().__init__(inner.param_groups, {})
                self.inner = inner

            def step(self, closure):
                return self.inner.step(closure)

        def closure():
            model.zero_grad()
            loss = (model(ONES) - 5).pow(4).sum()
            loss.backward()
            return loss

        model = linear()
        with self.attached(model):
            wrapper = Wrapper(torch.optim.SGD(model.parameters(), lr=0))
            lbfgs = torch.optim.LBFGS(model.parameters(), max_iter=3)
            for optimizer in (wrapper, wrapper, lbfgs, lbfgs):
                optimizer.step(closure)
        self.assertEqual(self.train_steps(), [0, 1, 2, 2, 2, 3, 3, 3])

    def test_without_an_optimiser_each_training_call_is_a_step(self):
        model = seeded_net()
        with self.attached(model):
            for _ in range(2):
                model.train()
                model(torch.randn(4, 1, 8)).sum().backward()
                evaluate(model, 2)
        self.assertEqual(self.train_steps(), [0, 1, 1, 1, 2, 2])

    def test_an_optimiser_that_never_steps_does_not_hold_the_count(self):
        self.configure("weights", save_interval="100")
        model = linear()
        with self.attached(model):
            torch.optim.SGD(model.parameters(), lr=1)
            for _ in range(401):
                model(ONES).sum().backward()
        self.assertEqual(self.train_steps(), [0, 0, 0, 300, 400])

    def test_gradients_from_autograd_grad(self):
        model = linear()
        with self.attached(model):
            optimizer = torch.optim.SGD(model.parameters(), lr=1)
            for _ in range(3):
                (model.weight.grad,) = torch.autograd.grad(model(ONES).sum(), model.weight)
                optimizer.step()
        self.assertEqual(self.train_steps(), [0, 1, 2])

    def checkpoint_after(self, steps, optimizer_class, **further):
        model = seeded_net()
        optimizer = optimizer_class(model.parameters(), lr=0.1)
        train(model, steps, optimizer=optimizer)
        path = self.runs / f"{steps}.pt"
        torch.save({"model": model.state_dict(), "optimizer": optimizer.state_dict(), **further}, path)
        return path

    def resume(self, path, optimizer_class, *, loads_optimizer=True):
        self.begin_run(f"resumed-{len(list(self.runs.iterdir()))}", "weights")
        with self.automatic():
            model, checkpoint = seeded_net(), torch.load(path)
            optimizer = optimizer_class(model.parameters(), lr=0.1)
            if loads_optimizer:
                optimizer.load_state_dict(checkpoint["optimizer"])
            model.load_state_dict(checkpoint["model"])
            train(model, 2, optimizer=optimizer)
        return self.train_steps(), self.rate_steps()

    def test_a_resume_goes_on_from_the_optimisers_count(self):
        path = self.checkpoint_after(7, torch.optim.Adam)
        self.assertEqual(self.resume(path, torch.optim.Adam), ([7, 8], [8, 9]))

    def test_a_resume_of_sgd_goes_on_from_the_step_in_its_checkpoint(self):
        path = self.checkpoint_after(7, torch.optim.SGD, step=7)
        self.assertEqual(self.resume(path, torch.optim.SGD), ([7, 8], [8, 9]))

    def test_a_resume_of_sgd_goes_on_from_the_note_of_the_earlier_run(self):
        paths = []
        for steps in (4, 6):
            self.begin_run(f"first-{steps}")
            with self.automatic():
                paths.append(self.checkpoint_after(steps, torch.optim.SGD, epoch=1))
        (self.runs / "damaged").mkdir()
        (self.runs / "damaged/hook-checkpoints").write_bytes(b"\xff")
        self.assertEqual(set(torch.load(paths[0])["optimizer"]), {"state", "param_groups"})
        self.assertEqual([self.resume(each, torch.optim.SGD)[0] for each in paths], [[4, 5], [6, 7]])
        self.assertEqual(self.resume(paths[0], torch.optim.SGD, loads_optimizer=False)[0], [0, 1])

    def test_a_resume_from_a_distributed_checkpoint_which_first_tries_a_step(self):
        model = seeded_net()
        optimizer = torch.optim.Adam(model.parameters())
        train(model, 7, optimizer=optimizer)
        state = get_optimizer_state_dict(model, optimizer)
        with self.automatic():
            model = seeded_net()
            optimizer = torch.optim.Adam(model.parameters())
            set_optimizer_state_dict(model, optimizer, state)
            train(model, 2, optimizer=optimizer)
        self.assertEqual(self.train_steps(), [7, 8])

    def test_the_notes_of_version_1_are_read(self):
        shutil.copytree(HERE.parent / "data/hook/version-1", self.runs / "earlier")
        with self.automatic():
            model = linear()
            torch.nn.init.ones_(model.weight)
            optimizer = torch.optim.SGD(model.parameters(), lr=0)
            optimizer.load_state_dict(optimizer.state_dict())
            model(ONES).sum().backward()
        self.assertEqual(self.train_steps(), [3])

    def test_a_script_may_attach_after_it_has_resumed(self):
        model = seeded_net()
        optimizer = torch.optim.Adam(model.parameters())
        train(model, 5, optimizer=optimizer)
        with self.attached(model):
            train(model, 2, optimizer=optimizer)
        self.assertEqual(self.train_steps(), [5, 6])

    def test_the_rate_lies_on_the_curve_of_hugging_faces_trainer(self):
        import transformers

        def run(name, checkpoint=None):
            self.begin_run(name, "weights")
            config = transformers.BertConfig(
                vocab_size=8, hidden_size=8, num_hidden_layers=1, num_attention_heads=1, intermediate_size=8
            )
            data = [{"input_ids": [index % 8] * 3, "labels": index % 2} for index in range(11)]
            arguments = transformers.TrainingArguments(
                output_dir=self.runs / "output",
                per_device_train_batch_size=2,
                per_device_eval_batch_size=4,
                gradient_accumulation_steps=2,
                max_steps=8,
                warmup_steps=3,
                logging_steps=1,
                eval_strategy="steps",
                eval_steps=2,
                save_steps=4,
                optim="sgd",
                report_to=[],
                disable_tqdm=True,
                use_cpu=True,
            )
            with self.automatic(), contextlib.redirect_stdout(None):
                model = transformers.BertForSequenceClassification(config)
                trainer = transformers.Trainer(model, arguments, train_dataset=data, eval_dataset=data)
                trainer.train(checkpoint)
            return trainer.state.log_history

        for name, checkpoint, first in (
            ("fresh", None, 0),
            ("resumed", self.runs / "output/checkpoint-4", 4),
        ):
            history = run(name, checkpoint and str(checkpoint))
            self.assertEqual((self.train_steps()[0], self.train_steps()[-1]), (first, 8))
            for ours, theirs in (
                ("optimizer/learning_rate", "learning_rate"),
                ("optimizer/gradient_norm", "grad_norm"),
                ("evaluation/loss", "eval_loss"),
            ):
                with self.subTest(f"{name} {ours}"):
                    own = [(row["step"], row[theirs]) for row in history if theirs in row]
                    torch.testing.assert_close(
                        self.scalars(ours), [each for each in own if each[0] > first], rtol=1e-3, atol=0
                    )

    def test_the_rate_lies_on_the_curve_of_lightning(self):
        import pytorch_lightning as lightning

        class Model(lightning.LightningModule):
            def __init__(self):
                super().__init__()
                self.layer = linear()

            def training_step(self, batch):
                return self.layer(batch).sum()

            def configure_optimizers(self):
                optimizer = torch.optim.SGD(self.parameters(), lr=1)
                schedule = torch.optim.lr_scheduler.ExponentialLR(optimizer, 0.5)
                return [optimizer], [{"scheduler": schedule, "interval": "step"}]

        for name, epochs, checkpoint, steps in (
            ("fresh", 1, None, [0, 1, 2]),
            ("resumed", 2, "own", [3, 4, 5]),
        ):
            self.begin_run(name, "weights")
            trainer = lightning.Trainer(
                max_epochs=epochs,
                accumulate_grad_batches=2,
                accelerator="cpu",
                logger=lightning.loggers.TensorBoardLogger(self.run_dir, "", "own"),
                callbacks=lightning.callbacks.LearningRateMonitor("step"),
                log_every_n_steps=1,
                enable_checkpointing=False,
                enable_progress_bar=False,
                enable_model_summary=False,
            )
            with self.automatic():
                trainer.fit(
                    Model(), DataLoader(torch.ones(6, 2)), ckpt_path=checkpoint and self.runs / checkpoint
                )
                trainer.save_checkpoint(self.runs / "own")
            self.assertEqual(self.train_steps(), sorted(steps * 2))
            own = {(each.step, each.value) for each in read_events(self.run_dir / "own").Scalars("lr-SGD")}
            self.assertEqual(self.scalars("optimizer/learning_rate"), sorted(own))
