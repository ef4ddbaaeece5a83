"""Keeps the copy of one log up to date with the bytes that this run wrote to it."""

import collections
import contextlib
import os
import stat
import time
from typing import Callable, Counter, List, Optional, Set, Tuple

from .. import log_names
from ..writers import ALSO_WRITING, Settings, Writers
from . import rotation
from .copy_file import CopyFile, free_draft, restrict
from .log_content import Verdict, judge
from .log_list import LogList

_PIECE = 4 << 20
# This much is compared at the start of a log and before the offset, to tell whether it was rewritten.
_CHECKED = 4096
# A text that comes faster costs too much to search for secrets, so it is linked.
_TEXT_AT_ONCE = 16 << 20
_TEXT_PER_SECOND = 200 << 10
_LARGEST_COPY = 256 << 20
# The seconds from the audit hook hearing of an `open` until the file is emptied.
_LONGEST_OPENING = 0.5
# In place of a run's name among the writers.
_BY_HAND = "by hand"
_MOST_OFFERS = 50
_MOST_OFFERS_OF_FAMILY = 10
# Judging a text again and again takes at most this share of a core.
_SHARE_OF_JUDGING = 0.001


class CopyFolder:
    """Where the copies of one host go, and what they share."""

    def __init__(self, settings: Settings, host_folder: str, is_of_stranger: Callable[[str], bool]) -> None:
        self.settings = settings
        # Whether a log that no Python of the job has opened again was rewritten from outside the job.
        self.is_of_stranger = is_of_stranger
        self.followed: Set[str] = set()
        self.list = LogList(host_folder)
        self.path = host_folder
        # Once this many bytes are used up, further logs are linked.
        self.room = 2 << 30
        self._offers: Counter[str] = collections.Counter()

    def admits_offer(self, path: str) -> bool:
        family = log_names.family_of(path)
        if self._offers[family] >= _MOST_OFFERS_OF_FAMILY or sum(self._offers.values()) >= _MOST_OFFERS:
            return False
        self._offers[family] += 1
        return True


