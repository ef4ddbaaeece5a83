"""One rank of DistributedDataParallel on the CPU. It knows nothing of Stepwatch."""

from pathlib import Path

import torch
import torch.distributed as dist


def main(rank, folder):
    dist.init_process_group("gloo", init_method=f"file://{folder}/meeting", rank=rank, world_size=2)
    model = torch.nn.parallel.DistributedDataParallel(torch.nn.Linear(2, 1, bias=False))
    optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
    for _ in range(4):
        optimizer.zero_grad()
        model(torch.tensor([3.0, 4.0]) * (rank + 1)).sum().backward()
        optimizer.step()
    dist.destroy_process_group()


if __name__ == "__main__":
    torch.multiprocessing.spawn(main, args=(Path.cwd(),), nprocs=2)
