"""Lists the files and checkpoints that a run has written, over all its attempts.

Stepwatch also runs this file by itself on the run's host, so it imports none of its neighbours.
"""

import glob
import json
import os
import re
import shlex
import struct
import sys
import time
import zipfile
from typing import Any, Dict, Iterator, List, NamedTuple, Optional, Set, Tuple

_MOST_LISTED = 200
_MOST_SEARCHED, _SEARCH_SECONDS = 50_000, 3
_SLACK_SECONDS = 2
_OF_TORCH = (".pt", ".pth", ".ckpt", ".pth.tar")
_SAVED = (*_OF_TORCH, ".safetensors", ".keras", ".h5", ".msgpack")
_NAMED = re.compile(r"ckpt|checkpoint|snapshot", re.I)
_FOLDER = re.compile(r"(checkpoint|ckpt|global_step|step|epoch|iter)[-_=]?\d+|.*\.ckpt", re.I)
_UNFINISHED = re.compile(r"^tmp|(^|[._-])(tmp|temp|part|partial|incomplete|lock)([._-]|$)", re.I)
_SET_ASIDE = re.compile(r"\.before-attempt-\d+$")
_NO_CHECKPOINT = (".py", ".sh", ".log", ".yaml", ".yml", ".png", ".csv", ".jsonl")
_OURS = re.compile(
    r"(attempts|python|scripts|examples|scalars|tracked|hook-[a-z]+|git-(state.txt|diff.patch)|slurm([.-]\w+)"
    r"|kubernetes.log|(run|sweep).json|stepwatch-.*|\.(?!workdir).*)(/|$)"
)


class Attempt(NamedTuple):
    folder: str
    start: float
    end: float


class Checkpoint(NamedTuple):
    path: str
    size: int
    modified: float
    is_whole: bool
    is_sure: bool  # to be this run's
    has_optimizer: bool


def _read(path: str) -> str:
    try:
        with open(path, "rb") as file:
            return os.fsdecode(file.read())
    except OSError:
        return ""


def _stat(path: str) -> Optional[os.stat_result]:
    try:
        return os.stat(path) if os.path.isfile(path) else None
    except OSError:
        return None


class Run:
    def __init__(self, folder: str) -> None:
        self.folder = os.path.abspath(folder)
        numbers = sorted(int(each) for each in os.listdir(self.folder + "/attempts") if each.isdigit())
        self.attempts = [self._attempt(f"{self.folder}/attempts/{number}") for number in numbers]
        self.written: Dict[str, str] = {}  # what each holds, if that is known
        self.ways: Dict[str, str] = {}  # of handing it a checkpoint
        for attempt in self.attempts:
            for path in glob.glob(glob.escape(attempt.folder) + "/.outputs/*"):
                words = _read(path).split("\0")
                for note in zip(words[::3], words[1::3], words[2::3]):
                    self._take(*note)
        settings = shlex.split(_read(self.attempts[-1].folder + "/plan.sh"))
        self.workdir = next((each[11:] for each in settings if each.startswith("sw_workdir=")), "")

    def was_running(self, moment: float) -> bool:
        return any(each.start <= moment <= each.end for each in self.attempts)

    @staticmethod
    def _attempt(folder: str) -> Attempt:
        hosts = glob.escape(folder) + "/hosts/*/"
        journals = glob.glob(hosts + "processes/*/journal")
        signs = [stat.st_mtime for stat in map(_stat, journals + glob.glob(hosts + "cpu.csv")) if stat]
        starts = [
            float(each) for path in journals for each in re.findall(r"^started ([\d.]+)$", _read(path), re.M)
        ]
        plan = _stat(folder + "/plan.sh")
        # File times come from a clock that can be a tick behind.
        start = min(starts) - 0.02 if starts else plan.st_mtime if plan else 0
        return Attempt(folder, start, max(signs, default=0) + _SLACK_SECONDS)

    def _take(self, fact: str, first: str, second: str) -> None:
        if fact == "wrote":
            self.written.setdefault(first, "")
        elif fact == "holds":
            self.written[first] = second
        elif fact == "moved":
            inside = (
                [first]
                if first in self.written
                else [each for each in self.written if each.startswith(first + "/")]
            )
            for path in inside:
                self.written[second + path[len(first) :]] = self.written.pop(path)
        elif fact != "command":
            self.ways[fact] = first


