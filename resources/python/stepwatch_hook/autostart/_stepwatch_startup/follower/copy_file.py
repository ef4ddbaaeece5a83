"""The file that holds the copy of a log. It has no secrets in clear, and is no more open than the log."""

import contextlib
import os

from . import masking
from .event_masking import masked_events

# More than this of an unfinished line or record is not kept for a second look.
_LONGEST_REST = 64 << 10


def free_draft(host_folder: str) -> str:
    """A free path, from which a new copy is renamed into its place."""
    draft = os.path.join(host_folder, ".log-draft")
    with contextlib.suppress(FileNotFoundError):
        os.unlink(draft)
    return draft


def restrict(copy: str, source: str) -> None:
    """Whoever cannot read the source, or cannot enter a folder above it, cannot read the copy."""
    status, own = os.stat(source), os.stat(copy)
    mode = status.st_mode
    folder, real = os.path.dirname(source), os.path.realpath(copy)
    statuses = [(status, 0o040)]
    while not real.startswith(folder.rstrip("/") + "/"):
        statuses.append((os.stat(folder), 0o010))
        folder = os.path.dirname(folder)
    for each, of_group in statuses:
        if not each.st_mode & of_group >> 3:
            mode &= 0o060 if each.st_mode & of_group and each.st_gid == own.st_gid else 0
    with contextlib.suppress(PermissionError):  # Some file systems have no modes.
        os.chmod(copy, 0o600 | mode & 0o044)


class CopyFile:
    def __init__(self, source: str, host_folder: str) -> None:
        self.size = 0
        self._source = source
        self._host_folder = host_folder
        # The unfinished last line or record. It is masked again together with what follows.
        self._rest = b""
        # How much is still to come of a record that is too long for that.
        self._unseen = 0

    def replace(self, place: str, data: bytes) -> None:
        os.makedirs(os.path.dirname(place), exist_ok=True)
        self.size, self._rest, self._unseen = 0, b"", 0
        draft = free_draft(self._host_folder)
        os.close(os.open(draft, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600))
        try:
            self.append(draft, data)
            with contextlib.suppress(FileNotFoundError):  # The copy of a log that is gone stays private.
                restrict(draft, self._source)
            os.replace(draft, place)
        except OSError:
            self.size = 0
            raise

    def append(self, place: str, data: bytes) -> None:
        start, data, unseen = self.size - len(self._rest), self._rest + data, 0
        name = os.path.basename(self._source)
        if "tfevents" in name:
            masked, whole = masked_events(data[self._unseen :])
            masked, rest = data[: self._unseen] + masked, data[self._unseen + whole :]
            unseen = max(self._unseen - len(data), 0)
            if len(rest) > _LONGEST_REST:
                unseen, rest = 16 + int.from_bytes(rest[:8], "little") - len(rest), b""
        elif name.endswith((".gz", ".prof", ".pstats", "python_stats")):
            masked, rest = data, b""
        else:
            masked = masking.masked_yaml(data) if name.endswith(".yaml") else masking.masked_text(data)
            rest = data[max(data.rfind(b"\n"), data.rfind(b"\r")) + 1 :][-_LONGEST_REST:]
            rest = rest if len(masked) == len(data) else b""
        with open(place, "r+b") as copy:  # After a full disk, this writes over what was cut off.
            copy.seek(start)
            copy.write(masked)
        self.size, self._rest, self._unseen = start + len(masked), rest, unseen
