"""Python profiling gives way to the script's own, whichever starts first.

Python 3.12 changed how profilers share the interpreter, so this is to be run on both sides of that.
"""

import cProfile
import pstats
import sys
import tempfile
import threading
import unittest
from pathlib import Path
from types import SimpleNamespace

from stepwatch_hook._profiler.python_profile import PythonProfile


def work():
    return sum(range(10))


def calls_of_work(source):
    return sum(row[0] for key, row in pstats.Stats(source).stats.items() if key[2] == "work")


class PythonProfileTest(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)

    def start(self):
        window = SimpleNamespace(options={"name": "cprofile", "timer": "default"})
        return PythonProfile(SimpleNamespace(folder=self.folder), window, "train-0", "stepstart")

    def assert_ours_works(self):
        ours = self.start()
        work()
        ours.stop("stepend")
        ours.write()
        (path,) = self.folder.rglob("python_stats")
        self.assertEqual(calls_of_work(str(path)), 1)
        self.assertNotIn("__wrapped__", dir(cProfile.Profile.enable))

    def test_the_script_starts_second_and_outlasts_ours(self):
        ours = self.start()
        with cProfile.Profile() as own:
            work()
            self.assertRaisesRegex(RuntimeError, "itself", ours.stop, "stepend")
            work()
        self.assertEqual(calls_of_work(own), 2)
        self.assert_ours_works()

    def test_the_script_starts_through_a_method_that_it_took_earlier(self):
        own = cProfile.Profile()
        enable = own.enable
        ours = self.start()
        enable()
        self.assertRaisesRegex(RuntimeError, "itself", ours.stop, "stepend")
        work()
        self.assertEqual(calls_of_work(own), 1)

    def test_the_script_starts_first(self):
        with cProfile.Profile() as own:
            self.assertRaisesRegex(RuntimeError, "itself", self.start)
            work()
        self.assertEqual(calls_of_work(own), 1)
        self.assert_ours_works()

    def test_the_script_starts_in_another_thread(self):
        own = cProfile.Profile()
        ours = self.start()
        thread = threading.Thread(target=own.runcall, args=(work,))
        thread.start()
        thread.join()
        if sys.version_info >= (3, 12):
            self.assertRaisesRegex(RuntimeError, "itself", ours.stop, "stepend")
        else:
            ours.stop("stepend")
        self.assertEqual(calls_of_work(own), 1)
