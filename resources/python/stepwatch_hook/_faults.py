"""Keeps the hook's errors away from the training, and tells the user of each once."""

from __future__ import annotations

import contextlib
import os
import socket
import sys
from collections.abc import Iterator
from pathlib import Path

_HEADER = "stepwatch_hook notes, version 1\n"
_MOST_NOTES = 50


class Faults:
    """Notes go to stderr, and in a launched run to a file that Stepwatch shows."""

    def __init__(self) -> None:
        self._reported: set[str] = set()
        run_dir = os.environ.get("STEPWATCH_RUN_DIR")
        self._folder = Path(run_dir).absolute() / "hook-notes" if run_dir else None

    def reserve(self) -> None:
        """Claims a block of the disk, so that there is room to tell of a full one."""
        self._append("")

    @contextlib.contextmanager
    def contained(self, action: str) -> Iterator[None]:
        """Swallows any error of the block, and reports the first one for each action."""
        try:
            yield
        except Exception as error:
            self.report(action, error)

    def report(self, action: str, cause: object) -> None:
        reason = (str(cause) or type(cause).__name__).rstrip(".")
        self.note(f"cannot {action}: {reason}. Training goes on.", key=action)

    def note(self, text: str, key: str = "", code: str = "") -> None:
        """Stepwatch acts on a note only by its `code`, which follows the text in the file, after a tab."""
        if (key or text) in self._reported or len(self._reported) >= _MOST_NOTES:
            return
        self._reported.add(key or text)
        line = " ".join(text.splitlines())
        with contextlib.suppress(Exception):  # stderr may be closed, or on the same full disk.
            sys.stderr.write(f"stepwatch_hook: {line}\n")
            sys.stderr.flush()
        self._append(f"{line}\t[{code}]\n" if code else f"{line}\n")

    def _append(self, line: str) -> None:
        if self._folder is None:
            return
        with contextlib.suppress(OSError):
            self._folder.mkdir(exist_ok=True)
            path = self._folder / f"{socket.gethostname()}.{os.getpid()}.txt"
            with path.open("a", encoding="utf-8", errors="replace") as file:
                file.write(line if file.tell() else _HEADER + line)
