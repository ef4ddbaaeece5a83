"""Tells a job's first run of a tracker from its further ones, such as those of a loop over learning rates.

The first is part of the launched run. Each further one gets a file in `tracked/further`, and is a run apart.
"""

from __future__ import annotations

import contextlib
import os

from .writers import append, read

_is_further: dict[str, bool] = {}


def _folder() -> str:
    return os.path.join(os.environ["STEPWATCH_RUN_DIR"], "tracked", "further")


def is_further_run(tracker: str, run_id: str) -> bool:
    """Each attempt and each rank has a first run of its own."""
    if run_id not in _is_further:
        attempt = os.environ.get("STEPWATCH_LOGS") or os.environ["STEPWATCH_RUN_DIR"]
        started = os.path.join(attempt, f"runs-of-{tracker}-{os.environ.get('RANK', '0')}")
        append(started, os.fsencode(run_id) + b"\0")
        _is_further[run_id] = os.fsdecode(read(started).split(b"\0")[0]) != run_id and "/" not in run_id
        if _is_further[run_id]:
            with contextlib.suppress(FileExistsError):
                os.makedirs(_folder(), exist_ok=True)
                open(os.path.join(_folder(), run_id), "x").close()
    return _is_further[run_id]


def has_further_runs() -> bool:
    return os.path.isdir(_folder())
