"""What ends up in the trial, for a given config."""

import json
import math
from array import array

from stepwatch_hook import Mode
from support import RunFolderTest

NAMES = [
    "Net_fc.weight",
    "Net_fc.bias",
    "gradient/Net_fc.weight",
    "MSELoss_output_0",
    "MSELoss_input_0",
    "relu_0",
]
LOSS = "MSELoss_output_0"
REDUCTIONS = "min,max,mean,std,variance,sum,prod,l1_norm,l2_norm"


class TensorsTest(RunFolderTest):
    def save(self, hook, tensors):
        with hook.step():
            for name, value in tensors.items():
                hook.log_tensor(name, value)
        self.assertEqual(self.stderr.getvalue(), "")
        return {name: steps[0] for name, steps in self.tensors().items()}

    def reduce(self, values, reductions=REDUCTIONS):
        saved = self.save(self.hook("weights", reductions=reductions), {"weight": values})
        return {name.split("/")[2]: elements[0] for name, (_, elements) in saved.items()}

    def test_collections_choose_the_tensors(self):
        for index, (collections, parameters, expected) in enumerate(
            [
                (["weights"], {}, {"Net_fc.weight"}),
                (["biases", "gradients"], {}, {"Net_fc.bias", "gradient/Net_fc.weight"}),
                ([("weights", {"include_regex": "elu"})], {}, {"Net_fc.weight", "relu_0"}),
                ([("mine", {"include_regex": "^relu, input"})], {}, {"relu_0", "MSELoss_input_0"}),
                ([], {"include_regex": "relu"}, {"relu_0"}),
                ([], {"save_all": "true"}, set(NAMES)),
            ]
        ):
            with self.subTest(collections=collections, parameters=parameters):
                self.trial = self.run_dir / str(index)
                saved = self.save(self.hook(*collections, **parameters), dict.fromkeys(NAMES, 1))
                self.assertEqual(set(saved), {LOSS, *expected})

    def test_global_steps_count_all_modes_and_schedules_count_one(self):
        hook = self.hook("gradients", save_interval="2")
        for mode in [Mode.TRAIN, Mode.EVAL, Mode.TRAIN, Mode.TRAIN, Mode.EVAL, Mode.EVAL]:
            with hook.step(mode):
                hook.log_tensor(LOSS, 1)
                hook.log_tensor("gradient/w", 1)
        steps = {name: list(saved) for name, saved in self.tensors().items()}
        self.assertEqual(steps, {LOSS: [0, 1, 3, 5], "gradient/w": [0, 3]})
        modes = [(index["meta"]["mode"], index["meta"]["mode_step"]) for index in self.indexes()]
        self.assertEqual(modes, [("TRAIN", 0), ("EVAL", 0), ("TRAIN", 2), ("EVAL", 2)])

    def test_values_keep_their_shape_and_empty_ones_are_dropped(self):
        values = {"0": 2, "1": array("i", [1, 2]), "3": [[[1, 2, 3]], [(4, 5, 6)]], "empty": [[], []]}
        self.assertEqual(
            self.save(self.hook(save_all=True), values),
            {"0": ([], [2]), "1": ([2], [1, 2]), "3": ([2, 1, 3], [1, 2, 3, 4, 5, 6])},
        )

    def test_non_finite_and_overflowing_values_are_stored(self):
        saved = self.save(self.hook("weights"), {"weight": [math.nan, -math.inf, 1e39, -(10**400), 1]})
        self.assertEqual(str(saved["weight"][1]), "[nan, -inf, inf, -inf, 1.0]")

    def test_reductions(self):
        expected = {"min": -4, "max": 2, "mean": -1, "variance": 9, "std": 3, "sum": -3, "prod": 8, "l1": 7}
        expected.update(l2=math.sqrt(21), abs_max=4, abs_min=1, abs_l1=7)
        reduced = self.reduce([2, -4, -1], REDUCTIONS + ",,abs_max,abs_min,abs_l1_norm")
        self.assertEqual(set(reduced), set(expected))
        for name, value in expected.items():
            self.assertAlmostEqual(reduced[name], value, places=6, msg=name)

    def test_a_nan_reaches_every_reduction(self):
        self.assertEqual([str(value) for value in self.reduce([1, math.nan, 2]).values()], ["nan"] * 9)

    def test_reductions_overflow_without_raising(self):
        reduced = self.reduce([3e38, -3e38] * 10)
        self.assertEqual([reduced[name] for name in ("prod", "l2", "variance")], [math.inf] * 3)

    def test_reductions_are_inherited_and_combined_but_spare_the_loss(self):
        own = {"reductions": "max", "save_raw_tensor": True}
        hook = self.hook("weights", ("biases", own), ("b", {"include_regex": "bias"}), reductions="min")
        saved = self.save(hook, {"weight": [1, 2], "bias": [3, 4], LOSS: 5})
        reduced = {f"smdebug/reductions/{name}" for name in ("min/weight", "min/bias", "max/bias")}
        self.assertEqual(set(saved), {"bias", LOSS, *reduced})

    def test_a_step_of_shapes_has_an_index_and_no_event_file(self):
        self.save(self.hook("weights", reductions="", save_shape=True), {"weight": [[1, 2, 3]]})
        (index,) = self.indexes()
        self.assertEqual(
            index["shape_payload"], [{"tensorname": "weight", "originalname": "weight", "shape": [1, 3]}]
        )
        self.assertFalse((self.trial / "events").exists())

    def test_the_index_locates_whole_records_with_the_constant_footer(self):
        self.save(self.hook("weights"), {"a.weight": [1] * 50, "b.weight": 2})
        (index,) = self.indexes()
        self.assertEqual(
            index["meta"]["event_file_name"], "events/000000000000/000000000000_worker_0.tfevents"
        )
        content = (self.trial / index["meta"]["event_file_name"]).read_bytes()
        records = [content[each["start_idx"] :][: each["length"]] for each in index["tensor_payload"]]
        self.assertEqual(b"".join(records), content)
        self.assertEqual([record[-4:].hex() for record in records], ["b3c02d06"] * 2)

    def test_collections_list_names_that_appear_later(self):
        hook = self.hook("weights", save_interval="1")
        self.save(hook, {"a.weight": 1})
        with hook.step():
            hook.log_tensor("b.weight", 1)
        document = json.loads((self.trial / "collections/000000000/worker_0_collections.json").read_text())
        self.assertEqual(document["collections"]["weights"]["tensor_names"], ["a.weight", "b.weight"])
