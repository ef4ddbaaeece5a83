"""The start script's chores that are too much for a shell. `scripts/python.sh` runs them in the run."""

import importlib
import sys

_MODULES = {
    "keep_source": "source",
    "mark_secrets": "marks",
    "print_checkpoint": "retry",
    "deserves_retry": "retry",
    "tell_end": "telling",
    "watch_for_silence": "telling",
}


def main() -> None:
    task = sys.argv[1]
    sys.exit(getattr(importlib.import_module("." + _MODULES[task], __name__), task)(*sys.argv[2:]))
