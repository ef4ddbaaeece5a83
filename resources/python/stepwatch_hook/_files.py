"""Writing files that a reader may look at any time."""

from __future__ import annotations

import contextlib
from collections.abc import Callable
from pathlib import Path


def publish_with(path: Path, write: Callable[[Path], object]) -> None:
    """Readers take a file with its final name to be complete."""
    path.parent.mkdir(parents=True, exist_ok=True)
    temporary = path.with_name(path.name + ".tmp")
    try:
        write(temporary)
        temporary.replace(path)
    except Exception:
        with contextlib.suppress(OSError):
            temporary.unlink()
        raise


def publish(path: Path, content: bytes) -> None:
    publish_with(path, lambda temporary: temporary.write_bytes(content))
