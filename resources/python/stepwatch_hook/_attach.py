"""The public face of the PyTorch layer, which is imported only when there is something to record."""

from __future__ import annotations

import os
import sys
from typing import TYPE_CHECKING, SupportsFloat

from ._faults import Faults
from ._schedule import Mode

if TYPE_CHECKING:
    from ._torch.session import Session

_VARIABLES = ("STEPWATCH_RUN_DIR", "SMDEBUG_CONFIG_FILE_PATH", "SMPROFILER_CONFIG_PATH")
_OLDEST_TORCH = (2, 3)

# PyTorch's hooks are global, so a process has one session at a time.
_sessions: list[Session] = []


class Attachment:
    """What `attach` returns. A script need not keep it, and no method raises."""

    def __init__(self, session: Session | None) -> None:
        self._session = session

    def set_mode(self, mode: Mode | None) -> None:
        """Fixes the mode of the steps that follow. With None it is told from the model again."""
        if self._session is not None:
            self._session.set_mode(mode)

    def log_scalar(self, tag: str, value: SupportsFloat, step: int | None = None) -> None:
        """Adds a point to a chart, by default at the count of optimiser steps."""
        if self._session is not None:
            self._session.log_scalar(tag, value, step)

    def close(self) -> None:
        """Detaches, and waits until all is written. The interpreter's exit does so too."""
        if self._session is not None:
            self._session.close()


def attach(model: object) -> Attachment:
    """Records a `torch.nn.Module` as the hook and profiler configs ask. It never raises.

    The first model sets the steps, and further calls add models to them. Outside Stepwatch and without a
    config it does nothing.
    """
    session = open_session()
    if session is not None:
        session.attach(model)
    return Attachment(session)


def open_session() -> Session | None:
    """Until it is given a model, a session takes those that it sees training."""
    if _sessions and _sessions[0].is_open:
        return _sessions[0]
    _sessions.clear()
    if any(os.environ.get(name) for name in _VARIABLES):
        faults = Faults()
        with faults.contained("attach"):
            version = str(getattr(sys.modules.get("torch"), "__version__", "0.0"))
            if tuple(int(part) for part in version.split(".")[:2]) < _OLDEST_TORCH:
                raise RuntimeError(f"it needs PyTorch 2.3 or later, and found {version}")
            from ._torch.session import Session

            _sessions.append(Session(faults))
    return _sessions[0] if _sessions else None
