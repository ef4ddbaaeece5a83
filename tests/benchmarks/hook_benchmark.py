"""Times training steps with no hook, with stepwatch_hook and with smdebug's, taking turns in one process.

Run by `packaging/quickstart hook-benchmark`. Exits with 1 if a target is missed.
"""

import argparse
import copy
import gc
import json
import os
import random
import statistics
import sys
import tempfile
import time
from pathlib import Path

import smdebug.pytorch as smd
import torch
from smdebug.core.singleton_utils import del_hook
from torch import nn

import stepwatch_hook

HOOKS = ("none", "ours", "smdebug")
# The first step of a block is not timed, so that setting a hook up does not count.
SCENARIOS = {
    "saves nothing": {"save_interval": "100000", "start_step": "1"},
    "saves whole tensors": {"save_interval": "1", "start_step": "1"},
    "saves reductions": {"save_interval": "1", "start_step": "1", "reductions": "abs_mean,abs_max,l2_norm"},
}


class Block(nn.Module):
    def __init__(self, inputs, outputs):
        super().__init__()
        stride = outputs // inputs
        self.body = nn.Sequential(
            nn.Conv2d(inputs, outputs, 3, stride, 1, bias=False),
            nn.BatchNorm2d(outputs),
            nn.ReLU(),
            nn.Conv2d(outputs, outputs, 3, 1, 1, bias=False),
            nn.BatchNorm2d(outputs),
        )
        narrowing = nn.Sequential(nn.Conv2d(inputs, outputs, 1, stride, bias=False), nn.BatchNorm2d(outputs))
        self.shortcut = narrowing if stride > 1 else nn.Identity()
        self.relu = nn.ReLU()

    def forward(self, inputs):
        return self.relu(self.body(inputs) + self.shortcut(inputs))


def resnet():
    widths = [64, 64, 64, 128, 128, 256, 256, 512, 512]
    stem = [nn.Conv2d(3, 64, 7, 2, 3, bias=False), nn.BatchNorm2d(64), nn.ReLU(), nn.MaxPool2d(3, 2, 1)]
    head = [nn.AdaptiveAvgPool2d(1), nn.Flatten(), nn.Linear(512, 1000)]
    model = nn.Sequential(*stem, *map(Block, widths, widths[1:]), *head)
    return model, torch.randn(8, 3, 64, 64), torch.randint(1000, (8,))


def transformer():
    layer = nn.TransformerEncoderLayer(256, 4, 1024, batch_first=True)
    encoder = nn.TransformerEncoder(layer, 4, enable_nested_tensor=False)
    model = nn.Sequential(nn.Embedding(2000, 256), encoder, nn.Linear(256, 2000), nn.Flatten(0, 1))
    return model, torch.randint(2000, (8, 64)), torch.randint(2000, (8 * 64,))


def start_hook(kind, model, criterion, config):
    if kind == "ours":
        return stepwatch_hook.attach(model).close
    if kind == "none":
        return lambda: None
    hook = smd.Hook.create_from_json_file(str(config))
    hook.register_module(model)
    hook.register_loss(criterion)
    hook.set_mode(smd.modes.TRAIN)
    return lambda: (hook.close(), del_hook())


def seconds_per_step(kind, workload, parameters, steps):
    """Until the hook has closed, so with all of its writing."""
    pattern, inputs, labels = workload
    model, criterion = copy.deepcopy(pattern), nn.CrossEntropyLoss()
    optimizer = torch.optim.SGD(model.parameters(), lr=1e-3)
    with tempfile.TemporaryDirectory() as folder:
        listed = [{"CollectionName": name} for name in ("weights", "biases", "gradients")]
        config = Path(folder, "hook.json")
        document = {
            "LocalPath": f"{folder}/trial",
            "HookParameters": parameters,
            "CollectionConfigurations": listed,
        }
        config.write_text(json.dumps(document))
        os.environ.update(STEPWATCH_RUN_DIR=folder, SMDEBUG_CONFIG_FILE_PATH=str(config))
        close = start_hook(kind, model, criterion, config)
        for step in range(steps + 1):
            if step == 1:
                start = time.perf_counter()
            optimizer.zero_grad()
            criterion(model(inputs), labels).backward()
            optimizer.step()
        close()
        seconds = time.perf_counter() - start
        saved = len(list(Path(folder).glob("trial/index/*/*.json")))
    assert saved == (steps if kind != "none" and parameters["save_interval"] == "1" else 0), (kind, saved)
    return seconds / steps


def estimate(rounds, figure):
    """The figure with its 95 % interval, from resampling whole rounds."""
    chance = random.Random(0)
    draws = sorted(figure(chance.choices(rounds, k=len(rounds))) for _ in range(2000))
    return figure(rounds), draws[50], draws[-51]


def added(rounds, kind):
    return statistics.median(each[kind] - each["none"] for each in rounds)


def report(name, scenario, rounds):
    """Returns whether the target is met."""
    medians = {kind: statistics.median(each[kind] for each in rounds) for kind in HOOKS}
    print(f"{name}, {scenario}: " + ", ".join(f"{kind} {1000 * medians[kind]:.1f} ms" for kind in HOOKS))
    shares = {}
    for kind in HOOKS[1:]:
        shares[kind] = estimate(rounds, lambda some, kind=kind: 100 * added(some, kind) / medians["none"])
        print("  {} adds {:.2f} % ({:.2f} to {:.2f})".format(kind, *shares[kind]))
    if scenario == "saves nothing":
        return shares["ours"][0] < 1
    ratio = estimate(rounds, lambda some: added(some, "ours") / added(some, "smdebug"))
    print("  ours adds {:.2f} of what smdebug adds ({:.2f} to {:.2f})".format(*ratio))
    return ratio[0] <= 0.5


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=20, help="three times as many where nothing is saved")
    parser.add_argument("--steps", type=int, default=5, help="in each round, for each hook")
    parser.add_argument("--only", default="", help="a part of the names of the scenarios to run")
    arguments = parser.parse_args()
    order, missed = random.Random(0), []
    print(f"PyTorch {torch.__version__}, {torch.get_num_threads()} threads")
    for name, workload in (("ResNet-18", resnet()), ("Transformer", transformer())):
        print(f"{name}: {sum(each.numel() for each in workload[0].parameters()):,} parameters")
        for scenario, parameters in SCENARIOS.items():
            if arguments.only not in scenario:
                continue
            rounds = []
            for _ in range(1 + arguments.rounds * (3 if scenario == "saves nothing" else 1)):
                gc.collect()
                kinds = order.sample(HOOKS, len(HOOKS))
                rounds.append(
                    {kind: seconds_per_step(kind, workload, parameters, arguments.steps) for kind in kinds}
                )
            if not report(name, scenario, rounds[1:]):
                missed.append(f"{name}, {scenario}")
    print("Missed: " + "; ".join(missed) if missed else "All targets are met")
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
