"""A stand-in for nvidia-smi with two GPUs. The file FAKE_GPU/behaviour says how it acts."""

import os
import sys
import time
from pathlib import Path

QUERY = "--query-gpu=timestamp,index,name,utilization.gpu,memory.used,memory.total,temperature.gpu,power.draw"
HEADER = (
    "timestamp, index, name, utilization.gpu [%], memory.used [MiB], memory.total [MiB], temperature.gpu, "
    "power.draw [W]"
)
READINGS = [
    "0, Test GPU, 92 %, 4096 MiB, 8192 MiB, 61, 111.50 W",
    "1, Test GPU, [N/A], 3 MiB, 8192 MiB, 30, [N/A]",
]
FAILURE = "Failed to initialize NVML: Driver/library version mismatch"


def main():
    state = Path(os.environ["FAKE_GPU"])
    streaming = sys.argv[3:] == ["-l", "1"]
    assert sys.argv[1:3] == [QUERY, "--format=csv"], sys.argv
    with (state / "calls").open("a") as calls:
        calls.write("stream\n" if streaming else "once\n")

    pending = HEADER + "\n"
    while True:
        behaviour = (state / "behaviour").read_text()
        if behaviour == "fail":
            print(FAILURE)
            return 18
        if behaviour == "hang" or (behaviour == "buffer" and streaming):
            time.sleep(120)
        now = time.strftime("%Y/%m/%d %H:%M:%S.250")
        pending += "".join(f"{now}, {reading}\n" for reading in READINGS)
        # "tear" holds the end of each poll back until the next.
        cut = len(pending) - (9 if behaviour == "tear" and streaming else 0)
        print(pending[:cut], end="", flush=True)
        pending = pending[cut:]
        if not streaming:
            return 0
        time.sleep(0.2)


if __name__ == "__main__":
    sys.exit(main())
