"""`stepwatch menu-entry` writes what a desktop needs to start this very program, and takes it back."""

import configparser
import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

BINARY = Path(os.environ["STEPWATCH_BINARY"])


class MenuEntryTest(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name).resolve()
        self.data = self.folder / "data"

    def call(self, action, program=BINARY):
        variables = {
            **os.environ,
            "XDG_DATA_HOME": str(self.data),
            "STEPWATCH_HOME": str(self.folder / "home"),
        }
        return subprocess.run(
            [program, "menu-entry", action], env=variables, capture_output=True, text=True, check=False
        )

    def own_files(self):
        return sorted(str(path.relative_to(self.data)) for path in self.data.rglob("*stepwatch*"))

    def test_an_awkward_path_is_quoted_as_the_specification_asks(self):
        place = self.folder / 'my "tools" $5 100%\\'
        place.mkdir()
        link = self.folder / "link"
        link.symlink_to(shutil.copy(BINARY, place))
        self.assertEqual(self.call("add", link).returncode, 0)
        entry = configparser.ConfigParser(interpolation=None)
        entry.read(self.data / "applications/stepwatch.desktop", encoding="utf-8")
        quoted = rf'''"{self.folder}/my \\"tools\\" \\$5 100%%\\\\/stepwatch"'''
        self.assertEqual(entry["Desktop Entry"]["Exec"], quoted + " %F")
        self.assertEqual(entry["Desktop Action demo"]["Exec"], quoted + " --demo")
        self.assertEqual(entry["Desktop Entry"]["TryExec"], f"{place}\\/stepwatch")

    def test_removing_leaves_nothing_and_may_be_repeated(self):
        for _ in range(2):
            self.assertEqual(self.call("add").returncode, 0)
        self.assertIn("<svg", (self.data / "icons/hicolor/scalable/apps/stepwatch.svg").read_text())
        self.assertIn("*.stepwatch", (self.data / "mime/packages/stepwatch.xml").read_text())
        for _ in range(2):
            self.assertEqual(self.call("remove").returncode, 0)
            self.assertEqual(self.own_files(), [])

    def test_a_folder_that_cannot_be_written_is_named(self):
        self.data.touch()
        result = self.call("add")
        self.assertEqual(result.returncode, 1)
        self.assertIn(str(self.data), result.stderr)
