"""Tells a log from a script's other texts, such as datasets, predictions and keys, by what it holds."""

import collections
import csv
import enum
import os
import re
from typing import Dict, List, Set

from .. import log_names

Columns = Dict[str, List[str]]


class Verdict(enum.Enum):
    OTHER = enum.auto()
    UNSURE = enum.auto()
    LOG = enum.auto()


_SAMPLE = 16 << 10
_ROWS_AT_EACH_END = 50
_LONGEST_HEADER = 200 << 10
_STEPS = "step|iter|iteration|itr|epoch|ep|episode|update|timestep|batch|round|generation"
_METRICS = (
    "[a-z]*loss(?:es)?|acc|accuracy|lr|ppl|perplexity|nll|bpc|bpb|rewards?|rew|auc|auroc|f1|precision|recall"
    "|m?iou|dice|bleu|rouge|wer|cer|r?mse|mae|psnr|ssim|fid|elbo|ndcg|mrr|grad|entropy|kl|utilization"
)
_STEP_NAME = re.compile(rf"(?:^|[^a-z])(?:{_STEPS})s?$")
_METRIC_NAME = re.compile(rf"(?<![a-z])(?:{_METRICS})(?![a-z])")
_DATA_NAME = re.compile(
    r"(?:^|[^a-z])(?:id|idx|text|label|target|pred|prediction|prompt|question|answer|email|content|input)s?$"
)
_NUMBER = re.compile(r"(?:\[|tensor\()?(?:[-+]?[.,]?\d|-?(?:nan|inf|infinity)\b)")
# A time of day, an address and a version have no such number.
_FRACTION = re.compile(r"(?<![\w.])(?<!\d:)\d+(?:\.\d+|e-\d+)(?![.\d])")
_PRINTED_METRIC = re.compile(
    rf"(?<![a-z])(?:{_METRICS})(?![a-z])[\w/@ ]{{0,20}}?[^a-z\d]{{1,9}}(?:\d|nan|inf)"
)
_PRINTED_STEP = re.compile(rf"(?<![a-z])(?:{_STEPS})s?[^a-z\d]{{0,4}}\d")
_NAMED_NUMBER = re.compile(r"(?<![\w/])[a-z][\w/]*['\"]?[ :=]+[-+]?\d[\d.e+-]*")
_JSON_MEMBER = re.compile(r"""["']([^"'\n]{1,200})["']: ?["']?([^"\n,{}]{0,200})""")
_TRACE = re.compile(r'"(?:traceevents|deviceproperties|displaytimeunit|ph)"')


def judge(file: int, size: int, name: str, goes_on: bool) -> Verdict:
    """Reads a few parts of an open file. `goes_on` says that the file has been growing for a while."""
    name = name.lower()
    text = _sample(file, size)
    if name.endswith((".json", ".trace")) and _TRACE.search(text):
        return Verdict.LOG
    is_named = log_names.is_named_as_log(name)
    if name.endswith((".json", ".jsonl", ".ndjson")) or text.startswith('{"'):
        verdict = _judge_columns(_columns_of_json(text), is_named, goes_on)
        if verdict == Verdict.LOG or not name.endswith((".log", ".out")):
            return verdict
    lines = list(filter(str.strip, text.splitlines()))
    columns = _columns_of_table(lines[:_ROWS_AT_EACH_END] + lines[_ROWS_AT_EACH_END:][-_ROWS_AT_EACH_END:])
    if name.endswith((".csv", ".tsv")) and columns:
        return _judge_columns(columns, is_named, goes_on)
    if any(map(_STEP_NAME.search, columns)) and _judge_columns(columns, False, False) == Verdict.LOG:
        return Verdict.LOG
    return _judge_lines([line[:1000] for line in lines], is_named)


