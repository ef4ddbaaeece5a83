import calendar
import contextlib
import os
import shutil
import signal
import subprocess
import sys
import tempfile
import time
import unittest
from pathlib import Path

import fake_nvidia_smi as fake
from support import RESOURCES

SCRIPT = RESOURCES / "scripts" / "sample.sh"
CPU_HEADER = (
    "timestamp, utilization.cpu [%], memory.used [MiB], memory.total [MiB], utilization.iowait [%], "
    "disk.read [MB/s], disk.written [MB/s], network.received [MB/s], network.sent [MB/s]"
)


def living_members(group):
    found = []
    for path in Path("/proc").glob("[0-9]*/stat"):
        with contextlib.suppress(OSError):
            state, _, its_group = path.read_text().rpartition(") ")[2].split()[:3]
            if int(its_group) == group and state != "Z":
                found.append(path.parent.name)
    return found


class SamplerTest(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.tools = Path(scratch.name)
        self.folder = self.tools / "a run's system"
        # The sampler's whole PATH, so that a real nvidia-smi stays out of sight.
        for tool in ("date", "mkdir", "mktemp", "mv", "rm", "sed", "sleep", "stdbuf", "timeout", "tr"):
            (self.tools / tool).symlink_to(shutil.which(tool))

    def add_tool(self, name, command):
        (self.tools / name).unlink(missing_ok=True)
        (self.tools / name).write_text(f"#!/bin/sh\nexec {command}\n")
        (self.tools / name).chmod(0o755)

    def set_gpu(self, behaviour):
        (self.tools / "next").write_text(behaviour)
        (self.tools / "next").replace(self.tools / "behaviour")
        if not (self.tools / "nvidia-smi").exists():
            self.add_tool("nvidia-smi", f'"{sys.executable}" "{fake.__file__}" "$@"')

    def speed_up(self):
        self.add_tool("sleep", f"{shutil.which('sleep')} 0.05")

    def start(self, *wrapper, run=(), **variables):
        environment = {"PATH": str(self.tools), "FAKE_GPU": str(self.tools), "TZ": "JST-9", **variables}
        command = [*wrapper, "/bin/sh", SCRIPT, self.folder, *run]
        process = subprocess.Popen(command, env=environment, start_new_session=True)

        def clean_up():
            if living_members(process.pid):
                os.killpg(process.pid, signal.SIGKILL)
            process.wait()

        self.addCleanup(clean_up)
        return process

    def stop(self, process):
        process.terminate()
        self.assertEqual(process.wait(10), 0)
        self.assertEqual(living_members(process.pid), [])

    def wait_for(self, condition):
        deadline = time.monotonic() + 30
        while not condition():
            self.assertLess(time.monotonic(), deadline, "the sampler never got there")
            time.sleep(0.02)

    def lines(self, name):
        try:
            return (self.folder / name).read_text().splitlines()
        except FileNotFoundError:
            return []

    def assert_only_gpu_rows(self, fields=fake.FIELDS):
        header, *rows = self.lines("gpu.csv")
        self.assertEqual((header, sorted({row.split(", ", 1)[1] for row in rows})), fake.table(fields))
        self.assertAlmostEqual(
            calendar.timegm(time.strptime(rows[0][:19], "%Y/%m/%d %H:%M:%S")), time.time(), delta=90
        )

    def test_samples_the_cpu_each_second_and_says_that_there_is_no_gpu(self):
        started = time.time()
        process = self.start()
        self.wait_for(lambda: len(self.lines("cpu.csv")) >= 3)
        self.stop(process)
        header, *rows = self.lines("cpu.csv")
        self.assertEqual(header, CPU_HEADER)
        first, second = ([float(cell) for cell in row.split(", ")[:5]] for row in rows[:2])
        self.assertTrue(started < first[0] <= second[0] - 1 < time.time(), rows)
        self.assertTrue(0 <= second[1] <= 100 - second[4] and 0 < second[2] < second[3], rows)
        self.assertEqual(second[3], int(Path("/proc/meminfo").read_text().split()[1]) // 1024)
        self.assertEqual(self.lines("gpu-status.txt"), ["absent"])
        self.assertEqual(sorted(os.listdir(self.folder)), ["cpu.csv", "gpu-status.txt"])

    def test_streams_whole_gpu_rows_in_utc(self):
        self.set_gpu("tear")
        process = self.start()
        self.wait_for(lambda: len(self.lines("cpu.csv")) >= 3 and len(self.lines("gpu.csv")) >= 5)
        self.stop(process)
        self.assert_only_gpu_rows()
        self.assertEqual((self.tools / "calls").read_text(), "stream\n")
        self.assertEqual(sorted(os.listdir(self.folder)), ["cpu.csv", "gpu.csv"])

    def test_falls_back_to_single_calls_when_the_stream_is_buffered(self):
        self.set_gpu("buffer")
        self.speed_up()
        (self.tools / "stdbuf").unlink()
        process = self.start()
        self.wait_for(lambda: len(self.lines("gpu.csv")) >= 7)
        self.stop(process)
        self.assert_only_gpu_rows()

    def test_a_slow_start_is_waited_for(self):
        self.set_gpu("work")
        self.speed_up()
        (self.tools / "cold").touch()
        process = self.start()
        self.wait_for(lambda: len(self.lines("cpu.csv")) >= 40)
        self.assertEqual(self.lines("gpu-status.txt"), [])
        (self.tools / "cold").unlink()
        self.wait_for(lambda: len(self.lines("gpu.csv")) >= 3)
        self.stop(process)
        self.assert_only_gpu_rows()

    def test_a_driver_that_lacks_a_field_is_asked_for_fewer(self):
        self.set_gpu("old")
        self.speed_up()
        process = self.start()
        self.wait_for(lambda: len(self.lines("gpu.csv")) >= 3)
        self.stop(process)
        self.assert_only_gpu_rows(list(fake.FIELDS)[:8])

    @unittest.skipUnless(os.environ.get("STEPWATCH_GPU_LOG"), "set STEPWATCH_GPU_LOG to a log of nvidia-smi")
    def test_a_recording_of_the_real_tool_passes_whole(self):
        recording = Path(shutil.copy(os.environ["STEPWATCH_GPU_LOG"], self.tools / "recording"))
        self.set_gpu("replay")
        process = self.start()
        self.wait_for(lambda: self.lines("gpu.csv") == recording.read_text().splitlines())
        self.stop(process)

    def test_amd_rows_come_without_the_chatter(self):
        self.add_tool("amd-smi", f'"{sys.executable}" "{fake.__file__}" "$@"')
        process = self.start()
        self.wait_for(lambda: len(self.lines("gpu.csv")) >= 7)
        self.stop(process)
        header, *rows = self.lines("gpu.csv")
        self.assertEqual(header, fake.AMD_HEADER)
        self.assertEqual({row.split(",", 1)[1] for row in rows}, set(fake.AMD_READINGS))

    def test_a_broken_nvidia_smi_gives_way_to_amd_smi(self):
        self.add_tool("amd-smi", f'"{sys.executable}" "{fake.__file__}" "$@"')
        self.speed_up()
        for behaviour in ("fail", "hang"):
            with self.subTest(behaviour):
                self.folder = self.tools / behaviour
                self.set_gpu(behaviour)
                process = self.start()
                self.wait_for(lambda: self.lines("gpu.csv") or self.lines("gpu-status.txt"))
                self.stop(process)
                self.assertEqual(self.lines("gpu.csv")[:1], [fake.AMD_HEADER])
                self.assertEqual(self.lines("gpu-status.txt"), [])

    def test_two_broken_tools_are_both_reported_and_tried_again(self):
        self.add_tool("amd-smi", "/bin/sh -c 'echo No driver; exit 1'")
        self.set_gpu("fail")
        self.speed_up()
        process = self.start()
        self.wait_for(lambda: self.lines("gpu-status.txt"))
        self.assertEqual(self.lines("gpu-status.txt"), ["failed", fake.FAILURE, "amd-smi failed. No driver"])
        self.set_gpu("work")
        self.wait_for(lambda: len(self.lines("gpu.csv")) >= 3)
        self.stop(process)
        self.assert_only_gpu_rows()

    def test_a_process_without_its_environment_is_known_by_its_ancestors(self):
        # Such a process looks like one that setproctitle has renamed.
        bare = f"{shutil.which('env')} -i {shutil.which('sleep')} 60"
        note = "& echo GPU-{}, $! >>$FAKE_GPU/processes"
        own, other = (f"{bare} {note.format(uuid)}" for uuid in ("aaaa", "bbbb"))
        supervisor = f"""export STEPWATCH_TOKEN=$$:1
            {own}
            ({own})
            {shutil.which("setsid")} {own}
            STEPWATCH_RUN_DIR=/ /bin/sh -c '{other}; wait' &
            exec "$@"
        """
        parents = [
            subprocess.Popen(
                [title, "-c", f"{bare} {note.format(uuid)}; wait"],
                executable="/bin/sh",
                env={"FAKE_GPU": str(self.tools), **variables},
                start_new_session=True,
            )
            for title, uuid, variables in (
                ("raylet", "aaaa", {"STEPWATCH_RUN_DIR": str(self.tools)}),
                ("slurmstepd: [7.0]", "aaaa", {}),
                ("slurmstepd: [70.0]", "bbbb", {}),
                ("sh", "bbbb", {}),
            )
        ]
        for parent in parents:
            self.addCleanup(parent.wait)
        self.addCleanup(self.end_listed_processes)
        (self.tools / "slurm-job").touch()
        self.set_gpu("work")
        self.add_tool("sleep", f"{shutil.which('sleep')} 0.2")
        self.start("/bin/sh", "-c", supervisor, "supervisor", run=[self.tools], SLURM_JOB_ID="7")
        self.wait_for(lambda: len(self.lines("gpu-users.csv")) >= 3)
        counts = [row.split(", ", 1)[1] for row in self.lines("gpu-users.csv")[1:3]]
        self.assertEqual(counts, ["0, 5, 0", "1, 0, 3"])

    def end_listed_processes(self):
        for line in (self.tools / "processes").read_text().splitlines():
            with contextlib.suppress(ProcessLookupError):
                os.kill(int(line.split()[1]), signal.SIGKILL)

    def test_the_runs_processes_are_told_from_others(self):
        job = subprocess.Popen([shutil.which("sleep"), "60"], env={"STEPWATCH_RUN_DIR": f"{self.tools}/."})
        self.addCleanup(job.wait)
        self.addCleanup(job.kill)
        listed = f"GPU-aaaa, {job.pid}\nGPU-bbbb, {os.getpid()}\nGPU-bbbb, 99999999\n"
        (self.tools / "processes").write_text(listed)
        self.set_gpu("work")
        process = self.start(run=[self.tools])
        self.wait_for(lambda: len(self.lines("gpu-users.csv")) >= 3)
        self.stop(process)
        counts = [row.split(", ", 1)[1] for row in self.lines("gpu-users.csv")[:3]]
        self.assertEqual(counts, ["index, processes.own, processes.others", "0, 1, 0", "1, 0, 1"])

    def test_failure_text_goes_to_the_status_file(self):
        self.set_gpu("fail")
        process = self.start()
        self.wait_for(lambda: self.lines("gpu-status.txt"))
        self.stop(process)
        self.assertEqual(self.lines("gpu-status.txt"), ["failed", fake.FAILURE])
        self.assertFalse((self.folder / "gpu.csv").exists())

    def test_a_gpu_that_is_lost_and_comes_back(self):
        self.set_gpu("work")
        self.speed_up()
        process = self.start()
        self.wait_for(lambda: self.lines("gpu.csv"))
        self.set_gpu("fail")
        self.wait_for(lambda: self.lines("gpu-status.txt") == ["failed", fake.FAILURE])
        before = len(self.lines("gpu.csv"))
        self.set_gpu("work")
        self.wait_for(lambda: len(self.lines("gpu.csv")) > before and not self.lines("gpu-status.txt"))
        self.stop(process)
        self.assert_only_gpu_rows()

    def test_a_hung_call_is_reported_and_does_not_stall_the_cpu_rows(self):
        self.set_gpu("hang")
        self.speed_up()
        process = self.start()
        self.wait_for(lambda: self.lines("gpu-status.txt") == ["hung"])
        self.stop(process)
        self.assertGreater(len(self.lines("cpu.csv")), 59)

    def test_ends_with_its_parent(self):
        self.set_gpu("work")
        parent = self.start("/bin/sh", "-c", '"$@" & wait', "parent")
        self.wait_for(lambda: self.lines("gpu.csv"))
        parent.kill()
        self.wait_for(lambda: not living_members(parent.pid))
