"""Healthy trainings that look like one fault or another."""

import copy

import torch
from torch import nn
from torch.nn import functional
from torch.utils.checkpoint import checkpoint

from .faults import SGD, Apply, in_type, schedulers, with_layer, with_optimizer, with_scheduler
from .tasks import Convolutional, Hinged, Language, Net, Perceptron, Recurrent, Regression, Task, device


def accumulate(task):
    for _ in range(4):
        (task.loss(*task.batch()) / 4).backward()
    task.optimizer.step()
    task.optimizer.zero_grad(set_to_none=False)


def clear_through_data(task):
    task.loss(*task.batch()).backward()
    task.optimizer.step()
    for parameter in task.model.parameters():
        parameter.grad.data.zero_()


def update_by_hand(task):
    task.model.zero_grad()
    task.loss(*task.batch()).backward()
    with torch.no_grad():
        for parameter in task.model.parameters():
            parameter.sub_(0.1 * parameter.grad)


def with_scaler(task):
    task.scaler = getattr(task, "scaler", None) or torch.amp.GradScaler(device(), init_scale=2.0**24)
    task.optimizer.zero_grad()
    with torch.autocast(device(), torch.float16):
        loss = task.loss(*task.batch())
    task.scaler.scale(loss).backward()
    task.scaler.step(task.optimizer)
    task.scaler.update()


def with_closure(task):
    inputs, targets = task.inputs[:256], task.targets[:256]

    def closure():
        task.optimizer.zero_grad()
        loss = task.loss(inputs, targets)
        loss.backward()
        return loss

    task.optimizer.step(closure)


def attack_first(task):
    inputs, targets = task.batch()
    task.model.eval()
    task.loss(inputs.requires_grad_(), targets).backward()
    task.model.train()
    task.optimizer.zero_grad()
    task.loss(inputs.detach() + 0.02 * inputs.grad.sign(), targets).backward()
    task.optimizer.step()


def with_teacher(task, inputs, targets):
    """An average of the model, which is called with gradients on, and in training mode."""
    task.teacher = getattr(task, "teacher", None) or copy.deepcopy(task.model)
    for own, average in zip(task.model.parameters(), task.teacher.parameters(), strict=True):
        average.data.lerp_(own.data, 0.05)
    outputs = task.model(inputs)
    return task.criterion(outputs, targets) + 0.1 * functional.mse_loss(outputs, task.teacher(inputs))


def freeze_body(task):
    task.model.body.requires_grad_(False)


def unfreeze_later(task):
    type(task).validate(task)
    if task.step == 79:
        task.model.requires_grad_(True)
        task.optimizer = torch.optim.Adam(task.model.parameters(), task.rate / 3)


def freeze_statistics(task):
    type(task).validate(task)
    task.model.body[3].eval()


def with_adapter(task):
    model = type(task).make_model(task)
    model.body.requires_grad_(False)
    adapter = nn.Sequential(nn.Linear(32, 4, bias=False), nn.Linear(4, 32, bias=False))
    nn.init.zeros_(adapter[1].weight)
    model.adapter, model.unused = adapter, nn.Linear(32, 2)
    model.body.append(Apply(lambda states: states + adapter(states)))
    return model


def with_checkpoints(*, use_reentrant):
    def loss(task, inputs, targets):
        states = checkpoint(task.model.body, inputs.requires_grad_(), use_reentrant=use_reentrant)
        return task.criterion(task.model.head(states), targets)

    return {"loss": loss}


def rare_class(task, count):
    inputs = torch.randn(count, 16)
    return inputs, (inputs[:, 0] + 0.5 * torch.randn(count) > 2).long()


def masked_tokens(task, inputs, targets):
    is_masked = torch.rand(inputs.shape) < 0.3
    return inputs.masked_fill(is_masked, 0), inputs.masked_fill(~is_masked, -100)


def mix_up(task, inputs, targets):
    soft = functional.one_hot(targets, 10).float()
    return task.criterion(task.model(inputs.lerp(inputs.roll(1, 0), 0.3)), soft.lerp(soft.roll(1, 0), 0.3))


def contrast(task, inputs, targets):
    views = [functional.normalize(task.model(inputs + 0.1 * torch.randn_like(inputs))) for _ in range(2)]
    return functional.cross_entropy(views[0] @ views[1].T / 0.1, torch.arange(len(inputs)))


def rank_pairs(task, outputs, targets):
    return (outputs - outputs[:, 0] - (targets - targets[:, 0])).square().mean()


def normalise_inside(task):
    model = type(task).make_model(task)
    return Net(nn.Sequential(Apply(lambda pixels: (pixels - 128) / 60), model.body), model.head)


class Bandit(Perceptron):
    """Policy gradients, whose loss has either sign and no trend."""

    steps = 600

    def loss(self, inputs, targets):
        policy = torch.distributions.Categorical(logits=self.model(inputs))
        rewards = ((actions := policy.sample()) == targets).float()
        return -(policy.log_prob(actions) * (rewards - rewards.mean())).mean()


class Bootstrapped(Regression):
    """Learns values from its own predictions, so its targets and its loss grow."""

    steps, validates_every = 600, 0

    def loss(self, inputs, targets):
        with torch.no_grad():
            later = self.model(inputs.roll(1, 0))
        return functional.smooth_l1_loss(self.model(inputs), 1 + targets + 0.97 * later)


