"""Trains with Lightning's default logger, or with `--csv` its CSV logger. The argument scales the loss."""

import pickle
import sys

import pytorch_lightning as pl
import torch

losses = {}


class Model(pl.LightningModule):
    def __init__(self, scale):
        super().__init__()
        self.save_hyperparameters()
        self.layer = torch.nn.Linear(4, 1)

    def training_step(self, batch, index):
        loss = self.hparams.scale * self.layer(batch).pow(2).mean()
        self.log("train_loss", loss)
        losses[self.global_step] = loss.item()
        return loss

    def configure_optimizers(self):
        return torch.optim.SGD(self.parameters(), 0.01)


logger = pl.loggers.CSVLogger(".", flush_logs_every_n_steps=2) if "--csv" in sys.argv else None
trainer = pl.Trainer(accelerator="cpu", max_steps=10, log_every_n_steps=1, logger=logger)
trainer.fit(Model(float(sys.argv[1])), torch.utils.data.DataLoader(torch.randn(40, 4), 4))
with open(f"expected{sys.argv[1]}.pickle", "wb") as file:
    pickle.dump({"train_loss": losses}, file)
