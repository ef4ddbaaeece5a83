"""A scratch run folder, and a reader of event files that shares no code with the hook."""

import contextlib
import io
import json
import os
import struct
import tempfile
import unittest
from collections import defaultdict
from pathlib import Path
from unittest import mock

from stepwatch_hook import Hook

RESOURCES = Path(__file__).resolve().parents[2] / "resources"


def varint(stream):
    value = shift = 0
    while True:
        byte = stream.read(1)[0]
        value |= (byte & 0x7F) << shift
        shift += 7
        if byte < 0x80:
            return value


def fields(message):
    found, stream = defaultdict(list), io.BytesIO(message)
    while stream.tell() < len(message):
        number, kind = divmod(varint(stream), 8)
        if kind == 0:
            found[number].append(varint(stream))
        else:
            found[number].append(stream.read({1: 8, 5: 4}.get(kind) or varint(stream)))
    return found


def events(path):
    stream = io.BytesIO(path.read_bytes())
    while header := stream.read(12):
        yield fields(stream.read(struct.unpack("<QI", header)[0]))
        assert len(stream.read(4)) == 4, f"{path} ends inside a record"


def summary_values(paths):
    for path in sorted(paths):
        for event in events(path):
            for summary in event[5]:
                value = fields(fields(summary)[1][0])
                yield value[1][0].decode(), struct.unpack("<q", struct.pack("<Q", event[2][0]))[0], value


class RunFolderTest(unittest.TestCase):
    """Gives each test the environment of a launched job, and captures stderr."""

    def setUp(self):
        stack = contextlib.ExitStack()
        self.addCleanup(stack.close)
        self.run_dir = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        self.trial = self.run_dir / "trial"
        self.stderr = stack.enter_context(contextlib.redirect_stderr(io.StringIO()))
        stack.enter_context(mock.patch.dict(os.environ, STEPWATCH_RUN_DIR=str(self.run_dir)))
        os.environ.pop("SMDEBUG_CONFIG_FILE_PATH", None)

    def configure(self, config):
        path = self.run_dir / "hook.json"
        path.write_text(json.dumps({"LocalPath": str(self.trial), **config}))
        os.environ["SMDEBUG_CONFIG_FILE_PATH"] = str(path)
        return path

    def hook(self, *collections, **parameters):
        """Collections are names or (name, parameters). With no arguments, no config is written."""
        if collections or parameters:
            pairs = [(each, None) if isinstance(each, str) else each for each in collections]
            listed = [{"CollectionName": name, "CollectionParameters": own} for name, own in pairs]
            self.configure({"HookParameters": parameters, "CollectionConfigurations": listed})
        hook = Hook()
        self.addCleanup(hook.close)
        return hook

    def scalars(self):
        """{tag: [(step, value)]}"""
        found = defaultdict(list)
        for tag, step, value in summary_values(self.run_dir.glob("scalars/*")):
            found[tag].append((step, struct.unpack("<f", value[2][0])[0]))
        return dict(found)

    def tensors(self):
        """{name: {global step: (shape, elements)}}"""
        found = defaultdict(dict)
        for name, step, value in summary_values(self.trial.glob("events/*/*.tfevents")):
            tensor = fields(value[8][0])
            shape = [fields(dimension)[1][0] for dimension in fields(tensor[2][0])[2]]
            found[name][step] = (shape, [number for (number,) in struct.iter_unpack("<f", tensor[4][0])])
        return dict(found)

    def indexes(self):
        return [json.loads(path.read_text()) for path in sorted(self.trial.glob("index/*/*.json"))]

    def assert_reported_once(self, *words):
        lines = self.stderr.getvalue().splitlines()
        self.assertEqual(len(lines), 1, lines)
        for word in words:
            self.assertIn(word, lines[0])