class Outputs:
    def __init__(self, folder: str) -> None:
        self.run = run = Run(folder)
        self._others = list(self._neighbours())
        self.files: Dict[str, os.stat_result] = {}
        for path in run.written:
            stat = _stat(path)
            # A later run may have written over it. The clocks of a node and its file server may differ.
            if stat and stat.st_mtime <= max(each.end for each in run.attempts) and not self._is_ours(path):
                self.files[path] = stat
        for path in self._search():
            stat = _stat(path)
            if stat and path not in self.files and run.was_running(stat.st_mtime):
                self.files[path] = stat

    def checkpoints(self) -> List[Checkpoint]:
        """The one to go on from comes first."""
        groups: Dict[str, List[str]] = {}
        for path in self.files:
            checkpoint = self._checkpoint_of(path)
            if checkpoint and (checkpoint != path or self.run.written.get(path) != "data"):
                groups.setdefault(checkpoint, []).append(path)
        newest = sorted(groups, key=lambda each: max(self.files[path].st_mtime for path in groups[each]))
        found = []
        series: Dict[str, Tuple[Set[str], int]] = {}  # the files and the size of the last whole one of each
        for path in newest[-_MOST_LISTED:]:
            members = _files_in(path) if os.path.isdir(path) else [path]
            stats = [stat for stat in map(_stat, members) if stat]
            names, size = (
                {os.path.relpath(each, path) for each in members},
                sum(each.st_size for each in stats),
            )
            verdicts = [_is_whole(each) for each in members]
            shape = re.sub(r"\d+", "0", path)
            earlier_names, earlier_size = series.get(shape, (set(), 0))
            is_whole = (
                False not in verdicts
                and (True in verdicts or size >= max(0.9 * earlier_size, 1))
                and len(names) >= len(earlier_names)
                # Hugging Face's Trainer writes this last.
                and ("trainer_state.json" in names or "training_args.bin" not in names)
            )
            if is_whole:
                series[shape] = names, size
            has_optimizer = path.endswith(".ckpt") or any(
                self.run.written.get(each) == "training" or "optim" in each[len(path) :] for each in members
            )
            is_sure = all(map(self._is_sure, groups[path])) or any(
                each in self.run.written and self._is_sure(each) for each in groups[path]
            )
            modified = max((each.st_mtime for each in stats), default=0)
            found.append(Checkpoint(path, size, modified, is_whole, is_sure, has_optimizer))
        return sorted(found, key=_preference, reverse=True)

    def best_checkpoint(self) -> Optional[Checkpoint]:
        return next((each for each in self.checkpoints()[:1] if each.is_whole and each.is_sure), None)

    def as_json(self) -> Dict[str, Any]:
        checkpoints = self.checkpoints()
        listed = {each.path for each in checkpoints}
        others = [
            {"path": path, "size": stat.st_size, "modified": stat.st_mtime}
            for path, stat in sorted(self.files.items(), key=lambda each: -each[1].st_mtime)
            if self._checkpoint_of(path) not in listed and (path in self.run.written or self._is_inside(path))
        ]
        return {
            "workdir": self.run.workdir,
            "checkpoints": [each._asdict() for each in checkpoints],
            "files": others[:_MOST_LISTED],
            "file_count": len(others),
            "resumed_from": _read(self.run.attempts[-1].folder + "/checkpoint"),
            "webhook_error": _read(self.run.attempts[-1].folder + "/.webhook-error"),
            **self.run.ways,
        }

    def _checkpoint_of(self, path: str) -> Optional[str]:
        """The file itself, or the folder of which it is a part."""
        parts = _SET_ASIDE.sub("", path).split("/")
        for end in range(max(len(parts) - 3, 1), len(parts)):
            folder = "/".join(parts[:end])
            if _FOLDER.fullmatch(parts[end - 1]) and not (self.run.workdir + "/").startswith(folder + "/"):
                return folder
        name = parts[-1]
        is_filed = _NAMED.match(parts[-2]) and not name.endswith((".txt", ".json"))
        is_named = (
            (_NAMED.search(name) or is_filed) and not name.endswith(_NO_CHECKPOINT) and "tfevents" not in name
        )
        is_saved = name.endswith(_SAVED) or self.run.written.get(path) in ("training", "weights")
        is_finished = name.endswith(_SAVED) or not _UNFINISHED.search(name)
        return (
            path
            if (is_saved or is_named) and is_finished and not parts[-2].startswith("tmp-checkpoint")
            else None
        )

    def _is_inside(self, path: str) -> bool:
        return path.startswith(self.run.folder + "/")

    def _is_ours(self, path: str) -> bool:
        return self._is_inside(path) and bool(_OURS.match(path[len(self.run.folder) + 1 :]))

    def _is_sure(self, path: str) -> bool:
        rivals = [
            each for each in self._others if each.was_running(self.files[path].st_mtime + _SLACK_SECONDS)
        ]
        if self._is_inside(path):
            return True
        if path in self.run.written:
            return not any(path in each.written for each in rivals)
        was_heard = any(os.path.exists(each.folder + "/.outputs") for each in self.run.attempts)
        return not (was_heard and path.endswith(_OF_TORCH)) and all(
            each.workdir != self.run.workdir for each in rivals
        )

    def _neighbours(self) -> Iterator[Run]:
        """The runs that have been at work since this one began."""
        for path in glob.glob(glob.escape(os.path.dirname(self.run.folder)) + "/*/stepwatch-run.json"):
            folder = os.path.dirname(path)
            signs = filter(None, map(_stat, glob.glob(glob.escape(folder) + "/attempts/*/hosts/*/cpu.csv")))
            if folder != self.run.folder and any(
                each.st_mtime >= self.run.attempts[0].start - 1 for each in signs
            ):
                try:
                    yield Run(folder)
                except (OSError, ValueError, IndexError):
                    continue  # It is being written or deleted, or is another user's.

    def _search(self) -> Iterator[str]:
        """For what no Python was heard to write. Level by level, since a data set may lie there."""
        deadline, count = time.monotonic() + _SEARCH_SECONDS, 0
        waiting = [each for each in (self.run.folder, self.run.workdir) if each]
        while waiting and count < _MOST_SEARCHED and time.monotonic() < deadline:
            parent, folders, names = next(os.walk(waiting.pop(0)), ("", [], []))
            if "stepwatch-run.json" in names and parent != self.run.folder:
                continue
            count += len(folders) + len(names)
            paths = (
                os.path.join(parent, name) for name in folders if name[0] != "." and name != "site-packages"
            )
            waiting += [each for each in paths if not self._is_ours(each) and not os.path.islink(each)]
            for path in (os.path.join(parent, name) for name in names):
                is_beside_ours = parent.startswith(self.run.folder) and "/.workdir" not in parent
                if not self._is_ours(path) and (is_beside_ours or self._checkpoint_of(path)):
                    yield path


