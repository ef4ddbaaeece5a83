"""Reads the settings of trainers and trackers, and appends them to `stepwatch-hparams.jsonl` in the run.

It only looks at plain data. Nothing is converted or printed, since that could run the script's own code or
wait for a device.
"""

from __future__ import annotations

import argparse
import contextlib
import dataclasses
import enum
import functools
import inspect
import itertools
import json
import math
import os
import pathlib
import re
import sys
from collections.abc import Callable, Iterator, Mapping
from typing import Any

from .further_runs import has_further_runs, is_further_run

_MOST_NAMES = 2000
_MOST_LINES = 1000
_DEEPEST = 6
_LONGEST_TEXT = 500
_MOST_ITEMS = 100
# The reader takes lines of up to 200 kB.
_NAMES_IN_LINE = 25
# Stepwatch masks more, also by the look of a value. These are not even written down.
_SECRET = re.compile(
    r"(password|passwd|secret|credentials?|(api|access|secret|private)_?key"
    r"|(^|\.|(hub|hf|api|auth|access)_?)token)$",
    re.IGNORECASE,
)
# People look for these, also where the script has left them alone.
_ALWAYS_OF_INTEREST = {"learning_rate", "per_device_train_batch_size"}
_PEFT_BOOKKEEPING = {"base_model_name_or_path", "peft_version", "runtime_config"}
_OF_LIGHTNING_TRAINER = {
    "max_epochs": 1000,
    "max_steps": -1,
    "min_epochs": None,
    "accumulate_grad_batches": 1,
    "gradient_clip_val": None,
    "gradient_clip_algorithm": None,
    "precision": "32-true",
    "num_devices": 1,
    "num_nodes": 1,
    "limit_train_batches": 1.0,
    "limit_val_batches": 1.0,
    "val_check_interval": 1.0,
    "check_val_every_n_epoch": 1,
}

_noted: dict[str, object] = {}
# A trainer hands its settings to its trackers too, which spell them less exactly and know no defaults.
_of_trainer: set[str] = set()
_line_numbers = itertools.count()


def call_after(owner: type, method: str, reader: Callable[[Any, dict[str, Any]], None]) -> None:
    """Has `reader` see the instance and the arguments by name, after each call that has succeeded.

    The result is among them as `return`.
    """
    original = vars(owner).get(method)
    if not inspect.isfunction(original):
        return
    names = list(inspect.signature(original).parameters)[1:]

    @functools.wraps(original)
    def wrapper(self: Any, /, *args: Any, **kwargs: Any) -> Any:
        result = original(self, *args, **kwargs)
        with contextlib.suppress(Exception):
            reader(self, {**dict(zip(names, args)), **kwargs, "return": result})
        return result

    setattr(owner, method, wrapper)


def read_hugging_face(handler: Any, call: dict[str, Any]) -> None:
    if not call["state"].is_world_process_zero:
        return
    _note_dataclass(call["args"], "")
    if name := getattr(getattr(handler.model, "config", None), "name_or_path", None):
        _note_of_trainer({"model_name": name})
    for adapter in list(getattr(handler.model, "peft_config", {}).values())[:1]:
        _note_dataclass(adapter, "peft.", also=("r", "lora_alpha"))


def read_lightning(strategy: Any, call: dict[str, Any]) -> None:
    trainer = strategy.lightning_module.trainer
    if not trainer.is_global_zero:
        return
    values = {f"trainer.{name}": getattr(trainer, name, None) for name in _OF_LIGHTNING_TRAINER}
    usual = {f"trainer.{name}" for name, v in _OF_LIGHTNING_TRAINER.items() if values[f"trainer.{name}"] == v}
    _note_of_trainer(values, usual)
    # The loggers write these to hparams.yaml, but a Trainer may have none, or one that keeps no file.
    if not any(type(each).__name__ in ("CSVLogger", "TensorBoardLogger") for each in trainer.loggers):
        for source in (trainer.datamodule, strategy.lightning_module):
            _note_of_trainer(getattr(source, "hparams", {}))


def read_wandb(config: Any, call: dict[str, Any]) -> None:
    if run_id := getattr(vars(config).get("_settings"), "run_id", None):
        is_further_run("wandb", run_id)
    note_of_tracker({name: value for name, value in config.as_dict().items() if not name.startswith("_")})


def read_mlflow_run(client: Any, call: dict[str, Any]) -> None:
    is_further_run("mlflow", call["return"].info.run_id)


def read_mlflow(client: Any, call: dict[str, Any]) -> None:
    is_further_run("mlflow", call["run_id"])
    values = {each.key: each.value for each in call.get("params") or ()}
    if "key" in call:
        values[call["key"]] = call["value"]
    note_of_tracker({name: _parsed(value) for name, value in values.items()})


