# shellcheck shell=sh
# Passes SIGUSR1 and SIGUSR2 on within a Slurm job. Follows processes.sh.

# Prints the pid of each task of the job's steps on this node, which includes the one that this script runs under.
print_tasks() {
    scontrol listpids "$SLURM_JOB_ID" "$SLURMD_NODENAME" 2>/dev/null |
        awk '$4 ~ /^[0-9]+$/ && $3 != "extern" && $3 != 4294967292 { printf "%s ", $1 }'
}

# Usage: print_addressees SIGNAL JOB_PIDS TASK_PIDS. Prints the processes of this node that the signal is meant for.
#
# That is a job, unless it runs torchrun or srun. torchrun's agent would die of the signal, so it goes to the ranks.
# srun would hand it to all processes of its step, agents too, so each node's start script sees to the tasks instead.
# A script around either gets it only if it has a handler.
# An agent is known by its command line, or by a variable that it gives its ranks.
print_addressees() {
    {
        grep -lsz '^TORCHELASTIC_RUN_ID=' /proc/[0-9]*/environ
        grep -lszxE '(.*/)?torchrun|torch\.distributed\.(run|launch)' /proc/[0-9]*/cmdline
        grep -asH '' /proc/[0-9]*/stat
    } | LC_ALL=C awk -v signal="$1" -v jobs="$2" -v tasks="$3" -v supervisor="$$" '
        function catches(pid, number) { return int(caught[pid] / 2 ^ (number - 1)) % 2 }
        function has_handler(pid,    number) {
            number = signal == "USR1" ? 10 : 12
            if (!catches(pid, number)) return 0
            # With a trap on EXIT, bash catches every fatal signal, even SIGVTALRM, and then dies of it.
            return !(pid in is_shell) || !catches(pid, 26) ||
                !system("grep -qsaiE \"" signal "|trap .* " number "\" /proc/" pid "/cmdline /proc/" pid "/fd/255")
        }
        function is_launcher(pid) { return pid in is_agent || (pid in is_srun && tasks != "") }
        function holds_launcher(pid,    list, i) {
            if (is_launcher(pid)) return 1
            for (i = split(children[pid], list, " "); i > 0; i--) if (holds_launcher(list[i])) return 1
            return 0
        }
        function choose_handlers(pid,    list, i, count) {
            if (has_handler(pid)) { chosen[pid]; count++ }
            for (i = split(children[pid], list, " "); i > 0; i--) count += choose_handlers(list[i])
            return count
        }
        function choose_around_launchers(pid,    list, i) {
            if (!is_launcher(pid) && has_handler(pid)) chosen[pid]
            for (i = split(children[pid], list, " "); i > 0; i--) {
                if (pid in is_agent) chosen[list[i]]
                else if (holds_launcher(list[i])) choose_around_launchers(list[i])
            }
        }
        { split($0, path, "/"); pid = path[3] }
        path[4] == "environ" { is_rank[pid]; next }
        path[4] == "cmdline" { names_torchrun[pid]; next }
        pid in names_torchrun && /^[^ ]* \((python|torchrun|pt_)/ { is_agent[pid] }
        /^[^ ]* \(srun\) / { is_srun[pid] }
        /^[^ ]* \((bash|sh|.*\.sh)\) / { is_shell[pid] }
        sub(/.*\) /, "") && NF >= 32 {
            name[pid] = pid ":" $20; caught[pid] = $32; parent[pid] = $2; children[$2] = children[$2] " " pid
            if (pid in is_rank && !($2 in is_rank)) is_agent[$2]
        }
        END {
            for (pid = supervisor; pid in parent && !(pid in is_ours); pid = parent[pid]) is_ours[pid]
            for (n = split(jobs, roots, " "); n > 0; n--) {
                if (holds_launcher(roots[n])) choose_around_launchers(roots[n])
                else chosen[roots[n]]
            }
            for (n = split(tasks, roots, " "); n > 0; n--) {
                if (roots[n] in is_ours) continue
                if (holds_launcher(roots[n])) choose_around_launchers(roots[n])
                else if (!choose_handlers(roots[n])) chosen[roots[n]]
            }
            for (pid in chosen) print name[pid]
        }'
}

# Usage: pass_to_jobs SIGNAL PROCESS_FOLDER... In a shell of its own, since a trap may strike between any two commands.
pass_to_jobs() (
    sw_passed=$1 sw_jobs=''
    shift
    for sw_process; do
        while read -r sw_fact sw_pid sw_ticks; do
            if [ "$sw_fact" = job ] && is_alive "$sw_pid:$sw_ticks"; then
                sw_jobs="$sw_jobs $sw_pid"
            fi
        done <"$sw_process/journal"
    done
    # shellcheck disable=SC2046 # a list
    send "$sw_passed" $(print_addressees "$sw_passed" "$sw_jobs" "$(print_tasks)")
)
