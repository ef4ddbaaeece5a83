"""A real Kubernetes of one node, with running pods. It needs root, and version 1 of cgroups.

    python3 tests/cloud/isolation.py tests/cloud/kubernetes_cluster.py [COMMAND...]

runs a command, or a shell, beside it. Its only image is busybox, to which MOUNTS add this machine's tools.
"""

import hashlib
import io
import json
import os
import platform
import shutil
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

from isolation import require_isolation, tool, wait_until

IMAGE = "localhost/busy:1"
MOUNTS = {"/usr": "host:/usr:ro", "/etc/alternatives": "host:/etc/alternatives:ro"}
# With all that EKS puts into such a name.
CONTEXT = "arn:aws:eks:eu-west-1:1:cluster/test"
NAMESPACE = "team"
NODE = "gpu-node-1"
ADDRESS = "10.244.0.1"
# A kubelet would write these.
SYSCTLS = {
    "vm/overcommit_memory": 1,
    "vm/panic_on_oom": 0,
    "kernel/panic": 10,
    "kernel/panic_on_oops": 1,
    "kernel/keys/root_maxkeys": 1000000,
    "kernel/keys/root_maxbytes": 25000000,
}


def run(*command):
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)


def succeeds(*command):
    return subprocess.run(command, capture_output=True, check=False).returncode == 0


def tar_of(members):
    """A member is the bytes of a program, the text of a link's target, or None for a folder."""
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w") as tar:
        for name, content in members.items():
            info = tarfile.TarInfo(name)
            info.mode = 0o755
            if isinstance(content, bytes):
                info.size = len(content)
                tar.addfile(info, io.BytesIO(content))
            else:
                info.type, info.linkname = (tarfile.SYMTYPE, content) if content else (tarfile.DIRTYPE, "")
                tar.addfile(info)
    return buffer.getvalue()


