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
from .follower.masking import masked_text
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
    with contextlib.suppress(FileExistsError), open(_place("mlflow", run_id, "meta.yaml"), "x") as meta:
        meta.write(f"run_id: '{run_id}'\n")


def copy_mlflow(_store: Any, call: dict[str, Any]) -> None:
    run_id = call["run_id"]
    lines: dict[str, list[str]] = {}
    for each in [call["metric"]] if "metric" in call else call["metrics"]:
        lines.setdefault(each.key, []).append(f"{int(each.timestamp)} {float(each.value)} {int(each.step)}\n")
    if not lines or not log_names.is_mlflow_run(run_id):
        return
    _begin_mlflow_run(run_id)
    for key, own in lines.items():
        # Unlike a folder, a database can have both `loss` and `loss/train`.
        name = (key[0].replace(".", "%2E") + key[1:]).replace("/", "%2F")
        with contextlib.suppress(OSError):
            append(_place("mlflow", run_id, "metrics", name), "".join(own).encode())


def link_mlflow_image(artifacts: Any, call: dict[str, Any]) -> None:
    """MLflow gives each image a name of its own, so no later run overwrites it."""
    name = os.path.basename(call["local_file"])
    folder = os.path.abspath(artifacts.artifact_dir)
    run_id = os.path.basename(os.path.dirname(folder))
    if call.get("artifact_path") == "images" and name.endswith(".png") and log_names.is_mlflow_run(run_id):
        _begin_mlflow_run(run_id)
        os.symlink(
            os.path.join(folder, "images", name), _place("mlflow", run_id, "artifacts", "images", name)
        )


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
        note_of_tracker({name: value for name, value in config.items() if not name.startswith("_")})
        line = {key: entry.get(key) for key in ("project", "run", "run_id", "step", "log_id")}
        line.update(kind="metric", timestamp=now, metrics=_shown_part(entry["metrics"]))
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


def _masked(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _masked(each) for key, each in value.items()}
    if isinstance(value, (list, tuple)):
        return [_masked(each) for each in value]
    return masked_text(value.encode()).decode(errors="replace") if isinstance(value, str) else value


def _stays_inside(path: str) -> bool:
    return not os.path.isabs(path) and ".." not in path.split("/")


def _link_trackio_file(path: str) -> bool:
    if not _stays_inside(path):
        return False
    original = os.path.abspath(os.path.join(sys.modules["trackio.utils"].MEDIA_DIR, path))
    with contextlib.suppress(FileExistsError):
        os.symlink(original, _place("trackio", "media", path))
    return True
