"""Decides which logs are the job's.

From the surest to the least sure, a log is the job's if one of its Pythons says so, if one of its processes
has it open, or if it is new and nobody else can have written it. Any other that changes is offered.
"""

import contextlib
import heapq
import os
import re
import time
from typing import Dict, List, Optional, Set

from .. import log_names
from ..writers import Settings, Writers, read
from .copy_file import CopyFile
from .log_copy import CopyFolder, LogCopy
from .other_runs import OtherRun, OtherRuns
from .processes import Processes, files_being_written, is_appending, status_of
from .search import Search, folders_of_job

# Each tick looks at the logs that changed last, and at some of the others in turn.
_RECENT_LOGS = 64
_OTHER_LOGS = 32


def _is_within(path: str, folder: str) -> bool:
    return (path + "/").startswith(folder.rstrip("/") + "/")


class Follower:
    def __init__(self, settings: Settings, host_folder: str, heard_folder: str, searches: bool) -> None:
        self._settings = settings
        self._folder = CopyFolder(settings, host_folder, self._is_of_stranger)
        self._processes = Processes()
        tops = folders_of_job(settings)
        self._other_runs = OtherRuns(settings, tops)
        self._search = Search(settings, tops if searches else [])
        self._allowance = log_names.Allowance()

        self._heard_list = os.path.join(heard_folder, "heard-" + settings.node)
        self._heard_offset = 0
        self._pythons: Set[str] = set()
        self._has_started_program = False
        # Whatever appears in these is the job's.
        self._own_folders: List[str] = []

        self._copies: Dict[str, LogCopy] = {}
        self._names: Set[str] = set()
        self._turn = 0
        # The logs that were renamed. Each copy goes once its original has.
        self._moved: Set[str] = set()
        # Found by the last search, each with the time of the search before, when it had not yet changed.
        self._unclaimed: Dict[str, float] = {}
        self._searched_at = settings.since
        self._duplicates: Set[str] = set()
        self._temporary_folders: Set[str] = set()
        # The logs that are offered because their writer is unknown, and not because of their content.
        self._guessed: Set[str] = set()

    def is_abandoned(self) -> bool:
        """Whether the start script was killed, and the job has ended since."""
        if self._processes.has_supervisor():
            return False
        self._processes.refresh()
        return not any(status_of(int(pid)).is_alive for pid in self._job_pids())

    def copy_news(self) -> None:
        self._other_runs.show_life()
        self._read_heard()
        copies = list(self._copies.values())
        if len(copies) > _RECENT_LOGS + _OTHER_LOGS:
            self._turn = (self._turn + _OTHER_LOGS) % len(copies)
            in_turn = (copies[self._turn :] + copies[:_OTHER_LOGS])[:_OTHER_LOGS]
            # The logs have places of their own, so that a stream of other files cannot hold them up.
            logs = [copy for copy in copies if copy.has_content() and not copy.is_offered]
            recent = heapq.nlargest(_RECENT_LOGS, logs, key=lambda copy: copy.changed_at)
            recent += heapq.nlargest(_OTHER_LOGS, copies, key=lambda copy: copy.changed_at)
            copies = list(dict.fromkeys(recent + in_turn))
        self._update(copies)
        if any(copy.was_taken_over for copy in copies):
            self.look_at_open_files()
            for copy in copies:
                copy.was_taken_over = False

    def look_at_open_files(self) -> None:
        self._processes.refresh()
        files = list(files_being_written(self._processes.own))
        self._read_heard()  # After the look, so that it has every file which a Python was seen with.
        for path, pid, descriptor in files:
            copy = self._copies.get(path)
            if copy is None and path in self._duplicates:
                continue
            if copy is not None and path not in self._guessed:
                copy.note_open()
            elif self._kind_of(path) is not None:
                with contextlib.suppress(OSError):
                    self._own(path, self._start_in(path) if is_appending(pid, descriptor) else 0)

    def search_folders(self) -> None:
        """A log's writer has from one search to the next to show itself."""
        self._judge_unclaimed()
        self._find_changed()

    def finish(self) -> None:
        try:
            self._read_heard()
            self._update(list(self._copies.values()))  # First, since Slurm may not leave time for more.
            self._find_changed()
            self._judge_unclaimed()
            self._update(list(self._copies.values()), is_last=True)
        finally:
            self._other_runs.leave()

    def _kind_of(self, path: str) -> Optional[str]:
        if self._settings.is_read_in_place(path):
            return None
        return log_names.kind_of(path, self._settings.workdir)

    def _job_pids(self) -> List[str]:
        """The processes that the start script has started on this host."""
        folder = os.path.join(self._folder.path, "processes")
        pids = []
        with contextlib.suppress(OSError):
            for process in os.listdir(folder):
                journal = os.fsdecode(read(os.path.join(folder, process, "journal")))
                pids += [line.split()[1] for line in journal.splitlines() if line.startswith("job ")]
        return pids

    def _is_all_heard(self) -> bool:
        return not self._has_started_program and self._pythons.issuperset(self._job_pids())

    def _is_of_stranger(self, path: str) -> bool:
        """The job can also rewrite a log that it keeps open, or have another program do it."""
        self._processes.refresh()
        is_held = any(path == held for held, _, _ in files_being_written(self._processes.own))
        if self._is_all_heard() and not is_held:
            return True
        return any(path == held for held, _, _ in files_being_written(self._processes.others()))

    def _read_heard(self) -> None:
        fields = read(self._heard_list, self._heard_offset).split(b"\0")[:-1]
        for place in range(0, len(fields) - 2, 3):
            self._heard_offset += sum(len(field) + 1 for field in fields[place : place + 3])
            fact, first, second = map(os.fsdecode, fields[place : place + 3])
            if fact == "opened":
                self._moved.discard(first)
                self._own(first, *map(int, second.split()))
            elif fact == "moved":
                self._move(first, second)
            elif fact == "rotated" and first in self._copies:
                self._copies[first].note_new_name(second)
            elif fact == "duplicate":
                self._duplicates.add(first)
            elif fact == "temporary":
                self._temporary_folders.add(first)
            elif fact == "too-many":
                self._folder.list.note(fact, first)
            elif fact == "folder":
                self._own_folders.append(first)
                self._search.add_folder(first)
            elif fact == "python":
                self._pythons.add(first)
            elif fact == "program":
                self._has_started_program = True

    def _heard_on_any_node(self) -> Set[str]:
        """The paths that the job's Pythons have named. The follower of their own node sees to each."""
        folder = os.path.dirname(self._heard_list)
        lists = [read(os.path.join(folder, name)) for name in os.listdir(folder) if name.startswith("heard-")]
        return {os.fsdecode(path) for heard in lists for path in heard.split(b"\0")[1::3]}

    def _move(self, old: str, new: str) -> None:
        for path in [path for path in self._copies if _is_within(path, old)]:
            self._moved.add(path)
            copy = self._copies[path]
            self._own(new + path[len(old) :], copy.start, copy.time_before_job)

    def _start_in(self, path: str) -> int:
        """Where the job's bytes begin in a log that it appends to."""
        start = self._search.start_of_job_in(path)
        return os.path.getsize(path) if start is None else start

    def _find_changed(self) -> None:
        before, self._searched_at = self._searched_at, time.time()
        self._unclaimed.update(dict.fromkeys(self._search.changed_logs(), before))

    def _judge_unclaimed(self) -> None:
        self._read_heard()
        paths = [path for path in self._unclaimed if path not in self._copies and self._kind_of(path)]
        if paths:
            self.look_at_open_files()
            of_others = {path for path, _, _ in files_being_written(self._processes.others())}
            of_others |= self._heard_on_any_node()
            runs = self._other_runs.all()
            for path in paths:
                if path not in self._copies and path not in of_others:
                    with contextlib.suppress(OSError):
                        self._judge(path, runs)
        self._unclaimed.clear()

    def _judge(self, path: str, runs: List[OtherRun]) -> None:
        """For a log that has changed, and that no process has been seen with."""
        written = os.path.getmtime(path)
        runs = [run for run in runs if run.since <= written and run.until >= self._unclaimed[path]]
        writers = Writers(path, self._settings).take_news()
        if writers and writers[-1][0] in {run.name for run in runs}:
            return
        # TensorFlow opens its event files from C++, and puts its process id into their names.
        name = os.path.basename(path)
        has_own_pid = os.uname().nodename in name and not self._pythons.isdisjoint(name.split(".")[4:])
        if has_own_pid or any(_is_within(path, folder) for folder in self._own_folders):
            self._own(path, 0)
            return
        if self._kind_of(path) not in (log_names.RECORDS, log_names.TABLE):
            return
        start = self._search.start_of_job_in(path)
        is_all_heard = self._is_all_heard()
        has_stranger = self._processes.has_stranger_in(self._settings.workdir)
        has_company = has_stranger or any(
            run.name != self._settings.name and any(_is_within(path, folder) for folder in run.folders)
            for run in runs
        )
        # Anything may appear in a home folder.
        is_in_home = _is_within(os.path.realpath(os.path.expanduser("~")), self._settings.workdir)
        is_in_doubt = is_all_heard or has_company or is_in_home or self._search.is_like_older_log(path)
        if start == 0 and not is_in_doubt:
            self._own(path, 0)
        elif not (is_all_heard and has_stranger):
            copy = self._add(path)
            if copy is not None:
                self._guessed.add(path)
                copy.offer(start or 0)

    def _own(self, path: str, offset: int, time_before_job: Optional[int] = None) -> None:
        copy = self._copies.get(path) or self._add(path)
        if copy is not None:
            self._guessed.discard(path)
            copy.own(offset)
            if copy.time_before_job is None:
                copy.time_before_job = time_before_job

    def _add(self, path: str) -> Optional[LogCopy]:
        kind = self._kind_of(path)
        if kind is None:
            return None
        # The audit hook and the search have left the datasets out.
        if not self._allowance.admits(path, kind, goes_on=True):
            self._folder.list.note("too-many", os.path.dirname(path))
            return None
        copy = LogCopy(self._folder, path, self._name_for(path), kind, self._is_temporary(path))
        self._copies[path] = copy
        self._copy_experiment_of(copy)
        return copy

    def _is_temporary(self, path: str) -> bool:
        """Whether it lies in a folder that the job has made with Python's tempfile, or with mktemp."""
        folder = os.path.dirname(path)
        while not _is_within(self._settings.workdir, folder):
            is_of_mktemp = re.search(r"/tmp\.\w{10}$", folder) and self._search.start_of_job_in(folder) == 0
            if folder in self._temporary_folders or is_of_mktemp:
                return True
            folder = os.path.dirname(folder)
        return False

    def _drop(self, path: str) -> None:
        copy = self._copies.pop(path)
        self._names.discard(copy.name)
        copy.remove()

    def _name_for(self, path: str) -> str:
        """Its path from the working folder, or from the folder that the two have in common."""
        parts = [part for part in os.path.relpath(path, self._settings.workdir).split("/") if part != ".."]
        # Stepwatch passes over names that start with a dot.
        name = "/".join("_" + part[1:] if part[0] == "." and part != ".hydra" else part for part in parts)
        while name in self._names:
            name = "other/" + name
        self._names.add(name)
        return name

    def _copy_experiment_of(self, copy: LogCopy) -> None:
        """An MLflow run needs the file of its experiment, which an earlier run may have written."""
        run, name = os.path.split(copy.path)
        if name == "meta.yaml" and log_names.is_mlflow_run(os.path.basename(run)):
            place = os.path.join(self._folder.path, "logs", os.path.dirname(os.path.dirname(copy.name)))
            with contextlib.suppress(OSError):
                source = os.path.join(os.path.dirname(run), name)
                if os.path.exists(source) and not copy.is_temporary:
                    CopyFile(source, self._folder.path).replace(os.path.join(place, name), read(source))

    def _update(self, copies: List[LogCopy], is_last: bool = False) -> None:
        for copy in copies:
            copy.update(is_last)
        for copy in copies:
            if copy.is_missing and copy.path in self._copies and self._is_superseded(copy.path):
                self._drop(copy.path)

    def _is_superseded(self, path: str) -> bool:
        """The copy of a deleted log stays, unless it is only a link or another one holds the same history."""
        if path in self._moved or self._copies[path].is_temporary:
            return True
        parent, checkpoint = os.path.split(os.path.dirname(path))
        if not log_names.is_checkpoint(checkpoint):
            return False
        return any(
            copy.has_content()
            and os.path.dirname(os.path.dirname(other)) == parent
            and log_names.is_checkpoint(os.path.basename(os.path.dirname(other)))
            and copy.changed_at > self._copies[path].changed_at
            for other, copy in self._copies.items()
        )
