"""A file's bytes, put together in memory that is used again and that the disk can read directly.

Fresh pages, whether ours or the page cache's, cost several times more than the copy into them.
"""

from __future__ import annotations

import contextlib
import errno
import mmap
import os
import weakref
from collections import deque
from collections.abc import Iterator, Sequence
from pathlib import Path

BLOCK_BYTES = 4 << 20
_MOST_SPARE_BLOCKS = 64
_BLOCKS_PER_CALL = 256


class BlockPool:
    def __init__(self) -> None:
        self._spare: deque[memoryview] = deque(maxlen=_MOST_SPARE_BLOCKS)

    def take(self) -> memoryview:
        with contextlib.suppress(IndexError):
            return self._spare.pop()
        block = mmap.mmap(-1, BLOCK_BYTES, access=mmap.ACCESS_COPY)
        with contextlib.suppress(AttributeError, OSError):
            block.madvise(mmap.MADV_HUGEPAGE)
        return memoryview(block)

    def give_back(self, blocks: Sequence[memoryview]) -> None:
        self._spare.extend(blocks)

    def close(self) -> None:
        self._spare = deque(maxlen=0)


class Spool:
    def __init__(self, pool: BlockPool) -> None:
        self._pool = pool
        self._blocks: list[memoryview] = []
        weakref.finalize(self, pool.give_back, self._blocks).atexit = False

    @property
    def held_bytes(self) -> int:
        return len(self._blocks) * BLOCK_BYTES

    def room(self, start: int, size: int) -> Iterator[tuple[int, memoryview]]:
        """The pieces of that range, each with its offset in the range."""
        while self.held_bytes < start + size:
            self._blocks.append(self._pool.take())
        done = 0
        while done < size:
            block, offset = divmod(start + done, BLOCK_BYTES)
            piece = self._blocks[block][offset : offset + size - done]
            yield done, piece
            done += len(piece)

    def put(self, start: int, data: bytes) -> None:
        for offset, piece in self.room(start, len(data)):
            piece[:] = data[offset : offset + len(piece)]

    def write(self, path: Path, size: int, tail: Sequence[bytes], *, has_time: bool) -> None:
        """Its first `size` bytes, then `tail`. With `has_time`, whole blocks go past the page cache.

        That waits for the disk, but leaves the processor and the cached data set to the training.
        """
        done = _write_uncached(path, self._blocks[: size // BLOCK_BYTES]) if has_time else 0
        with path.open("ab" if done else "wb") as file:
            file.writelines(piece for _, piece in self.room(done, size - done))
            file.writelines(tail)


def _write_uncached(path: Path, blocks: Sequence[memoryview]) -> int:
    """Returns how far it got."""
    if not blocks or not hasattr(os, "O_DIRECT"):
        return 0
    try:
        file = os.open(path, os.O_WRONLY | os.O_CREAT | os.O_TRUNC | os.O_DIRECT, 0o666)
        try:
            done = 0
            while done < len(blocks) * BLOCK_BYTES and done % BLOCK_BYTES == 0:
                done += os.writev(file, blocks[done // BLOCK_BYTES :][:_BLOCKS_PER_CALL])
            return done
        finally:
            os.close(file)
    except OSError as error:
        if error.errno in (errno.EINVAL, errno.EOPNOTSUPP):  # not every file system can
            return 0
        raise
