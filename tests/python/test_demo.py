"""Runs the demo's own run files at full speed."""

import json
import math
import random
import runpy
import subprocess
import sys

from support import RESOURCES, RunFolderTest

DEMO = RESOURCES / "examples" / "demo"


class DemoTest(RunFolderTest):
    def launch(self, number, *arguments):
        (path,) = DEMO.glob(f"{number}-*.run.json")
        run = json.loads(path.read_text())
        self.configure(run["hook"])
        command = [sys.executable, *run["command"][1:], "--pace", "0", *arguments]
        return subprocess.run(command, cwd=DEMO / run["workdir"], capture_output=True, text=True, check=False)

    def test_the_baseline_learns_and_saves_what_its_run_file_asks(self):
        result = self.launch(1, "--steps", "400")
        self.assertEqual((result.returncode, result.stderr), (0, ""))
        scalars, tensors = self.scalars(), self.tensors()
        tags = {"train/loss", "train/learning_rate", "train/grad_norm", "val/loss", "val/accuracy"}
        self.assertEqual(set(scalars), tags)
        self.assertEqual([step for step, _ in scalars["train/loss"]], list(range(400)))
        self.assertGreater(scalars["val/accuracy"][-1][1], 0.9)

        parameters = {f"Net_fc{layer}.{kind}" for layer in (1, 2, 3, 4) for kind in ("weight", "bias")}
        gradients = {f"gradient/{name}" for name in parameters}
        self.assertEqual(set(tensors), {"CrossEntropyLoss_output_0", *parameters, *gradients})
        self.assertEqual(tensors["Net_fc1.weight"][0][0], [16, 2])
        metas = [index["meta"] for index in self.indexes()]
        for mode, steps in (("TRAIN", range(0, 400, 25)), ("EVAL", range(0, 17, 5))):
            self.assertEqual([meta["mode_step"] for meta in metas if meta["mode"] == mode], list(steps))

    def test_the_low_rate_learns_more_slowly(self):
        self.assertEqual(self.launch(2, "--steps", "400").returncode, 0)
        scalars = self.scalars()
        self.assertLess(scalars["val/loss"][-1][1], 0.6 * scalars["val/loss"][0][1])
        self.assertLess(scalars["val/accuracy"][-1][1], 0.7)

    def test_the_high_rate_learns_and_then_diverges(self):
        result = self.launch(3)
        scalars = self.scalars()
        bad = [step for step, loss in scalars["train/loss"] if not math.isfinite(loss)]
        self.assertGreater(max(value for _, value in scalars["val/accuracy"]), 0.7)
        self.assertIn(bad[0], range(250, 500))
        self.assertGreater(len(bad), 50)
        self.assertEqual(result.returncode, 1)
        self.assertRegex(result.stderr, r"^Diverged: .* since step \d+")
        caught = json.loads(next(self.run_dir.glob("**/first_nan_worker_0.json")).read_text())
        self.assertIn(caught["mode_step"], range(bad[0] - 2, bad[0] + 1))
        self.assertEqual(caught["first"], next(row["name"] for row in caught["tensors"] if not row["finite"]))
        self.assertEqual(list(self.tensors()["fc1_output_0"]), [caught["step"]])
        weights = self.tensors()["Net_fc2.weight"]
        self.assertTrue(math.isnan(weights[max(weights)][1][0]))

    def test_gradients_match_finite_differences(self):
        network = runpy.run_path(str(DEMO / "network.py"))
        net = network["Net"]([2, 4, 4, 3], random.Random(1))

        def evaluate():
            return network["cross_entropy"](net.forward([[0.3, -1.2], [1.5, 0.4]]), [2, 0])

        loss, gradient = evaluate()
        net.backward(gradient)
        for layer in net.layers:
            for row, slopes in zip((*layer.weight, layer.bias), layer.gradient_rows()):
                for index, slope in enumerate(slopes):
                    row[index] += 1e-7
                    self.assertAlmostEqual((evaluate()[0] - loss) / 1e-7, slope, places=4)
                    row[index] -= 1e-7
