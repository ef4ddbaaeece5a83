"""A multilayer perceptron with its backward pass and optimiser, on plain lists."""

from __future__ import annotations

import math
import random
from collections.abc import Iterable
from operator import mul
from typing import List

Matrix = List[List[float]]

# Leaky, so that too high a learning rate blows the network up instead of silencing it.
LEAK = 0.1
MOMENTUM = 0.9


def dot(left: Iterable[float], right: Iterable[float]) -> float:
    return float(sum(map(mul, left, right)))


class Linear:
    def __init__(self, inputs: int, outputs: int, rng: random.Random) -> None:
        self.weight = [[rng.gauss(0, math.sqrt(2 / inputs)) for _ in range(inputs)] for _ in range(outputs)]
        self.bias = [0.0] * outputs
        self.weight_gradient = [[0.0] * inputs for _ in range(outputs)]
        self.bias_gradient = [0.0] * outputs
        self.input: Matrix = []
        self.output: Matrix = []
        self._velocity = [[0.0] * len(row) for row in (*self.weight, self.bias)]

    def forward(self, batch: Matrix) -> Matrix:
        self.input = batch
        self.output = [[dot(row, x) + bias for row, bias in zip(self.weight, self.bias)] for x in batch]
        return self.output

    def backward(self, gradient: Matrix) -> Matrix:
        """Takes the loss's gradient for the output, keeps that for the parameters, returns the input's."""
        by_output, by_input = list(zip(*gradient)), list(zip(*self.input))
        self.weight_gradient = [[dot(g, x) for x in by_input] for g in by_output]
        self.bias_gradient = [sum(g) for g in by_output]
        columns = list(zip(*self.weight))
        return [[dot(g, column) for column in columns] for g in gradient]

    def gradient_rows(self) -> Matrix:
        return [*self.weight_gradient, self.bias_gradient]

    def update(self, learning_rate: float) -> None:
        """One step of gradient descent with momentum."""
        for row, gradient, velocity in zip((*self.weight, self.bias), self.gradient_rows(), self._velocity):
            velocity[:] = [MOMENTUM * v + g for v, g in zip(velocity, gradient)]
            row[:] = [value - learning_rate * v for value, v in zip(row, velocity)]


class Net:
    def __init__(self, sizes: list[int], rng: random.Random) -> None:
        self.layers = [Linear(inputs, outputs, rng) for inputs, outputs in zip(sizes, sizes[1:])]

    def forward(self, batch: Matrix) -> Matrix:
        for layer in self.layers[:-1]:
            batch = [[z if z > 0 else LEAK * z for z in row] for row in layer.forward(batch)]
        return self.layers[-1].forward(batch)

    def backward(self, gradient: Matrix) -> None:
        gradient = self.layers[-1].backward(gradient)
        for layer in reversed(self.layers[:-1]):
            pairs = zip(gradient, layer.output)
            gradient = layer.backward([[g if z > 0 else LEAK * g for g, z in zip(*pair)] for pair in pairs])

    def gradient_norm(self) -> float:
        return math.sqrt(sum(dot(row, row) for layer in self.layers for row in layer.gradient_rows()))

    def update(self, learning_rate: float) -> None:
        for layer in self.layers:
            layer.update(learning_rate)


def cross_entropy(logits: Matrix, labels: list[int]) -> tuple[float, Matrix]:
    """The mean loss, and its gradient for the logits."""
    loss, gradient = 0.0, []
    for row, label in zip(logits, labels):
        top = max(row)
        odds = [math.exp(z - top) for z in row]
        total = sum(odds)
        loss += math.log(total) + (top - row[label])
        gradient.append([(odd / total - (index == label)) / len(labels) for index, odd in enumerate(odds)])
    return loss / len(labels), gradient


def accuracy(logits: Matrix, labels: list[int]) -> float:
    return sum(row.index(max(row)) == label for row, label in zip(logits, labels)) / len(labels)
