"""When the hook writes, and that nothing it does reaches the training."""

import contextlib
import io
import math
import os
import subprocess
import sys
from pathlib import Path
from unittest import mock

from stepwatch_hook._faults import Faults
from stepwatch_hook._spool import BLOCK_BYTES, BlockPool, Spool
from stepwatch_hook._wire import checksum
from support import RunFolderTest, events


def train(hook, steps=3):
    for step in range(steps):
        with hook.step():
            hook.log_tensor("weight", [step])
        hook.log_scalar("loss", step, step)


def run_script(script):
    command = [
        sys.executable,
        "-c",
        f"import os, sys, stepwatch_hook\nhook = stepwatch_hook.Hook()\n{script}",
    ]
    return subprocess.run(command, capture_output=True, text=True, check=False, timeout=60)


class OutputTest(RunFolderTest):
    def test_checksum_is_the_masked_crc32c(self):
        self.assertEqual(checksum(b"123456789"), (0xC78AB0E5).to_bytes(4, "little"))

    def test_a_code_follows_its_note_only_in_the_file(self):
        with contextlib.redirect_stderr(io.StringIO()) as stderr:
            faults = Faults()
            faults.note("steps\naside.", code="smdebug-in-charge")
            faults.note("has no code.")
        (path,) = self.run_dir.glob("hook-notes/*")
        lines = path.read_text().splitlines()[1:]
        self.assertEqual(lines, ["steps aside.\t[smdebug-in-charge]", "has no code."])
        self.assertEqual(stderr.getvalue(), "stepwatch_hook: steps aside.\nstepwatch_hook: has no code.\n")

    def test_large_files_are_the_same_past_the_page_cache(self):
        pool, path = BlockPool(), self.run_dir / "file"
        for size in (2 * BLOCK_BYTES + 4097, BLOCK_BYTES, BLOCK_BYTES - 1, 0):
            spool, content = Spool(pool), os.urandom(size)
            spool.put(0, content[:5])
            spool.put(5, content[5:])
            for has_time in (True, False):
                spool.write(path, size, [b"ta", b"il"], has_time=has_time)
                self.assertTrue(path.read_bytes() == content + b"tail", size)

    def test_a_block_is_used_again_only_when_its_spool_is_gone(self):
        pool = BlockPool()
        first, second = Spool(pool), Spool(pool)
        first.put(0, b"first")
        second.put(0, b"second")
        self.assertEqual([bytes(piece) for _, piece in first.room(0, 5)], [b"first"])
        del second
        self.assertEqual(pool.take()[:6], b"second")

    def test_scalars_are_on_disk_at_once(self):
        hook = self.hook()
        points = [(0, 0.5), (2**62 + 1, math.inf), (-3, 0.0)]
        for count, (step, value) in enumerate(points, start=1):
            hook.log_scalar("träin/loss", value, step)
            self.assertEqual(self.scalars(), {"träin/loss": points[:count]})
        (path,) = self.run_dir.glob("scalars/events.out.tfevents.*")
        self.assertEqual(next(events(path))[3], [b"brain.Event:2"])

    def test_non_finite_and_overflowing_scalars_are_stored(self):
        hook = self.hook()
        for value in (math.nan, 1e300, -(10**400)):
            hook.log_scalar("loss", value, 0)
        self.assertEqual(str(self.scalars()["loss"]), "[(0, nan), (0, inf), (0, -inf)]")

    def test_without_a_config_only_scalars_are_written(self):
        train(self.hook())
        self.assertEqual([path.name for path in self.run_dir.iterdir()], ["scalars"])

    def test_outside_stepwatch_nothing_happens(self):
        del os.environ["STEPWATCH_RUN_DIR"]
        self.addCleanup(os.chdir, Path.cwd())
        os.chdir(self.run_dir)
        hook = self.hook()
        train(hook)
        hook.close()
        self.assertEqual(list(self.run_dir.iterdir()), [])
        self.assertEqual(self.stderr.getvalue(), "")

    def test_values_are_computed_only_when_saved(self):
        hook, computed = self.hook("weights", save_interval="3"), []
        for step in range(7):
            with hook.step():
                for name in ("weight", "bias"):
                    hook.log_tensor(name, lambda key=(name, step): computed.append(key) or 1)
        self.assertEqual(computed, [("weight", 0), ("weight", 3), ("weight", 6)])

    def test_a_step_that_raises_is_saved_as_it_was_logged(self):
        hook, weight = self.hook("weights"), [1]
        with self.assertRaises(KeyError), hook.step():
            hook.log_tensor("weight", weight)
            weight[0] = 2
            raise KeyError
        self.assertEqual(self.tensors(), {"weight": {0: ([1], [1])}})
        self.assertEqual(list(self.trial.rglob("*.tmp")), [])

    def test_close_ends_the_trial_and_the_logging(self):
        hook = self.hook("weights", save_interval="1")
        train(hook, 1)
        self.assertFalse((self.trial / "training_job_end.ts").exists())
        hook.close()
        train(hook)
        self.assertTrue((self.trial / "training_job_end.ts").exists())
        self.assertEqual((len(self.indexes()), len(self.scalars()["loss"])), (1, 1))
        self.assertEqual(self.stderr.getvalue(), "")

    def test_the_exit_of_the_process_ends_the_trial_but_that_of_a_fork_does_not(self):
        self.configure({})
        marker = self.trial / "training_job_end.ts"
        result = run_script(f"os.fork() or sys.exit()\nos.wait()\nprint(os.path.exists({str(marker)!r}))")
        self.assertEqual(result.stdout, "False\n")
        self.assertTrue(marker.exists())