def _sample(file: int, size: int) -> str:
    """Lines from the start, the middle and the end, in lower case."""
    if size <= 3 * _SAMPLE:
        parts = [os.pread(file, size, 0)]
    else:
        start = os.pread(file, _SAMPLE, 0)
        parts = [start if start.count(b"\n") > 1 else os.pread(file, _LONGEST_HEADER, 0)]
        parts += [os.pread(file, _SAMPLE, at).partition(b"\n")[2] for at in (size // 2, size - _SAMPLE)]
    # Only the ASCII letters matter, and without its zeros UTF-16 has the same.
    text = b"\n".join(parts).replace(b"\0", b"").decode("ascii", "ignore").lower()
    return re.sub(r"\x1b\[[\d;]*m", "", text)


def _columns_of_json(text: str) -> Columns:
    columns: Columns = collections.defaultdict(list)
    for name, value in _JSON_MEMBER.findall(text):
        columns[name].append(value)
    return columns


def _columns_of_table(lines: List[str]) -> Columns:
    """Empty if there is no header. Lines of title may stand above it."""
    for place, line in enumerate(lines[:20]):
        separator = max(",;\t|", key=line.count)
        separator = separator if separator in line else " "
        rows = csv.reader(map(str.strip, lines[place:]), delimiter=separator, skipinitialspace=True)
        try:
            names = [name.strip() for name in next(rows)]
            is_header = separator != " " or any(map(_STEP_NAME.search, names))
            is_lone_metric = len(names) == 1 and _METRIC_NAME.search(line)
            if line.startswith("#") or any(map(_NUMBER.match, names)) or not (is_header or is_lone_metric):
                continue
            columns: Columns = {name: [] for name in names}
            for row in rows:
                for name, cell in zip(names, row):
                    if cell and cell != name:
                        columns[name].append(cell)
            return columns
        except csv.Error:
            continue
    return {}


def _is_free_text(cells: List[str]) -> bool:
    """Sentences or people's names are. A column that says `train` or `val` is not."""
    words = [cell for cell in cells if not _NUMBER.match(cell)]
    sentences = sum(cell.count(" ") >= 5 for cell in words)
    return sentences > len(cells) / 2 or len(set(words)) > max(20, len(cells) / 2)


def _judge_columns(columns: Columns, is_named: bool, goes_on: bool) -> Verdict:
    numeric: Set[str] = {name for name, cells in columns.items() if any(map(_NUMBER.match, cells))}
    has_step = any(map(_STEP_NAME.search, numeric))
    has_metric = any(map(_METRIC_NAME.search, numeric))
    has_text = any(map(_is_free_text, columns.values()))
    has_data = any(map(_DATA_NAME.search, columns))
    if has_step and (is_named or any("loss" in name for name in numeric) or (has_metric and not has_text)):
        return Verdict.LOG
    if has_metric and is_named and not has_text:
        return Verdict.LOG
    if has_text or has_data:
        return Verdict.UNSURE if has_metric or (has_step and not has_data) else Verdict.OTHER
    rows = max((len(columns[name]) for name in numeric), default=0)
    if has_step or has_metric or (rows >= 2 and (is_named or (goes_on and len(numeric) == len(columns)))):
        return Verdict.LOG
    return Verdict.UNSURE if rows >= 3 else Verdict.OTHER


def _judge_lines(lines: List[str], is_named: bool) -> Verdict:
    with_fraction = [line for line in lines if _FRACTION.search(line)]
    # The user may have a pattern for lines that nothing here understands.
    if is_named and (len(with_fraction) >= 3 or any(map(_PRINTED_METRIC.search, lines))):
        return Verdict.LOG
    with_step = [line for line in lines if _PRINTED_STEP.search(line)]
    if any(_PRINTED_METRIC.search(line) or (is_named and _FRACTION.search(line)) for line in with_step):
        return Verdict.LOG
    named = [line for line in with_fraction if _NAMED_NUMBER.search(line)]
    of_metrics = sum(
        bool(_PRINTED_METRIC.search(line)) or not re.search("[a-z]{3}", _NAMED_NUMBER.sub("", line))
        for line in named
    )
    if of_metrics >= max(3, len(lines) / 10) or (is_named and (of_metrics or len(with_step) >= 3)):
        return Verdict.LOG
    return Verdict.UNSURE if len(named) >= 3 else Verdict.OTHER
