"""The sources keep the order of their folders, and the check notices each way of breaking it."""

import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).parents[2]


def check(root):
    return subprocess.run(
        [sys.executable, ROOT / ".ci/layers.py", root], capture_output=True, text=True, check=False
    )


class LayersTest(unittest.TestCase):
    def test_the_sources_are_in_order(self):
        result = check(ROOT)
        self.assertEqual((result.stderr, result.returncode), ("", 0))

    def test_each_fault_is_named(self):
        cases = {
            "a.h:1 includes models/launch/b.h, which is on a higher floor": {
                "config/a.h": '"models/launch/b.h"'
            },
            "system calls belong in models/platform": {"watch/a.cpp": "<sys/stat.h>"},
            "models/new is on no floor": {"new/a.cpp": "<vector>"},
            "is not a path from the top": {"base/a.cpp": '"../launch/b.h"'},
            "models/text/b.h:1 includes models/base/a.h": {
                "base/a.cpp": '"models/text/b.h"',
                "text/b.h": '"models/base/a.h"',
            },
            "models/formats/all.cpp:1 includes models/formats/csv/b.h": {
                "formats/all.cpp": '"models/formats/csv/b.h"',
                "formats/csv/b.h": '"models/formats/a.h"',
            },
            "models/config/run/a.h:1 includes models/formats/b.h": {
                "config/run/a.h": '"models/formats/b.h"',
                "formats/text/c.h": '"models/config/d.h"',
            },
        }
        for expected, files in cases.items():
            with self.subTest(expected), tempfile.TemporaryDirectory() as folder:
                for name, header in files.items():
                    path = Path(folder, "models", name)
                    path.parent.mkdir(parents=True, exist_ok=True)
                    path.write_text(f"#include {header}\n")
                result = check(folder)
                self.assertIn(expected, result.stderr)
                self.assertEqual(result.returncode, 1)
