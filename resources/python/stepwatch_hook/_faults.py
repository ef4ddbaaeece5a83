"""Keeps the hook's errors away from the training."""

from __future__ import annotations

import contextlib
import sys
from collections.abc import Iterator


class Faults:
    def __init__(self) -> None:
        self._reported: set[str] = set()

    @contextlib.contextmanager
    def contained(self, action: str) -> Iterator[None]:
        """Swallows any error of the block, and prints the first one for each action."""
        try:
            yield
        except Exception as error:
            if action not in self._reported:
                self._reported.add(action)
                cause = str(error) or type(error).__name__
                with contextlib.suppress(Exception):  # stderr may be closed, or on the same full disk.
                    sys.stderr.write(f"stepwatch_hook: cannot {action}: {cause}. Training goes on.\n")
                    sys.stderr.flush()
