"""A training that knows nothing of Stepwatch. It goes on until it is stopped."""

import itertools
import time

import torch
from torch.utils.data import DataLoader, TensorDataset


class Net(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.hidden = torch.nn.Linear(8, 16)
        self.output = torch.nn.Linear(16, 3)

    def forward(self, inputs):
        return self.output(self.hidden(inputs).relu())


points = torch.randn(640, 8)
loader = DataLoader(TensorDataset(points, points[:, :3].argmax(1)), batch_size=16, shuffle=True)
net = Net()
optimizer = torch.optim.SGD(net.parameters(), lr=0.05)
for _ in itertools.count():
    for inputs, labels in loader:
        optimizer.zero_grad()
        torch.nn.functional.cross_entropy(net(inputs), labels).backward()
        optimizer.step()
        time.sleep(0.01)
