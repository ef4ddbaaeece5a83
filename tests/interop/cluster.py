"""A real two-node Slurm and two real sshd, in network, mount, host name and process namespaces of their own.

Nothing in there can reach the outside or be reached from it. The first process of the namespace waits on a
pipe from its owner, and the kernel ends all the others with it, so even a killed test leaves nothing running.
An ordinary user gets the same through a user namespace.

    python3 tests/interop/cluster.py [--large-site] [COMMAND...]

runs a command, or a shell, inside. While that lasts, the `enter` script that it names runs further ones.

A large site also keeps accounts, has a second cluster `far` with the node `f1`, and a default partition `cpu`
whose node `c1` has no GPU. It routes GPU jobs to the partition `debug` itself.
"""

import contextlib
import getpass
import os
import shlex
import signal
import socket
import subprocess
import sys
import tempfile
import time
from pathlib import Path

BUILD = Path(__file__).resolve().parents[2] / "build"
NODES = {"n1": "127.0.0.11", "n2": "127.0.0.12"}
SSH_HOSTS = {"box": "127.0.0.21", "box2": "127.0.0.22"}
FURTHER_NODES = {"c1": "127.0.0.13", "f1": "127.0.0.14"}
ADDRESSES = {"localhost": "127.0.0.1", "login": "127.0.0.2", **NODES, **FURTHER_NODES, **SSH_HOSTS}
SSH_PORT = 2222
LARGE_SITE = "--large-site"
PATH = "/usr/bin:/bin:/usr/sbin:/sbin"
IS_ROOT = os.geteuid() == 0
ROUTE_GPU_JOBS = """\
function slurm_job_submit(job)
  if job.partition == nil and (job.tres_per_node or job.tres_per_job) then job.partition = "debug" end
  return slurm.SUCCESS
end
function slurm_job_modify() return slurm.SUCCESS end
"""


def node_line(name, resources="Gres=gpu:2"):
    port = 17001 + list(ADDRESSES).index(name)
    return f"NodeName={name} NodeAddr={ADDRESSES[name]} Port={port} CPUs=4 RealMemory=4000 {resources}"


def write_cluster_config(folder, file, name, *lines):
    (folder / f"{name}-state").mkdir()
    # A requeued job waits for cred_expire, and an ended one is forgotten after MinJobAge.
    common = f"""\
ClusterName={name}
SlurmctldHost=login
SlurmUser={getpass.getuser()}
SlurmdUser={getpass.getuser()}
AuthType=auth/munge
AuthInfo=socket={folder}/munge.sock,cred_expire=5
StateSaveLocation={folder}/{name}-state
SlurmdSpoolDir={folder}/%n
SlurmctldPidFile={folder}/{name}.pid
SlurmdPidFile={folder}/%n.pid
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
MpiDefault=none
MailProg=/bin/true
SelectType=select/cons_tres
SelectTypeParameters=CR_Core
SchedulerParameters=sched_interval=1,batch_sched_delay=0,sched_min_interval=0,bf_interval=1
SlurmdParameters=config_overrides
ReturnToService=2
KillWait=3
MinJobAge=2
GresTypes=gpu
"""
    (folder / file).write_text(common + "".join(f"{line}\n" for line in lines))


def write_large_site_config(folder):
    accounting = [
        "AccountingStorageType=accounting_storage/slurmdbd",
        "AccountingStorageHost=login",
        f"AccountingStoragePass={folder}/munge.sock",
    ]
    write_cluster_config(
        folder,
        "slurm.conf",
        "test",
        *accounting,
        "JobSubmitPlugins=lua",
        *map(node_line, NODES),
        node_line("c1", resources=""),
        "PartitionName=cpu Nodes=c1 Default=YES MaxTime=60 State=UP",
        "PartitionName=debug Nodes=n1,n2 MaxTime=60 State=UP",
        "PartitionName=all Nodes=ALL MaxTime=60 State=UP",
    )
    write_cluster_config(
        folder,
        "far.conf",
        "far",
        *accounting,
        "SlurmctldPort=6827",
        node_line("f1"),
        "PartitionName=cpu Nodes=f1 Default=YES MaxTime=60 State=UP",
    )
    (folder / "job_submit.lua").write_text(ROUTE_GPU_JOBS)
    (folder / "slurmdbd.conf").write_text(f"""\
DbdHost=login
SlurmUser={getpass.getuser()}
AuthInfo=socket={folder}/munge.sock
PidFile={folder}/slurmdbd.pid
StorageType=accounting_storage/mysql
StorageHost=127.0.0.1
""")
    (folder / "slurmdbd.conf").chmod(0o600)
    (folder / "database").mkdir()