def read_dvclive(live: Any, call: dict[str, Any]) -> None:
    note_of_tracker(call["params"])


def _parsed(value: object) -> object:
    """MLflow keeps every parameter as text."""
    if not isinstance(value, str):
        return value
    if re.fullmatch(r"-?(0|[1-9]\d*)(\.\d+)?([eE][-+]?\d+)?", value) and math.isfinite(float(value)):
        return json.loads(value)
    return {"True": True, "False": False}.get(value, value)


def _note_dataclass(settings: Any, prefix: str, also: tuple[str, ...] = ()) -> None:
    values, usual = {}, set()
    for field in dataclasses.fields(settings):
        if field.name.startswith("_") or field.name in _PEFT_BOOKKEEPING:
            continue
        value = values[prefix + field.name] = getattr(settings, field.name, None)
        # A default of None often stands for a value that the library works out, such as a whole config.
        is_derived = field.default is None and (not value or _members(value) is not None)
        is_made = field.default is dataclasses.MISSING and not value
        is_default = is_derived or is_made or _plain(value) == _plain(field.default)
        if is_default and field.name not in (*_ALWAYS_OF_INTEREST, *also):
            usual.add(prefix + field.name)
    _note_of_trainer(values, usual)


def _note_of_trainer(values: Mapping[Any, object], usual: set[str] | frozenset[str] = frozenset()) -> None:
    for kind, is_usual in (("defaults", True), ("values", False)):
        flat = dict(_flattened({name: v for name, v in values.items() if (name in usual) == is_usual}))
        for name in flat.keys() - _of_trainer:
            _noted.pop(name, None)
        _of_trainer.update(flat)
        _write(kind, flat)


def note_of_tracker(values: Mapping[Any, object]) -> None:
    if os.environ.get("RANK", "0") == "0":
        _write("values", {name: value for name, value in _flattened(values) if name not in _of_trainer})


def _members(value: object) -> Mapping[Any, object] | None:
    omegaconf = sys.modules.get("omegaconf")
    if omegaconf is not None and isinstance(value, omegaconf.DictConfig):
        value = omegaconf.OmegaConf.to_container(value, resolve=False)
    if isinstance(value, argparse.Namespace) or (
        dataclasses.is_dataclass(value) and not isinstance(value, type)
    ):
        value = getattr(value, "__dict__", None)
    return value if isinstance(value, dict) else None


def _flattened(
    values: Mapping[Any, object], prefix: str = "", depth: int = 0
) -> Iterator[tuple[str, object]]:
    for key, value in list(values.items())[:_MOST_NAMES]:
        name = f"{prefix}{_plain(key)}"[:_LONGEST_TEXT]
        if depth < _DEEPEST and (members := _members(value)):
            yield from _flattened(members, f"{name}.", depth + 1)
        else:
            plain = _plain(value)
            yield name, "***" if plain and plain is not True and _SECRET.search(name) else plain


def _plain(value: object, depth: int = 0) -> object:
    """A number, a truth value, None or text."""
    numpy = sys.modules.get("numpy")
    if isinstance(value, enum.Enum):
        value = value.value
    elif numpy is not None and isinstance(value, numpy.generic):
        value = value.item()
    if value is None or isinstance(value, int) or (isinstance(value, float) and math.isfinite(value)):
        return value
    if isinstance(value, (str, float, pathlib.PurePath)):
        return str(value)[:_LONGEST_TEXT]
    if isinstance(value, (list, tuple, set, frozenset)) and depth < 2:
        items = [str(_plain(item, depth + 1)) for item in list(value)[:_MOST_ITEMS]]
        # The order of a set differs from one process to the next.
        return f"[{', '.join(items if isinstance(value, (list, tuple)) else sorted(items))}]"[:_LONGEST_TEXT]
    return value.__name__ if inspect.isclass(value) or inspect.isfunction(value) else type(value).__name__


def _write(kind: str, values: dict[str, object]) -> None:
    if has_further_runs():  # Their settings are not those of the launched run.
        return
    news = [
        (name, value)
        for name, value in values.items()
        if (_noted[name] != value if name in _noted else len(_noted) < _MOST_NAMES)
    ]
    for first in range(0, len(news), _NAMES_IN_LINE):
        if next(_line_numbers) >= _MOST_LINES:
            return
        some = dict(news[first : first + _NAMES_IN_LINE])
        _noted.update(some)
        path = os.path.join(os.environ["STEPWATCH_RUN_DIR"], "stepwatch-hparams.jsonl")
        with open(path, "ab", buffering=0) as file:
            file.write(json.dumps({"version": 1, kind: some}).encode() + b"\n")
