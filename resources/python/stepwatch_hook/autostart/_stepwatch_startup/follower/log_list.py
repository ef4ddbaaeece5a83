"""`logs.jsonl`, which tells Stepwatch what was copied from where. `models/launch/job_logs.cpp` reads it."""

import contextlib
import json
import os
from typing import Dict, Set, Tuple

from ..writers import append


def _as_text(path: str) -> str:
    """The same whatever the locale."""
    return os.fsencode(path).decode("utf-8", "surrogateescape")


class LogList:
    def __init__(self, host_folder: str) -> None:
        self._path = os.path.join(host_folder, "logs.jsonl")
        self._notes: Set[Tuple[str, str]] = set()

    def add(self, copy: str, path: str, inode: int, state: str, is_whole: bool) -> None:
        """A later line about a copy replaces the earlier ones. `state` is owned, offered or gone."""
        self._write(
            {
                "copy": _as_text(copy),
                "path": _as_text(path),
                "inode": str(inode),
                "state": state,
                "whole": is_whole,
            }
        )

    def note(self, code: str, path: str) -> None:
        """Tells the user of a problem, once."""
        if (code, path) not in self._notes and len(self._notes) < 20:
            with contextlib.suppress(OSError):
                self._write({"note": code, "path": _as_text(path)})
                self._notes.add((code, path))

    def _write(self, fact: Dict[str, object]) -> None:
        start = "" if os.path.exists(self._path) else '{"version": 1}\n'
        append(self._path, (start + json.dumps(fact) + "\n").encode())