def write_slurm_config(folder, is_large):
    if is_large:
        write_large_site_config(folder)
    else:
        partition = "PartitionName=debug Nodes=ALL Default=YES MaxTime=60 State=UP"
        write_cluster_config(folder, "slurm.conf", "test", *map(node_line, NODES), partition)
    (folder / "gres.conf").write_text(f"NodeName=n1,n2,f1 Name=gpu File={folder}/gpu[0-1]\n")
    # Slurm sets CUDA_VISIBLE_DEVICES only for character devices.
    (folder / "gpu0").symlink_to("/dev/null")
    (folder / "gpu1").symlink_to("/dev/zero")
    for name in (*NODES, *FURTHER_NODES):
        (folder / name).mkdir()
    subprocess.run(["mungekey", "--create", f"--keyfile={folder}/munge.key"], check=True)


def write_ssh_config(folder):
    for key in ("host_key", "user_key"):
        subprocess.run(["ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", folder / key], check=True)
    # The other HOME keeps the user's start-up files and folders out of it.
    (folder / "sshd_config").write_text(f"""\
Port {SSH_PORT}
HostKey {folder}/host_key
AuthorizedKeysFile {folder}/user_key.pub
PidFile none
StrictModes no
UsePAM no
PasswordAuthentication no
KbdInteractiveAuthentication no
PermitUserRC no
SetEnv SLURM_CONF={folder}/slurm.conf HOME={folder}/remote-home
Subsystem sftp internal-sftp
""")
    (folder / "known_hosts").write_text("* " + (folder / "host_key.pub").read_text())
    aliases = "".join(f"Host {name}\n  HostName {address}\n" for name, address in SSH_HOSTS.items())
    (folder / "ssh_config").write_text(f"""\
{aliases}Host *
  Port {SSH_PORT}
  IdentityFile {folder}/user_key
  IdentitiesOnly yes
  UserKnownHostsFile {folder}/known_hosts
""")


def serve(folder, is_large):
    """The first process of the namespaces: starts the daemons, then waits for its input to close."""

    def run(*command):
        return subprocess.run(command, check=True, text=True, stdout=subprocess.PIPE).stdout

    def start(name, host, *command):
        on_host = ["unshare", "--uts", "sh", "-c", 'hostname "$0" && exec "$@"', host]
        unprivileged = [] if IS_ROOT else ["setpriv", "--inh-caps=-all", "--ambient-caps=-all"]
        with (folder / f"{name}.log").open("a") as log:
            command = [*on_host, *unprivileged, *command]
            subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=log, stderr=log)

    def wait_for(what, condition):
        deadline = time.monotonic() + 60
        while not condition():
            if time.monotonic() > deadline:
                sys.exit(f"{what} did not start")
            time.sleep(0.1)

    def wait_for_line(name, line):
        wait_for(name, lambda: line in (folder / f"{name}.log").read_text())

    def start_accounting():
        # Without its table of users the server needs no installation.
        options = [f"--datadir={folder}/database", f"--socket={folder}/database.sock", "--skip-grant-tables"]
        options += [f"--user={getpass.getuser()}", "--innodb-log-file-size=8M", "--debug-no-sync"]
        start("mariadbd", "login", "mariadbd", "--no-defaults", "--bind-address=127.0.0.1", *options)
        wait_for_line("mariadbd", "ready for connections")
        start("slurmdbd", "login", "slurmdbd", "-D")
        wait_for_line("slurmdbd", " started")

    def start_cluster(name, file, nodes):
        configured = ["env", f"SLURM_CONF={folder / file}"]
        start(name, "login", *configured, "slurmctld", "-D")
        wait_for_line(name, "Running as primary controller")
        for node in nodes:
            start(node, node, *configured, "slurmd", "-D", "-N", node)
        wait_for(name, lambda: set(run(*configured, "sinfo", "-h", "-N", "-o", "%T").split()) == {"idle"})

    assert os.getpid() == 1, "this changes the network and the mounts, so it needs its namespaces"
    socket.sethostname("login")
    run("ip", "link", "set", "lo", "up")
    # getaddrinfo takes a machine with only 127.0.0.1 for one without IPv4.
    run("ip", "address", "add", f"{ADDRESSES['login']}/8", "dev", "lo")
    (folder / "hosts").write_text("".join(f"{address} {name}\n" for name, address in ADDRESSES.items()))
    run("mount", "--no-mtab", "--bind", folder / "hosts", "/etc/hosts")
    if IS_ROOT:
        run("mount", "--no-mtab", "-t", "tmpfs", "-o", "mode=755", "tmpfs", "/run")
        os.mkdir("/run/sshd", 0o755)

    write_slurm_config(folder, is_large)
    write_ssh_config(folder)
    for host, address in SSH_HOSTS.items():
        sshd = ["/usr/sbin/sshd", "-D", "-e", "-f", folder / "sshd_config", "-o", f"ListenAddress={address}"]
        start(host, host, *sshd)
    files = [f"--{kind}-file={folder}/munge.{kind}" for kind in ("key", "pid", "seed")]
    start("munged", "login", "munged", "--foreground", "--force", f"--socket={folder}/munge.sock", *files)
    wait_for("munged", (folder / "munge.sock").exists)
    if is_large:
        start_accounting()
        start_cluster("far-slurmctld", "far.conf", ["f1"])
    start_cluster("slurmctld", "slurm.conf", [*NODES, "c1"] if is_large else NODES)
    if is_large:
        wait_for("The second cluster", lambda: run("sinfo", "-M", "far", "-h", "-o", "%T").endswith("idle\n"))
    for host in SSH_HOSTS:
        wait_for_line(host, "Server listening")

    signal.signal(signal.SIGCHLD, signal.SIG_IGN)  # Reaps the orphans.
    print("ready", flush=True)
    sys.stdin.read()


