"""Usage: train_with_tracker.py TRACKER NAME. Logs as the tracker's own tutorial does.

It logs as fast as it can until the file `enough` exists, and then prints how many steps it has taken.
"""

import itertools
import sys
import time
from pathlib import Path

import numpy as np

PICTURE = np.zeros((4, 4, 3), np.uint8)
CONFIG = {"lr": 0.1, "amp": True, "password": "very-private"}


def steps():
    for step in itertools.count():
        yield step
        if step >= 4 and Path("enough").exists():
            print(step + 1, flush=True)
            return
        time.sleep(0.001)


def with_mlflow(name):
    import mlflow

    mlflow.set_experiment("shapes")
    mlflow.set_system_metrics_sampling_interval(0.2)
    with mlflow.start_run(run_name=name, log_system_metrics=True):
        mlflow.log_params(CONFIG)
        mlflow.log_image(PICTURE, key="val/picture", step=0)
        for step in steps():
            mlflow.log_metric("train/loss", step / 4, step=step)
        mlflow.log_metrics({"last": float("nan")})


def with_trackio(name):
    import trackio

    trackio.init(project="shapes", name=name, config=CONFIG, cpu_log_interval=0.2)
    trackio.log({"val/picture": trackio.Image(PICTURE), "weights": trackio.Histogram([1, 2, 2, 3])}, step=0)
    table = trackio.Table(columns=["word", "count"], data=[["b", 2], ["a", float("nan")]])
    notes = trackio.Markdown("# Notes, password=very-private")
    silence = trackio.Audio(np.zeros(4000, np.int16), sample_rate=8000)
    trackio.log({"words": table, "notes": notes, "silence": silence}, step=0)
    for step in steps():
        trackio.log({"train": {"loss": step / 4}}, step=step)
    trackio.log({"last": float("nan")}, step=0)
    trackio.finish()


def with_dvclive(name):
    from dvclive import Live

    with Live(name, monitor_system=True, save_dvc_exp=False) as live:
        live.log_params(CONFIG)
        live.log_image("val/picture.png", PICTURE)
        live.log_metric("last", float("nan"))
        for step in steps():
            live.log_metric("train/loss", step / 4)
            live.next_step()


{"mlflow": with_mlflow, "trackio": with_trackio, "dvclive": with_dvclive}[sys.argv[1]](sys.argv[2])
