"""A scratch run folder, a small model, and the real readers. Run by `packaging/quickstart hook`."""

import contextlib
import io
import json
import os
import subprocess
import sys
import tempfile
import time
import unittest
from pathlib import Path
from unittest import mock

# smdebug imports boto3, which must never go looking for a cloud machine's credentials.
os.environ["AWS_EC2_METADATA_DISABLED"] = "true"
os.environ["SMDEBUG_LOG_LEVEL"] = "error"
os.environ["SMDEBUG_TRAINING_END_DELAY_REFRESH"] = "0"

import torch
from smdebug.trials import create_trial
from tensorboard.backend.event_processing.event_accumulator import EventAccumulator
from tensorboard.backend.event_processing.event_file_loader import LegacyEventFileLoader

import stepwatch_hook

HERE = Path(__file__).resolve().parent
PACKAGE = Path(stepwatch_hook.__file__).parent
torch.set_num_threads(1)


class Net(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.features = torch.nn.Sequential(
            torch.nn.Conv1d(1, 2, 3), torch.nn.BatchNorm1d(2), torch.nn.ReLU(inplace=True), torch.nn.Flatten()
        )
        self.dropout = torch.nn.Dropout(0.2)
        self.fc = torch.nn.Linear(12, 3)

    def forward(self, inputs):
        return self.fc(self.dropout(self.dropout(self.features(inputs))))


class Slow(torch.utils.data.Dataset):
    def __len__(self):
        return 3

    def __getitem__(self, index):
        time.sleep(0.05)
        return torch.ones(2)


def linear():
    return torch.nn.Linear(2, 1, bias=False)


def seeded_net():
    torch.manual_seed(0)
    return Net()


def batch():
    return torch.randn(4, 1, 8), torch.randint(3, (4,))


def train(model, steps, criterion=torch.nn.functional.cross_entropy, optimizer=None):
    optimizer = optimizer or torch.optim.SGD(model.parameters(), lr=0.125)
    model.train()
    for _ in range(steps):
        inputs, labels = batch()
        optimizer.zero_grad()
        criterion(model(inputs), labels).backward()
        optimizer.step()


def evaluate(model, steps, criterion=torch.nn.functional.cross_entropy):
    model.eval()
    with torch.no_grad():
        for _ in range(steps):
            inputs, labels = batch()
            criterion(model(inputs), labels)


def hook_config(*collections, **parameters):
    """Collections are names or (name, parameters)."""
    pairs = [(each, None) if isinstance(each, str) else each for each in collections]
    listed = [{"CollectionName": name, "CollectionParameters": own} for name, own in pairs]
    return {"HookParameters": {"save_interval": "1", **parameters}, "CollectionConfigurations": listed}


def read_events(folder):
    return EventAccumulator(str(folder), size_guidance={"scalars": 0, "histograms": 0}).Reload()


def histograms_in(trial):
    """The compact ones, by name and the trial's step."""
    events = (
        event for path in trial.glob("*.histograms.*") for event in LegacyEventFileLoader(str(path)).Load()
    )
    return {(value.tag, event.step): value.histo for event in events for value in event.summary.value}


def share_up_to(histogram, limit):
    """Values are taken to spread evenly within each bucket."""
    buckets = zip(
        [histogram.min, *histogram.bucket_limit], histogram.bucket_limit, histogram.bucket, strict=False
    )
    parts = (
        count if right <= limit else count * (limit - left) / (right - left) if left < limit else 0
        for left, right, count in buckets
    )
    return sum(parts) / histogram.num


class TorchCase(unittest.TestCase):
    """Gives each test the environment of a launched job. A note that the test does not take fails it."""

    maxDiff = None

    def setUp(self):
        self.runs = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.run_dir = self.runs / "run"
        self.run_dir.mkdir()
        self.folder = self.run_dir / "trial"
        self.enterContext(contextlib.redirect_stderr(io.StringIO()))
        self.enterContext(mock.patch.dict(os.environ, STEPWATCH_RUN_DIR=str(self.run_dir)))

    def tearDown(self):
        self.assertEqual(self.take_notes(), [])

    def write_config(self, variable, config):
        path = self.run_dir / f"{variable}.json"
        path.write_text(json.dumps(config))
        os.environ[variable] = str(path)
        return path

    def configure(self, *collections, **parameters):
        config = {"LocalPath": str(self.folder), **hook_config(*collections, **parameters)}
        self.write_config("SMDEBUG_CONFIG_FILE_PATH", config)

    def begin_run(self, name, *collections):
        """Goes on in a further run folder, beside the others that were begun."""
        self.assertEqual(self.take_notes(), [])
        self.run_dir = self.runs / name
        self.run_dir.mkdir()
        self.folder = self.run_dir / "trial"
        os.environ["STEPWATCH_RUN_DIR"] = str(self.run_dir)
        self.configure(*collections)

    def attached(self, model):
        return contextlib.closing(stepwatch_hook.attach(model))

    def run_python(self, *arguments, attaches=False, exit_code=0):
        folders = [PACKAGE.parent, HERE, *([PACKAGE / "autostart"] if attaches else [])]
        result = subprocess.run(
            [sys.executable, *arguments],
            env={**os.environ, "PYTHONPATH": os.pathsep.join(map(str, folders))},
            cwd=self.run_dir,
            capture_output=True,
            text=True,
            timeout=300,
            check=False,
        )
        self.assertEqual(result.returncode, exit_code, result.stdout + result.stderr)
        return result.stdout

    def trial(self):
        return create_trial(str(self.folder))

    def train_steps(self):
        """Of the trial's steps, in their order."""
        indexes = sorted(self.folder.glob("index/*/*_worker_0.json"))
        return [json.loads(path.read_text())["meta"]["train_step"] for path in indexes]

    def scalars(self, tag):
        return [(point.step, point.value) for point in read_events(self.run_dir / "scalars").Scalars(tag)]

    def take_notes(self):
        notes = []
        for path in self.run_dir.glob("hook-notes/*"):
            notes += path.read_text().splitlines()[1:]
            path.unlink()
        return notes

    def assert_one_note(self, *words):
        notes = self.take_notes()
        self.assertEqual(len(notes), 1, notes)
        for word in words:
            self.assertIn(word, notes[0])
