"""Fit a small network with DistributedDataParallel. Launch it with the strategy `torchrun`."""

from __future__ import annotations

import argparse
import gc
import json
import os
from pathlib import Path

import torch
import torch.distributed as dist

FEATURES = 8
BATCH_SIZE = 64


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=200)
    parser.add_argument("--lr", type=float, default=0.05)
    args = parser.parse_args()

    on_gpu = torch.cuda.is_available()
    device = torch.device(f"cuda:{os.environ['LOCAL_RANK']}" if on_gpu else "cpu")
    if on_gpu:
        torch.cuda.set_device(device)
    dist.init_process_group("nccl" if on_gpu else "gloo")
    rank, ranks = dist.get_rank(), dist.get_world_size()
    print(f"rank {rank} of {ranks}, on {device}")

    # Each rank draws its own batches. All start from the weights of rank 0.
    torch.manual_seed(rank)
    net = torch.nn.Sequential(torch.nn.Linear(FEATURES, 32), torch.nn.ReLU(), torch.nn.Linear(32, 1))
    model = torch.nn.parallel.DistributedDataParallel(net.to(device))
    optimizer = torch.optim.SGD(model.parameters(), lr=args.lr)
    metrics = Path(os.environ.get("STEPWATCH_RUN_DIR", ".")) / "metrics.jsonl"

    for step in range(args.steps):
        inputs = torch.randn(BATCH_SIZE, FEATURES, device=device)
        loss = torch.nn.functional.mse_loss(model(inputs), inputs.abs().mean(dim=1, keepdim=True))
        optimizer.zero_grad()
        loss.backward()
        optimizer.step()

        total = loss.detach().clone()
        dist.all_reduce(total)
        if rank == 0:
            with metrics.open("a") as log:
                print(json.dumps({"step": step, "loss": total.item() / ranks}), file=log)

    # The model holds the group, whose threads abort the process if they are still at work when Python exits.
    del model
    gc.collect()
    dist.destroy_process_group()


if __name__ == "__main__":
    main()
