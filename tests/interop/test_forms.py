"""The real programs do with the forms' files what the previews promised."""

import json
import os
import re
import subprocess
import sys
import tempfile
import time
import unittest
from collections import defaultdict
from pathlib import Path
from unittest import mock

# smdebug imports boto3, which must never go looking for a cloud machine's credentials.
os.environ["AWS_EC2_METADATA_DISABLED"] = "true"
os.environ["SMDEBUG_LOG_LEVEL"] = "error"

import botocore.session
import kappaconfig
from botocore.validate import ParamValidator
from smdebug.profiler.profiler_config_parser import MetricsCategory, ProfilerConfigParser

HERE = Path(__file__).resolve().parent
BUILD = HERE.parents[1] / "build"
STEPS = 60
MODES = {"TRAIN": "Training", "EVAL": "Evaluation"}
CATEGORIES = {
    "Detailed": MetricsCategory.DETAILED_PROFILING,
    "Dataloader": MetricsCategory.DATALOADER_PROFILING,
    "Python": MetricsCategory.PYTHON_PROFILING,
    "SMDataParallel": MetricsCategory.SMDATAPARALLEL_PROFILING,
}


def saved_steps(trial):
    """Mode steps by tensor and mode, from the index. A reduction counts for its tensor."""
    steps = defaultdict(set)
    for path in trial.glob("index/*/*.json"):
        index = json.loads(path.read_text())
        for entry in index["tensor_payload"]:
            name = entry["tensorname"]
            name = name.split("/", 3)[3] if name.startswith("smdebug/reductions/") else name
            steps[name, index["meta"]["mode"]].add(index["meta"]["mode_step"])
    return dict(steps)


def breaches(value, shape):
    """The limits of the service model that botocore's own validator leaves to the service."""
    limits = shape.metadata
    if isinstance(value, (str, list, dict)) and len(value) > limits.get("max", len(value)):
        yield f"{shape.name} is too long"
    if isinstance(value, str) and not re.fullmatch(limits.get("pattern", "(?s).*"), value):
        yield f"{shape.name} does not match its pattern"
    if shape.type_name == "list":
        for item in value:
            yield from breaches(item, shape.member)
    for key, item in value.items() if isinstance(value, dict) else ():
        yield from breaches(item, shape.value if shape.type_name == "map" else shape.members[key])


class FormsTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        everything = {"HookParameters": {"save_all": True, "save_interval": 1}}
        earlier = cls.train(hook=everything, steps=(2, 2)) / "tensors"
        variables = {"STEPWATCH_FORM_OUTPUT": str(cls.folder), "STEPWATCH_EARLIER_RUN": str(earlier)}
        command = [BUILD / "test_app", "test_form_output", "-silent"]
        subprocess.run(command, env={**os.environ, **variables}, check=True)

    @classmethod
    def train(cls, steps=(STEPS, STEPS), **configs):
        """Launches the script as a user would, and returns the folder of its attempt."""
        command = [sys.executable, str(HERE / "train_with_smdebug.py"), *map(str, steps)]
        run_file = cls.folder / "run.json"
        run_file.write_text(json.dumps({"version": 1, "command": command, "hook": {}, **configs}))
        launched = subprocess.run(
            [BUILD / "stepwatch", "launch", run_file, "--wait"],
            env={**os.environ, "STEPWATCH_HOME": str(cls.folder / "Home")},
            capture_output=True,
            text=True,
            timeout=300,
            check=False,
        )
        attempt = Path(launched.stdout.strip(), "attempts", "1")
        if launched.returncode != 0:
            raise AssertionError(launched.stderr + "".join(log.read_text() for log in attempt.rglob("*.log")))
        return attempt

    def cases(self, kind):
        paths = sorted(self.folder.glob(f"{kind}-*.json"))
        self.assertGreater(len(paths), 4)
        return [(path, json.loads(path.with_suffix(".promise").read_text())) for path in paths]

    def assert_keeps(self, promise, trial):
        expected = defaultdict(set)
        for collection, names in promise["tensors"].items():
            for name in names:
                for mode, title in MODES.items():
                    if mode == "TRAIN" or not name.startswith("gradient/"):
                        expected[name, mode].update(promise["steps"][f"{collection} · {title}"])
        self.assertEqual(saved_steps(trial), {key: steps for key, steps in expected.items() if steps})

    def test_smdebug_saves_the_promised_tensors_at_the_promised_steps(self):
        for path, promise in self.cases("hook"):
            with self.subTest(path.name):
                trial = self.train(hook=json.loads(path.read_text())) / "tensors"
                self.assert_keeps(promise, trial)
                files = [*trial.glob("events/*/*"), *trial.glob("index/*/*")]
                size = sum(file.stat().st_size for file in files)
                self.assertAlmostEqual(promise["bytes"] / size, 1, delta=0.1)

    def test_an_exported_hook_config_saves_the_same_steps(self):
        promise = json.loads((self.folder / "hook-overrides.promise").read_text())
        self.assert_keeps(promise, self.train(hook=promise["request"]["DebugHookConfig"]) / "tensors")

    def test_smdebug_reads_the_promised_windows(self):
        for path, promise in self.cases("profiler"):
            with self.subTest(path.name), mock.patch.dict(os.environ, SMPROFILER_CONFIG_PATH=str(path)):
                parser, start = ProfilerConfigParser(), int(time.time())
                self.assertTrue(parser.profiling_enabled)
                found = {title: [] for title in CATEGORIES}
                for step in range(STEPS):
                    with mock.patch("time.time", return_value=start + step):
                        for title, category in CATEGORIES.items():
                            if parser.should_save_metrics(category, step):
                                found[title].append(step)
                self.assertEqual(found, {title: promise["steps"][title] for title in CATEGORIES})

    def test_quotes_in_a_pattern_reach_smdebug(self):
        with mock.patch.dict(os.environ, SMPROFILER_CONFIG_PATH=str(self.folder / "profiler-windows.json")):
            config = ProfilerConfigParser().config
        self.assertEqual(config.dataloader_profiling_config.metrics_regex.pattern, 'it\'s\\d"x"')
        self.assertEqual(config.trace_file.rotation_policy.file_max_size, 1e6)

    def test_a_launched_job_profiles_the_promised_steps_into_its_folder(self):
        path, promise = self.cases("profiler")[0]
        attempt = self.train(profiler=json.loads(path.read_text()), steps=(20, 0))
        folders = {stats.parent.name for stats in attempt.glob("profiler/framework/**/python_stats")}
        steps = {int(name.split("-")[1]) for name in folders if "-stepstart-" in name.split("_")[0]}
        self.assertEqual(sorted(steps), promise["steps"]["Python"])

    def test_requests_fit_the_service_model(self):
        model = botocore.session.get_session().get_service_model("sagemaker")
        shape = model.operation_model("CreateTrainingJob").input_shape
        for path, promise in self.cases("hook") + self.cases("profiler"):
            with self.subTest(path.name):
                ((name, member),) = promise["request"].items()
                report = ParamValidator().validate(member, shape.members[name])
                self.assertEqual(report.generate_report(), "")
                self.assertEqual(list(breaches(member, shape.members[name])), [])

    def test_the_trainers_resolver_reads_what_was_typed(self):
        config = kappaconfig.from_file_uri(self.folder / "static_config.yaml")
        self.assertEqual(
            kappaconfig.DefaultResolver().resolve(config),
            {
                "output_path": "/srv/a: b #c",
                "account_name": "no",
                "master_port": [2000, 3000],
                "default_wandb_mode": "offline",
                "default_cudnn_benchmark": False,
                "env": {"SEED": "010"},
                "mig": {"box": {0: "MIG-1"}},
            },
        )
