"""Which steps the profiler config selects. Step s begins at second 1000 + s."""

import json
from pathlib import Path

from stepwatch_hook._faults import Faults
from stepwatch_hook._profiler.config import Category, ConfigWatcher, parse_profiler_config
from support import RunFolderTest


def config_text(**parameters):
    return json.dumps({"ProfilingParameters": parameters})


def steps(config, category=Category.PYTHON, among=range(3, 10)):
    window = config.windows.get(category)
    return [step for step in among if window and window.includes(step, 1000 + step)]


class ProfilerConfigTest(RunFolderTest):
    def parse(self, text):
        return parse_profiler_config(text, Path("/usual"), Faults())

    def test_ranges(self):
        for literal, expected in {
            "{'StartStep': 5, 'NumSteps': '2',}": [5, 6],
            "{'STARTSTEP': 5}": [5],
            "{'NumSteps': 2}": [3, 4],
            "{'StartStep': 0}": [],
            "{'StartStep': 5, 'NumSteps': 0}": [],
            "{'StartTimeInSecSinceEpoch': 1004.5, 'DurationInSeconds': 2}": [5, 6],
            "{'StartTimeInSecSinceEpoch': 1004.5}": [5],
            "{'DurationInSeconds': 3}": [3, 4, 5],
            "{}": [],
            "[1]": [],
        }.items():
            with self.subTest(literal):
                self.assertEqual(steps(self.parse(config_text(PythonProfilingConfig=literal))), expected)
        self.assertEqual(self.stderr.getvalue(), "")

    def test_what_turns_it_off(self):
        for text in (
            "{}",
            "[]",
            config_text(),
            '{"DisableProfiler": "false", "ProfilingParameters": {"a": 1}}',
        ):
            self.assertIsNone(self.parse(text), text)

    def test_a_mistake_costs_only_its_category_and_nothing_is_executed(self):
        canary = self.run_dir / "canary"
        for literal in (
            f"{{'StartStep': open({str(canary)!r}, 'w').close() or 5}}",
            {"StartStep": 5},
            "{'StartStep': 5, 'DurationInSeconds': 1}",
            "{'StartStep': 'soon'}",
            "{'StartStep': 5, 'ProfilerName': 'perf'}",
            "(" * 5000,
        ):
            with self.subTest(str(literal)[:50]):
                self.stderr.seek(0)
                self.stderr.truncate()
                config = self.parse(
                    config_text(PythonProfilingConfig=literal, DetailedProfilingConfig="{'StartStep': 4}")
                )
                self.assertEqual((steps(config), steps(config, Category.DETAILED)), ([], [4]))
                self.assert_reported_once("PythonProfilingConfig")
        self.assertFalse(canary.exists())

    def test_a_change_to_one_category_does_not_start_another_again(self):
        path = self.run_dir / "profiler.json"
        watcher = ConfigWatcher(str(path), Faults())
        path.write_text(config_text(PythonProfilingConfig="{'NumSteps': 1}"))
        self.assertEqual(steps(watcher.current()), [3])
        path.write_text(
            config_text(PythonProfilingConfig="{'NumSteps': 1}", DetailedProfilingConfig="{'NumSteps': 1}")
        )
        later = range(10, 13)
        self.assertEqual(
            (steps(watcher.current(), among=later), steps(watcher.current(), Category.DETAILED, later)),
            ([], [10]),
        )