class Cluster:
    """The running fixtures. `enter`, followed by a command, runs it inside, on the host `login`."""

    def __init__(self, folder, first_pid, env):
        self.folder = folder
        self.enter = folder / "enter"
        self._namespace = os.readlink(f"/proc/{first_pid}/ns/pid")
        as_user = [] if IS_ROOT else ["--user", "--preserve-credentials"]
        words = ["nsenter", f"--target={first_pid}", "--net", "--mount", "--uts", "--pid", *as_user]
        words += ["env", "-i", *(f"{name}={value}" for name, value in env.items())]
        self.enter.write_text(f'#!/bin/sh\nexec {shlex.join(words)} env -C "$PWD" "TERM=$TERM" "$@"\n')
        self.enter.chmod(0o700)

    def processes(self):
        """The command line of every live process inside, by the id it has outside."""
        found = {}
        for entry in Path("/proc").glob("[0-9]*"):
            with contextlib.suppress(OSError):
                if os.readlink(entry / "ns/pid") == self._namespace:
                    words = (entry / "cmdline").read_text(errors="replace").rstrip("\0").split("\0")
                    if words != [""]:
                        found[int(entry.name)] = words
        return found


def daemon_logs(folder, name="*"):
    logs = sorted(folder.glob(f"{name}.log"))
    return "".join(f"\n=== {log.name}\n{log.read_text(errors='replace')[-1500:]}" for log in logs)


@contextlib.contextmanager
def running_cluster(is_large=False):
    # Directly in /tmp, since the paths of sockets have to be short.
    with tempfile.TemporaryDirectory(prefix="cluster-", dir="/tmp") as name:
        folder = Path(name)
        for subfolder in ("home", "remote-home", "runtime"):
            (folder / subfolder).mkdir(0o700)
        env = {
            "PATH": f"{PATH}:{BUILD}",
            "LANG": "C.UTF-8",
            "HOME": folder / "home",
            "XDG_RUNTIME_DIR": folder / "runtime",
            "SLURM_CONF": folder / "slurm.conf",
            "STEPWATCH_HOME": folder / "home/stepwatch",
            "STEPWATCH_SSH_CONFIG": folder / "ssh_config",
        }
        as_user = [] if IS_ROOT else ["--map-current-user", "--keep-caps"]
        command = ["unshare", *as_user, "--net", "--uts", "--pid", "--mount-proc", "--kill-child"]
        command += [
            sys.executable,
            Path(__file__).resolve(),
            "--serve",
            folder,
            *([LARGE_SITE] if is_large else []),
        ]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        with subprocess.Popen(command, env=env, text=True, start_new_session=True, **pipes) as owner:
            if owner.stdout.readline() != "ready\n":
                raise RuntimeError(f"The cluster did not start. It needs namespaces.{daemon_logs(folder)}")
            first_pid = Path(f"/proc/{owner.pid}/task/{owner.pid}/children").read_text()
            yield Cluster(folder, int(first_pid), env)


def main(arguments):
    if arguments[:1] == ["--serve"]:
        return serve(Path(arguments[1]), LARGE_SITE in arguments)
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(143))
    is_large = arguments[:1] == [LARGE_SITE]
    command = arguments[1:] if is_large else arguments
    with running_cluster(is_large) as cluster:
        print(f"To run more inside: {cluster.enter} COMMAND...", file=sys.stderr)
        return subprocess.Popen([cluster.enter, *(command or ["bash"])]).wait()


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
