import json
import unittest
from pathlib import Path

from stepwatch_hook import Mode
from stepwatch_hook._config import parse_config
from stepwatch_hook._values import ConfigError

# What smdebug 1.0.34 saves over 1100 steps of each mode; "saves" is null where it rejects the config.
# The editor's preview is held to the same table.
CASES = Path(__file__).parents[1] / "data" / "hook" / "schedule_cases.jsonl"


def saves(config):
    return {
        collection.name: {
            mode.name: [step for step in range(1100) if collection.is_due(mode, step)]
            for mode in (Mode.TRAIN, Mode.EVAL)
        }
        for collection in parse_config(config).collections
    }


class ConfigTest(unittest.TestCase):
    def test_schedules_match_smdebug(self):
        cases = [json.loads(line) for line in CASES.read_text().splitlines()]
        self.assertEqual(len(cases), 58)
        for case in cases:
            with self.subTest(case["name"]):
                if case["saves"] is None:
                    self.assertRaises(ConfigError, parse_config, case["config"])
                else:
                    self.assertEqual(saves(case["config"]), case["saves"])

    def test_errors_name_the_key_and_the_value(self):
        entry = {"CollectionName": "biases", "CollectionParameters": {"eval.end_step": "x"}}
        with self.assertRaises(ConfigError) as caught:
            parse_config({"CollectionConfigurations": [{"CollectionName": "weights"}, entry]})
        self.assertEqual(
            str(caught.exception),
            'CollectionConfigurations[1].CollectionParameters.eval.end_step: expected an integer, found "x"',
        )

    def test_values_of_the_wrong_type_are_config_errors(self):
        for config in (
            [],
            {"LocalPath": 3},
            {"CollectionConfigurations": {}},
            {"CollectionConfigurations": ["weights"]},
            {"HookParameters": {"save_interval": float("inf")}},
            {"HookParameters": {"include_regex": ["a"]}},
        ):
            with self.subTest(config):
                self.assertRaises(ConfigError, parse_config, config)

    def test_interval_zero_in_a_rare_mode_leaves_its_listed_steps(self):
        config = {"HookParameters": {"predict.save_interval": "0", "predict.save_steps": "2"}}
        (losses,) = parse_config(config).collections
        self.assertEqual([step for step in range(5) if losses.is_due(Mode.PREDICT, step)], [2])

    def test_listing_all_turns_on_every_collection(self):
        active = saves({"CollectionConfigurations": [{"CollectionName": "all"}]})
        self.assertEqual(set(active), {"all", "biases", "default", "gradients", "losses", "weights"})
