"""Who has written which part of a log, when several runs use one path.

The runs in one runs folder share a folder `.writers`, with a file for each log. A run adds a line to it
before it writes after another: its name, its node, and the offset in the log at which its bytes begin.
"""

import os

# In place of an offset: this run has the log open too.
ALSO_WRITING = -1


class Settings:
    """What the follower tells the job's Pythons, in a file of the folder that STEPWATCH_LOGS names."""

    def __init__(self, run: str, attempt: str, workdir: str, since: str, host: str) -> None:
        self.run = run
        self.workdir = workdir
        # When the job began, in Unix seconds.
        self.since = float(since)
        # `host` is empty on Slurm, where each process learns its node from Slurm.
        self.node = host or os.environ.get("SLURMD_NODENAME", "")
        self.name = f"{os.path.basename(run)}.{attempt}"
        self.writers = os.path.join(os.path.dirname(run), ".writers")

    def is_read_in_place(self, path: str) -> bool:
        return path.startswith(self.run + "/") and not path.startswith(self.run + "/.workdir/")


def append(path: str, line: bytes) -> None:
    """One short write is atomic. The file is not kept open, since the script may count its descriptors."""
    file = os.open(path, os.O_WRONLY | os.O_APPEND | os.O_CREAT, 0o666)
    try:
        os.write(file, line)
    finally:
        os.close(file)


def read(path: str, offset: int = 0) -> bytes:
    """Up to the end. It gives nothing for a file that is missing."""
    try:
        file = os.open(path, os.O_RDONLY)
    except FileNotFoundError:
        return b""
    try:
        return os.pread(file, max(os.fstat(file).st_size - offset, 0), offset)
    finally:
        os.close(file)


def size_of(path: str) -> int:
    try:
        return os.stat(path).st_size
    except FileNotFoundError:
        return 0


def _is_on_own_disk(log: str, run: str) -> bool:
    """Whether other nodes cannot see it. They all see the disk of the run's folder."""
    try:
        device = os.stat(os.path.dirname(log)).st_dev
    except OSError:
        return False
    # Network file systems have no block device.
    return device != os.stat(run).st_dev and (os.major(device) != 0 or log.startswith(("/tmp/", "/dev/shm/")))


class Writers:
    """The lines about one log."""

    def __init__(self, log: str, settings: Settings) -> None:
        # On another node, the same path may be another file.
        key = os.fsencode(os.uname().nodename + log if _is_on_own_disk(log, settings.run) else log)
        self.path = os.path.join(settings.writers, "%x" % (int.from_bytes(key, "big") % (2**127 - 2**61 - 1)))
        self._settings = settings
        self._offset = 0

    def note_opening(self, now: float) -> None:
        """The time of the file says when a run's Python last opened the log."""
        os.utime(self.path, (now, now))

    def has_news(self) -> bool:
        return size_of(self.path) != self._offset

    def take_news(self) -> "list[tuple[str, str, int]]":
        """The lines since the last call."""
        size = size_of(self.path)
        if size == self._offset:
            return []
        if size < self._offset:  # A run that was ending has tidied up.
            self._offset = 0
        text = read(self.path, self._offset)
        text = text[: text.rfind(b"\n") + 1]
        self._offset += len(text)
        lines = [os.fsdecode(line).split("\t") for line in text.splitlines()]
        # Two machines that append at once through NFS can garble a line.
        lines = [line for line in lines if len(line) == 3 and line[2].lstrip("-").isdigit()]
        return [(run, node, int(offset)) for run, node, offset in lines]

    def add(self, offset: int, run: str = "") -> None:
        """Without the folder a log is still followed, so a failure is not worth telling."""
        try:
            append(self.path, os.fsencode(f"{run or self._settings.name}\t{self._settings.node}\t{offset}\n"))
        except OSError as error:
            if error.errno is None:
                raise