class Kubernetes:
    def __init__(self):
        require_isolation()
        self.folder = Path(tempfile.mkdtemp(prefix="k8s-", dir="/tmp"))
        run("mount", "-t", "tmpfs", "tmpfs", self.folder)
        self.daemons = {}
        self.volume = self.folder / "volume"
        self.volume.mkdir()
        (self.folder / "bin").mkdir()
        (self.folder / "bin/kubectl").symlink_to(tool("kubectl"))
        os.environ["PATH"] = f"{self.folder}/bin:{os.environ['PATH']}"
        os.environ |= {"KUBECONFIG": str(self.folder / "kubeconfig"), "HOME": str(self.folder)}
        self._shield_machine()
        self._start_control_plane()
        self._start_node()
        self._add_namespace()

    def kubectl(self, *arguments, text=None):
        result = subprocess.run(
            ["kubectl", *arguments], input=text, capture_output=True, text=True, check=False
        )
        assert result.returncode == 0, result
        return result.stdout

    def create(self, kind, name, version="v1", **members):
        document = {"apiVersion": version, "kind": kind, "metadata": {"name": name}, **members}
        self.kubectl("create", "-f", "-", text=json.dumps(document))

    def items(self, kind, *options):
        return json.loads(self.kubectl("get", kind, "-o", "json", *options))["items"]

    def add_image(self, name, without=()):
        applets = subprocess.check_output(["busybox", "--list"], text=True).split()
        files = dict.fromkeys(("bin", "usr", "etc", "tmp", "root", "app"))
        files |= {f"bin/{applet}": "busybox" for applet in applets if applet not in without}
        files |= {
            "bin/busybox": Path(shutil.which("busybox")).read_bytes(),
            "lib": "usr/lib",
            "lib64": "usr/lib64",
        }
        layer = tar_of(files | {"etc/passwd": b"root:x:0:0::/root:/bin/sh\n"})
        config = {
            "architecture": {"x86_64": "amd64", "aarch64": "arm64"}[platform.machine()],
            "os": "linux",
            "rootfs": {"type": "layers", "diff_ids": ["sha256:" + hashlib.sha256(layer).hexdigest()]},
            "config": {"Env": ["PATH=/usr/bin:/bin"], "Cmd": ["sleep", "1000000"], "WorkingDir": "/app"},
        }
        manifest = [{"Config": "config.json", "RepoTags": [name], "Layers": ["layer.tar"]}]
        members = {"config.json": json.dumps(config).encode(), "manifest.json": json.dumps(manifest).encode()}
        (self.folder / "image.tar").write_bytes(tar_of(members | {"layer.tar": layer}))
        run("ctr", "-n", "k8s.io", "images", "import", self.folder / "image.tar")

    def restart(self, name):
        self.daemons[name].kill()
        self.daemons[name].wait()
        self._start(*self.daemons[name].args)

    def _start(self, *command):
        name = Path(command[0]).name
        with (self.folder / f"{name}.log").open("a") as log:
            self.daemons[name] = subprocess.Popen(command, cwd=self.folder, stdout=log, stderr=log)

    def _write(self, name, content):
        (self.folder / name).write_text(content if isinstance(content, str) else json.dumps(content))
        return self.folder / name

    def _shield_machine(self):
        for line in Path("/proc/mounts").read_text().splitlines():
            if line.split()[2].startswith("cgroup"):
                run("mount", "-o", "remount,bind,ro", line.split()[1])
        for name, value in SYSCTLS.items():
            run("mount", "--bind", self._write(name.replace("/", "."), f"{value}\n"), f"/proc/sys/{name}")
        for path in ("/run", "/var/lib", "/var/log", "/opt", "/usr/libexec"):
            run("mount", "-t", "tmpfs", "tmpfs", path)
        run("mount", "--make-rshared", "/")
        run("hostname", NODE)
        run("ip", "link", "add", "cni0", "type", "bridge")
        run("ip", "address", "add", f"{ADDRESS}/24", "dev", "cni0")
        run("ip", "link", "set", "cni0", "up")

    def _start_control_plane(self):
        run("openssl", "genrsa", "-out", self.folder / "sa.key", "2048")
        self._write("tokens.csv", "testtoken,admin,1,system:masters\n")
        self._start(tool("etcd"))
        self._start(
            tool("kube-apiserver"),
            *("--etcd-servers=http://127.0.0.1:2379", "--cert-dir=certs", "--bind-address=127.0.0.1"),
            *(f"--advertise-address={ADDRESS}", "--token-auth-file=tokens.csv", "--authorization-mode=RBAC"),
            *("--service-account-key-file=sa.key", "--service-account-signing-key-file=sa.key"),
            *(
                "--service-account-issuer=https://127.0.0.1:6443",
                "--kubelet-preferred-address-types=InternalIP",
            ),
        )
        server = {"server": "https://127.0.0.1:6443", "certificate-authority": "certs/apiserver.crt"}
        config = self._write(
            "kubeconfig",
            {
                "clusters": [{"name": "test", "cluster": server}],
                "users": [{"name": "admin", "user": {"token": "testtoken"}}],
                "contexts": [
                    {"name": CONTEXT, "context": {"cluster": "test", "user": "admin", "namespace": NAMESPACE}}
                ],
                "current-context": CONTEXT,
            },
        )
        wait_until("the API is ready", lambda: succeeds("kubectl", "get", "--raw=/readyz"))
        for name in ("kube-controller-manager", "kube-scheduler"):
            self._start(
                tool(name), f"--kubeconfig={config}", "--leader-elect=false", "--bind-address=127.0.0.1"
            )

    def _start_node(self):
        self._write("runc", '#!/bin/sh\nexec runc --rootless=true "$@"\n').chmod(0o755)
        (self.folder / "cni").mkdir()
        addresses = {"type": "host-local", "subnet": "10.244.0.0/24"}
        plugins = [{"type": "bridge", "bridge": "cni0", "ipam": addresses}]
        self._write("cni/10.conflist", {"cniVersion": "0.4.0", "name": "pods", "plugins": plugins})
        runtime = f"""version = 2
[plugins."io.containerd.grpc.v1.cri"]
sandbox_image = "{IMAGE}"
disable_cgroup = true
restrict_oom_score_adj = true
cni = {{ bin_dir = "/usr/lib/cni", conf_dir = "{self.folder}/cni" }}
[plugins."io.containerd.grpc.v1.cri".containerd.runtimes.runc]
runtime_type = "io.containerd.runc.v2"
options = {{ BinaryName = "{self.folder}/runc" }}
"""
        self._start("containerd", "--config", self._write("containerd.toml", runtime))
        wait_until("containerd answers", lambda: succeeds("ctr", "version"))
        self.add_image(IMAGE)
        settings = {
            "apiVersion": "kubelet.config.k8s.io/v1beta1",
            "kind": "KubeletConfiguration",
            "authentication": {"anonymous": {"enabled": True}, "webhook": {"enabled": False}},
            "authorization": {"mode": "AlwaysAllow"},
            "cgroupsPerQOS": False,
            "enforceNodeAllocatable": [],
            "failSwapOn": False,
            "oomScoreAdj": 0,
            "resolvConf": "",
            "localStorageCapacityIsolation": False,
            "evictionHard": {"memory.available": "1Mi"},
        }
        config = self._write("kubelet.json", settings)
        self._start(tool("kubelet"), f"--node-ip={ADDRESS}", "--kubeconfig=kubeconfig", f"--config={config}")
        wait_until(
            "the node is ready", lambda: any(not node["spec"].get("taints") for node in self.items("nodes"))
        )

    def _add_namespace(self):
        self.create("Namespace", NAMESPACE)
        size, modes = {"storage": "1Gi"}, ["ReadWriteMany"]
        place = {"path": str(self.volume)}
        self.create(
            "PersistentVolume", "runs", spec={"capacity": size, "accessModes": modes, "hostPath": place}
        )
        self.create(
            "PersistentVolumeClaim", "runs", spec={"accessModes": modes, "resources": {"requests": size}}
        )
        wait_until("the claim is bound", lambda: self.items("pvc")[0]["status"]["phase"] == "Bound")
        wait_until("pods have an account", lambda: self.items("serviceaccounts"))

    def remove_folder(self):
        """Its content is gone with the namespaces."""
        run("umount", "--lazy", self.folder)
        self.folder.rmdir()


if __name__ == "__main__":
    cluster = Kubernetes()
    try:
        sys.exit(subprocess.run(sys.argv[1:] or ["bash"], check=False).returncode)
    finally:
        cluster.remove_folder()
