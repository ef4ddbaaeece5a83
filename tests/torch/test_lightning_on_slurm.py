"""Lightning starts its own processes unless it believes that srun has."""

import sys
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parents[1] / "interop"))

import cluster_case

SCRIPT = """
import pytorch_lightning as pl
import torch

class Model(pl.LightningModule):
    def __init__(self):
        super().__init__()
        self.layer = torch.nn.Linear(4, 1)

    def training_step(self, batch, index):
        return self.layer(batch).pow(2).mean()

    def configure_optimizers(self):
        return torch.optim.SGD(self.parameters(), 0.1)

trainer = pl.Trainer(accelerator="cpu", devices=2, strategy="ddp", max_steps=2, barebones=True)
trainer.fit(Model(), torch.utils.data.DataLoader(torch.randn(16, 4), 4))
open(f"rank {trainer.global_rank} of {trainer.world_size}", "w").close()
"""


class LightningOnSlurmTest(cluster_case.ClusterCase):
    def test_two_devices_train_under_a_lone_command(self):
        (self.folder / "train.py").write_text(SCRIPT)
        self.launch([sys.executable, "train.py"], "--wait", target=cluster_case.slurm(cpus=2))
        self.assertCountEqual(
            [file.name for file in self.folder.glob("rank *")], ["rank 0 of 2", "rank 1 of 2"]
        )
