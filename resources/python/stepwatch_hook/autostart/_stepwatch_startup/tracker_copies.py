"""Copies into the run the job's images, and its rows of a tracker's database, which holds other runs too.

Each copy has the layout of the tracker's own plain files, so Stepwatch reads it like those.
"""

from __future__ import annotations

import contextlib
import json
import os
import shutil
import sys
import time
from datetime import datetime, timezone
from typing import Any

from . import log_names
from .follower.masking import masked_setting, masked_text
from .further_runs import has_further_runs, is_further_run
from .settings_readers import note_of_tracker
from .writers import append

_NOT_FINITE = ("NaN", "Infinity", "-Infinity")
_TRACKIO_FILES = ("trackio.image", "trackio.audio", "trackio.video")
_STARTED = time.time_ns()


def _place(*parts: str) -> str:
    path = os.path.join(os.environ["STEPWATCH_RUN_DIR"], "tracked", *parts)
    os.makedirs(os.path.dirname(path), exist_ok=True)
    return path


def _begin_mlflow_run(run_id: str) -> None:
    is_further_run("mlflow", run_id)
    with contextlib.suppress(FileExistsError), open(_place("mlflow", run_id, "meta.yaml"), "x") as meta:
        meta.write(f"run_id: '{run_id}'\n")


def _place_of_key(run_id: str, folder: str, key: str) -> str:
    """Unlike a folder, a database can have both `loss` and `loss/train`."""
    return _place("mlflow", run_id, folder, (key[0].replace(".", "%2E") + key[1:]).replace("/", "%2F"))


def _copy_texts(run_id: str, folder: str, texts: dict[str, str]) -> None:
    for key, text in texts.items():
        if key == "mlflow.runName" or not key.startswith("mlflow."):
            with contextlib.suppress(OSError), open(_place_of_key(run_id, folder, key), "wb") as file:
                file.write(masked_setting(key.encode(), str(text).encode()))


def copy_mlflow_run(store: Any, call: dict[str, Any]) -> None:
    run = call["return"]
    _begin_mlflow_run(run.info.run_id)
    _copy_texts(run.info.run_id, "tags", run.data.tags)
    with contextlib.suppress(FileExistsError), open(_place("mlflow", "meta.yaml"), "x") as meta:
        meta.write(f"name: {json.dumps(store.get_experiment(run.info.experiment_id).name)}\n")


def copy_mlflow(_store: Any, call: dict[str, Any]) -> None:
    def given(kind: str) -> list[Any]:
        return [call[kind]] if kind in call else list(call.get(kind + "s", ()))

    run_id = call["run_id"]
    if not log_names.is_mlflow_run(run_id):
        return
    _begin_mlflow_run(run_id)
    _copy_texts(run_id, "tags", {each.key: each.value for each in given("tag")})
    if given("param") and has_further_runs():  # Until then, they are among the noted settings.
        _copy_texts(run_id, "params", {each.key: each.value for each in given("param")})
    lines: dict[str, list[str]] = {}
    for each in given("metric"):
        lines.setdefault(each.key, []).append(f"{int(each.timestamp)} {float(each.value)} {int(each.step)}\n")
    for key, own in lines.items():
        with contextlib.suppress(OSError):
            append(_place_of_key(run_id, "metrics", key), "".join(own).encode())


def link_mlflow_image(artifacts: Any, call: dict[str, Any]) -> None:
    """MLflow gives each image a name of its own, so no later run overwrites it."""
    name = os.path.basename(call["local_file"])
    folder = os.path.abspath(artifacts.artifact_dir)
    run_id = os.path.basename(os.path.dirname(folder))
    if call.get("artifact_path") == "images" and name.endswith(".png") and log_names.is_mlflow_run(run_id):
        _begin_mlflow_run(run_id)
        _link(os.path.join(folder, "images", name), _place("mlflow", run_id, "artifacts", "images", name))


def copy_dvclive_image(image: Any, _call: dict[str, Any]) -> None:
    """DVCLive's next run deletes the original."""
    name = str(image.name)
    if _stays_inside(name):
        shutil.copy(image.output_path, _place("dvclive", "plots", "images", name))


def copy_trackio(_run: Any, call: dict[str, Any]) -> None:
    now = datetime.now(timezone.utc).isoformat()
    lines = []
    for entry in call["logs"]:
        config = entry.get("config") or {}
        line = {key: entry.get(key) for key in ("project", "run", "run_id", "step", "log_id")}
        line.update(kind="metric", timestamp=now, metrics=_shown_part(entry["metrics"]))
        settings = {name: value for name, value in config.items() if not name.startswith("_")}
        if is_further_run("trackio", entry.get("run_id") or entry["run"]):
            line["config"] = _masked(settings)
        else:
            line["config"] = {}
            note_of_tracker(settings)
        if config.get("_Group"):
            line["config"]["_Group"] = config["_Group"]
        lines.append(json.dumps(line) + "\n")
    # Named by the time, so that a later attempt is read after an earlier one.
    writer = f"{_STARTED // 1000:013x}{os.getpid() % 4096:03x}"
    append(_place("trackio", "inbox", writer, "00000000.jsonl"), "".join(lines).encode())


def _shown_part(metrics: dict[str, Any]) -> dict[str, Any]:
    """Text is left out or masked, since it could hold a secret."""
    shown: dict[str, Any] = {}
    for key, value in metrics.items():
        if not isinstance(value, dict):
            if isinstance(value, (int, float)) or value in _NOT_FINITE:
                shown[key] = value
        elif "_type" not in value:
            shown[key] = _shown_part(value)
        elif value["_type"] == "trackio.histogram":
            shown[key] = value
        elif value["_type"] in ("trackio.table", "trackio.markdown"):
            shown[key] = _masked(value)
        elif value["_type"] in _TRACKIO_FILES and _link_trackio_file(value["file_path"]):
            shown[key] = {name: value[name] for name in ("_type", "file_path")}
    return shown


def _masked(value: Any, name: str = "") -> Any:
    if isinstance(value, dict):
        return {key: _masked(each, str(key)) for key, each in value.items()}
    if isinstance(value, (list, tuple)):
        return [_masked(each, name) for each in value]
    if not isinstance(value, str):
        return value
    # A column called `token` is a tokeniser's.
    masked = masked_text(value.encode()) if name == "token" else masked_setting(name.encode(), value.encode())
    return masked.decode(errors="replace")


def _link(original: str, link: str) -> None:
    """A hard link outlasts the renaming of the tracker's run, but works only within a file system."""
    with contextlib.suppress(FileExistsError):
        try:
            os.link(original, link)
        except OSError:
            os.symlink(original, link)


def _stays_inside(path: str) -> bool:
    return not os.path.isabs(path) and ".." not in path.split("/")


def _link_trackio_file(path: str) -> bool:
    if not _stays_inside(path):
        return False
    original = os.path.abspath(os.path.join(sys.modules["trackio.utils"].MEDIA_DIR, path))
    _link(original, _place("trackio", "media", path))
    return True
