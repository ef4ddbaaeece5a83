"""Trains a model on two gloo ranks, in each way that an argument names, and in a folder of that name.

A way is `WRAPPING` or `WRAPPING-TWIST`. `unsharded` trains on the batches of both ranks, with no wrapper.
"""

import contextlib
import gc
import os
import sys
from pathlib import Path
from unittest import mock

import torch
import torch.distributed as dist
from torch.distributed.fsdp import FullyShardedDataParallel, ShardingStrategy, fully_shard, wrap
from torch.distributed.fsdp.sharded_grad_scaler import ShardedGradScaler

from stepwatch_hook._attach import open_session
from stepwatch_hook._torch import exchange

STEPS = 6
BAD_STEP = 3


class Net(torch.nn.Module):
    """The sizes do not divide by two, and one rank holds nothing of the last layer."""

    def __init__(self):
        super().__init__()
        self.first = torch.nn.Linear(5, 7)
        self.block = torch.nn.Sequential(torch.nn.Linear(7, 9), torch.nn.Tanh())
        self.last = torch.nn.Linear(9, 1)
        self.tied = torch.nn.Linear(5, 7, bias=False)
        self.tied.weight = self.first.weight

    def forward(self, inputs):
        return self.last(self.block(self.first(inputs) + self.tied(inputs.sin())))


def wrapped(model, wrapping):
    if wrapping in ("fsdp2", "replicated2"):
        shape, names = ((2,), None) if wrapping == "fsdp2" else ((2, 1), ("replicate", "shard"))
        mesh = dist.device_mesh.init_device_mesh("cpu", shape, mesh_dim_names=names)
        fully_shard(model.block, mesh=mesh)
        return fully_shard(model, mesh=mesh)
    strategy = {"zero2": ShardingStrategy.SHARD_GRAD_OP, "replicated1": ShardingStrategy.NO_SHARD}
    return FullyShardedDataParallel(
        model,
        device_id=torch.device("cpu"),
        use_orig_params=wrapping in ("orig", "zero2"),
        sharding_strategy=strategy.get(wrapping, ShardingStrategy.FULL_SHARD),
        auto_wrap_policy=wrap.ModuleWrapPolicy({torch.nn.Sequential}),
    )


def syncing(model, is_on):
    if isinstance(model, FullyShardedDataParallel) and not is_on:
        return model.no_sync()
    if hasattr(model, "set_requires_gradient_sync"):
        model.set_requires_gradient_sync(is_on)
    return contextlib.nullcontext()


def spoil_last_row(layer, _inputs, output):
    """Of the first layer's gradient, so that only the second rank's shard is bad."""
    if output.requires_grad:
        output.register_hook(lambda gradient: gradient.index_fill(1, torch.tensor([6]), torch.nan))


def train(rank, wrapping, twist):
    torch.manual_seed(0)
    net, data = Net(), torch.randn(STEPS, 2, 4, 5)
    model = net if wrapping == "unsharded" else wrapped(net, wrapping)
    optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
    scaler = ShardedGradScaler("cpu", enabled=twist == "scaled")
    if twist == "nan":
        data[BAD_STEP, 1] = torch.nan
    for step, both in enumerate(data):
        if twist == "badshard" and step == BAD_STEP:
            net.first.register_forward_hook(spoil_last_row)
        ends_batch = twist != "accumulated" or step % 3 == 2
        with syncing(model, ends_batch):
            inputs = both.flatten(0, 1) if wrapping == "unsharded" else both[rank]
            scaler.scale(model(inputs).pow(2).mean()).backward()
        if ends_batch:
            scaler.step(optimizer)
            scaler.update()
            optimizer.zero_grad(set_to_none=wrapping != "fsdp2")
    with torch.no_grad():
        model(data[0, 0])


def main(rank, ways):
    torch.set_num_threads(1)
    for way in ways:
        wrapping, _, twist = way.partition("-")
        folder = Path(way).absolute()
        folder.mkdir(exist_ok=True)
        dist.init_process_group("gloo", init_method=f"file://{folder}/meeting", rank=rank, world_size=2)
        os.environ["STEPWATCH_RUN_DIR"] = str(folder)
        is_left_out = rank == 1 and (twist == "alone" or wrapping == "unsharded")
        patience = 0.5 if twist == "alone" else 120
        with contextlib.chdir(folder), mock.patch.object(exchange, "_PATIENCE_SECONDS", patience):
            session = None if is_left_out else open_session()
            train(rank, wrapping, twist)
            dist.destroy_process_group()  # before the hook closes, as at the exit of any script
            if session is not None:
                session.close()
    gc.collect()  # FSDP's cycles keep gloo's threads alive, and one that runs during the exit aborts it


if __name__ == "__main__":
    torch.multiprocessing.spawn(main, args=(sys.argv[1:],), nprocs=2)
