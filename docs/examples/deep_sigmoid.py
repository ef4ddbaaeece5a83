"""Ten layers of sigmoids, through which hardly any gradient gets back. With --tanh, it learns."""

import argparse

import torch
from torch import nn

WIDTH, CLASSES = 32, 4


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tanh", action="store_true", help="use tanh in place of the sigmoid")
    activation = nn.Tanh if parser.parse_args().tanh else nn.Sigmoid

    torch.manual_seed(0)
    model = nn.Sequential()
    for index in range(1, 11):
        model.add_module(f"fc{index}", nn.Linear(WIDTH, WIDTH))
        model.add_module(f"act{index}", activation())
    model.add_module("head", nn.Linear(WIDTH, CLASSES))
    optimizer = torch.optim.SGD(model.parameters(), lr=0.05, momentum=0.9)
    criterion = nn.CrossEntropyLoss()
    for _ in range(1000):
        inputs = torch.randn(64, WIDTH)
        optimizer.zero_grad()
        criterion(model(inputs), inputs[:, :CLASSES].argmax(1)).backward()
        optimizer.step()


if __name__ == "__main__":
    main()
