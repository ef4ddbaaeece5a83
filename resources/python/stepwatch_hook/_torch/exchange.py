"""Brings the summaries of a sharded tensor together, on the first rank that holds a part of it.

They travel through the process group's key-value store. A collective would hang or corrupt the training as
soon as one rank had another config, an error or no hook. Here such a rank costs only the figures.
"""

from __future__ import annotations

import json
import math
import time
import zlib
from collections import defaultdict, deque
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

import torch

from .._faults import Faults
from .._summary import Summary, merged
from .._writer import Writer
from .parameters import Shard

_PATIENCE_SECONDS = 20.0
_PATIENCE_AFTER_SILENCE_SECONDS = 0.5
_POLL_SECONDS = 0.001
# The reader deletes each. If there is none, the store must not grow for ever.
_MOST_UNREAD_MESSAGES = 1024
_YES = 1 << 32

Wholes = Mapping[str, Summary]


class Measured(NamedTuple):
    """A shard's summaries, and what it is a shard of."""

    summaries: list[Summary]
    size: int
    ranks: tuple[int, ...]

    @staticmethod
    def of(shard: Shard, summaries: list[Summary]) -> Measured:
        return Measured(summaries, math.prod(shard.shape), shard.ranks)


class Exchange:
    """A topic names one moment of the training, in words on which the ranks agree."""

    def __init__(self, rank: int, writer: Writer, faults: Faults, *, all_ranks_save: bool) -> None:
        self._rank = rank
        self._writer = writer
        self._faults = faults
        self._all_ranks_save = all_ranks_save
        self._patience = _PATIENCE_SECONDS
        self._sent: deque[str] = deque()
        self._ballots: deque[str] = deque()

    def is_wanted(self, ranks: tuple[int, ...]) -> bool:
        """Whether the rank that would get what those hold saves anything."""
        return self._all_ranks_save or (ranks[0] if ranks else self._rank) == 0

    def collects(self, ranks: tuple[int, ...]) -> bool:
        return not ranks or ranks[0] == self._rank

    def share(self, topic: str, measured: Mapping[str, Measured], then: Callable[[Wholes], None]) -> None:
        """`then` gets the tensors that this rank collects, on the writer's thread, which does the waiting."""
        collect = self.post(topic, measured)
        if any(self.collects(each.ranks) for each in measured.values()):
            self._writer.submit("collect the figures of the other ranks", lambda: then(collect()))

    def post(self, topic: str, measured: Mapping[str, Measured]) -> Callable[[], Wholes]:
        """Sends what others collect. The function waits for the rest, and leaves out what is not whole."""
        own = {name: each for name, each in measured.items() if self.collects(each.ranks)}
        messages: dict[int, dict[str, Summary]] = defaultdict(dict)
        for name, each in measured.items():
            if name not in own:
                messages[each.ranks[0]][name] = merged(each.summaries)
        senders = sorted({rank for ranks in {each.ranks for each in own.values()} for rank in ranks[1:]})
        store = _store() if messages or senders else None
        for collector, message in messages.items():
            self._send(store, _key(topic, collector, self._rank), message)
        start = time.monotonic()
        return lambda: self._wholes(own, self._receive(store, topic, senders, start))

    def vote(self, topic: str, ranks: tuple[int, ...], is_yes: bool) -> bool | None:
        """Whether any of them says yes. None if one has stopped voting, or does not answer."""
        store, key = _store(), _key("vote", topic, ranks[0])
        store.add(key, 1 + _YES * is_yes)
        deadline = time.monotonic() + self._patience
        while (count := int(store.get(key))) % _YES < len(ranks):
            if store.check([_key("vote", "over", ranks[0])]):
                return None
            if time.monotonic() > deadline:
                self._report_silence("a rank")
                self.stop_voting(ranks)
                return None
            time.sleep(_POLL_SECONDS)
        if self.collects(ranks):
            self._ballots.append(key)
            if len(self._ballots) > 1:  # all have voted again, so all have read it
                store.delete_key(self._ballots.popleft())
        return count >= _YES

    def stop_voting(self, ranks: tuple[int, ...]) -> None:
        if torch.distributed.is_initialized():
            _store().set(_key("vote", "over", ranks[0]), "1")

    def _send(self, store: Any, key: str, message: Mapping[str, Summary]) -> None:
        store.set(key, zlib.compress(json.dumps(message).encode(), 1))
        self._sent.append(key)
        if len(self._sent) > _MOST_UNREAD_MESSAGES:
            store.delete_key(self._sent.popleft())

    def _receive(self, store: Any, topic: str, senders: list[int], start: float) -> dict[int, Any]:
        messages = {}
        for sender in senders:
            key = _key(topic, self._rank, sender)
            # The store's own way of waiting would keep the training from using it meanwhile.
            while not (has_come := store.check([key])) and time.monotonic() < start + self._patience:
                time.sleep(_POLL_SECONDS)
            if has_come:
                messages[sender] = json.loads(zlib.decompress(store.get(key)))
                store.delete_key(key)
            else:
                self._report_silence(f"rank {sender}")
        if senders and len(messages) == len(senders):
            self._patience = _PATIENCE_SECONDS
        return messages

    def _wholes(self, own: Mapping[str, Measured], messages: Mapping[int, Any]) -> Wholes:
        wholes = {}
        for name, each in own.items():
            if all(rank in messages for rank in each.ranks[1:]):
                others = (Summary(*messages[rank].get(name, (0, {}))) for rank in each.ranks[1:])
                summary = merged([*each.summaries, *others])
                if summary.size == each.size:
                    wholes[name] = summary
                else:
                    self._faults.report("save a sharded tensor", f"the ranks sent only a part of {name}")
        return wholes

    def _report_silence(self, who: str) -> None:
        self._patience = _PATIENCE_AFTER_SILENCE_SECONDS
        cause = f"{who} sent no figures. Every rank needs the hook, with the same config"
        self._faults.report("record the sharded tensors", cause)


def _store() -> Any:
    """Never kept, since that would keep its server alive after the script has destroyed the group."""
    return torch.distributed.distributed_c10d._get_default_store()


def _key(*parts: object) -> str:
    return "/".join(map(str, ("stepwatch_hook", *parts)))
