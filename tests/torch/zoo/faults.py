"""Each entry has the rule that must head its story, words of its message, and the trainings that have it."""

import io
import warnings
from typing import NamedTuple

import torch
from torch import nn
from torch.nn import functional

from .tasks import (
    Adversarial,
    Attentive,
    Convolutional,
    ConvolutionalVariational,
    Embeddings,
    Experts,
    Hinged,
    Language,
    Net,
    Perceptron,
    Recurrent,
    Regression,
    Variational,
    WrittenOut,
    device,
)


class Fault(NamedTuple):
    rule: str
    words: str  # a pattern
    kinds: tuple
    changes: dict
    twin: dict | None = None  # what the healthy twin changes, if anything


class Apply(nn.Module):
    def __init__(self, function):
        super().__init__()
        self.function = function

    def forward(self, inputs):
        return self.function(inputs)


def with_layer(function, *, is_last=False):
    """Puts it in front of the head, or behind."""

    def make_model(task):
        model = type(task).make_model(task)
        if is_last:
            return Net(model.body, nn.Sequential(model.head, Apply(function)))
        return Net(nn.Sequential(model.body, Apply(function)), model.head)

    return {"make_model": make_model}


def with_optimizer(kind, **settings):
    return {"make_optimizer": lambda task: kind(task.model.parameters(), **settings)}


def with_scheduler(kind, *settings):
    return {"make_scheduler": lambda task: kind(task.optimizer, *settings)}


def with_weights(initialise):
    def prepare(task):
        for weight in task.model.parameters():
            if weight.dim() > 1:
                initialise(weight)

    return {"prepare": prepare}


def in_type(dtype):
    def alter(task, inputs, targets):
        return (inputs.to(dtype) if inputs.is_floating_point() else inputs), targets

    return {"make_model": lambda task: type(task).make_model(task).to(dtype), "alter": alter}


def never_clear(task):
    task.loss(*task.batch()).backward()
    task.optimizer.step()


def never_step(task):
    task.optimizer.zero_grad()
    task.loss(*task.batch()).backward()


def never_backward(task):
    task.optimizer.zero_grad()
    task.loss(*task.batch())
    task.optimizer.step()


def clear_too_late(task):
    task.loss(*task.batch()).backward()
    task.optimizer.zero_grad()
    task.optimizer.step()


def clip_to_nothing(task):
    task.optimizer.zero_grad()
    task.loss(*task.batch()).backward()
    nn.utils.clip_grad_norm_(task.model.parameters(), 1e-5)
    task.optimizer.step()


def replace_head(task):
    task.model.head = nn.Linear(task.model.head.in_features, task.model.head.out_features)


def hide_in_list(task):
    model = type(task).make_model(task)
    hidden = [nn.Linear(model.head.in_features, model.head.in_features)]
    return Net(nn.Sequential(model.body, Apply(hidden[0].__call__)), model.head)


def stay_in_eval_mode(task):
    type(task).validate(task)
    task.model.eval()


def validate_in_training_mode(task):
    with torch.no_grad():
        task.loss(*task.held_out)


def resume(*, loads_optimizer):
    def validate(task):
        type(task).validate(task)
        if task.step == 119:
            file = io.BytesIO()
            torch.save({"model": task.model.state_dict(), "optimizer": task.optimizer.state_dict()}, file)
            task.model = task.make_model()
            task.optimizer = task.make_optimizer()
            checkpoint = torch.load(io.BytesIO(file.getvalue()))
            task.model.load_state_dict(checkpoint["model"])
            if loads_optimizer:
                task.optimizer.load_state_dict(checkpoint["optimizer"])

    return {"validate": validate}


def renew_optimizer(task):
    type(task).validate(task)
    task.optimizer = task.make_optimizer()


def flat_targets(loss):
    def criterion(task, outputs, targets):
        with warnings.catch_warnings(action="ignore"):
            return loss(outputs, targets[:, 0])

    return {"criterion": criterion}


def nan_at(step):
    def alter(task, inputs, targets):
        if task.step == step:
            inputs[3].view(-1)[1] = torch.nan
        return inputs, targets

    return {"alter": alter}


def reseeded(task):
    torch.manual_seed(0)
    return type(task).batch(task)


def sort_by_class(task):
    task.targets, order = task.targets.sort()
    task.inputs = task.inputs[order]


def in_order(task):
    start = task.step * task.batch_size % (task.samples - task.batch_size)
    return task.inputs[start : start + task.batch_size], task.targets[start : start + task.batch_size]


def leak_target(task, inputs, targets):
    inputs = inputs.clone()
    inputs[:, 5] = targets.flatten()
    return inputs, targets


def naive_entropy(task, outputs, targets):
    return -(functional.one_hot(targets, outputs.shape[1]) * (100 * outputs).softmax(1).log()).sum(1).mean()


