"""Five kinds of model, each with data that it can learn, and the plain loop that trains them."""

import math

import torch
from torch import nn
from torch.nn import functional


def device():
    return torch.empty(0).device.type


def fixed(*shape, seed=1):
    return torch.randn(*shape, generator=torch.Generator().manual_seed(seed), device="cpu").to(device())


class Task:
    """A fault replaces one of these attributes or methods."""

    steps, batch_size, samples, rate = 240, 32, 4000, 3e-3
    validates_every = 40

    def __init__(self, **changes):
        self.step = 0
        for name, value in changes.items():
            setattr(self, name, value.__get__(self) if callable(value) else value)

    def make_optimizer(self):
        return torch.optim.Adam(self.model.parameters(), self.rate)

    def make_scheduler(self):
        return None

    def prepare(self):
        """Between making the optimiser and the first step."""

    def alter(self, inputs, targets):
        return inputs, targets

    def batch(self):
        chosen = torch.randint(self.samples, (self.batch_size,))
        return self.alter(self.inputs[chosen], self.targets[chosen])

    def criterion(self, outputs, targets):
        return functional.cross_entropy(outputs, targets)

    def loss(self, inputs, targets):
        return self.criterion(self.model(inputs), targets)

    def train_step(self):
        self.optimizer.zero_grad()
        self.loss(*self.batch()).backward()
        self.optimizer.step()

    def validate(self):
        self.model.eval()
        with torch.no_grad():
            self.loss(*self.alter(*self.held_out))
        self.model.train()

    def run(self):
        self.inputs, self.targets = self.data(self.samples)
        self.held_out = self.data(128)
        self.model = self.make_model()
        self.optimizer = self.make_optimizer()
        self.scheduler = self.make_scheduler()
        self.prepare()
        for step in range(self.steps):
            self.step = step
            self.train_step()
            if self.scheduler is not None:
                self.scheduler.step()
            if self.validates_every and (self.step + 1) % self.validates_every == 0:
                self.validate()


class Net(nn.Module):
    def __init__(self, body, head):
        super().__init__()
        self.body, self.head = body, head

    def forward(self, inputs):
        return self.head(self.body(inputs))


class Perceptron(Task):
    outputs = 4

    def data(self, count):
        inputs = torch.randn(count, 16)
        return inputs, (inputs @ fixed(16, 4)).argmax(1)

    def make_model(self):
        layers = nn.Linear(16, 64), nn.ReLU(), nn.Dropout(0.1), nn.Linear(64, 64), nn.ReLU()
        return Net(nn.Sequential(*layers), nn.Linear(64, self.outputs))


class Regression(Perceptron):
    outputs = 1

    def data(self, count):
        inputs = torch.randn(count, 16)
        return inputs, (inputs @ fixed(16, 1) / 4).sin() + 0.1 * torch.randn(count, 1)

    def criterion(self, outputs, targets):
        return functional.mse_loss(outputs, targets)


class Convolutional(Task):
    def data(self, count):
        labels = torch.randint(10, (count,))
        return (0.5 * fixed(10, 1, 8, 8)[labels] + torch.randn(count, 1, 8, 8)), labels

    def make_model(self):
        first = nn.Conv2d(1, 8, 3, padding=1), nn.ReLU()
        second = nn.Conv2d(8, 8, 3, stride=2, padding=1), nn.BatchNorm2d(8), nn.ReLU()
        return Net(nn.Sequential(*first, *second, nn.Flatten()), nn.Linear(128, 10))


class LastState(nn.Module):
    def __init__(self, batch_first):
        super().__init__()
        self.lstm = nn.LSTM(4, 16, batch_first=batch_first)

    def forward(self, inputs):
        return self.lstm(inputs)[0][:, -1]


class Recurrent(Task):
    batch_first, rate = True, 1e-2

    def data(self, count):
        inputs = torch.randn(count, 6, 4)
        return inputs, inputs.sum(1).argmax(1)

    def make_model(self):
        return Net(LastState(self.batch_first), nn.Linear(16, 4))


class Attentive(Recurrent):
    rate = 3e-3

    def make_model(self):
        encoder = nn.TransformerEncoderLayer(16, 2, 32, batch_first=self.batch_first)
        return Net(nn.Sequential(nn.Linear(4, 16), encoder, nn.Flatten()), nn.Linear(96, 4))


class Block(nn.Module):
    def __init__(self, attend):
        super().__init__()
        self.attend = attend
        self.norm, self.qkv, self.out = nn.LayerNorm(32), nn.Linear(32, 96), nn.Linear(32, 32)
        self.mlp = nn.Sequential(
            nn.LayerNorm(32), nn.Linear(32, 64), nn.GELU(), nn.Dropout(0.05), nn.Linear(64, 32)
        )

    def forward(self, states):
        heads = self.qkv(self.norm(states)).unflatten(-1, (3, 2, 16)).permute(2, 0, 3, 1, 4)
        states = states + self.out(self.attend(*heads).transpose(1, 2).flatten(2))
        return states + self.mlp(states)


class Embeddings(nn.Module):
    def __init__(self):
        super().__init__()
        self.tokens, self.positions = nn.Embedding(24, 32), nn.Parameter(0.1 * torch.randn(12, 32))

    def forward(self, tokens):
        return self.tokens(tokens) + self.positions


