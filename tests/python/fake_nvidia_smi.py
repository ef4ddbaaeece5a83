"""A stand-in for nvidia-smi, or amd-smi, with two GPUs. The file FAKE_GPU/behaviour says how it acts."""

import os
import sys
import time
from pathlib import Path

# For each field that can be asked for: its heading, and what each GPU answers.
FIELDS = {
    "index": ("index", "0", "1"),
    "uuid": ("uuid", "GPU-aaaa", "GPU-bbbb"),
    "name": ("name", "Test GPU", "Test GPU"),
    "utilization.gpu": ("utilization.gpu [%]", "92 %", "[N/A]"),
    "memory.used": ("memory.used [MiB]", "4096 MiB", "3 MiB"),
    "memory.total": ("memory.total [MiB]", "8192 MiB", "8192 MiB"),
    "temperature.gpu": ("temperature.gpu", "61", "30"),
    "power.draw": ("power.draw [W]", "111.50 W", "[N/A]"),
    "power.limit": ("power.limit [W]", "300.00 W", "300.00 W"),
    "clocks.sm": ("clocks.current.sm [MHz]", "1410 MHz", "210 MHz"),
    "clocks.mem": ("clocks.current.memory [MHz]", "1215 MHz", "405 MHz"),
    "clocks_throttle_reasons.active": (
        "clocks_event_reasons.active",
        "0x0000000000000004",
        "0x0000000000000001",
    ),
}
FAILURE = "Failed to initialize NVML: Driver/library version mismatch"
AMD_HEADER = "timestamp,gpu,gfx_activity,vcn_activity,socket_power,gfx_0_clk,edge,total_vram,used_vram"
AMD_READINGS = ['0,88,"[0, 0]",412,2100,N/A,196592,9000', '1,N/A,"[0, 0]",130,132,41,196592,283']


def table(fields):
    """The header, and each GPU's row after its time."""
    header, *readings = (", ".join(cells) for cells in zip(*(FIELDS[field] for field in fields), strict=True))
    return "timestamp, " + header, readings


def act_as_amd_smi():
    assert sys.argv[-3:] == ["--csv", "-w", "1"], sys.argv
    print("'CTRL' + 'C' to stop watching output:")
    while True:
        print(AMD_HEADER, *(f"{int(time.time())},{reading}" for reading in AMD_READINGS), "", sep="\r\n")
        time.sleep(0.2)


def main():
    state = Path(os.environ["FAKE_GPU"])
    if sys.argv[1] == "metric":
        return act_as_amd_smi()
    while (state / "cold").exists():
        time.sleep(0.02)
    if sys.argv[1:] == ["--query-compute-apps=gpu_uuid,pid", "--format=csv,noheader"]:
        print((state / "processes").read_text(), end="")
        return 0
    streaming = sys.argv[3:] == ["-l", "1"]
    first, *fields = sys.argv[1].split(",")
    assert [first, sys.argv[2]] == ["--query-gpu=timestamp", "--format=csv"], sys.argv
    with (state / "calls").open("a") as calls:
        calls.write("stream\n" if streaming else "once\n")

    header, readings = table(fields)
    pending = header + "\n"
    while True:
        behaviour = (state / "behaviour").read_text()
        if behaviour == "fail":
            print(FAILURE)
            return 18
        if behaviour == "old" and "power.limit" in fields:
            print('Field "power.limit" is not a valid field to query.')
            return 2
        if behaviour == "replay":
            print((state / "recording").read_text(), end="", flush=True)
        if behaviour in ("hang", "replay") or (behaviour == "buffer" and streaming):
            time.sleep(120)
        now = time.strftime("%Y/%m/%d %H:%M:%S.250")
        pending += "".join(f"{now}, {reading}\n" for reading in readings)
        # "tear" holds the end of each poll back until the next.
        cut = len(pending) - (9 if behaviour == "tear" and streaming else 0)
        print(pending[:cut], end="", flush=True)
        pending = pending[cut:]
        if not streaming:
            return 0
        time.sleep(0.2)


if __name__ == "__main__":
    sys.exit(main())
