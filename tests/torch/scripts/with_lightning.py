"""A Lightning training that knows nothing of Stepwatch, and whose model has no forward()."""

import sys
import time

import pytorch_lightning as lightning
import torch
from torch.utils.data import DataLoader


class Autoencoder(lightning.LightningModule):
    def __init__(self):
        super().__init__()
        self.encoder = torch.nn.Sequential(torch.nn.Linear(8, 4), torch.nn.Tanh())
        self.decoder = torch.nn.Linear(4, 8)

    def training_step(self, batch):
        time.sleep(0.01)
        return torch.nn.functional.mse_loss(self.decoder(self.encoder(batch)), batch)

    def validation_step(self, batch):
        self.decoder(self.encoder(batch))

    def configure_optimizers(self):
        return torch.optim.Adam(self.parameters(), lr=0.01)


trainer = lightning.Trainer(
    max_epochs=int(sys.argv[1]) if sys.argv[1:] else -1,
    accelerator="cpu",
    logger=False,
    enable_checkpointing=False,
    enable_progress_bar=False,
)
trainer.fit(Autoencoder(), DataLoader(torch.randn(160, 8), batch_size=16), DataLoader(torch.randn(32, 8), 16))
