"""Trains a small PyTorch model under smdebug's own hook, which finds its configs in the environment."""

import sys

import smdebug.pytorch as smd
import torch


class Net(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.fc1 = torch.nn.Linear(16, 32)
        self.relu = torch.nn.ReLU()
        self.fc2 = torch.nn.Linear(32, 4)

    def forward(self, inputs):
        return self.fc2(self.relu(self.fc1(inputs)))


def main(training_steps, evaluation_steps):
    torch.set_num_threads(1)
    net, criterion = Net(), torch.nn.CrossEntropyLoss()
    hook = smd.Hook.create_from_json_file()
    hook.register_module(net)
    hook.register_loss(criterion)
    for mode, steps in ((smd.modes.TRAIN, training_steps), (smd.modes.EVAL, evaluation_steps)):
        hook.set_mode(mode)
        for _ in range(steps):
            loss = criterion(net(torch.randn(8, 16)), torch.randint(4, (8,)))
            if mode == smd.modes.TRAIN:
                loss.backward()
    hook.close()


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