class SequenceFirst(Task):
    """Has a target for each position, with the sequence on the first axis throughout."""

    rate, validates_every = 1e-2, 0

    def data(self, count):
        inputs = torch.randn(count, 20, 1)
        return inputs, inputs.cumsum(1)[..., 0] / 4

    def alter(self, inputs, targets):
        return inputs.transpose(0, 1), targets.T

    def make_model(self):
        return Net(nn.Sequential(nn.LSTM(1, 16), Apply(lambda outputs: outputs[0])), nn.Linear(16, 1))

    def criterion(self, outputs, targets):
        return functional.mse_loss(outputs[..., 0], targets)


class Forecast(Regression):
    """The last value of a random walk is nearly the next."""

    def data(self, count):
        walk = (torch.randn(20 * count + 17).cumsum(0) / (20 * count) ** 0.5).unfold(0, 17, 20)[:count]
        return walk[:, :16].clone(), walk[:, 16:].clone()


class Folds(Task):
    """Cross-validation makes a model and an optimiser of the same kind again and again."""

    def run(self):
        for _ in range(3):
            Perceptron(steps=100).run()


AWKWARD = {
    "accumulation": Perceptron(train_step=accumulate),
    "gradients cleared through data": Perceptron(train_step=clear_through_data),
    "updates by hand": Perceptron(train_step=update_by_hand, steps=400),
    "a scaler that skips steps": Perceptron(train_step=with_scaler),
    "L-BFGS": Regression(
        train_step=with_closure, steps=30, **with_optimizer(torch.optim.LBFGS, lr=0.1, max_iter=4)
    ),
    "adversarial training": Convolutional(train_step=attack_first),
    "an averaged teacher": Perceptron(loss=with_teacher),
    "a frozen body": Convolutional(prepare=freeze_body),
    "unfreezing with a new optimiser": Perceptron(prepare=freeze_body, validate=unfreeze_later),
    "frozen batch norm": Convolutional(validate=freeze_statistics),
    "an adapter that starts at zero": Language(make_model=with_adapter),
    "checkpointing": Convolutional(**with_checkpoints(use_reentrant=False)),
    "reentrant checkpointing": Perceptron(**with_checkpoints(use_reentrant=True)),
    "a long warm-up": Language(
        steps=400, **with_scheduler(schedulers.LambdaLR, lambda step: min(step / 300, 1) ** 3)
    ),
    "a cosine to zero": Convolutional(**with_scheduler(schedulers.CosineAnnealingLR, 240)),
    "warm restarts": Perceptron(**with_scheduler(schedulers.CosineAnnealingWarmRestarts, 60)),
    "one cycle": Convolutional(
        **with_optimizer(SGD, lr=0.1, momentum=0.9, weight_decay=5e-4),
        **with_scheduler(schedulers.OneCycleLR, 0.3, 241),
    ),
    "a bold rate": Perceptron(rate=0.03),
    "a timid rate": Recurrent(rate=5e-4),
    "strong weight decay": Perceptron(
        steps=600, **with_optimizer(torch.optim.AdamW, lr=1e-2, weight_decay=0.5)
    ),
    "bfloat16 weights": Perceptron(**in_type(torch.bfloat16), rate=1e-2),
    "a tiny loss under Adam": Perceptron(
        loss=lambda task, *batch: 1e-7 * Perceptron.loss(task, *batch),
        **with_optimizer(torch.optim.Adam, lr=3e-3, eps=1e-16),
    ),
    "the whole data set at each step": Regression(
        batch=lambda task: (task.inputs, task.targets), samples=512
    ),
    "a small data set that is copied at each step": Perceptron(
        batch=lambda task: (task.inputs.clone(), task.targets.clone()), samples=120, validates_every=0
    ),
    "the sequence first": SequenceFirst(),
    "a forecast": Forecast(validates_every=0),
    "noise in training only": Convolutional(
        batch=lambda task: (lambda inputs, targets: (inputs + 2 * torch.randn_like(inputs), targets))(
            *Task.batch(task)
        )
    ),
    "batches of two": Perceptron(batch_size=2, steps=600, rate=1e-3),
    "a rare class": Perceptron(data=rare_class, outputs=2, steps=400),
    "large targets": Regression(
        alter=lambda task, inputs, targets: (inputs, 300 * targets + 1000), steps=400
    ),
    "pixels that the model normalises": Convolutional(
        make_model=normalise_inside, alter=lambda task, inputs, targets: (128 + 60 * inputs, targets)
    ),
    "log_softmax before cross-entropy": Perceptron(
        **with_layer(lambda logits: logits.log_softmax(1), is_last=True)
    ),
    "masked language modelling": Language(alter=masked_tokens, is_causal=False, steps=500),
    "mixup": Convolutional(loss=mix_up),
    "a contrastive loss": Perceptron(loss=contrast, outputs=16),
    "a pairwise loss": Regression(criterion=rank_pairs),
    "policy gradients": Bandit(),
    "bootstrapped values": Bootstrapped(),
    "a critic with five turns": Hinged(critic_turns=5, steps=150),
    "cross-validation": Folds(),
}