def _preference(each: Checkpoint) -> Tuple[bool, bool, bool, bool, bool, float]:
    is_best = "best" in os.path.basename(each.path).lower()
    is_known = _SET_ASIDE.sub("", each.path).endswith(_SAVED) or os.path.isdir(each.path)
    return each.is_whole, each.is_sure, each.has_optimizer, is_known, not is_best, each.modified


def _files_in(folder: str) -> List[str]:
    paths = (os.path.join(parent, name) for parent, _, names in os.walk(folder) for name in names)
    return [each for each in paths if not _SET_ASIDE.search(each)]


def _is_whole(path: str) -> Optional[bool]:
    """None if its format does not tell."""
    try:
        size = os.path.getsize(path)
        with open(path, "rb") as file:
            start = file.read(8)
            if start.startswith(b"PK") or (size == 0 and path.endswith(_SAVED)):
                return zipfile.is_zipfile(path)
            if path.endswith(".safetensors") and start[4:] == bytes(4):
                (length,) = struct.unpack("<Q", start)
                entries = json.loads(file.read(min(length, size)).decode()).values()
                return bool(size >= 8 + length + max(each.get("data_offsets", [0, 0])[1] for each in entries))
            if path.endswith(".json") and size < 1 << 25:
                json.loads((start + file.read()).decode())
                return True
            if start[:2] in (b"\x80\x03", b"\x80\x04", b"\x80\x05") and path.endswith((".pkl", ".pickle")):
                file.seek(-1, os.SEEK_END)
                return file.read() == b"."
    except (OSError, ValueError, AttributeError):
        return False
    return None


if __name__ == "__main__":
    json.dump(Outputs(sys.argv[1]).as_json(), sys.stdout)
