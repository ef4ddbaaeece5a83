"""Train a small neural network to tell three interleaved spirals apart, logging through stepwatch_hook."""

from __future__ import annotations

import argparse
import math
import random
import sys
import time

from network import Matrix, Net, accuracy, cross_entropy

from stepwatch_hook import Hook, Mode

CLASSES = 3
LAYER_SIZES = [2, 16, 16, 16, CLASSES]
BATCH_SIZE = 32
VALIDATE_EVERY = 25
NON_FINITE_PATIENCE = 75


def spirals(count: int, rng: random.Random) -> tuple[Matrix, list[int]]:
    points, labels = [], [index % CLASSES for index in range(count)]
    for label in labels:
        radius = rng.uniform(0.1, 2)
        angle = 2 * math.pi * label / CLASSES + 3 * radius + rng.gauss(0, 0.4)
        points.append([radius * math.cos(angle), radius * math.sin(angle)])
    return points, labels


def learning_rate(step: int, options: argparse.Namespace) -> float:
    """Rises to --lr over the warm-up, then falls along a cosine."""
    if step < options.warmup:
        return float(options.lr * ((step + 1) / options.warmup) ** 2)
    progress = (step - options.warmup) / (options.steps - options.warmup)
    return float(options.lr * (1 + math.cos(math.pi * progress)) / 2)


def log_tensors(hook: Hook, net: Net, loss: float, mode: Mode) -> None:
    """Offers everything in the order of execution, under the names smdebug gives a PyTorch model."""
    layers = list(enumerate(net.layers, start=1))
    for number, layer in layers:
        hook.log_tensor(f"Net_fc{number}.weight", layer.weight)
        hook.log_tensor(f"Net_fc{number}.bias", layer.bias)
    for number, layer in layers:
        hook.log_tensor(f"fc{number}_input_0", layer.input)
        hook.log_tensor(f"fc{number}_output_0", layer.output)
    hook.log_tensor("CrossEntropyLoss_output_0", loss)
    for number, layer in reversed(layers) if mode is Mode.TRAIN else []:
        hook.log_tensor(f"gradient/Net_fc{number}.weight", layer.weight_gradient)
        hook.log_tensor(f"gradient/Net_fc{number}.bias", layer.bias_gradient)


def train_step(hook: Hook, net: Net, batch: tuple[Matrix, list[int]], rate: float, step: int) -> float:
    with hook.step(Mode.TRAIN):
        loss, gradient = cross_entropy(net.forward(batch[0]), batch[1])
        net.backward(gradient)
        log_tensors(hook, net, loss, Mode.TRAIN)
    net.update(rate)
    hook.log_scalar("train/loss", loss, step)
    hook.log_scalar("train/learning_rate", rate, step)
    hook.log_scalar("train/grad_norm", net.gradient_norm(), step)
    return loss


def validate(hook: Hook, net: Net, data: tuple[Matrix, list[int]], step: int) -> tuple[float, float]:
    with hook.step(Mode.EVAL):
        logits = net.forward(data[0])
        loss, _ = cross_entropy(logits, data[1])
        log_tensors(hook, net, loss, Mode.EVAL)
    correct = accuracy(logits, data[1])
    hook.log_scalar("val/loss", loss, step)
    hook.log_scalar("val/accuracy", correct, step)
    return loss, correct


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter
    )
    parser.add_argument("--lr", type=float, default=0.03, help="peak learning rate")
    parser.add_argument("--steps", type=int, default=2500, help="training steps")
    parser.add_argument("--warmup", type=int, default=100, help="steps until the peak learning rate")
    parser.add_argument("--seed", type=int, default=0, help="seed for the data and the weights")
    parser.add_argument("--pace", type=float, default=25, help="most steps a second; 0 for full speed")
    return parser.parse_args()


def main() -> int:
    options = parse_options()
    rng = random.Random(options.seed)
    points, labels = spirals(1500, rng)
    validation = spirals(240, rng)
    net = Net(LAYER_SIZES, rng)
    hook = Hook()
    print(f"Training a {'-'.join(map(str, LAYER_SIZES))} network on {len(points)} points", flush=True)

    diverged_at = None
    for step in range(options.steps):
        started = time.monotonic()
        chosen = rng.sample(range(len(points)), BATCH_SIZE)
        rate = learning_rate(step, options)
        loss = train_step(hook, net, ([points[i] for i in chosen], [labels[i] for i in chosen]), rate, step)

        if step % VALIDATE_EVERY == 0 or step == options.steps - 1:
            val_loss, correct = validate(hook, net, validation, step)
            print(
                f"step {step:5}/{options.steps}  lr {rate:<9.3g}  loss {loss:<10.4g}"
                f"  val loss {val_loss:<10.4g}  val accuracy {correct:6.1%}",
                flush=True,
            )
        if diverged_at is None and not math.isfinite(loss):
            diverged_at = step
            print(f"The loss is {loss} at step {step}, with a learning rate of {rate:.3g}", flush=True)
        if diverged_at is not None and step - diverged_at >= NON_FINITE_PATIENCE:
            break
        if options.pace > 0:
            time.sleep(max(0, started + 1 / options.pace - time.monotonic()))

    if diverged_at is not None:
        print(
            f"Diverged: the loss has not been finite since step {diverged_at}. Lower --lr.", file=sys.stderr
        )
        return 1
    print("Finished")
    return 0


if __name__ == "__main__":
    sys.exit(main())
