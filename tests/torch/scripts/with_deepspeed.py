"""Trains with DeepSpeed on the CPU, in each way `STAGE-PRECISION[-manual]`, each in a folder of that name."""

import contextlib
import os
import sys
from pathlib import Path

os.environ.update(DS_ACCELERATOR="cpu", RANK="0", LOCAL_RANK="0", WORLD_SIZE="1")

import deepspeed
import torch

from stepwatch_hook._attach import open_session

# It would compile an operator for a minute, and allows float16 only on processors that are fast at it.
sys.modules["deepspeed.comm.torch"].build_shm_op = lambda: None
deepspeed.get_accelerator().is_fp16_supported = lambda: True


def train(stage, precision, *manual):
    model = torch.nn.Linear(2, 1, bias=False)
    torch.nn.init.ones_(model.weight)
    config = {
        "train_batch_size": 2,
        "gradient_accumulation_steps": 2,
        "gradient_clipping": 1.0,
        "zero_optimization": {"stage": int(stage), "reduce_bucket_size": 100, "allgather_bucket_size": 100},
        "fp16": {"enabled": precision == "fp16"},
        "bf16": {"enabled": precision == "bf16"},
    }
    optimizer = torch.optim.Adam(model.parameters(), lr=0)
    engine, *_ = deepspeed.initialize(model=model, optimizer=optimizer, config=config)
    for _ in range(16):  # the first steps overflow
        inputs = torch.tensor([[3.0, 4.0]], dtype=model.weight.dtype)
        if manual:
            engine.scale(engine(inputs).sum()).backward()
        else:
            engine.backward(engine(inputs).sum())
        engine.step()


torch.distributed.init_process_group("gloo", store=torch.distributed.HashStore(), rank=0, world_size=1)
for way in sys.argv[1:]:
    Path(way).mkdir()
    os.environ["STEPWATCH_RUN_DIR"] = str(Path(way).absolute())
    with contextlib.chdir(way), contextlib.closing(open_session()):
        train(*way.split("-"))