class FaultTest(RunFolderTest):
    def test_a_bad_config_leaves_the_scalars(self):
        train(self.hook(save_interval="often"))
        self.assert_reported_once("hook.json", "HookParameters.save_interval", "often")
        self.assertEqual(len(self.scalars()["loss"]), 3)
        self.assertFalse(self.trial.exists())

    def test_a_half_written_config(self):
        self.configure({}).write_text('{"LocalPath":')
        train(self.hook())
        self.assert_reported_once("hook.json", "line 1")

    def test_a_missing_config(self):
        self.configure({}).unlink()
        train(self.hook())
        self.assert_reported_once("hook.json", "No such file")

    def test_an_existing_trial_is_left_alone(self):
        train(self.hook("weights"), 1)
        second = self.hook("weights", save_interval="1")
        train(second)
        second.close()
        self.assert_reported_once(str(self.trial), "already holds a trial")
        self.assertEqual(list(self.tensors()["weight"]), [0])
        self.assertFalse((self.trial / "training_job_end.ts").exists())

    def test_a_bad_tensor_costs_only_itself(self):
        hook = self.hook(save_all=True, save_interval="1")
        bad = {"ragged": [[1], [2, 3]], "text": "1", "raises": lambda: 1 / 0, "\ud800": 1}
        for _ in range(2):
            with hook.step():
                for name, value in {**bad, "good": 1}.items():
                    hook.log_tensor(name, value)
        self.assertEqual({name: list(steps) for name, steps in self.tensors().items()}, {"good": [0, 1]})
        lines = self.stderr.getvalue().splitlines()
        self.assertEqual(
            [line.split(": ")[1] for line in lines], [f"cannot save tensor {name!r}" for name in bad]
        )

    def test_a_bad_scalar_costs_only_itself(self):
        hook = self.hook()
        for value, step in [(None, 0), ("1", 1), (1, 2.5), (1, 2**63), (7, 4)]:
            hook.log_scalar("loss", value, step)
        self.assert_reported_once("'loss'")
        self.assertEqual(self.scalars(), {"loss": [(4, 7)]})

    def test_a_tensor_outside_a_step(self):
        self.hook("weights").log_tensor("weight", 1)
        self.assert_reported_once("'weight'", "hook.step()")

    def test_a_nested_step_is_part_of_the_outer_one(self):
        hook = self.hook("weights")
        with hook.step():
            train(hook, 2)
            hook.log_tensor("late.weight", 1)
        self.assert_reported_once("nested")
        self.assertEqual(set(self.tensors()), {"weight", "late.weight"})

    def test_a_closed_stderr(self):
        with mock.patch.object(sys, "stderr", None):
            train(self.hook(save_interval="often"))
        self.assertEqual(len(self.scalars()["loss"]), 3)

    def test_writing_resumes_when_there_is_room_again(self):
        self.configure({"HookParameters": {"save_all": True, "save_interval": 1}})
        result = run_script("""
from resource import RLIMIT_FSIZE, getrlimit, setrlimit
normal = getrlimit(RLIMIT_FSIZE)
for step in range(4):
    setrlimit(RLIMIT_FSIZE, (100, normal[1]) if step in (1, 2) else normal)
    with hook.step():
        hook.log_tensor("weight", [step] * 100)
    hook.log_scalar("loss", step, step)
""")
        self.assertEqual((result.returncode, result.stderr.count("cannot write to")), (0, 2), result.stderr)
        self.assertEqual(self.scalars(), {"loss": [(0, 0), (3, 3)]})
        self.assertEqual(list(self.tensors()["weight"]), [0, 3])
        self.assertEqual(list(self.trial.rglob("*.tmp")), [])
