"""What a launched Python notes of the settings of real trainers."""

import json
import os
import subprocess
import sys
import tempfile
import textwrap
import unittest
from pathlib import Path

AUTOSTART = Path(__file__).resolve().parents[2] / "resources/python/stepwatch_hook/autostart"
OFFLINE = {"HF_HUB_OFFLINE": "1", "HF_HUB_DISABLE_TELEMETRY": "1"}


class SettingsTest(unittest.TestCase):
    def run_script(self, script):
        """Returns the values that the script has set, and those at their defaults."""
        with tempfile.TemporaryDirectory() as folder:
            environment = {
                **os.environ,
                **OFFLINE,
                "HOME": folder,
                "PYTHONPATH": os.pathsep.join([str(AUTOSTART), os.environ.get("PYTHONPATH", "")]),
                "STEPWATCH_RUN_DIR": folder,
                "STEPWATCH_RECORD_TENSORS": "0",
            }
            Path(folder, "train.py").write_text(textwrap.dedent(script))
            command = [sys.executable, "train.py"]
            done = subprocess.run(
                command, cwd=folder, env=environment, capture_output=True, text=True, check=False
            )
            self.assertEqual(done.returncode, 0, done.stderr)
            self.text = Path(folder, "stepwatch-hparams.jsonl").read_text()
        values, defaults = {}, {}
        for note in map(json.loads, self.text.splitlines()):
            self.assertEqual(note["version"], 1)
            values.update(note.get("values", {}))
            defaults.update(note.get("defaults", {}))
        return values, defaults

    def assert_has(self, values, expected):
        self.assertEqual({name: values.get(name, "absent") for name in expected}, expected)

    def test_hugging_face_trainer_that_reports_to_nothing(self):
        values, defaults = self.run_script("""
            import peft, transformers as t
            config = t.BertConfig(vocab_size=9, hidden_size=4, num_hidden_layers=1, num_attention_heads=1,
                                  intermediate_size=4)
            lora = peft.LoraConfig(task_type="SEQ_CLS", target_modules=["value", "query"])
            model = peft.get_peft_model(t.BertForSequenceClassification(config), lora)
            args = t.TrainingArguments("out", max_steps=1, weight_decay=0.01, lr_scheduler_type="cosine",
                                       report_to="none", hub_token="very-private")
            t.Trainer(model, args, train_dataset=[{"input_ids": [1, 2], "label": 0}]).train()
        """)
        self.assert_has(values, {"weight_decay": 0.01, "lr_scheduler_type": "cosine", "learning_rate": 5e-5})
        self.assert_has(values, {"peft.r": 8, "peft.target_modules": "[query, value]", "hub_token": "***"})
        self.assert_has(defaults, {"adam_beta1": 0.9, "fp16": False})
        self.assertLess(len(values), 25, values)
        self.assertNotIn("very-private", self.text)

    def test_lightning_without_a_logger(self):
        values, defaults = self.run_script("""
            import pytorch_lightning as pl, torch

            class Loud:
                def __repr__(self):
                    open("printed", "w").close()
                    return "loud"

            class Model(pl.LightningModule):
                def __init__(self, lr, sizes, extra):
                    super().__init__()
                    self.save_hyperparameters()
                    self.layer = torch.nn.Linear(1, 1)

                def training_step(self, batch):
                    return self.layer(batch).sum()

                def configure_optimizers(self):
                    return torch.optim.SGD(self.parameters(), self.hparams.lr)

            trainer = pl.Trainer(max_epochs=1, logger=False, gradient_clip_val=0.5)
            trainer.fit(Model(0.1, {"hidden": [1, 2]}, Loud()), torch.utils.data.DataLoader(torch.ones(2, 1)))
            import os
            assert not os.path.exists("printed")
        """)
        self.assert_has(values, {"lr": 0.1, "sizes.hidden": "[1, 2]", "extra": "Loud"})
        self.assert_has(values, {"trainer.max_epochs": 1, "trainer.gradient_clip_val": 0.5})
        self.assert_has(defaults, {"trainer.accumulate_grad_batches": 1})


if __name__ == "__main__":
    unittest.main()