class Language(Task):
    """Predicts the next token of a Markov chain."""

    batch_size, is_causal = 16, True

    def data(self, count):
        chances, tokens = (2.5 * fixed(24, 24)).softmax(1), [torch.randint(24, (count,))]
        for _ in range(12):
            tokens.append(chances[tokens[-1]].multinomial(1)[:, 0])
        text = torch.stack(tokens, 1)
        return text[:, :-1], text[:, 1:]

    def attend(self, queries, keys, values):
        return functional.scaled_dot_product_attention(queries, keys, values, is_causal=self.is_causal)

    def make_model(self):
        body = nn.Sequential(Embeddings(), Block(self.attend), nn.LayerNorm(32))
        return Net(body, nn.Linear(32, 24))

    def criterion(self, outputs, targets):
        return functional.cross_entropy(outputs.flatten(0, 1), targets.flatten())


class WrittenOut(Language):
    """With attention as it is written by hand."""

    scale = 1 / math.sqrt(16)

    def attend(self, queries, keys, values):
        logits = queries @ keys.mT * self.scale
        if self.is_causal:
            logits = logits.masked_fill(torch.ones(12, 12).tril() == 0, -math.inf)
        return logits.softmax(-1) @ values


class Experts(nn.Module):
    def __init__(self, width):
        super().__init__()
        self.router = nn.Linear(width, 4)
        self.experts = nn.ModuleList(nn.Sequential(nn.Linear(width, width), nn.GELU()) for _ in range(4))

    def forward(self, states):
        chances = self.router(states).softmax(-1)
        best, chosen = chances.max(-1, keepdim=True)
        is_chosen = functional.one_hot(chosen[..., 0], 4).float()
        self.imbalance = 4 * (is_chosen.flatten(0, -2).mean(0) * chances.flatten(0, -2).mean(0)).sum()
        return best * sum(is_chosen[..., [n]] * expert(states) for n, expert in enumerate(self.experts))


class Autoencoder(nn.Module):
    def __init__(self, encoder, decoder):
        super().__init__()
        self.encoder, self.decoder = encoder, decoder
        self.mean, self.log_variance = nn.Linear(32, 4), nn.Linear(32, 4)

    def forward(self, inputs):
        states = self.encoder(inputs)
        mean, log_variance = self.mean(states), self.log_variance(states)
        latent = mean + torch.randn_like(mean) * (0.5 * log_variance).exp()
        return self.decoder(latent), 0.5 * (mean.square() + log_variance.exp() - 1 - log_variance).sum(
            1
        ).mean()


class Variational(Task):
    beta, steps = 0.02, 300

    def data(self, count):
        inputs = torch.randn(count, 3) @ fixed(3, 16) / 2 + 0.1 * torch.randn(count, 16)
        return inputs, inputs

    def make_model(self):
        decoder = nn.Sequential(nn.Linear(4, 32), nn.Tanh(), nn.Linear(32, 16))
        return Autoencoder(nn.Sequential(nn.Linear(16, 32), nn.Tanh()), decoder)

    def criterion(self, outputs, targets):
        return functional.mse_loss(outputs[0], targets) + self.beta * outputs[1]


class ConvolutionalVariational(Variational):
    def make_model(self):
        encoder = nn.Sequential(
            nn.Unflatten(1, (1, 16)), nn.Conv1d(1, 2, 3, padding=1), nn.SiLU(), nn.Flatten()
        )
        return Autoencoder(encoder, nn.Sequential(nn.Linear(4, 16)))


class Adversarial(Task):
    """Eight clusters on a ring."""

    steps, validates_every, batch_size = 500, 0, 64
    rate = critic_rate = 1e-3
    critic_turns = 1

    def data(self, count):
        angles = torch.randint(8, (count,)) * math.pi / 4
        points = 0.7 * torch.stack([angles.cos(), angles.sin()], 1) + 0.03 * torch.randn(count, 2)
        return points, points

    def make_model(self):
        def net(inputs, outputs):
            hidden = nn.Linear(inputs, 48), nn.LeakyReLU(0.2), nn.Linear(48, 48), nn.LeakyReLU(0.2)
            return nn.Sequential(*hidden, nn.Linear(48, outputs))

        self.critic = net(2, 1)
        self.critic_optimizer = torch.optim.Adam(
            self.critic.parameters(), self.critic_rate, betas=(0.5, 0.999)
        )
        return nn.Sequential(net(8, 2), nn.Tanh())

    def make_optimizer(self):
        return torch.optim.Adam(self.model.parameters(), self.rate, betas=(0.5, 0.999))

    def verdict(self, points, is_real):
        scores = self.critic(points)
        return functional.binary_cross_entropy_with_logits(scores, torch.full_like(scores, is_real))

    def train_step(self):
        for _ in range(self.critic_turns):
            fakes = self.model(torch.randn(self.batch_size, 8)).detach()
            self.critic_optimizer.zero_grad()
            (self.verdict(self.batch()[0], 1) + self.verdict(fakes, 0)).backward()
            self.critic_optimizer.step()
        self.optimizer.zero_grad()
        self.verdict(self.model(torch.randn(self.batch_size, 8)), 1).backward()
        self.optimizer.step()


class Hinged(Adversarial):
    def verdict(self, points, is_real):
        return functional.relu(1 - self.critic(points) if is_real else 1 + self.critic(points)).mean()
