#!/usr/bin/env python3
"""Check the order of the folders that docs/architecture.md describes.

A folder includes only lower floors, or its own floor without a cycle. Every subfolder counts as a folder.
System calls stay in models/platform.
"""

from __future__ import annotations

import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise
from pathlib import Path, PurePosixPath

FLOORS = [
    ["models/base", "models/text", "models/platform"],
    ["models/hosts", "models/sources", "models/store"],
    ["models/config", "models/formats", "models/curves"],
    ["models/launch", "models/documents"],
    ["models/watch", "models/console", "models/runs"],
    [
        f"models/{name}"
        for name in (
            "rules",
            "compare",
            "export",
            "tensors",
            "performance",
            "workspace",
            "overview",
            "report",
        )
    ],
    ["widgets"],
    ["app"],
]
PLATFORM = "models/platform"
INCLUDE = re.compile(r'\s*#\s*include\s*([<"])([^">]+)')
SYSTEM_HEADER = re.compile(
    r"(sys|linux|net|netinet|arpa)/.*|csignal|(dirent|dlfcn|fcntl|fnmatch|glob|malloc|poll|pthread|pwd|sched|signal"
    r"|spawn|termios|unistd)\.h"
)


@dataclass(frozen=True)
class Include:
    file: PurePosixPath
    line: int
    header: PurePosixPath
    is_ours: bool

    def __str__(self) -> str:
        return f"{self.file}:{self.line} includes {self.header}"


def floor_of(path: PurePosixPath) -> int | None:
    return next((n for n, folders in enumerate(FLOORS) if any(map(path.is_relative_to, folders))), None)


def includes_under(root: Path) -> Iterator[Include]:
    for top in ("app", "models", "widgets"):
        for file in sorted(f for f in (root / top).rglob("*") if f.suffix in (".h", ".cpp")):
            for number, line in enumerate(file.read_text().splitlines(), 1):
                if (found := INCLUDE.match(line)) and not found[2].endswith(".moc"):
                    is_ours = found[1] == '"' or (root / found[2]).is_file()
                    yield Include(
                        PurePosixPath(file.relative_to(root)), number, PurePosixPath(found[2]), is_ours
                    )


def misplaced(includes: list[Include]) -> Iterator[str]:
    for include in includes:
        own, other = floor_of(include.file), floor_of(include.header)
        if own is None:
            yield f"{include.file.parent} is on no floor: add it to FLOORS in .ci/layers.py"
        elif not include.is_ours:
            if SYSTEM_HEADER.fullmatch(str(include.header)) and not include.file.is_relative_to(PLATFORM):
                yield f"{include}, but system calls belong in {PLATFORM}"
        elif other is None or ".." in include.header.parts:
            yield f"{include}, which is not a path from the top to a folder on some floor"
        elif other > own:
            yield f"{include}, which is on a higher floor"


def cycles(includes: list[Include], depth: int | None) -> Iterator[str]:
    """Among folders cut to `depth` names, so that a cycle through two subfolders of one folder shows too."""
    edges: dict[tuple[str, str], Include] = {}
    for include in includes:
        user, used = ("/".join(path.parent.parts[:depth]) for path in (include.file, include.header))
        if include.is_ours and user != used:
            edges.setdefault((used, user), include)
    while True:
        sorter: TopologicalSorter[str] = TopologicalSorter()
        for used, user in edges:
            sorter.add(user, used)
        try:
            sorter.prepare()
            return
        except CycleError as error:
            yield "\n  ".join(["a cycle:", *(str(edges.pop(edge)) for edge in pairwise(error.args[1]))])


def faults_under(root: Path) -> list[str]:
    includes = list(includes_under(root))
    return list(dict.fromkeys([*misplaced(includes), *cycles(includes, None), *cycles(includes, 2)]))


if __name__ == "__main__":
    faults = faults_under(Path(sys.argv[1]) if sys.argv[1:] else Path(__file__).resolve().parent.parent)
    sys.exit("\n".join(faults) or 0)
