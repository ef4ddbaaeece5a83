"""Tells from its path whether a file may be a log. The formats in `models/formats` decide what it holds."""

import os

# The kinds of file.
RECORDS = "records"  # Only a logger writes files of this name.
TABLE = "table"  # Text that is usually a log, but may be a dataset.
DETAIL = "detail"  # Other texts, and traces. They count only if the job is seen to write them.
LINKED = (
    "linked"  # Databases, tensors and what trackers keep. They are large or private, and never overwritten.
)

_TABLES = (".csv", ".tsv", ".jsonl", ".ndjson", ".log")
_DETAILS = (".txt", ".out", ".err", ".prof", ".pstats", ".trace", ".trace.gz")
DATABASES = (".db", ".sqlite", ".sqlite3")
_WORDS_OF_JSON_LOGS = ("log", "metric", "scalar", "result", "history", "progress")
_WORDS_OF_DETAILS = ("stats", "trace", "timeline")
_WORDS_OF_LOGS = (
    "metric",
    "scalar",
    "history",
    "progress",
    "loss",
    "stdout",
    "stderr",
    "console",
    "gpu",
    "monitor",
)
_PROFILES = (
    ".prof",
    ".pstats",
    "python_stats",
    "python_stats.json",
    "trace.gz",
    "trace.json.gz",
    "timeline.json.gz",
)
_NAMED_RECORDS = (
    "trainer_state.json",
    "hparams.yaml",
    "hp_resolved.yaml",
    "entries.yaml",
    "perfzero_summary.json",
)
_NAMED_TABLES = ("log", "log.txt", "stdout", "stderr", "output", "console")
_NAMED_OTHERS = ("vocab.txt", "merges.txt", "requirements.txt", "tokenizer_config.json")
_WITHOUT_DIGITS = str.maketrans("", "", "0123456789")
_FOLDERS_OF_TOOLS = {".cache", ".config", ".git", ".triton", "__pycache__", "node_modules", "site-packages"}


def _is_number(text: str, digits: int) -> bool:
    return len(text) == digits and text.isdigit()


def is_wandb_run(name: str) -> bool:
    """Whether a folder is called like `offline-run-20260101_120000-abc`."""
    time = name.partition("run-")[2].partition("-")[0]
    return name.startswith(("run-", "offline-run-")) and _is_number(time.replace("_", ""), 14)


def is_mlflow_run(name: str) -> bool:
    return len(name) == 32 and not name.strip("0123456789abcdef")


def _is_trackio_fragment(writer: str, name: str) -> bool:
    is_writer = len(writer) == 16 and not writer.strip("0123456789abcdef")
    return is_writer and name.endswith(".jsonl") and _is_number(name[: -len(".jsonl")], 8)


def is_checkpoint(name: str) -> bool:
    start, _, number = name.rpartition("-")
    return start in ("checkpoint", "tmp-checkpoint") and number.isdigit()


def is_numbered_log(path: str) -> bool:
    """Such as `train.log.1`. It is a rank's own log if the job opens it, and otherwise a rotated part."""
    start, _, number = path.rpartition(".")
    return start.endswith(".log") and number.isdigit()


def is_folder_of_tool(name: str) -> bool:
    return name in _FOLDERS_OF_TOOLS or name.startswith("torchinductor_")


def is_named_as_log(name: str) -> bool:
    words = "".join(letter if letter.isalpha() else " " for letter in name.lower()).split()
    return (
        name.endswith((".out", ".err"))
        or not {"log", "logs", "logfile", "trainlog"}.isdisjoint(words)
        or any(word.startswith(_WORDS_OF_LOGS) for word in words)
    )


def is_told_by_name(path: str, kind: str) -> bool:
    """Whether the name is proof enough. Any other file is copied only if it also reads like a log."""
    return kind in (RECORDS, LINKED) or path.endswith(_PROFILES)


def family_of(path: str) -> str:
    """The same for the files of a series, such as `sample_1.txt` and `sample_20.txt`."""
    folder, name = os.path.split(path)
    return folder + "/" + name.translate(_WITHOUT_DIGITS)


def _kind_by_name(name: str) -> "str | None":
    if "tfevents" in name or name in _NAMED_RECORDS or (name.endswith(".json") and "_nan_" in name):
        return RECORDS
    is_of_tempfile = (
        name.startswith("tmp") and len(name.partition(".")[0]) == 11 and not is_named_as_log(name)
    )
    if name.startswith(".") or is_of_tempfile or ".tmp" in name or name in _NAMED_OTHERS:
        return None
    suffix = os.path.splitext(name)[1]
    is_of_scheduler = suffix[:2] in (".o", ".e") and suffix[2:].isdigit()
    if name.endswith(_TABLES) or name in _NAMED_TABLES or is_numbered_log(name) or is_of_scheduler:
        return TABLE
    if name.endswith(".json") and any(word in name for word in _WORDS_OF_JSON_LOGS):
        return TABLE
    if name.endswith((".json", ".json.gz")) and any(word in name for word in _WORDS_OF_DETAILS):
        return DETAIL
    if name.endswith(_DETAILS) or name == "python_stats":
        return DETAIL
    return LINKED if name.endswith(DATABASES) else None


def kind_of(path: str, workdir: str) -> "str | None":
    """None for a file that is no log. The folders above the working folder say nothing about it."""
    if path.startswith(workdir + "/"):
        path = path[len(workdir) :]
    elif path.startswith(("/proc/", "/sys/", "/dev/")) and not path.startswith("/dev/shm/"):
        return None
    *folders, name = path.split("/")
    if "trackio" not in folders and any(map(is_folder_of_tool, folders)):
        return None
    for place, folder in enumerate(folders):
        below = path.split("/", place + 1)[-1]
        if is_wandb_run(folder):
            return LINKED if name.endswith(".wandb") or below.startswith("files/") else None
        if is_mlflow_run(folder) and below.startswith(("metrics/", "params/", "tags/", "meta.yaml")):
            return LINKED if below.startswith(("params/", "tags/")) else RECORDS
        if is_checkpoint(folder) and name != "trainer_state.json":
            return None
    if len(folders) > 1 and folders[-2] in ("events", "index", "collections") and folders[-1].isdigit():
        return LINKED if name.endswith((".tfevents", ".tfevents.tmp", ".json")) else None
    if len(folders) > 1 and folders[-2] == "inbox" and _is_trackio_fragment(folders[-1], name):
        return None  # `tracker_copies` has its lines, and there are two files a second.
    if path.endswith("/.hydra/config.yaml"):
        return RECORDS
    kind = _kind_by_name(name.lower())
    # Tools keep their settings and keys in hidden folders.
    is_hidden = any(folder.startswith(".") for folder in folders)
    return None if kind == DETAIL and is_hidden else kind


class Allowance:
    """Counts files, so that a dataset of very many small ones costs no more than its first few."""

    OF_FAMILY = 1000
    OF_DATA = 5000
    OF_LOGS = 20000

    def __init__(self) -> None:
        self._counts = {}  # type: dict[str, int]

    def admits(self, path: str, kind: str, goes_on: bool) -> bool:
        """Counts a further file. One that is named as a log, or is appended to, does not count with data."""
        limits = [("logs", self.OF_LOGS)]
        if kind in (TABLE, DETAIL) and not goes_on and not is_named_as_log(os.path.basename(path)):
            limits = [(family_of(path), self.OF_FAMILY), ("data", self.OF_DATA)]
        if any(self._counts.get(key, 0) >= limit for key, limit in limits):
            return False
        for key, _ in limits:
            self._counts[key] = self._counts.get(key, 0) + 1
        return True
