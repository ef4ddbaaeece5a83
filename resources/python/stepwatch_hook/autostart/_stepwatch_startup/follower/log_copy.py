"""Keeps the copy of one log up to date with the bytes that this run wrote to it."""

import contextlib
import os
import stat
import time
from typing import Callable, List, Optional, Tuple

from .. import log_names
from ..writers import ALSO_WRITING, Settings, Writers
from .log_list import LogList

_PIECE = 4 << 20
# This much is compared at the start of a log and before the offset, to tell whether it was rewritten.
_CHECKED = 4096
# A text that comes faster is more likely a dataset than a log.
_TEXT_AT_ONCE = 16 << 20
_TEXT_PER_SECOND = 200 << 10
_LARGEST_COPY = 256 << 20


class CopyFolder:
    """Where the copies of one host go, and what they share."""

    def __init__(self, settings: Settings, host_folder: str) -> None:
        self.settings = settings
        self.list = LogList(host_folder)
        self.path = host_folder
        # Once this many bytes are used up, further logs are linked.
        self.room = 2 << 30


class LogCopy:
    def __init__(self, folder: CopyFolder, path: str, name: str, kind: str) -> None:
        self.path = path
        # The path of the copy below `logs/`.
        self.name = name
        self.kind = kind
        self.is_offered = False
        # False while the latest writer is another run.
        self.is_ours = False
        self.is_missing = False
        # The log's time when a Python was about to open it. That holds even if the disk's clock is off.
        self.time_before_job: Optional[int] = None
        self.changed_at = time.monotonic()
        self._found_at = self.changed_at
        self._folder = folder
        self._writers = Writers(path, folder.settings)
        # The lines of the writers that have yet to be acted on: whether each is ours, and its offset.
        self._turns: List[Tuple[bool, int]] = []
        # The first of a run's nodes to write to a shared log copies it for all.
        self._copying_node = ""
        self._status: Optional[Tuple[int, int, int]] = None
        self._offset = 0
        self._first_bytes = self._last_bytes = b""
        self._size = 0
        self._starts_anew = False
        self._is_whole = False
        self._is_linked = False
        self._has_said_shared = False
        self._listed: Optional[Tuple[bool, bool]] = None
        self._listed_inode = 0

    def own(self, offset: int) -> None:
        """The job writes to the log, from `offset` on unless its audit hook has said more."""
        if self.is_offered:
            self.remove()
            self.is_offered = self.is_ours = self._is_linked = False
            self._status, self._size = None, 0
        self._take_turns()
        if not self._copying_node:
            self._turns.append((True, offset))
            self._copying_node = self._folder.settings.node
            self._writers.add(offset)
            self._writers.take_news()

    def offer(self, offset: int) -> None:
        self.is_offered = True
        self._writers.take_news()
        self._turns = [(True, offset)]

    def note_open(self) -> None:
        """The job has the log open. If another run has opened it since, their lines will mix."""
        if self.is_ours or self._has_said_shared or self._copying_node != self._folder.settings.node:
            return
        self.update()
        if not self.is_ours and not self._turns and self._status is not None and not self._writers.has_news():
            self._has_said_shared = True
            self._folder.list.note("shared", self.path)
            self._writers.add(ALSO_WRITING)

    def update(self, is_last: bool = False) -> None:
        try:
            found = os.stat(self.path)
        except OSError:
            self.is_missing = True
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
            if status != self._status:
                self.changed_at = time.monotonic()
                self._status = status if self._catch_up(found.st_size) else None
            self._list(found.st_ino, is_last)
        except OSError:
            if os.access(self.path, os.R_OK):
                self._folder.list.note("not-copied", self.path)

    def has_content(self) -> bool:
        return self._is_linked or self._size > 0

    def remove(self) -> None:
        for suffix in self._suffixes():
            with contextlib.suppress(OSError):
                os.unlink(self._place() + suffix)
        if self._listed is not None:
            self._folder.list.add(self.name, self.path, 0, "gone", False)
            self._listed = None

    def _place(self) -> str:
        return os.path.join(self._folder.path, ".offered" if self.is_offered else "logs", self.name)

    def _suffixes(self) -> List[str]:
        is_database = self.kind == log_names.LINKED and not self.path.endswith((".tfevents", ".tmp", ".json"))
        return ["", "-wal", "-journal"] if is_database else [""]

    def _list(self, inode: int, is_last: bool) -> None:
        state = (self.is_offered, self._is_whole)
        # A log that is replaced at each step would otherwise get a line for each.
        if self.has_content() and (state != self._listed or (is_last and inode != self._listed_inode)):
            self._folder.list.add(
                self.name, self.path, inode, "offered" if self.is_offered else "owned", state[1]
            )
            self._listed, self._listed_inode = state, inode

    def _take_turns(self) -> None:
        settings = self._folder.settings
        for run, node, offset in self._writers.take_news():
            if offset == ALSO_WRITING:
                if run != settings.name and self._copying_node:
                    self._folder.list.note("shared", self.path)
            elif run == settings.name:
                self._copying_node = self._copying_node or node
                self._turns.append((self._copying_node == settings.node, offset))
            else:
                self._turns.append((False, offset))

    def _catch_up(self, size: int) -> bool:
        """False if another run has opened the log meanwhile, so that it has to be looked at again."""
        self._take_turns()
        # Whatever was written before the log was last emptied is gone.
        emptied = max([place for place, (_, offset) in enumerate(self._turns) if offset == 0], default=0)
        del self._turns[:emptied]
        while self._turns:
            is_ours, offset = self._turns[0]
            if is_ours and (offset == 0 or not self.is_ours):
                self._begin_at(offset)
            elif not is_ours and self.is_ours:
                if offset > self._offset and not self._copy_up_to(offset):
                    return False
                self._is_whole = False
            self.is_ours = is_ours
            del self._turns[0]
        if not self.is_ours or self._is_linked:
            return True
        return self._link() if self._is_too_large(size) else self._copy_up_to(size)

    def _begin_at(self, offset: int) -> None:
        self._offset = offset
        self._starts_anew = self._is_whole = offset == 0
        self._first_bytes = self._last_bytes = b""

    def _is_too_large(self, size: int) -> bool:
        if self.kind == log_names.LINKED:
            return True
        allowed = _TEXT_AT_ONCE + _TEXT_PER_SECOND * (time.monotonic() - self._found_at)
        is_text = self.kind == log_names.TABLE or self.path.endswith(".txt")
        if self._is_whole and is_text and size > allowed:
            self.remove()
            self.is_offered = True
            return True
        return self._is_whole and (size > _LARGEST_COPY or size - self._size > self._folder.room)

    def _link(self) -> bool:
        os.makedirs(os.path.dirname(self._place()), exist_ok=True)
        for suffix in self._suffixes():
            draft = self._draft()
            os.symlink(self.path + suffix, draft)
            os.replace(draft, self._place() + suffix)
        self._is_linked = True
        # A database may hold other runs too.
        self._is_whole = self._is_whole and len(self._suffixes()) == 1
        return True

    def _draft(self) -> str:
        """A free path, from which a new copy is renamed into its place."""
        draft = os.path.join(self._folder.path, ".log-draft")
        with contextlib.suppress(FileNotFoundError):
            os.unlink(draft)
        return draft

    def _copy_up_to(self, end: int) -> bool:
        if self._is_linked:  # Writing to the link would change the script's own file.
            return True
        with open(self.path, "rb") as log:

            def read(offset: int, length: int) -> bytes:
                return os.pread(log.fileno(), length, offset)

            was_rewritten = (
                end < self._offset
                or read(0, len(self._first_bytes)) != self._first_bytes
                or read(self._offset - len(self._last_bytes), len(self._last_bytes)) != self._last_bytes
            )
            if self._writers.has_news():
                return False
            if was_rewritten:
                self._begin_at(0)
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

    def _header(self, read: Callable[[int, int], bytes], piece: bytes) -> bytes:
        """Rows that were added to an older table need its first line."""
        if self._size > 0 or self._offset == 0 or not self.path.lower().endswith((".csv", ".tsv")):
            return b""
        line, line_end, _ = read(0, min(self._offset, 200 << 10)).partition(b"\n")
        return b"" if piece.startswith(line) else line + line_end

    def _write(self, data: bytes) -> None:
        if self._starts_anew or self._size == 0:
            os.makedirs(os.path.dirname(self._place()), exist_ok=True)
            # A log that only its owner may read stays so.
            mode = os.stat(self.path).st_mode & 0o666 | 0o600
            draft = self._draft()
            with open(os.open(draft, os.O_WRONLY | os.O_CREAT | os.O_EXCL, mode), "wb") as copy:
                copy.write(data)
            os.replace(draft, self._place())
            self._folder.room += self._size
            self._size, self._starts_anew = 0, False
        else:
            with open(self._place(), "r+b") as copy:  # After a full disk, this writes over what was cut off.
                copy.seek(self._size)
                copy.write(data)
        self._size += len(data)
        self._folder.room -= len(data)