class LogCopy:
    def __init__(self, folder: CopyFolder, path: str, name: str, kind: str, is_temporary: bool) -> None:
        self.path = path
        # The path of the copy below `logs/`.
        self.name = name
        self.kind = kind
        # What a script keeps in a private temporary folder must not outlive it, so it is only linked.
        self.is_temporary = is_temporary
        # Where the job's bytes begin in the log.
        self.start = 0
        # False while the latest writer is another run.
        self.is_ours = False
        self.is_missing = False
        # Another run has just opened it, so the follower should look whether the job still has it open.
        self.was_taken_over = False
        # The log's time when a Python was about to open it. That holds even if the disk's clock is off.
        self.time_before_job: Optional[int] = None
        self.changed_at = time.monotonic()
        self._found_at = self.changed_at
        self._folder = folder
        folder.followed.add(path)
        # When the log last held what its copy holds, in Unix seconds.
        self._in_step_at = 0.0
        self._writers = Writers(path, folder.settings)
        # The lines of the writers that have yet to be acted on: whether each is ours, and its offset.
        self._turns: List[Tuple[bool, int]] = []
        # The first of a run's nodes to write to a shared log copies it for all.
        self._copying_node = ""
        self._status: Optional[Tuple[int, int, int]] = None
        self._offset = 0
        self._first_bytes = self._last_bytes = b""
        self._file = CopyFile(path, folder.path)
        self._mode = 0
        self._is_writer_unknown = False
        self._is_content_unsure = False
        self._is_mixed = False
        self._is_judged_log = False
        self._next_judging = 0.0
        self._judgings = 0
        # The names that the log was rotated to, and the time, inode and size of the parts that are copied.
        self._new_names: Set[str] = set()
        self._copied_parts: Set[Tuple[int, ...]] = set()
        self._inode = 0
        self._may_be_rotated = False
        self._starts_anew = False
        self._is_whole = False
        # Launched runs have written all of the log between them.
        self._is_of_runs = False
        self._is_linked = False
        self._has_other_writer = self._has_said_shared = False
        self._listed: Optional[Tuple[bool, bool]] = None
        self._listed_inode = 0

    @property
    def is_offered(self) -> bool:
        return self._is_writer_unknown or self._is_content_unsure or self._is_mixed

    def own(self, offset: int) -> None:
        """The job writes to the log, from `offset` on unless its audit hook has said more."""
        if self._is_writer_unknown:
            self.remove()
            self._is_writer_unknown = self._is_content_unsure = self.is_ours = False
            self._status = None
        self.start = offset
        self._take_turns()
        if not self._copying_node:
            self._turns.append((True, offset))
            self._copying_node = self._folder.settings.node
            self._writers.add(offset)
            self._writers.take_news()

    def offer(self, offset: int) -> None:
        self._is_writer_unknown = True
        self._writers.take_news()
        self._turns = [(True, offset)]

    def note_new_name(self, path: str) -> None:
        """The job is about to rename the log to a name that is no log's."""
        self._new_names.add(path)
        self._may_be_rotated = True

    def note_open(self) -> None:
        """The job has the log open. If another run has opened it since, their lines will mix."""
        if self.is_ours or self._has_said_shared or self._copying_node != self._folder.settings.node:
            return
        self.update()
        if not self.is_ours and not self._turns and self._has_other_writer and not self._writers.has_news():
            self._has_said_shared = True
            self._folder.list.note("shared", self.path)
            self._writers.add(ALSO_WRITING)

    def update(self, is_last: bool = False) -> None:
        now = time.time()
        try:
            found = os.stat(self.path)
        except OSError:
            self._note_missing()
            return
        self.is_missing = False
        status = (found.st_ino, found.st_size, found.st_mtime_ns)
        # The job may have opened an older log, and then failed or written nothing.
        seems_older = found.st_mtime < self._folder.settings.since
        if not stat.S_ISREG(found.st_mode) or (
            seems_older and self.time_before_job in (None, found.st_mtime_ns)
        ):
            return
        try:
            if is_last:
                self._next_judging = 0
                self._take_turns()
            if status != self._status:
                self.changed_at = time.monotonic()
                self._status = status if self._catch_up(found) else None
            if self._status is not None:
                self._in_step_at = now
            if found.st_mode != self._mode and self._file.size > 0 and not self._is_linked:
                restrict(self._place(), self.path)
                self._mode = found.st_mode
            self._list(found.st_ino, is_last)
        except OSError:
            if os.access(self.path, os.R_OK):
                self._folder.list.note("not-copied", self.path)

    def has_content(self) -> bool:
        return self._is_linked or self._file.size > 0

    def remove(self) -> None:
        for suffix in self._suffixes():
            with contextlib.suppress(OSError):
                os.unlink(self._place() + suffix)
        if self._listed is not None:
            self._folder.list.add(self.name, self.path, 0, "gone", False)
            self._listed = None
        self._is_linked, self._file.size = False, 0

    def _note_missing(self) -> None:
        self._may_be_rotated = self._may_be_rotated or (not self.is_missing and self._inode != 0)
        self.is_missing = True
        with contextlib.suppress(OSError):
            if self._is_content_unsure:
                self.remove()
                self._is_content_unsure = False
            elif self._may_be_rotated and self._follow_turns() and self._copy_rotated_parts():
                self._list(self._inode, is_last=False)

    def _place(self) -> str:
        return os.path.join(self._folder.path, ".offered" if self.is_offered else "logs", self.name)

    def _suffixes(self) -> List[str]:
        is_database = self.kind == log_names.LINKED and self.path.lower().endswith(log_names.DATABASES)
        return ["", "-wal", "-journal"] if is_database else [""]

    def _list(self, inode: int, is_last: bool) -> None:
        is_shown = self._is_of_runs and not self._has_said_shared and self.kind != log_names.LINKED
        state = (self.is_offered, self._is_whole or is_shown)
        # A log that is replaced at each step would otherwise get a line for each.
        if self.has_content() and (state != self._listed or (is_last and inode != self._listed_inode)):
            self._folder.list.add(
                self.name, self.path, inode, "offered" if self.is_offered else "owned", state[1]
            )
            self._listed, self._listed_inode = state, inode

    def _take_turns(self) -> None:
        settings = self._folder.settings
        for run, node, offset in self._writers.take_news():
            if offset == 0:
                self._is_of_runs = run != _BY_HAND
            if offset == ALSO_WRITING:
                if run != settings.name and self._copying_node:
                    self._note_mixed()
            elif run == settings.name:
                self._copying_node = self._copying_node or node
                self._turns.append((self._copying_node == settings.node, offset))
            else:
                self._turns.append((False, offset))
                self._has_other_writer = self.was_taken_over = bool(self._copying_node)

    def _note_mixed(self) -> None:
        """Another run writes between the job's lines, so the copy is only offered from now on."""
        self._folder.list.note("shared", self.path)
        if self.kind != log_names.LINKED and not self._is_mixed:
            before, self._is_mixed = self._place(), True
            if self.has_content():
                with contextlib.suppress(OSError):
                    os.makedirs(os.path.dirname(self._place()), exist_ok=True)
                    os.replace(before, self._place())

    def _catch_up(self, found: os.stat_result) -> bool:
        """False if the log has to be looked at again, as when another run has opened it meanwhile."""
        if not self._follow_turns():
            return False
        if self._inode not in (0, found.st_ino) or (self._file.size == 0 and self._has_new_part()):
            self._may_be_rotated = True
        if self._may_be_rotated and not self._copy_rotated_parts():
            return False
        self._inode = found.st_ino
        return not self.is_ours or self._copy_up_to(found.st_size, self.path, found.st_ino)

    def _follow_turns(self) -> bool:
        self._take_turns()
        # Whatever was written before the log was last emptied is gone.
        emptied = max([place for place, (_, offset) in enumerate(self._turns) if offset == 0], default=0)
        del self._turns[:emptied]
        while self._turns:
            is_ours, offset = self._turns[0]
            if is_ours and (offset == 0 or not self.is_ours):
                self._begin_at(offset)
            elif not is_ours and self.is_ours:
                self._next_judging = 0
                if offset > self._offset and not self._copy_up_to(offset, self.path):
                    return False
                self._is_whole = False
            self.is_ours = is_ours
            del self._turns[0]
        return True

    def _begin_at(self, offset: int) -> None:
        self._offset = offset
        self._starts_anew = self._is_whole = offset == 0
        self._first_bytes = self._last_bytes = b""
        self._is_judged_log = False

    def _copy_rotated_parts(self) -> bool:
        """The copy goes on through all parts of a rotated log, so that its curves stay whole."""
        settings = self._folder.settings
        if self.is_ours and not self._is_linked and self.kind in (log_names.TABLE, log_names.DETAIL):
            parts = rotation.parts_of(self.path, self._inode, self._new_names, self._folder.followed)
            # A listing made while the parts are being renamed may lack one.
            if parts != rotation.parts_of(self.path, self._inode, self._new_names, self._folder.followed):
                return False
            for part in parts:
                if part.changed_ns >= settings.since * 1e9 and part[:3] not in self._copied_parts:
                    self._next_judging = 0
                    if not self._copy_up_to(part.size, part.path, part.inode):
                        return False
                    self._copied_parts.add(part[:3])
                    self._offset, self._last_bytes, self._inode = 0, b"", 0
        self._may_be_rotated = False
        return True

    def _judge(self, log: int, size: int) -> bool:
        """Finds out whether the file is a log by now. False if that has to wait."""
        if time.monotonic() < self._next_judging:
            return False
        before = time.process_time()
        self._judgings += 1
        verdict = judge(log, size, os.path.basename(self.path), goes_on=self._judgings > 3)
        self._is_judged_log = verdict == Verdict.LOG
        if not self._is_judged_log:
            self._next_judging = time.monotonic() + (time.process_time() - before) / _SHARE_OF_JUDGING
        if self._is_content_unsure and verdict != Verdict.UNSURE:
            self.remove()
            self._is_content_unsure = False
        elif verdict == Verdict.UNSURE and not self.has_content() and self._may_offer():
            self._is_content_unsure = True
            self._link()
        return True

    def _may_offer(self) -> bool:
        """A link would also show what was in the file before the job."""
        return self._is_whole and not self.is_temporary and self._folder.admits_offer(self.path)

    def _is_too_large(self, size: int) -> bool:
        allowed = _TEXT_AT_ONCE + _TEXT_PER_SECOND * (time.monotonic() - self._found_at)
        is_text = not log_names.is_told_by_name(self.path, self.kind)
        limit = min(allowed, _LARGEST_COPY) if is_text else _LARGEST_COPY
        return self._is_whole and (size > limit or size - self._file.size > self._folder.room)

    def _link(self) -> None:
        os.makedirs(os.path.dirname(self._place()), exist_ok=True)
        for suffix in self._suffixes():
            draft = free_draft(self._folder.path)
            os.symlink(self.path + suffix, draft)
            os.replace(draft, self._place() + suffix)
        self._is_linked = True
        # A database may hold other runs too.
        self._is_whole = self._is_whole and len(self._suffixes()) == 1

    def _copy_up_to(self, end: int, path: str, inode: Optional[int] = None) -> bool:
        """Reads the log or one of its rotated parts, which must still be the file with that inode."""
        if self._is_linked and not self._is_content_unsure:  # A write would change the script's own file.
            return True
        if self.kind == log_names.LINKED:
            self._link()
            return True
        with open(path, "rb") as log:

            def read(offset: int, length: int) -> bytes:
                return os.pread(log.fileno(), length, offset)

            if inode not in (None, os.fstat(log.fileno()).st_ino) or (end == 0 and self._offset == 0):
                return end == 0
            has_same_start = read(0, len(self._first_bytes)) == self._first_bytes
            if self._offset == 0:
                # After a rotation, a file that repeats the last part has the whole history.
                was_rewritten = has_same_start and self._first_bytes != b""
            else:
                last_bytes = read(self._offset - len(self._last_bytes), len(self._last_bytes))
                was_rewritten = end < self._offset or not has_same_start or last_bytes != self._last_bytes
                # Masks change the length of settings, so those are copied whole.
                is_settings = path.endswith(("hparams.yaml", "config.yaml", "resolved.yaml"))
                if is_settings and not was_rewritten:
                    self._begin_at(0)
            if self._writers.has_news():
                return False
            if was_rewritten and path == self.path and self._offset > 0 and self._has_new_part():
                self._may_be_rotated = True
                return False
            if was_rewritten and self._offset > 0 and self._was_rewritten_by_stranger():
                # With this line, the job's Pythons say where their bytes begin if they write again.
                self._writers.add(0, run=_BY_HAND)
                self._writers.take_news()
                self.is_ours = self._is_whole = self._is_of_runs = False
                return True
            if was_rewritten:
                self._begin_at(0)
            if not self._is_judged_log and not log_names.is_told_by_name(self.path, self.kind):
                has_judged = self._judge(log.fileno(), end)
                if not self._is_judged_log:
                    return has_judged
            if self._is_writer_unknown and not self.has_content() and not self._folder.admits_offer(path):
                return True
            if self.is_temporary or self._is_too_large(end):
                self._link()
                return True
            while self._offset < end:
                piece = read(self._offset, min(end - self._offset, _PIECE))
                first_bytes = read(0, min(_CHECKED, self._offset + len(piece)))
                # A run adds its line before it opens the log, so without a new one these bytes are ours.
                if not piece or self._writers.has_news():
                    return False
                self._write(self._header(read, piece) + piece)
                self._offset += len(piece)
                self._first_bytes, self._last_bytes = first_bytes, (self._last_bytes + piece)[-_CHECKED:]
        return True

    def _was_rewritten_by_stranger(self) -> bool:
        """As by a training that was started by hand. A Python of the job would have said so just before."""
        try:
            is_unannounced = os.path.getmtime(self._writers.path) < self._in_step_at - _LONGEST_OPENING
        except OSError:
            return False
        return self.time_before_job is not None and is_unannounced and self._folder.is_of_stranger(self.path)

    def _has_new_part(self) -> bool:
        """A log can be rotated and keep its inode, as when it is copied and then emptied."""
        try:
            part = os.stat(self.path + ".1")
        except OSError:
            return False
        return (
            self.kind in (log_names.TABLE, log_names.DETAIL)
            and part.st_mtime >= self._folder.settings.since
            and (part.st_mtime_ns, part.st_ino, part.st_size) not in self._copied_parts
            and self.path + ".1" not in self._folder.followed
        )

    def _header(self, read: Callable[[int, int], bytes], piece: bytes) -> bytes:
        """Rows that were added to an older table need its first line."""
        if self._file.size > 0 or self._offset == 0 or not self.path.lower().endswith((".csv", ".tsv")):
            return b""
        line, line_end, _ = read(0, min(self._offset, 200 << 10)).partition(b"\n")
        return b"" if piece.startswith(line) else line + line_end

    def _write(self, data: bytes) -> None:
        before = self._file.size
        if self._starts_anew or before == 0:
            self._file.replace(self._place(), data)
            self._starts_anew = False
        else:
            self._file.append(self._place(), data)
        self._folder.room -= self._file.size - before
