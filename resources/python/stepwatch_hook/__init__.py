# SPDX-License-Identifier: MIT
"""Record a training for Stepwatch. Only the names exported here are public.

With PyTorch, one line is enough:

    stepwatch_hook.attach(model)

With anything else, the script offers its tensors to a `Hook`.
"""

from ._attach import Attachment, attach
from ._hook import Hook
from ._schedule import Mode

__all__ = ["Attachment", "Hook", "Mode", "attach"]
