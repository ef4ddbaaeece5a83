"""Works out after how many steps the state was saved that a script has loaded into its optimiser."""

from __future__ import annotations

import contextlib
import gc
import hashlib
from pathlib import Path
from typing import Any

import torch

from . import tensors

_FILE_NAME = "hook-checkpoints"
_HEADER = "stepwatch_hook checkpoints, version 1"
_STEP_KEYS = ("global_step", "step", "steps", "iteration", "iter", "iter_num")
_MOST_TENSORS = 8


def count_in_state(optimizer: Any) -> int:
    """Adam and most others count their steps. SGD does not, which gives 0."""
    holders = (*optimizer.state.values(), *optimizer.param_groups)
    return max((int(each.get("step", 0)) for each in holders if isinstance(each, dict)), default=0)


def count_beside(state: object) -> int:
    """What the script has stored with it, as in `{"optimizer": state, "step": 500}`. Else 0."""
    for holder in gc.get_referrers(state):
        if isinstance(holder, dict) and "__builtins__" not in holder:  # which would be a script's variables
            for key in _STEP_KEYS:
                if isinstance(count := holder.get(key), int):
                    return count
    return 0


def fingerprint_of(optimizer: Any) -> str:
    """From a few of its parameters, which are the same again once a checkpoint has been loaded."""
    trained = [each for group in optimizer.param_groups for each in group["params"] if each.requires_grad]
    numbers = []
    for tensor in trained[:: -(len(trained) // _MOST_TENSORS + 1)]:
        values = tensor.detach()._local_tensor if tensors.is_spread(tensor) else tensor.detach()
        # A sum of the bits is the same in any order, and so on any device.
        piece = tensors.real(next(tensors.Values(values).pieces())).float()
        numbers.append(piece.view(torch.int32).sum().item())
    # A fine-tuning starts from the same parameters, but with an empty optimiser.
    return hashlib.sha256(repr((bool(optimizer.state), numbers)).encode()).hexdigest()[:32]


class CheckpointNotes:
    """A line for each time that the script took an optimiser's state, so that its own files stay as they are.

    Runs lie side by side, so a later one finds the notes of the earlier ones.
    """

    def __init__(self, run_folder: Path) -> None:
        self.path = run_folder / _FILE_NAME

    def add(self, fingerprint: str, count: int) -> None:
        with self.path.open("a", encoding="ascii") as file:
            file.write(("" if file.tell() else f"{_HEADER}\n") + f"{fingerprint} {count}\n")

    def count_of(self, fingerprint: str) -> int:
        """0 if no run has noted it."""
        for path in self.path.parent.parent.glob(f"*/{_FILE_NAME}"):
            with contextlib.suppress(OSError, ValueError):  # another run's damage is no concern of this one
                header, *lines = path.read_text(encoding="ascii").split("\n")[:-1]
                for line in reversed(lines) if header == _HEADER else ():
                    if line.startswith(f"{fingerprint} "):
                        return int(line.split()[1])
        return 0
