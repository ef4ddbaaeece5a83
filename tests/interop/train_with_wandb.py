"""A training that knows only W&B. It goes on until the file `released` exists."""

import itertools
import os
import time

import wandb
from PIL import Image

config = {"lr": 0.1, "model": {"depth": 2}}
with wandb.init(project="shapes", name="baseline", group="sweep", tags=["demo"], config=config) as run:
    run.define_metric("tokens")
    run.define_metric("train/*", step_metric="tokens")
    for step in itertools.count():
        row = {"train/loss": 1 / (1 + step), "tokens": 100 * step}
        if step == 0:
            row["weights"] = wandb.Histogram(np_histogram=([2, 3], [0, 1, 2]))
            row["samples"] = [wandb.Image(Image.new("RGB", (8, 8), color)) for color in ("red", "blue")]
        run.log(row)
        if os.path.exists("released"):
            break
        time.sleep(0.2)
    print("done after", step + 1, "batches")
