"""Under FSDP, on two ranks, the hook saves what it saves of the unsharded model."""

import json
import math

import numpy as np
from smdebug.trials import create_trial

from torch_case import HERE, TorchCase, histograms_in, hook_config, read_events, share_up_to

REDUCTIONS = "min,max,mean,std,variance,sum,prod,l1_norm,l2_norm,abs_mean,abs_max,abs_min,abs_std"


class ShardedTest(TorchCase):
    def train(self, ways, *collections, **parameters):
        config = {"LocalPath": "trial", **hook_config(*collections, **parameters)}
        self.write_config("SMDEBUG_CONFIG_FILE_PATH", config)
        self.run_python(HERE / "scripts/sharded.py", *ways)

    def trial_of(self, way):
        return create_trial(str(self.run_dir / way / "trial"))

    def notes_of(self, way):
        paths = (self.run_dir / way).glob("hook-notes/*")
        return [line for path in paths for line in path.read_text().splitlines()[1:]]

    def norms_of(self, way):
        points = read_events(self.run_dir / way / "scalars").Scalars("optimizer/gradient_norm")
        return {point.step: point.value for point in points}

    def figures_of(self, way, pattern="Net_"):
        trial = self.trial_of(way)
        return {
            (name, step, *reduction): float(value)
            for name in trial.tensor_names(regex=f"{pattern}.*(weight|bias)")
            for step in trial.tensor(name).steps()
            for reduction, value in trial.tensor(name).reduction_values(step).items()
        }

    def assert_close(self, found, expected):
        self.assertEqual(sorted(found), sorted(expected))
        for key, value in expected.items():
            np.testing.assert_allclose(found[key], value, rtol=1e-3, atol=1e-6, err_msg=str(key))

    def assert_same_histograms(self, way):
        found, expected = (histograms_in(self.run_dir / each / "trial") for each in (way, "unsharded"))
        self.assertEqual(found.keys(), expected.keys())
        self.assertIn(("gradient/Net_block.0.weight", 2), found)
        for key in (each for each in expected if each[0].endswith(("weight", "bias"))):
            ours, whole = found[key], expected[key]
            figures = [[each.num, each.min, each.max, each.sum] for each in (ours, whole)]
            np.testing.assert_allclose(*figures, rtol=1e-3, atol=1e-5, err_msg=str(key))
            for limit in np.linspace(whole.min, whole.max, 7)[1:-1]:
                self.assertAlmostEqual(share_up_to(ours, limit), share_up_to(whole, limit), delta=0.06)

    def test_reductions_and_the_norm_are_those_of_the_whole(self):
        wrappings = ("flat", "orig", "zero2", "replicated1", "fsdp2", "replicated2", "flat-scaled")
        accumulated = ("flat-accumulated", "orig-accumulated", "fsdp2-accumulated")
        layers = ("layers", {"include_regex": "_output_0"})
        self.train(
            ("unsharded", "unsharded-accumulated", *wrappings, *accumulated),
            *("weights", "biases", "gradients", layers),
            reductions=REDUCTIONS,
            save_shape=True,
            compact_histograms=True,
            save_interval="2",
        )
        expected = self.figures_of("unsharded")
        self.assertEqual(len(expected), 13 * (6 * 4 + 6 * 3))  # the parameters also in the evaluation
        for way in wrappings:
            with self.subTest(way):
                self.assertEqual(self.notes_of(way), [])
                self.assert_close(self.figures_of(way), expected)
                self.assert_close(self.norms_of(way), self.norms_of("unsharded"))
                trial = self.trial_of(way)
                self.assertEqual(trial.tensor_names(), self.trial_of("unsharded").tensor_names())
                self.assertEqual(trial.tensor("Net_block.0.weight").shape(0), (9, 7))
                self.assert_same_histograms(way)
        norms = self.norms_of("unsharded-accumulated")
        for way in accumulated:
            with self.subTest(way):
                self.assertEqual(self.notes_of(way), [])
                self.assert_close(self.norms_of(way), norms)
                figures = self.figures_of(way, "gradient/")
                # Each saved step gets the gradients of the pass that ends its batch.
                for step, batch in ((0, 1), (2, 1), (4, 2)):
                    parts = [value for key, value in figures.items() if key[1:] == (step, "l2", False)]
                    self.assertAlmostEqual(math.hypot(*parts), norms[batch], places=4)

    def test_the_first_nan_is_caught_on_whichever_rank(self):
        ways = [f"{each}-{twist}" for twist in ("nan", "badshard") for each in ("unsharded", "flat", "fsdp2")]
        self.train(ways, catch_first_nan="true")
        for way in ways:
            with self.subTest(way):
                self.assertEqual([note[:19] for note in self.notes_of(way)], ["step 3 is the first"])
                found, expected = (
                    json.loads((self.run_dir / each / "trial/first_nan_worker_0.json").read_text())
                    for each in (way, f"unsharded-{way.split('-')[1]}")
                )
                self.assert_close(self.norms_in(found), self.norms_in(expected))
                self.assertTrue(math.isnan(self.trial_of(way).tensor("loss_output_0").value(4)))

    def norms_in(self, finding):
        rows = [row for row in finding["tensors"] if row["name"].endswith(("weight", "bias"))]
        self.assertEqual(len(rows), 12)
        return {row["name"]: float(row["l2"]) for row in rows}

    def test_a_shard_never_passes_for_the_whole_and_a_rank_without_the_hook_stops_nothing(self):
        ways = ("unsharded", "flat", "fsdp2", "flat-alone", "fsdp2-alone")
        self.train(ways, "weights", "gradients", catch_first_nan="true")
        whole = self.trial_of("unsharded").tensor("gradient/Net_first.weight").value(2)
        for way in ("flat", "fsdp2"):
            with self.subTest(way):
                saved = self.trial_of(way).tensor("gradient/Net_first.weight")
                self.assertAlmostEqual(saved.reduction_value(2, "l2"), np.linalg.norm(whole), places=5)
                self.assertRaises(Exception, saved.value, 2)  # noqa: B017
                self.assertEqual(["no elements" in note for note in self.notes_of(way)], [True])
                self.assertEqual(self.figures_of(f"{way}-alone"), {})
                self.assertIn("sent no figures", "".join(self.notes_of(f"{way}-alone")))
                self.assertEqual(len(self.trial_of(f"{way}-alone").tensor("loss_output_0").steps()), 6)