def ignore_all_at(step):
    return {
        "alter": lambda task, inputs, targets: (inputs, targets * 0 - 100 if task.step == step else targets)
    }


def in_float16(task, inputs, targets):
    with torch.autocast(device(), torch.float16):
        return task.criterion(task.model(inputs).float(), targets)


def overflow_later(task):
    """A gain that grows, as the activations of a large model do."""
    model = type(task).make_model(task)
    gain = (
        Apply(lambda states: states * 1.1**task.step),
        nn.Linear(model.head.in_features, 32),
        nn.LayerNorm(32),
    )
    return Net(nn.Sequential(model.body, *gain), nn.Linear(32, model.head.out_features))


def kill_units(task):
    for layer in task.model.body.modules():
        if isinstance(layer, (nn.Linear, nn.BatchNorm2d)):
            layer.bias.data[1:] = -6


def sigmoid_stack(task):
    layers = [layer for _ in range(12) for layer in (nn.Linear(16, 16), nn.Sigmoid())]
    return Net(nn.Sequential(*layers), nn.Linear(16, task.outputs))


def tanh_net(task):
    return Net(nn.Sequential(nn.Linear(16, 64), nn.Tanh()), nn.Linear(64, task.outputs))


def saturate(task):
    task.model.body[0].bias.data += 12


def grow_logits(task):
    """Queries and keys learn far faster than the rest."""
    own = task.model.body[1].qkv.weight
    rest = [each for each in task.model.parameters() if each is not own]
    return torch.optim.Adam([{"params": rest}, {"params": [own], "lr": 0.3}], task.rate)


def with_experts(*, balance, head_start):
    def make_model(task):
        model = type(task).make_model(task)
        task.experts = Experts(model.head.in_features)
        task.experts.router.bias.data[0] += head_start
        return Net(nn.Sequential(model.body, task.experts), model.head)

    def loss(task, inputs, targets):
        return type(task).loss(task, inputs, targets) + balance * task.experts.imbalance

    return {"make_model": make_model, "loss": loss, "batch_size": 64}


def hoard(task):
    type(task).train_step(task)
    task.kept = [*getattr(task, "kept", ()), torch.ones(200_000, device="cpu")]


def wrong_labels_from(step):
    def alter(task, inputs, targets):
        return inputs, targets.roll(1, 0) if task.step >= step else targets

    return {"alter": alter}


def validate_on_raw_pixels(task):
    task.held_out = 128 + 60 * task.held_out[0], task.held_out[1]


def over_tokens(task):
    encoder = nn.TransformerEncoderLayer(32, 2, 32, batch_first=task.batch_first)
    mask = nn.Transformer.generate_square_subsequent_mask(12 if task.batch_first else 16)
    model = Net(nn.Sequential(Embeddings(), Apply(lambda states: encoder(states, mask))), nn.Linear(32, 24))
    model.encoder = encoder
    return model


SGD = torch.optim.SGD
CLASSIFIERS = (Perceptron, Convolutional)
MIXED = (Perceptron, Language)
schedulers = torch.optim.lr_scheduler

