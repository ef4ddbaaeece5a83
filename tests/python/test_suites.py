"""moc finds every C++ test. It silently drops those after some raw strings, and they then never run."""

import os
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

TESTS = Path(__file__).parents[1]


def dropped_from(suite):
    made = subprocess.run([os.environ["MOC"], suite], capture_output=True, text=True, check=False).stdout
    slots = suite.read_text().rpartition("private slots:")[2]
    return [name for name in re.findall(r"^    void (\w+\(\))", slots, re.MULTILINE) if name not in made]


class SuitesTest(unittest.TestCase):
    def test_moc_finds_every_test(self):
        suites = sorted(TESTS.rglob("test_*.cpp"))
        self.assertGreater(len(suites), 0)
        for suite in suites:
            with self.subTest(suite.name):
                self.assertEqual(dropped_from(suite), [])

    def test_a_dropped_test_is_noticed(self):
        with tempfile.TemporaryDirectory() as folder:
            suite = Path(folder, "test_a.cpp")
            suite.write_text(
                "class A : public QObject {\n    Q_OBJECT\nprivate slots:\n    void kept() {}\n"
                "#if 0\n    void lost() {}\n#endif\n};\n"
            )
            self.assertEqual(dropped_from(suite), ["lost()"])
