# SPDX-License-Identifier: MIT
"""Log scalars and scheduled tensors for Stepwatch. Only the names exported here are public.

hook = stepwatch_hook.Hook()
for step in range(steps):
    with hook.step():
        ...
        hook.log_tensor("Net_fc1.weight", lambda: weight)
    hook.log_scalar("train/loss", loss, step)
"""

from ._hook import Hook
from ._schedule import Mode

__all__ = ["Hook", "Mode"]
