"""Trains under smdebug's own hook, once for each config that is named."""

import sys

import smdebug.pytorch as smd
import torch
from smdebug.core.singleton_utils import del_hook

from torch_case import evaluate, seeded_net, train

for config in sys.argv[1:]:
    model, criterion = seeded_net(), torch.nn.CrossEntropyLoss()
    hook = smd.Hook.create_from_json_file(config)
    hook.register_module(model)
    hook.register_loss(criterion)
    for _ in range(2):
        hook.set_mode(smd.modes.TRAIN)
        train(model, 5, criterion)
        hook.set_mode(smd.modes.EVAL)
        evaluate(model, 3, criterion)
    hook.close()
    del_hook()
