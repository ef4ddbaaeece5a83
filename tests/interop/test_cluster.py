"""The fixtures work without Stepwatch. If these fail, so does every launch on them."""

from cluster_case import ClusterCase


class ClusterTest(ClusterCase):
    def test_a_job_spans_both_nodes_with_their_gpus(self):
        script = "srun sh -c 'echo $(hostname) $CUDA_VISIBLE_DEVICES'"
        self.output("sbatch", "--wait", "--nodes=2", "--gres=gpu:2", "--output=log", f"--wrap={script}")
        self.assertCountEqual((self.folder / "log").read_text().splitlines(), ["n1 0,1", "n2 0,1"])
        self.assert_nothing_left()

    def test_slurm_works_through_ssh(self):
        for host in ("box", "box2"):
            ssh = ["ssh", "-F", self.cluster.folder / "ssh_config", "-o", "BatchMode=yes", host]
            self.assertEqual(self.output(*ssh, "hostname; srun --nodelist=n2 hostname"), f"{host}\nn2\n")

    def test_there_is_no_way_out(self):
        self.assertEqual(self.output("ip", "route", "show", "default"), "")
