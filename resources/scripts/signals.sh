# shellcheck shell=sh
# Follows processes.sh.

# Usage: print_addressees JOB_PID SIGNAL, which is USR1 or USR2. Prints the processes that the signal is meant for.
# That is the job, unless it runs torchrun, whose agent would die of it. Then it is the ranks, and also a script around
# the agent if that has a handler. An agent is known by its command line, or by a variable that it gives its ranks.
print_addressees() {
    {
        grep -lsz '^TORCHELASTIC_RUN_ID=' /proc/[0-9]*/environ
        grep -lszxE '(.*/)?torchrun|torch\.distributed\.(run|launch)' /proc/[0-9]*/cmdline
        grep -asH '' /proc/[0-9]*/stat
    } | LC_ALL=C awk -v job="$1" -v signal="$2" '
        function print_ranks(pid,    list, count, i) {
            if (pid in is_agent) found_agent = 1
            count = split(children[pid], list, " ")
            for (i = 1; i <= count; i++) {
                if (pid in is_agent) print name[list[i]]
                else print_ranks(list[i])
            }
        }
        { split($0, path, "/"); pid = path[3] }
        path[4] == "environ" { is_rank[pid]; next }
        path[4] == "cmdline" { names_torchrun[pid]; next }
        pid in names_torchrun && /^[^ ]* \((python|torchrun|pt_)/ { is_agent[pid] }
        sub(/.*\) /, "") && NF >= 32 {
            name[pid] = pid ":" $20; caught[pid] = $32; children[$2] = children[$2] " " pid
            if (pid in is_rank && !($2 in is_rank)) is_agent[$2]
        }
        END {
            print_ranks(job)
            has_handler = int(caught[job] / (signal == "USR1" ? 512 : 2048)) % 2
            if (!found_agent || (has_handler && !(job in is_agent))) print name[job]
        }'
}

# Usage: pass_to_jobs SIGNAL PROCESS_FOLDER... In a shell of its own, since a trap may strike between any two commands.
pass_to_jobs() (
    sw_passed=$1
    shift
    for sw_process; do
        while read -r sw_fact sw_pid sw_ticks; do
            if [ "$sw_fact" = job ] && is_alive "$sw_pid:$sw_ticks"; then
                # shellcheck disable=SC2046 # a list
                send "$sw_passed" $(print_addressees "$sw_pid" "$sw_passed")
            fi
        done <"$sw_process/journal"
    done
)
