"""What PyTorch's SummaryWriter logs is read, and a clip reaches a real sound server."""

import json
import os
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

import numpy as np
from torch.utils.tensorboard import SummaryWriter

STEPWATCH = Path(os.environ["STEPWATCH_BINARY"])
RATE = 8000
TONE = 0.5 * np.sin(2 * np.pi * 440 * np.arange(2 * RATE) / RATE)


class MediaTest(unittest.TestCase):
    def setUp(self):
        self.home = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.logs = self.home / "logs"
        self.variables = {"PATH": os.environ["PATH"], "HOME": str(self.home), "LANG": "C.UTF-8"}

    def start(self, *command, **options):
        process = subprocess.Popen(command, env=self.variables, **options)
        self.addCleanup(process.wait)
        self.addCleanup(process.terminate)
        return process

    def export(self, what):
        command = [STEPWATCH, "export", self.logs, "--what", what, "--format", "jsonl"]
        return [json.loads(row) for row in subprocess.check_output(command, env=self.variables).splitlines()]

    def test_clips_and_curves_are_exported(self):
        with SummaryWriter(self.logs) as writer:
            writer.add_audio("tone", TONE, 3, sample_rate=RATE)
            writer.add_pr_curve("pr", np.array([0, 0, 1, 1]), np.array([0.1, 0.4, 0.35, 0.8]), 4)
        (clip,) = self.export("audio")
        self.assertEqual(clip, clip | {"tag": "tone", "step": 3, "count": 1, "seconds": 2})
        (curve,) = self.export("pr_curves")
        self.assertEqual((curve["step"], curve["thresholds"]), (4, 127))
        self.assertAlmostEqual(curve["average_precision"], 5 / 6, places=6)

    def test_a_clip_is_heard_whole_while_the_run_logs_another(self):
        with SummaryWriter(self.logs) as writer:
            writer.add_audio("tone", TONE, 0, sample_rate=RATE)
        tools = Path(os.environ["STEPWATCH_SOUND_SERVER"])
        socket = self.home / "socket"
        self.variables |= {"PULSE_SERVER": f"unix:{socket}", "STEPWATCH_AUDIO_LOGS": str(self.logs)}
        modules = [
            f"module-null-sink sink_name=room rate={RATE} channels=1",
            f"module-native-protocol-unix socket={socket} auth-anonymous=1",
        ]
        options = ["-n", "--exit-idle-time=-1", "--use-pid-file=no", *(f"--load={each}" for each in modules)]
        server = self.start(tools / "pulseaudio", *options, stderr=subprocess.DEVNULL)
        while not socket.exists():
            self.assertIsNone(server.poll())
            time.sleep(0.05)
        recording = self.home / "recording"
        options = ["--raw", "--format=float32le", f"--rate={RATE}", "--channels=1", "--latency-msec=30"]
        listener = self.start(tools / "parec", "--device=room.monitor", *options, recording)
        while not recording.exists() or not recording.stat().st_size:
            self.assertIsNone(listener.poll())
            time.sleep(0.05)

        command = [STEPWATCH.parent / "test_app", "test_media_view", "aClipIsHeardToItsEnd"]
        report = subprocess.run(command, env=self.variables, capture_output=True, text=True, check=False)
        self.assertIn("3 passed, 0 failed, 0 skipped", report.stdout)
        listener.terminate()
        listener.wait()
        heard = np.fromfile(recording, "<f4")
        self.assertAlmostEqual(np.square(heard).sum() / np.square(TONE).sum(), 1, delta=0.05)
        self.assertAlmostEqual(np.abs(np.fft.rfft(heard)).argmax() * RATE / len(heard), 440, delta=5)


if __name__ == "__main__":
    unittest.main()
