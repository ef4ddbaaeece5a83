"""The profiler config, obeyed step by step."""

import cProfile
import json
import pstats
import shutil
import time

import torch
from smdebug.profiler.algorithm_metrics_reader import LocalAlgorithmMetricsReader
from torch.utils.data import DataLoader

from torch_case import TorchCase, seeded_net, train

STEP = "Step:ModeKeys.TRAIN"


class ProfilingTest(TorchCase):
    def setUp(self):
        super().setUp()
        self.model = seeded_net()
        self.output = self.run_dir / "profiler" / "framework"

    def profile(self, **parameters):
        config = {"ProfilingParameters": {"FileOpenFailThreshold": 50, **parameters}}
        return self.write_config("SMPROFILER_CONFIG_PATH", config)

    def timelines(self):
        return sorted(self.output.glob("pevents/*/*_pythontimeline.json"))

    def steps_of(self, name):
        events = [event for path in self.timelines() for event in json.loads(path.read_text())]
        return [event["args"].get("global_step") for event in events if event["name"] == name]

    def test_smdebug_reads_the_steps_and_their_phases(self):
        self.profile()
        start = time.time()
        with self.attached(self.model):
            train(self.model, 3)
        reader = LocalAlgorithmMetricsReader(str(self.output.parent))
        events = reader.get_events(int(start * 1e6), int(time.time() * 1e6))
        names = [
            event.event_name
            for event in sorted(events, key=lambda event: (event.start_time, -event.end_time))
        ]
        self.assertEqual(names, [STEP, "Forward", "Backward", "Optimizer"] * 3)

    def test_on_off_and_on_again(self):
        path = self.profile()
        path.unlink()
        with self.attached(self.model):
            train(self.model, 2)
            self.profile()
            train(self.model, 2)
            self.write_config(
                "SMPROFILER_CONFIG_PATH", {"DisableProfiler": True, **json.loads(path.read_text())}
            )
            train(self.model, 2)
            self.profile(PythonProfilingConfig="{'NumSteps': 1}")
            train(self.model, 2)
            path.write_text('{"ProfilingParameters": {"Pyth')
            train(self.model, 2)
        self.assertEqual(self.steps_of(STEP), [2, 3, 6, 7, 8, 9])
        self.assertEqual({path.name[:7] for path in self.output.glob("pytorch/cprofile/*/*")}, {"train-6"})
        self.assert_one_note("cannot read", "SMPROFILER_CONFIG_PATH.json")

    def test_steps_can_be_timed_only_in_the_windows(self):
        parameters = {"DataloaderProfilingConfig": "{'NumSteps': 2}"}
        with_request = {"OnlyInWindows": True, "ProfilingParameters": parameters}
        self.write_config("SMPROFILER_CONFIG_PATH", with_request)
        with self.attached(self.model):
            train(self.model, 5)
            self.write_config("SMPROFILER_CONFIG_PATH", {**with_request, "RequestedAt": 1})
            train(self.model, 5)
        self.assertEqual(self.steps_of(STEP), [0, 1, 5, 6])

    def test_files_rotate_by_size_and_by_time(self):
        for limit in ({"RotateMaxFileSizeInBytes": "1500"}, {"RotateFileCloseIntervalInSeconds": 1e-9}):
            self.profile(**limit)
            with self.attached(self.model):
                train(self.model, 8)
            self.assertGreater(len(self.timelines()), 2)
            self.assertEqual(sorted(self.steps_of(STEP)), list(range(8)))
            shutil.rmtree(self.output)

    def test_the_detailed_range_is_traced(self):
        self.profile(DetailedProfilingConfig="{'StartStep': 2, 'NumSteps': 3}")
        with self.attached(self.model):
            train(self.model, 7)
        (path,) = self.output.glob("pytorch/detailed_profiling/*/000000002/*.pt.trace.json")
        names = [event["name"] for event in json.loads(path.read_text())["traceEvents"]]
        self.assertEqual((names.count("aten::conv1d"), names.count("aten::convolution_backward")), (3, 3))

    def test_the_scripts_own_profiler_is_left_to_it(self):
        self.profile(DetailedProfilingConfig="{'StartStep': 1}")
        with self.attached(self.model), torch.profiler.profile() as own:
            train(self.model, 3)
        self.assertEqual(sum(event.name == "aten::conv1d" for event in own.events()), 3)
        self.assert_one_note("torch.profiler itself")

    def test_a_scheduled_profiler_of_the_script_goes_first(self):
        self.profile(DetailedProfilingConfig="{'StartStep': 1, 'NumSteps': 9}")
        with self.attached(self.model):
            train(self.model, 2)
            with torch.profiler.profile(
                schedule=torch.profiler.schedule(wait=2, warmup=1, active=2, repeat=1)
            ) as own:
                for _ in range(5):
                    train(self.model, 1)
                    own.step()
            self.assertEqual(sum(event.name == "aten::conv1d" for event in own.events()), 2)
            train(self.model, 1)
        steps = sorted(int(path.name) for path in self.output.glob("pytorch/detailed_profiling/*/*"))
        self.assertEqual(steps, [1, 7])
        self.assert_one_note("torch.profiler itself")

    def test_loader_spans_follow_the_range_and_the_pattern(self):
        self.profile(DataloaderProfilingConfig="{'StartStep': 0, 'NumSteps': 2, 'MetricsRegex': '.*GetNext'}")
        with self.attached(self.model):
            for inputs in DataLoader(torch.randn(16, 1, 8), batch_size=4):
                self.model(inputs).sum().backward()
        self.assertEqual(
            [len(self.steps_of(f"DataLoaderIter::{name}")) for name in ("GetNext", "Start")], [2, 0]
        )
        self.assertEqual(set(self.steps_of("Data")), {0, 1, 2, 3})

    def test_cprofile_with_each_timer(self):
        self.model.dropout.forward = lambda values: time.sleep(0.1) or values
        for timer, counts_sleep in (
            ("total_time", True),
            ("default", True),
            ("off_cpu_time", True),
            ("cpu_time", False),
        ):
            self.profile(PythonProfilingConfig=f"{{'StartStep': 1, 'cProfileTimer': '{timer}'}}")
            with self.attached(self.model):
                train(self.model, 2)
            (forward,) = self.output.glob(
                "pytorch/cprofile/*/train-1-stepstart-*_train-1-forwardpassend-*/python_stats"
            )
            sleep = pstats.Stats(str(forward)).stats["~", 0, "<built-in method time.sleep>"]
            self.assertEqual((sleep[0], sleep[2] > 0.15), (2, counts_sleep), timer)
            (rest,) = self.output.glob(
                "pytorch/cprofile/*/train-1-forwardpassend-*_train-1-stepend-*/python_stats"
            )
            self.assertIn("backward", [function for _, _, function in pstats.Stats(str(rest)).stats])
            shutil.rmtree(self.output)

    def test_the_scripts_own_cprofile_goes_first(self):
        for name in ("cprofile", "pyinstrument"):
            self.profile(PythonProfilingConfig=f"{{'StartStep': 0, 'NumSteps': 3, 'ProfilerName': '{name}'}}")
            with self.attached(self.model):
                train(self.model, 1)
                with cProfile.Profile() as own:
                    train(self.model, 1)
                train(self.model, 1)
            self.assertIn("run_backward", str(list(pstats.Stats(own).stats)))
            written = sorted(path.name.split("-")[1] for path in self.output.glob(f"pytorch/{name}/*/*"))
            self.assertEqual(written, ["0", "2", "2"])
            self.assert_one_note("a Python profiler itself")

    def test_pyinstrument(self):
        self.model.dropout.forward = lambda values: time.sleep(0.02) or values
        self.profile(PythonProfilingConfig="{'StartStep': 1, 'ProfilerName': 'Pyinstrument'}")
        with self.attached(self.model):
            train(self.model, 2)
        (path,) = self.output.glob("pytorch/pyinstrument/*/train-1-stepstart-*/python_stats.json")
        self.assertIn("<lambda>", json.dumps(json.loads(path.read_text())["root_frame"]))
        self.assertTrue(path.with_suffix(".html").exists())
