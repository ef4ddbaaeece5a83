"""Writing files that a reader may look at any time."""

from __future__ import annotations

import contextlib
import errno
import functools
import mmap
import os
from collections.abc import Callable, Sequence
from pathlib import Path

_PIECE_BYTES = 4 << 20
_ALIGNMENT = 4096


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


def publish(path: Path, chunks: Sequence[bytes | memoryview], *, has_time: bool = False) -> None:
    """With `has_time`, a large file goes past the page cache.

    That takes longer, but leaves the processor and the cached data set to the training.
    """

    def write(temporary: Path) -> None:
        if has_time and sum(map(len, chunks)) >= _PIECE_BYTES and hasattr(os, "O_DIRECT"):
            try:
                _write_uncached(temporary, chunks)
                return
            except OSError as error:
                if error.errno not in (errno.EINVAL, errno.EOPNOTSUPP):  # not every file system can
                    raise
        with temporary.open("wb") as file:
            file.writelines(chunks)

    publish_with(path, write)


@functools.lru_cache(maxsize=1)
def _aligned_buffer() -> memoryview:
    """Only the writer's thread has time, so one is enough."""
    return memoryview(mmap.mmap(-1, _PIECE_BYTES, flags=mmap.MAP_PRIVATE))


def _write_uncached(path: Path, chunks: Sequence[bytes | memoryview]) -> None:
    buffer, filled = _aligned_buffer(), 0
    with open(
        path, "wb", buffering=0, opener=lambda name, flags: os.open(name, flags | os.O_DIRECT, 0o666)
    ) as file:

        def send(size: int) -> None:
            if file.write(buffer[:size]) != size:
                raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

        for chunk in chunks:
            rest = memoryview(chunk)
            while rest:
                taken = min(len(rest), _PIECE_BYTES - filled)
                buffer[filled : filled + taken] = rest[:taken]
                rest, filled = rest[taken:], (filled + taken) % _PIECE_BYTES
                if filled == 0:
                    send(_PIECE_BYTES)
        send(filled + -filled % _ALIGNMENT)
        file.truncate(sum(map(len, chunks)))
