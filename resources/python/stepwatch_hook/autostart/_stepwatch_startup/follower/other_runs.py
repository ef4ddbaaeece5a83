"""The other runs that go on at the same time. Each keeps a file in `.writers`, which says where it works."""

import contextlib
import json
import os
import time
from typing import List, NamedTuple

from ..writers import Settings
from .processes import status_of

_SIGN_OF_LIFE_EVERY = 5
# NFS can take a minute to show a file's new time.
_SILENT_FOR_AT_MOST = 90
_KEPT_FOR = 24 * 3600


class OtherRun(NamedTuple):
    name: str
    folders: List[str]
    since: float
    until: float


class OtherRuns:
    def __init__(self, settings: Settings, folders: List[str]) -> None:
        self._settings = settings
        self._path = os.path.join(settings.writers, f"run-{settings.name}@{settings.node}")
        self._facts = {
            "name": settings.name,
            "folders": folders,
            "since": settings.since,
            "machine": os.uname().nodename + os.readlink("/proc/self/ns/pid"),
            "pid": os.getpid(),
        }
        self._next_sign = 0.0
        self.show_life()

    def show_life(self) -> None:
        if time.monotonic() >= self._next_sign:
            # A run that is ending may remove the folder at any moment.
            with contextlib.suppress(OSError):
                os.makedirs(self._settings.writers, exist_ok=True)
                self._write()
                self._next_sign = time.monotonic() + _SIGN_OF_LIFE_EVERY

    def all(self) -> List[OtherRun]:
        """With the other nodes of this run."""
        runs = []
        for path in self._files():
            if os.path.basename(path).startswith("run-") and path != self._path:
                with contextlib.suppress(OSError, ValueError, KeyError), open(path) as file:
                    facts = json.load(file)
                    until = facts.get("ended") or os.fstat(file.fileno()).st_mtime + _SILENT_FOR_AT_MOST
                    is_here = facts["machine"] == self._facts["machine"]
                    if "ended" not in facts and is_here and not status_of(facts["pid"]).is_alive:
                        until -= _SILENT_FOR_AT_MOST
                    runs.append(OtherRun(facts["name"], facts["folders"], facts["since"], until))
        return runs

    def leave(self) -> None:
        """The last run to end removes the folder."""
        self._facts["ended"] = time.time()
        self._write()
        files = self._files()
        is_last = all(run.until <= time.time() for run in self.all())
        for path in files:
            with contextlib.suppress(OSError):
                if is_last or os.stat(path).st_mtime < time.time() - _KEPT_FOR:
                    os.unlink(path)
        with contextlib.suppress(OSError):
            os.rmdir(self._settings.writers)

    def _files(self) -> List[str]:
        try:
            return [os.path.join(self._settings.writers, name) for name in os.listdir(self._settings.writers)]
        except OSError:
            return []

    def _write(self) -> None:
        draft = os.path.join(self._settings.writers, "." + os.path.basename(self._path))
        with open(draft, "w") as file:
            json.dump(self._facts, file)
        os.replace(draft, self._path)