FAULTS = {
    "gradients never cleared": Fault(
        "gradients_not_cleared",
        r"never cleared.*faults.py:\d+.*zero_grad",
        MIXED,
        {"train_step": never_clear},
    ),
    "no optimiser step": Fault("no_optimizer_step", r"optimizer.step\(\)", MIXED, {"train_step": never_step}),
    "no backward pass": Fault("no_optimizer_step", r"backward\(\)", MIXED, {"train_step": never_backward}),
    "gradients cleared before the step": Fault(
        "no_optimizer_step", "zero_grad.*between", CLASSIFIERS, {"train_step": clear_too_late}
    ),
    "head in no optimiser": Fault(
        "not_optimized", "Net_head.* no optimiser", MIXED, {"prepare": replace_head}
    ),
    "body in no optimiser": Fault(
        "not_optimized",
        "Net_body.* no optimiser",
        CLASSIFIERS,
        {"make_optimizer": lambda task: torch.optim.Adam(task.model.head.parameters(), task.rate)},
    ),
    "layer in a plain list": Fault("not_optimized", "ModuleList", MIXED, {"make_model": hide_in_list}),
    "detached layer": Fault("cut_off_layer", "Net_body.*cut off.*detach", MIXED, with_layer(torch.detach)),
    "training in eval mode": Fault(
        "training_in_eval_mode",
        r"step 40.* eval mode.*model.train\(\)",
        CLASSIFIERS,
        {"validate": stay_in_eval_mode},
    ),
    "validating in training mode": Fault(
        "validating_in_training_mode",
        r"training mode.*model.eval\(\)",
        CLASSIFIERS,
        {"validate": validate_in_training_mode},
    ),
    "schedule ends early": Fault(
        "learning_rate_zero",
        "scheduler",
        MIXED,
        with_scheduler(schedulers.LinearLR, 1, 0, 20),
        with_scheduler(schedulers.LinearLR, 1, 0, 240),
    ),
    "scheduler stepped for each batch": Fault(
        "learning_rate_zero", "scheduler", (Regression, Recurrent), with_scheduler(schedulers.StepLR, 5)
    ),
    "optimiser state lost on resume": Fault(
        "optimizer_state_lost",
        "step 120.*load_state_dict",
        MIXED,
        resume(loads_optimizer=False),
        resume(loads_optimizer=True),
    ),
    "optimiser made anew each epoch": Fault(
        "optimizer_state_lost", "made anew", CLASSIFIERS, {"validate": renew_optimizer}
    ),
    "softmax before cross-entropy": Fault(
        "loss_input",
        r"softmax.*cross-entropy.*faults.py:\d+",
        MIXED,
        with_layer(lambda logits: logits.softmax(-1), is_last=True),
    ),
    "logits into NLL": Fault(
        "loss_input",
        "log_softmax",
        CLASSIFIERS,
        {"criterion": lambda task, outputs, targets: functional.nll_loss(outputs, targets)},
    ),
    "sigmoid before BCE with logits": Fault(
        "loss_input",
        "sigmoid",
        (Regression, Recurrent),
        {
            "criterion": lambda task, outputs, targets: functional.binary_cross_entropy_with_logits(
                outputs[:, 0].sigmoid(), (targets.flatten() > 0).float()
            )
        },
    ),
    "MSE that broadcasts": Fault(
        "loss_broadcast",
        r"broadcast.*\[32, 1\].*\[32, 32\]",
        (Regression,),
        flat_targets(functional.mse_loss),
    ),
    "written-out loss that broadcasts": Fault(
        "loss_broadcast",
        "broadcast",
        (Recurrent, Convolutional),
        {"criterion": lambda task, outputs, targets: (outputs[:, :1] - targets).abs().mean()},
    ),
    "negated loss": Fault(
        "loss_input",
        "minus",
        MIXED,
        {"loss": lambda task, inputs, targets: -type(task).loss(task, inputs, targets)},
    ),
    "targets out of the output's range": Fault(
        "loss_input",
        "never reach",
        (Regression, Recurrent),
        {
            "criterion": lambda task, outputs, targets: functional.mse_loss(
                outputs[:, 0].sigmoid(), 5.0 * targets.flatten()
            )
        },
    ),
    "no causal mask": Fault("leaked_targets", "causal mask", (Language, WrittenOut), {"is_causal": False}),
    "labels not shifted": Fault(
        "leaked_targets",
        "shift",
        (Language, WrittenOut),
        {"alter": lambda task, inputs, targets: (inputs, inputs)},
    ),
    "labels shifted twice": Fault(
        "loss_input",
        "shifted twice",
        (Language, WrittenOut),
        {"alter": lambda task, inputs, targets: (inputs, functional.pad(targets[:, 1:], (0, 1), value=-100))},
    ),
    "ReLU on the logits": Fault(
        "loss_input", "ReLU.*logits", CLASSIFIERS, with_layer(torch.relu, is_last=True)
    ),
    "validation data not normalised": Fault(
        "validation_inputs",
        "validation data is not normalised",
        CLASSIFIERS,
        {"prepare": validate_on_raw_pixels},
    ),
    "tokens and batch swapped": Fault(
        "swapped_axes",
        "batch_first",
        (Language,),
        {"make_model": over_tokens, "batch_first": False, "validates_every": 0},
        {"make_model": over_tokens, "batch_first": True},
    ),
    "target among the features": Fault(
        "leaked_targets", "feature 5", (Perceptron, Regression), {"alter": leak_target}
    ),
    "unscaled inputs": Fault(
        "input_scale",
        "not normalised",
        CLASSIFIERS,
        {"alter": lambda task, inputs, targets: (128 + 60 * inputs, targets)},
    ),
    "inputs scaled twice": Fault(
        "input_scale",
        "not normalised",
        (Perceptron, Recurrent),
        {"alter": lambda task, inputs, targets: (inputs / 1000, targets)},
    ),
    "NaN in a batch": Fault("non_finite", "step 73.* batch", CLASSIFIERS, nan_at(73)),
    "the same batch": Fault("repeated_batch", "same batch", MIXED, {"batch": reseeded}),
    "data sorted by class": Fault(
        "unshuffled_data", "shuffle", CLASSIFIERS, {"prepare": sort_by_class, "batch": in_order}
    ),
    "labels unrelated to inputs": Fault(
        "chance_level", "labels.*unrelated", (*CLASSIFIERS, Regression, Language), wrong_labels_from(0)
    ),
    "labels go wrong later": Fault(
        "chance_level", "thrown back", CLASSIFIERS, {**wrong_labels_from(100), "steps": 400}
    ),
    "batch and sequence swapped": Fault(
        "swapped_axes", "batch_first", (Recurrent, Attentive), {"batch_first": False}
    ),
    "logarithm of zero": Fault(
        "non_finite", r"log.* zero.*faults.py:\d+", CLASSIFIERS, {"criterion": naive_entropy, "rate": 0.02}
    ),
    "root of a negative number": Fault(
        "non_finite",
        r"sqrt.*negative.*faults.py:\d+",
        MIXED,
        with_layer(lambda states: (states - 0.1).sqrt()),
    ),
    "slope of a root at zero": Fault(
        "non_finite",
        "backward.*sqrt",
        CLASSIFIERS,
        with_layer(lambda states: states + (states - states[0]).square().sum(1, True).sqrt() / 10),
    ),
    "all labels ignored": Fault("non_finite", "step 50.*ignored", MIXED, ignore_all_at(50)),
    "float16 overflow": Fault(
        "non_finite",
        "float16.*overflow|overflow.*float16",
        MIXED,
        {"make_model": overflow_later, "loss": in_float16},
    ),
    "Adam in float16": Fault("non_finite", "float16.*eps", MIXED, {**in_type(torch.float16), "steps": 60}),
    "updates lost to bfloat16": Fault(
        "updates_lost", "bfloat16", MIXED, {**in_type(torch.bfloat16), "rate": 2e-5}
    ),
    "rate too high for Adam": Fault("learning_rate_high", "too high", (*MIXED, Convolutional), {"rate": 1.0}),
    "rate too high for SGD": Fault(
        "learning_rate_high", "too high", (Regression, Perceptron), with_optimizer(SGD, lr=3, momentum=0.9)
    ),
    "rate too low": Fault("learning_rate_low", "too low", (*MIXED, Regression), {"rate": 1e-7}),
    "gradients clipped to nothing": Fault(
        "learning_rate_low",
        "clip",
        CLASSIFIERS,
        {"train_step": clip_to_nothing, **with_optimizer(SGD, lr=0.1)},
    ),
    "weight decay crushes the weights": Fault(
        "weight_decay", "Weight decay", (*MIXED, Regression), with_optimizer(SGD, lr=0.05, weight_decay=1)
    ),
    "weight decay under Adam": Fault(
        "weight_decay", "Weight decay", CLASSIFIERS, with_optimizer(torch.optim.Adam, lr=3e-3, weight_decay=2)
    ),
    "weight decay that leaves a little": Fault(
        "weight_decay",
        "Weight decay",
        (Perceptron,),
        with_optimizer(torch.optim.Adam, lr=3e-3, weight_decay=0.12),
    ),
    "dead units": Fault("dead_relu", "dead", CLASSIFIERS, {"prepare": kill_units}),
    "saturated units": Fault(
        "saturated_activation",
        "saturated",
        (Perceptron, Regression),
        {"make_model": tanh_net, "prepare": saturate},
        {"make_model": tanh_net},
    ),
    "deep sigmoids": Fault(
        "vanishing_gradient",
        "sigmoid",
        (Perceptron, Regression),
        {"make_model": sigmoid_stack, **with_optimizer(SGD, lr=0.05)},
    ),
    "weights all zero": Fault(
        "poor_initialization", "all weights", CLASSIFIERS, with_weights(nn.init.zeros_)
    ),
    "weights far too large": Fault(
        "poor_initialization", "multiplies", (Perceptron, Regression), with_weights(nn.init.normal_)
    ),
    "dropout of 0.95": Fault(
        "heavy_dropout",
        "95 %",
        MIXED,
        {"prepare": lambda task: task.model.body.append(nn.Dropout(0.95))},
    ),
    "growing attention logits": Fault(
        "attention_logits", "attention logits", (Language, WrittenOut), {"make_optimizer": grow_logits}
    ),
    "collapse of experts": Fault(
        "collapse",
        "expert",
        CLASSIFIERS,
        with_experts(balance=0, head_start=2),
        with_experts(balance=0.1, head_start=0),
    ),
    "collapse of a VAE's latent": Fault(
        "collapse", "posterior collapse", (Variational, ConvolutionalVariational), {"beta": 5}
    ),
    "collapse of a GAN": Fault(
        "collapse", "mode collapse", (Adversarial, Hinged), {"rate": 1e-2, "critic_rate": 2e-5, "steps": 240}
    ),
    "a discriminator that has won": Fault(
        "collapse", "discriminator has won", (Adversarial,), {"rate": 1e-6, "critic_rate": 1e-2, "steps": 240}
    ),
    "host memory grows": Fault("host_memory_growth", "every step", MIXED, {"train_step": hoard}),
}
