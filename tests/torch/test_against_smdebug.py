"""The same seeded training under smdebug's hook and under ours, read by smdebug's own reader."""

import json
import os
import shutil
import subprocess
import sys

import numpy as np
import torch

from torch_case import (
    HERE,
    PACKAGE,
    TorchCase,
    create_trial,
    evaluate,
    hook_config,
    read_events,
    seeded_net,
    train,
)

REDUCTIONS = ["min", "max", "mean", "std", "variance", "sum", "prod", "l1_norm", "l2_norm"]
EVERY_REDUCTION = ",".join(prefix + name for name in REDUCTIONS for prefix in ("", "abs_"))
CONFIGS = {
    "everything": hook_config(save_all="true", save_interval="2"),
    "schedules": hook_config(
        ("weights", {"train.save_interval": "3", "eval.save_steps": "1,4"}),
        ("biases", {"start_step": "2", "end_step": "7", "save_interval": "2"}),
        ("gradients", {"save_steps": "1,8", "end_step": "0"}),
        ("relu", {"include_regex": r"features\.2_output,^dropout_", "save_interval": "4"}),
        save_interval="5",
        include_regex="^Net_input",
    ),
    "reductions": hook_config(
        ("weights", {"reductions": "l2_norm", "save_raw_tensor": True, "save_shape": True}),
        ("biases", {"reductions": "", "save_shape": True}),
        "gradients",
        reductions=EVERY_REDUCTION,
        save_interval="3",
    ),
    "export": hook_config(
        "weights", ("gradients", {"save_histogram": "false"}), export_tensorboard="true", save_interval="4"
    ),
}


def contents(folder):
    """All that the reader offers, by (name, step, kind)."""
    trial, found = create_trial(str(folder)), {}
    for name in trial.tensor_names():
        tensor = trial.tensor(name)
        for step in tensor.steps():
            found[name, step, "mode"] = np.array([trial.mode(step).value, trial.mode_step(step)])
            stored = tensor._step(step, worker="worker_0")
            if stored.location is not None:
                found[name, step, "value"] = tensor.value(step)
            if stored.shape is not None:
                found[name, step, "shape"] = np.array(stored.shape)
            for kind, value in tensor.reduction_values(step).items():
                found[name, step, str(kind)] = value
    return found


def exported(folder):
    found = {}
    for mode in ("TRAIN", "EVAL"):
        events = read_events(folder / "tensorboard" / mode)
        for tag in events.Tags()["scalars"]:
            found |= {(mode, tag, point.step): [point.value] for point in events.Scalars(tag)}
        for tag in events.Tags()["histograms"]:
            for event in events.Histograms(tag):
                each = event.histogram_value
                figures = [each.min, each.max, each.num, each.sum, each.sum_squares]
                found[mode, tag, event.step] = [*figures, *each.bucket_limit, *each.bucket]
    return found


class AgainstSmdebugTest(TorchCase):
    def test_names_steps_and_values_are_the_same(self):
        for name, config in CONFIGS.items():
            theirs = {**config, "LocalPath": str(self.run_dir / f"their-{name}")}
            (self.run_dir / f"{name}.json").write_text(json.dumps(theirs))
        self.run_python(HERE / "scripts/with_smdebug.py", *(f"{name}.json" for name in CONFIGS))

        for name, config in CONFIGS.items():
            with self.subTest(name):
                self.write_config(
                    "SMDEBUG_CONFIG_FILE_PATH", {**config, "LocalPath": str(self.run_dir / name)}
                )
                model, criterion = seeded_net(), torch.nn.CrossEntropyLoss()
                with self.attached(model):
                    for _ in range(2):
                        train(model, 5, criterion)
                        evaluate(model, 3, criterion)
                ours, theirs = contents(self.run_dir / name), contents(self.run_dir / f"their-{name}")
                self.assertGreater(len(theirs), 30)
                self.assertEqual(ours.keys(), theirs.keys())
                for key, value in theirs.items():
                    np.testing.assert_array_equal(ours[key], value, str(key), strict=True)

        ours, theirs = exported(self.run_dir / "export"), exported(self.run_dir / "their-export")
        self.assertIn(("TRAIN", "weights/Net_fc.weight", 4), theirs)
        self.assertEqual(ours.keys(), theirs.keys())
        for key, figures in theirs.items():
            np.testing.assert_allclose(ours[key], figures, rtol=1e-12, atol=1e-14, err_msg=str(key))

    def test_a_script_with_smdebugs_hook_keeps_its_files_to_itself(self):
        script = """
import sys, smdebug.pytorch as smd, stepwatch_hook, torch
model = torch.nn.Linear(2, 2)
hook = smd.Hook.create_from_json_file()
hook.register_module(model)
if sys.argv[1] == "attach":
    stepwatch_hook.attach(model)
for _ in range(20):
    model(torch.ones(2)).sum().backward()
hook.close()
"""
        for way in ("switch", "attach"):
            with self.subTest(way):
                self.folder = self.run_dir / way
                self.configure("weights")
                self.run_python("-c", script, way, attaches=way == "switch")
                self.assert_one_note("leaves tensors and profiles to smdebug")
                self.assertEqual(self.trial().steps(), list(range(20)))
                self.assertEqual(self.trial().mode(19).name, "GLOBAL")  # ours would tell TRAIN
                self.assertEqual(self.scalars("time/step_seconds")[-1][0], 19)

    def test_each_resumes_from_the_others_metadata(self):
        checkpoints = self.run_dir / "checkpoints"
        checkpoints.mkdir()
        self.write_config("CHECKPOINT_CONFIG_FILE_PATH", {"LocalPath": str(checkpoints)})
        self.configure("weights")
        model = seeded_net()
        with self.attached(model):
            train(model, 3)
            evaluate(model, 1)
            torch.save(model.state_dict(), checkpoints / "last.pt")
            train(model, 2)  # lost in a crash
        with self.attached(model):
            train(model, 4)
            torch.save(model.state_dict(), checkpoints / "last.pt")  # of the same size
        trial = self.trial()
        self.assertEqual(
            [(step, trial.mode_step(step)) for step in trial.steps()[3:]],
            [(3, 0), (4, 3), (5, 4), (6, 5), (7, 6)],
        )
        self.assertEqual(self.scalars("optimizer/steps")[-1], (7, 7))

        theirs = self.run_dir / "theirs.json"
        theirs.write_text(json.dumps({**hook_config(), "LocalPath": str(self.run_dir / "theirs")}))
        self.run_python(HERE / "scripts/with_smdebug.py", theirs)
        trial = create_trial(str(self.run_dir / "theirs"))
        self.assertEqual((trial.steps()[0], trial.mode_step(8)), (8, 7))


