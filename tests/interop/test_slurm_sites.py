"""Slurm as sites run it: with defaults in variables, wrappers, routing, accounting and several clusters."""

import shutil
from pathlib import Path

from cluster import PATH
from cluster_case import STEPWATCH, held, slurm
from test_slurm import PRINT_GPUS, TWO_PROCESSES, SlurmCase

TWO_GPUS_EACH = {"name": "multi_worker_mirrored_2x2_gpu"}


class SiteTest(SlurmCase):
    is_large_site = True

    def wrap(self, program, script):
        """Puts a script in front of one of Slurm's programs, which it may call as `real`."""
        path = self.folder / "bin" / program
        path.parent.mkdir(exist_ok=True)
        path.write_text(f'#!/bin/sh\nreal() {{ /usr/bin/{program} "$@"; }}\n{script}\n')
        path.chmod(0o700)
        self.variables["PATH"] = f"{path.parent}:{PATH}"

    def check_found_and_stopped(self, run):
        self.wait_for_text(run)
        self.assert_status(run, state="running")
        self.output(STEPWATCH, "stop", run)
        self.assert_status(run, state="stopped")

    def test_a_lone_command_is_not_told_that_srun_started_it(self):
        script = 'echo "tasks=$SLURM_NTASKS"; srun hostname | sort'
        for directives, expected in (([], "tasks=\nn1\nn2\n"), (["--ntasks=4"], "tasks=4\nn1\nn1\nn2\nn2\n")):
            target = slurm(partition="debug", nodes=2, cpus=2, directives=directives)
            run = self.launch(["sh", "-c", script], "--wait", target=target)
            self.assertEqual(self.consoles(run)["output"], expected)

    def test_the_run_file_outranks_the_sites_defaults(self):
        self.variables = {
            "SBATCH_PARTITION": "cpu",
            "SBATCH_TIMELIMIT": "5",
            "SBATCH_JOB_NAME": "site",
            "SBATCH_MEM_PER_CPU": "100",
            "SBATCH_CPUS_PER_GPU": "1",
            "SBATCH_GPUS_PER_NODE": "1",
            "SBATCH_CONSTRAINT": "rare",
            "SBATCH_OUTPUT": "/dev/null",
            "SBATCH_ERROR": "/dev/null",
            "SBATCH_ARRAY_INX": "0-3",
        }
        keys = {"partition": "debug", "time": "10", "memory": "500M", "gpus": 2, "cpus": 3}
        run = self.launch(held(PRINT_GPUS), name="mine", target=slurm(directives=["--constraint="], **keys))
        self.assertEqual(self.field(run, "%P %l %j %m %C"), "debug 10:00 mine 500M 3")
        self.assertEqual(self.gpus_of(run, "output"), ["0,1"])
        self.check_found_and_stopped(run)
        self.assertIn("CANCELLED", self.consoles(run)["Slurm"])

    def test_the_sites_defaults_apply_where_the_run_file_is_silent(self):
        self.variables = {"SBATCH_PARTITION": "debug", "SBATCH_TIMELIMIT": "5", "SBATCH_GRES": "gpu:1"}
        self.variables["SBATCH_WAIT"] = "1"
        run = self.launch(held(PRINT_GPUS), target=slurm())
        self.assertEqual(self.field(run, "%P %l"), "debug 5:00")
        self.assertEqual(self.gpus_of(run, "output"), ["0"])

    def test_filters_in_variables_hide_no_job(self):
        run = self.launch(held(), target=slurm())
        filters = ("SQUEUE_PARTITION", "SQUEUE_ACCOUNT", "SQUEUE_NAMES", "SCANCEL_PARTITION", "SCANCEL_NAME")
        self.variables = dict.fromkeys(filters, "debug") | {"SLURM_CLUSTERS": "far"}
        self.check_found_and_stopped(run)

    def test_filters_of_a_login_shell_hide_no_job(self):
        run = self.launch(held(), target=slurm())
        tools = self.folder / "bin"
        tools.mkdir()
        for name in ("sh", "bash", "env", "sed", "touch", "rm", "timeout"):
            (tools / name).symlink_to(shutil.which(name, path=PATH))
        (self.folder / ".bash_profile").write_text(
            f"export PATH={PATH} SQUEUE_PARTITION=debug\necho Welcome\n"
        )
        self.variables = {"PATH": tools, "HOME": self.folder}
        self.check_found_and_stopped(run)

    def test_a_launch_from_inside_a_job_inherits_nothing_of_it(self):
        script = 'echo "[$SLURM_MEM_PER_CPU$SLURM_STEP_ID]"; srun hostname'
        run_file = self.run_file(["sh", "-c", script], target=slurm(memory="200M"))
        desktop = ["srun", "--partition=debug", "--mem-per-cpu=100", "--ntasks=1"]
        self.runs += self.output(*desktop, STEPWATCH, "launch", run_file).splitlines()
        self.assert_ends(self.runs[0], state="finished")
        self.assertEqual(self.consoles(self.runs[0])["output"], "[]\nc1\n")

    def test_what_a_wrapper_prints_does_not_lose_the_job(self):
        for script in (
            'echo "Welcome; 3 days to the outage"; real "$@"; echo "Hours left: 100"',
            'shift; echo Welcome; real "$@"',
            'printf "Quota: "; real "$@"',
            'real "$@"; echo 4000',
        ):
            self.wrap("sbatch", script)
            self.check_found_and_stopped(self.launch(held(), target=slurm()))

    def test_a_wrappers_refusal_is_shown(self):
        self.wrap("sbatch", "echo Your allocation is used up.; exit 1")
        self.assertIn("Your allocation is used up.", self.try_launch(held(), target=slurm()).stderr)

    def test_an_id_that_cannot_be_noted_is_told(self):
        self.wrap("sbatch", "ln -s /dev/full slurm-job; echo 4711")
        self.assertIn("Slurm took the job as 4711", self.try_launch(held(), target=slurm()).stderr)

    def test_gpu_jobs_go_where_the_site_or_a_directive_sends_them(self):
        for target in (slurm(gpus=1), slurm(gpus=1, directives=["--partition=all"])):
            self.assertEqual(len(self.gpus_of(self.launch(held(PRINT_GPUS), target=target), "output")[0]), 1)

    def test_a_job_on_another_cluster_is_found_requeued_and_stopped(self):
        target = slurm(gpus=1, directives=["--clusters=far"])
        run = self.launch(held("hostname >>nodes"), target=target)
        self.wait_for_text(run)
        self.assertRegex(self.status(run)["slurm_job"], r"^\d+$")
        self.output(STEPWATCH, "requeue", run)
        self.wait_until("it starts again", lambda: (self.folder / "nodes").read_text() == "f1\nf1\n")
        self.check_found_and_stopped(run)

    def test_a_sweep_on_the_sites_default_cluster_is_found_and_stopped(self):
        self.variables = {"SBATCH_CLUSTERS": "far"}
        self.try_launch(held("echo {n} on $(hostname)"), target=slurm(), sweep={"grid": {"n": [1, 2]}})
        self.wait_for_text(self.runs[0], "1 on f1")
        self.assert_status(self.runs[1], state="queued")
        self.output(STEPWATCH, "stop", self.runs[1])
        self.assert_status(self.runs[1], state="stopped")
        self.check_found_and_stopped(self.runs[0])

    def test_each_node_gets_its_gpus_however_they_were_asked_for(self):
        self.variables = {"SLURM_EXCLUSIVE": "1", "SLURM_MPI_TYPE": "absent", "SRUN_CPUS_PER_TASK": "9"}
        for directives in (["--gpus=4"], ["--gpus-per-task=1", "--ntasks=4"], ["--gpus-per-node=2"]):
            target = slurm(partition="debug", nodes=2, directives=directives)
            run = self.launch(held(PRINT_GPUS), target=target, strategy=TWO_GPUS_EACH)
            self.assertEqual(self.gpus_of(run, "chief", "worker 0"), ["0,1", "0,1"], directives)
            self.output("scancel", self.status(run)["slurm_job"])
            self.assert_ends(run, state="stopped")

    def test_an_uneven_total_of_gpus_still_has_every_node_sampled(self):
        run = self.launch(held(), target=slurm(nodes=2, directives=["--gpus=3"]))
        self.wait_until(
            "both have samples", lambda: len(list(Path(run).glob("attempts/1/hosts/*/cpu.csv"))) == 2
        )

    def test_a_run_fails_when_srun_cannot_start_its_processes(self):
        self.wrap("srun", 'real --gpus=9 "$@"')
        run = self.launch(held(), target=slurm(partition="debug", nodes=2), strategy=TWO_PROCESSES)
        self.assert_ends(run, state="failed")
        self.assertRegex(self.status(run)["detail"], "other nodes.* srun: .* GRES")

    def test_a_run_fails_when_one_node_loses_its_processes(self):
        strategy = TWO_PROCESSES | {"workers": 2}
        run = self.launch(held(), target=slurm(partition="all", nodes=3), strategy=strategy)
        for console in ("chief", "worker 0", "worker 1"):
            self.wait_for_text(run, console=console)
        self.kill(pid for pid, words in self.processes().items() if words[-1] == "node-2")
        self.assert_ends(run, state="failed")
        self.assertIn("srun", self.status(run)["detail"])

    def test_accounting_tells_the_end_of_a_job_that_left_no_record(self):
        run = self.launch(["true"], target=slurm(directives=["--hold", "-M far"]))
        self.output("scancel", "--clusters=far", self.status(run)["slurm_job"])
        queue = ["squeue", "--clusters=far", "-h", "-t", "all", "-o", "@"]
        self.wait_until("Slurm has forgotten it", lambda: "@" not in self.output(*queue))
        self.assert_ends(run, state="stopped")
