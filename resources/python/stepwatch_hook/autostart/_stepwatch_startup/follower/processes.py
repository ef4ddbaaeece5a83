"""The job's processes on this machine, and the files that they have open."""

import os
import stat
from typing import Dict, Iterable, Iterator, NamedTuple, Optional, Set, Tuple


class Status(NamedTuple):
    is_alive: bool
    parent: int
    start: int


def _read(pid: int, name: str) -> bytes:
    """Nothing for a process that has ended, or is another user's."""
    try:
        with open(f"/proc/{pid}/{name}", "rb", buffering=0) as file:
            return file.read()
    except OSError:
        return b""


def _link(pid: int, name: str) -> str:
    try:
        return os.readlink(f"/proc/{pid}/{name}")
    except OSError:
        return ""


def status_of(pid: int) -> Status:
    columns = _read(pid, "stat").rpartition(b") ")[2].split()
    if len(columns) < 20:
        return Status(False, 0, 0)
    return Status(columns[0] not in b"ZX" or int(columns[17]) > 1, int(columns[1]), int(columns[19]))


def files_being_written(pids: Iterable[int]) -> Iterator[Tuple[str, int, str]]:
    """The path of each, with the process and the descriptor."""
    for pid in pids:
        try:
            descriptors = os.listdir(f"/proc/{pid}/fd")
        except OSError:
            continue
        for descriptor in descriptors:
            path = _link(pid, "fd/" + descriptor)
            try:
                if path.startswith("/") and os.lstat(f"/proc/{pid}/fd/{descriptor}").st_mode & stat.S_IWUSR:
                    yield path, pid, descriptor
            except OSError:
                continue


def is_appending(pid: int, descriptor: str) -> bool:
    words = _read(pid, "fdinfo/" + descriptor).split()
    return b"flags:" in words and bool(int(words[words.index(b"flags:") + 1], 8) & os.O_APPEND)


class Processes:
    def __init__(self) -> None:
        pid, start = os.environ["STEPWATCH_TOKEN"].split(":")
        self._supervisor, self._start = int(pid), int(start)
        self._mark = os.fsencode(os.environ["STEPWATCH_LOGS"])
        self.own: Set[int] = set()
        self._others: Set[int] = set()
        # A task of srun gets its variables only after it has appeared, so each process is judged twice.
        self._judged_once: Set[int] = set()

    def has_supervisor(self) -> bool:
        status = status_of(self._supervisor)
        return status.is_alive and status.start == self._start

    def refresh(self) -> None:
        """Reads only of the processes that are new."""
        pids = {int(name) for name in os.listdir("/proc") if name.isdigit()} - {os.getpid()}
        self.own &= pids
        self._others &= pids
        statuses: Dict[int, Status] = {pid: status_of(pid) for pid in pids - self.own - self._others}
        unsure = set()
        for pid in sorted(statuses, key=lambda pid: (statuses[pid].start, pid)):
            if statuses[pid].start < self._start:
                self._others.add(pid)
            elif self._is_of_job(pid, statuses[pid]):
                self.own.add(pid)
            elif pid in self._judged_once:
                self._others.add(pid)
            else:
                unsure.add(pid)
        self._judged_once = unsure

    def others(self) -> Set[int]:
        return self._others | self._judged_once

    def has_stranger_in(self, folder: str) -> bool:
        """Whether something like a training, which Stepwatch did not start, works in the folder."""
        for pid in self.others():
            place = _link(pid, "cwd") + "/"
            # Start scripts and followers work in the folders of their runs.
            is_there = place.startswith(folder + "/") and not os.path.exists(place + "stepwatch-run.json")
            if is_there and _looks_like_training(pid) and _mark_of(pid) is None:
                return True
        return False

    def _is_of_job(self, pid: int, status: Status) -> bool:
        mark = _mark_of(pid)
        if mark is None:  # A process may have cleared its variables, or written its title over them.
            return status.parent == self._supervisor or status.parent in self.own
        return mark == self._mark


def _mark_of(pid: int) -> Optional[bytes]:
    """The variable that tells which run a process belongs to."""
    _, name, rest = (b"\0" + _read(pid, "environ")).partition(b"\0STEPWATCH_LOGS=")
    return rest.partition(b"\0")[0] if name else None


def _looks_like_training(pid: int) -> bool:
    """An interpreter that runs a script does. A shell at its prompt and an editor do not."""
    words = os.fsdecode(_read(pid, "cmdline")).split("\0")
    return os.path.basename(words[0]).startswith(("python", "julia", "Rscript")) or any(
        word.endswith(".sh") for word in words[:2]
    )
