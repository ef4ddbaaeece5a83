"""Finds the logs that change in a few folders, for programs that open a file only for an instant.

Every count has a limit, so a dataset in those folders costs no more than its first few entries.
"""

import collections
import contextlib
import itertools
import json
import os
import stat
import subprocess
import time
from typing import Dict, List, Optional, Set, Tuple

from .. import log_names
from ..writers import Settings

_ENTRIES_OF_CHANGED_FOLDER = 5000
_ENTRIES_OF_OLDER_FOLDER = 200
_OLDER_SUBFOLDERS = 20
_OLDER_FOLDERS = 200
_OLDER_LOGS = 200
_OF_FAMILY = 100
_FOLDERS = 1000
_SECONDS_BEFORE_THE_JOB = 1


def folders_of_job(settings: Settings) -> List[str]:
    """The working folder, and what the command names outside it. They need not exist yet."""
    folders = [settings.workdir]
    with contextlib.suppress(OSError, ValueError, KeyError), open("run.json", encoding="utf-8") as file:
        program, *arguments = json.load(file)["command"]
        if program == "sleep":  # The run only watches a machine.
            return []
        for word in " ".join(arguments).replace("=", " ").split():
            if word.startswith(("/", "../")):
                path = os.path.realpath(os.path.join(settings.workdir, word))
                is_outside = not (path + "/").startswith(settings.workdir + "/")
                is_above = settings.workdir.startswith(path.rstrip("/") + "/")
                if is_outside and not is_above and not os.path.isfile(path) and path not in folders:
                    folders.append(path)
    return folders[:10]


def _bytes_before(path: str, end: int) -> bytes:
    with contextlib.suppress(OSError), open(path, "rb") as file:
        return os.pread(file.fileno(), min(end, 256), max(end - 256, 0))
    return b""


def _birth_time(path: str) -> float:
    """0 if the file system does not keep it. Python cannot ask for it by itself."""
    try:
        return float(subprocess.check_output(["stat", "-c", "%.9W", "--", path]).replace(b",", b"."))
    except (OSError, ValueError, subprocess.CalledProcessError):
        return 0


