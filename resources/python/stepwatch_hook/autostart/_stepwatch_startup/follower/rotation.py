"""Finds the earlier parts of a log that was rotated or renamed, such as `train.log.1`."""

import contextlib
import itertools
import os
import re
from typing import Container, Iterable, List, NamedTuple

_MOST_ENTRIES = 5000


class Part(NamedTuple):
    changed_ns: int
    inode: int
    size: int
    path: str


def parts_of(log: str, inode: int, new_names: Iterable[str], followed: Container[str]) -> List[Part]:
    """The oldest comes first. `inode` is what the log had, and `new_names` are what it was renamed to."""
    folder, name = os.path.split(log)
    numbered = re.compile(re.escape(name) + r"[._-][\d._-]+")
    paths = set(new_names)
    with contextlib.suppress(OSError), os.scandir(folder) as listing:
        for entry in itertools.islice(listing, _MOST_ENTRIES):
            if numbered.fullmatch(entry.name) or (entry.inode() == inode and entry.name.startswith(name)):
                paths.add(entry.path)
    parts = []
    # Of two parts with the same time, the one with the higher number is older.
    for path in sorted(paths, key=lambda path: (len(path), path), reverse=True):
        if path not in followed:  # Such a file has a copy of its own.
            with contextlib.suppress(OSError):
                status = os.stat(path)
                parts.append(Part(status.st_mtime_ns, status.st_ino, status.st_size, path))
    return sorted(parts, key=lambda part: part.changed_ns)
