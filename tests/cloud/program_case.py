"""What the tests that run the program beside a fixture have in common."""

import json
import os
import subprocess
import tempfile
import threading
import unittest
from pathlib import Path

from isolation import STEPWATCH

PATIENCE = 300


class ProgramCase(unittest.TestCase):
    """Each test has a folder, a home for the program, and variables of its own."""

    maxDiff = None

    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory(prefix="cloud-")))
        self.variables = {"STEPWATCH_HOME": str(self.folder / "stepwatch")}

    def start(self, *arguments):
        pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        variables = os.environ | self.variables
        process = subprocess.Popen(
            [STEPWATCH, *arguments], cwd=self.folder, env=variables, text=True, **pipes
        )
        self.enterContext(process)
        self.addCleanup(process.kill)
        watchdog = threading.Timer(PATIENCE, process.kill)
        watchdog.start()
        self.addCleanup(watchdog.cancel)
        return process

    def call(self, *arguments):
        process = self.start(*arguments)
        out, err = process.communicate()
        return subprocess.CompletedProcess(arguments, process.returncode, out, err)

    def output(self, *arguments):
        result = self.call(*arguments)
        self.assertEqual(result.returncode, 0, result)
        return result.stdout

    def refusal(self, *arguments):
        result = self.call(*arguments)
        self.assertEqual((result.returncode, result.stdout), (1, ""), result)
        return result.stderr

    def export(self, path, *options):
        return [
            json.loads(row) for row in self.output("export", path, "--format", "jsonl", *options).splitlines()
        ]
