"""Attaches the hook as soon as a script has imported PyTorch, unless Record tensors is off."""

import os

from . import warn


def _attach(_torch: object) -> None:
    try:
        from stepwatch_hook._attach import open_session

        open_session()
    except Exception as error:
        warn(f"cannot attach: {error}. Training goes on.")


def start() -> None:
    if os.environ.get("STEPWATCH_RECORD_TENSORS") != "0":
        from .imports import after_import

        after_import("torch", _attach)