class Search:
    def __init__(self, settings: Settings, tops: List[str]) -> None:
        """Notes what is there before the job."""
        self._settings = settings
        # The time of each folder when it was last listed.
        self._folders: Dict[str, int] = dict.fromkeys(tops, 0)
        # The folders of which every log is known that was there before the job.
        self._known_folders: Set[str] = {os.path.dirname(top) for top in tops if not os.path.lexists(top)}
        self._older_paths: Set[str] = set()
        # The size and the last bytes of each log that was there.
        self._older_logs: Dict[str, Tuple[int, bytes]] = {}
        self._reported: Set[str] = set()
        give_up_at = time.monotonic() + _SECONDS_BEFORE_THE_JOB
        queue = collections.deque(tops)
        while queue and time.monotonic() < give_up_at:
            folder = queue.popleft()
            with contextlib.suppress(OSError):
                limit = _ENTRIES_OF_CHANGED_FOLDER if folder in tops else _ENTRIES_OF_OLDER_FOLDER
                found = self._note_older(folder, limit)[: max(_OLDER_FOLDERS - len(self._folders), 0)]
                self._folders.update(dict.fromkeys(found, 0))
                queue.extend(found)

    def add_folder(self, folder: str) -> None:
        self._folders.setdefault(folder, 0)

    def changed_logs(self) -> List[str]:
        """Those that were written since the job began. Each is reported once."""
        paths = list(self._older_logs)
        queue = collections.deque(self._folders)
        while queue:
            folder = queue.popleft()
            with contextlib.suppress(OSError):
                status = os.stat(folder)
                if stat.S_ISREG(status.st_mode):
                    paths.append(folder)
                elif status.st_mtime_ns != self._folders[folder]:
                    # A further change within the same tick of the clock would not show.
                    self._folders[folder] = status.st_mtime_ns if status.st_mtime < time.time() - 0.02 else 0
                    queue.extend(self._list_changed(folder, paths))
        changed = [
            path for path in dict.fromkeys(paths) if path not in self._reported and self._is_recent(path)
        ]
        self._reported.update(changed)
        return changed

    def start_of_job_in(self, path: str) -> Optional[int]:
        """The offset up to which a log is older than the job. None if that cannot be told."""
        if path in self._older_logs:
            size, last_bytes = self._older_logs[path]
            has_grown = os.path.getsize(path) > size and _bytes_before(path, size) == last_bytes
            return size if has_grown else 0
        place = path
        while place not in self._older_paths and place != "/":
            place = os.path.dirname(place)
            if place in self._known_folders:
                return 0
        return 0 if _birth_time(path) >= self._settings.since else None

    def is_like_older_log(self, path: str) -> bool:
        """A copy of one is, and so is the log of a training that repeats an earlier one exactly."""
        size = os.path.getsize(path)
        ending = (size, _bytes_before(path, size))
        return size > 0 and any(ending == old for other, old in self._older_logs.items() if other != path)

    def _without_datasets(self, paths: List[str]) -> List[str]:
        sizes = collections.Counter(map(log_names.family_of, paths))
        return [
            path
            for path in paths
            if sizes[log_names.family_of(path)] <= _OF_FAMILY
            or log_names.is_named_as_log(os.path.basename(path))
            or log_names.kind_of(path, self._settings.workdir) == log_names.RECORDS
        ]

    def _is_recent(self, path: str) -> bool:
        try:
            return os.stat(path).st_mtime >= self._settings.since
        except OSError:
            return False

    def _list(self, folder: str, limit: int) -> Tuple[List[str], List[str], bool]:
        """Its subfolders, its logs, and whether those are all."""
        with os.scandir(folder) as listing:
            entries = list(itertools.islice(listing, limit))
        if folder != self._settings.workdir and any(entry.name == "stepwatch-run.json" for entry in entries):
            return [], [], False
        subfolders, logs = [], []
        for entry in entries:
            if entry.is_dir(follow_symlinks=False):
                is_hidden = entry.name.startswith(".") and entry.name not in (".hydra", ".wandb")
                if not is_hidden and not log_names.is_folder_of_tool(entry.name):
                    subfolders.append(entry.path)
            elif entry.is_symlink() or log_names.is_numbered_log(entry.name):
                continue
            elif log_names.kind_of(entry.path, self._settings.workdir):
                logs.append(entry.path)
        return subfolders, logs, len(entries) < limit

    def _note_older(self, folder: str, limit: int) -> List[str]:
        """Returns the subfolders that are worth watching."""
        self._folders[folder] = os.stat(folder).st_mtime_ns
        subfolders, logs, is_all = self._list(folder, limit)
        self._older_paths.update([folder], subfolders, logs)
        if not is_all:
            return []
        self._known_folders.add(folder)
        tables = [
            path for path in logs if log_names.kind_of(path, self._settings.workdir) != log_names.LINKED
        ]
        # Event files have new names in each run.
        tables = [path for path in tables if "tfevents" not in path]
        for path in self._without_datasets(tables)[: _OLDER_LOGS - len(self._older_logs)]:
            size = os.path.getsize(path)
            self._older_logs[path] = size, _bytes_before(path, size)
        return sorted(subfolders, key=os.path.getmtime, reverse=True)[:_OLDER_SUBFOLDERS]

    def _list_changed(self, folder: str, paths: List[str]) -> List[str]:
        """Adds its logs to `paths`, and returns its new subfolders."""
        subfolders, logs, _ = self._list(folder, _ENTRIES_OF_CHANGED_FOLDER)
        paths += self._without_datasets(logs)
        new = [path for path in subfolders if path not in self._folders and self._is_recent(path)]
        new = new[: max(_FOLDERS - len(self._folders), 0)]
        self._folders.update(dict.fromkeys(new, 0))
        return new