class UnmodifiedScriptTest(TorchCase):
    def test_from_the_window(self):
        os.environ["STEPWATCH_TORCH_PYTHON"] = sys.executable
        command = [
            HERE.parents[1] / "build/test_app",
            "test_record_tensors",
            "unmodifiedScriptShowsGradientsLive",
            "onlyASlowLoaderIsFound",
            "theRealSmdebugSurvivesProfileNow",
        ]
        result = subprocess.run(
            command, env={**os.environ, "PYTHONPATH": ""}, capture_output=True, text=True, check=False
        )
        self.assertIn("8 passed, 0 failed, 0 skipped", result.stdout)

    def test_lightning_gets_steps_modes_and_names(self):
        self.configure(save_all="true", save_interval="9")
        self.run_python(HERE / "scripts/with_lightning.py", "2", attaches=True)
        trial = self.trial()
        self.assertEqual(trial.tensor("gradient/Autoencoder_decoder.bias").steps(), [0, 9, 20])
        self.assertEqual(trial.tensor("decoder_output_0").steps(), [0, 9, 10, 20])
        self.assertEqual(trial.mode(10).name, "EVAL")
        self.assertEqual(trial.tensor("loss_output_0").steps(), [0, 9, 20])
        self.assertEqual(self.scalars("optimizer/steps")[-1], (20, 20))

    def test_distributed_data_parallel(self):
        self.configure("gradients", include_workers="all")
        parameters = {"SMDataParallelProfilingConfig": "{'StartStep': 1, 'NumSteps': 2}"}
        self.write_config("SMPROFILER_CONFIG_PATH", {"ProfilingParameters": parameters})
        os.environ["GLOO_SOCKET_IFNAME"] = "lo"
        self.run_python(HERE / "scripts/distributed.py", attaches=True)
        gradient = self.trial().tensor("gradient/Linear_weight")
        own = [gradient.value(3, worker=f"worker_{rank}").tolist() for rank in range(2)]
        self.assertEqual(own, [[[3, 4]], [[6, 8]]])
        self.assertEqual(self.scalars("optimizer/gradient_norm")[0], (1, 7.5))
        files = list(self.run_dir.glob("profiler/framework/pevents/*/*_smdataparallel_timeline.json"))
        self.assertEqual(len(files), 2)
        for path in files:
            origin, *events = json.loads(path.read_text())
            self.assertEqual(sum(event["name"] == "gloo:all_reduce" for event in events), 2)
            self.assertAlmostEqual(
                origin["args"]["start_time_since_epoch_in_micros"] / 1e6, path.stat().st_mtime, delta=60
            )

    def test_only_the_first_worker_saves_unless_all_are_asked_for(self):
        self.configure("gradients")
        os.environ["GLOO_SOCKET_IFNAME"] = "lo"
        self.run_python(HERE / "scripts/distributed.py", attaches=True)
        self.assertEqual((self.trial().workers(), self.trial().steps()), (["worker_0"], [0, 1, 2, 3]))

    def test_needs_no_numpy_and_survives_a_kill(self):
        self.configure("weights", export_tensorboard="true")
        script = """
import os, pathlib, sys, time
sys.modules["numpy"] = None
import torch
model = torch.nn.Linear(500, 500)
for step in range(10_000):
    model(torch.ones(500)).sum().backward()
    if pathlib.Path("trial/index/000000000/000000000005_worker_0.json").exists():
        os.kill(os.getpid(), 9)
"""
        self.run_python("-c", script, attaches=True, exit_code=-9)
        weight = self.trial().tensor("Linear_weight")
        self.assertEqual(weight.steps()[:6], list(range(6)))
        for step in weight.steps():
            self.assertEqual(weight.value(step).shape, (500, 500))

    def test_installs_with_pip(self):
        source = shutil.copytree(PACKAGE.parent, self.run_dir / "source")
        self.run_python("-m", "pip", "install", "--no-index", "--no-build-isolation", "--target=site", source)
        installed = {path.relative_to(self.run_dir / "site") for path in self.run_dir.glob("site/**/*.py")}
        self.assertEqual(installed, {path.relative_to(PACKAGE.parent) for path in PACKAGE.rglob("*.py")})
