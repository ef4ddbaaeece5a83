"""Tells the webhook from the job's host when a run ends or goes silent."""

import json
import os
import re
import socket
import time
from typing import Any, Dict

from ..follower.masking import masked_setting, masked_text
from .last_words import consoles_of, last_error, tail_of
from .outputs import Run
from .webhook import post

_LONGEST_ERROR = 500
_MOST_SEARCHED = 20_000
# These grow whatever the job does.
_SAMPLES = re.compile(r"(cpu|gpu|gpu-users)\.csv$|gpu-status|^\.")
_SLURM_ENDS = {"TIME LIMIT": "time limit", "PREEMPTION": "preemption", "NODE FAILURE": "failed node"}


def _load(path: str) -> Any:
    with open(path, "rb") as file:
        return json.loads(file.read().decode())


def _without_secrets(text: str, url: str) -> str:
    command = _load("run.json")
    words = command["command"]
    named = [*os.environ.items(), *command.get("env", {}).items(), *zip(words, words[1:])]
    named += [word.partition("=")[::2] for word in words]
    for name, value in [("webhook", url), *named]:
        if len(value) >= 8 and not masked_setting(os.fsencode(name), os.fsencode(value)).strip(b"*"):
            text = text.replace(value, "***")
    return masked_text(text.encode(errors="replace")).decode(errors="replace")


def _in_words(seconds: float) -> str:
    minutes, rest = divmod(round(seconds), 60)
    return f"{minutes // 60} h {minutes % 60} min" if minutes >= 60 else f"{minutes} min {rest} s"


def _tell(settings: Dict[str, Any], attempt: str, state: str, words: str, **facts: Any) -> None:
    name = _without_secrets(_load("stepwatch-run.json")["name"], settings["url"])
    error = _without_secrets(facts.pop("error"), settings["url"])[:_LONGEST_ERROR]
    host, number = socket.gethostname(), int(os.path.basename(attempt))
    text = f"{name} {words}, after {_in_words(facts['duration_seconds'])} on {host}"
    text += (f" (attempt {number})." if number > 1 else ".") + ("\n" + error if error else "")
    event = {"name": name, "state": state, "error": error or None, "host": host, "attempt": number}
    failure = post(settings, {"text": text, "folder": os.getcwd(), **event, **facts})
    if failure:
        with open(os.path.join(attempt, ".webhook-error"), "w", encoding="utf-8") as file:
            file.write(failure)


def _seconds_since_start(journal: str) -> float:
    times = dict(re.findall(r"^(started|ended) ([\d.]+)$", journal, re.M))
    end = float(times.get("ended", time.time()))
    return round(end - float(times.get("started", end)), 1)


def tell_end(attempt: str, chief: str, code: str, how: str, waits: str) -> None:
    """`how` is `retrying`, `cancelled` or empty. Unless it `waits`, it returns before the message is sent."""
    settings = _load(".webhook")
    if not waits:
        os.setsid()
        if os.fork():
            return
    journal = tail_of(chief + "/journal")
    log = tail_of("slurm.log").rpartition("[attempt-begins")[2] if how == "cancelled" else ""
    reason = next((words for mark, words in _SLURM_ENDS.items() if mark in log), "")
    was_stopped = how == "cancelled" or (
        re.search(r"(?s)^ending$.*^exited", journal, re.M) and "blamed" not in journal
    )
    if reason:
        state, words, error = "failed", "was ended by Slurm: " + reason, ""
    elif tail_of(attempt + "/pod-end").startswith(("Terminated", "Lost")):
        state, words, error = "failed", "has lost a pod", ""
    elif (
        "started" not in journal and "ending" in journal
    ):  # as all that wait in a sweep are when it is stopped
        return
    elif was_stopped:
        state, words, error = "stopped", "was stopped", ""
    elif code == "0":
        state, words, error = "finished", "has finished", ""
    else:
        again = ", and is tried again" if how == "retrying" else ""
        state, words, error = "failed", f"has failed with exit code {code}{again}", last_error(attempt)
    facts = {
        "exit_code": int(code),
        "is_retried": how == "retrying",
        "duration_seconds": _seconds_since_start(journal),
    }
    _tell(settings, attempt, state, words, error=error, **facts)


def _last_sign_of_life(attempt: str, since: float) -> float:
    """It looks no further than the first file that is newer than `since`."""
    latest = max([0.0, *map(os.path.getmtime, consoles_of(attempt))])
    if latest <= since:
        latest = max([latest, *map(os.path.getmtime, filter(os.path.exists, Run(".").written))])
    for count, (parent, folders, names) in enumerate(os.walk(".")):
        if latest > since or count > _MOST_SEARCHED:
            break
        folders[:] = [each for each in folders if each[0] != "."]
        paths = (os.path.join(parent, name) for name in names if not _SAMPLES.search(name))
        latest = max([latest, *map(os.path.getmtime, filter(os.path.exists, paths))])
    return latest


def watch_for_silence(attempt: str, chief: str) -> None:
    """Tells once of each silence, until it is ended or its parent is gone."""
    settings, parent = _load(".webhook"), os.getppid()
    limit, told = 60 * settings["silent_minutes"], 0.0
    while limit > 0 and os.getppid() == parent:
        time.sleep(min(limit / 4, 30))
        try:
            latest = _last_sign_of_life(attempt, time.time() - limit)
        except OSError:
            continue
        if told != latest <= time.time() - limit:
            told, words = latest, "has been silent for " + _in_words(time.time() - latest)
            seconds = _seconds_since_start(tail_of(chief + "/journal"))
            _tell(settings, attempt, "silent", words, error=last_error(attempt), duration_seconds=seconds)
