"""A PyTorch training to try the Profile view on. With --slow, it waits for its data.

Launch it with Record tensors, and press Profile now.
"""

import argparse
import itertools
import time

import torch
from torch.utils.data import DataLoader

FEATURES = 256


class Points:
    """Labelled by their largest of ten coordinates."""

    def __init__(self, seconds_to_fetch: float) -> None:
        self._points = torch.randn(8192, FEATURES)
        self._seconds_to_fetch = seconds_to_fetch

    def __len__(self) -> int:
        return len(self._points)

    def __getitem__(self, index: int) -> tuple[torch.Tensor, torch.Tensor]:
        if self._seconds_to_fetch:
            time.sleep(self._seconds_to_fetch)  # as one file for each sample on a network disk would
        return self._points[index], self._points[index, :10].argmax()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--slow", action="store_true", help="take 2 ms to fetch each sample")
    parser.add_argument("--steps", type=int, default=5000)
    arguments = parser.parse_args()

    torch.manual_seed(0)
    loader = DataLoader(Points(0.002 if arguments.slow else 0), batch_size=64, shuffle=True)
    model = torch.nn.Sequential(
        torch.nn.Linear(FEATURES, 1024),
        torch.nn.GELU(),
        torch.nn.Linear(1024, 1024),
        torch.nn.GELU(),
        torch.nn.Linear(1024, 10),
    )
    optimizer = torch.optim.Adam(model.parameters(), lr=1e-4)
    criterion = torch.nn.CrossEntropyLoss()
    batches = itertools.chain.from_iterable(itertools.repeat(loader))
    for inputs, labels in itertools.islice(batches, arguments.steps):
        optimizer.zero_grad()
        criterion(model(inputs), labels).backward()
        optimizer.step()


if __name__ == "__main__":
    main()
