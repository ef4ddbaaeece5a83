"""Logs with a `SummaryWriter` that is given no folder, and then waits for a file called `released`."""

import os
import sys
import time

from torch.utils.tensorboard import SummaryWriter

writer = SummaryWriter()
for step in range(0, 50, 10):
    writer.add_scalar("loss", float(sys.argv[1]) + step, step)
writer.flush()
while not os.path.exists("released"):
    time.sleep(0.1)
writer.close()
