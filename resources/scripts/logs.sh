# shellcheck shell=sh
# Starts and ends the process that copies the job's logs into the run's folder. It is part of start.sh.
# shellcheck disable=SC2154 # start.sh sets the other variables

sw_follower=0:0

note_of_logs() {
    printf '{"version": 1, "note": "%s"}\n' "$1" 2>/dev/null >>"$sw_host/logs.jsonl"
}

# Returns once the follower has seen the working folder as it is before the job.
start_log_follower() {
    # A task of srun has the variables of the node that started it, so Slurm's nodes share one folder.
    export STEPWATCH_LOGS="$PWD/$sw_host/.logs"
    [ -z "$sw_slurm" ] || STEPWATCH_LOGS=$PWD/$sw_attempt/.logs
    for sw_interpreter in /usr/bin/python3 python3 /usr/libexec/platform-python "$sw_python"; do
        command -v -- "$sw_interpreter" >/dev/null || continue
        # It outlives the signals that end the job, in order to copy the job's last lines.
        sw_follower_pid=$(
            trap '' HUP INT QUIT TERM USR1 USR2
            "$sw_interpreter" -I -S -B -c 'import sys; sys.path.append(sys.argv.pop(1))
from _stepwatch_startup.follower import main; main()' "$PWD/python/stepwatch_hook/autostart" \
                "$sw_host" "$sw_workdir" "${sw_slurm:+$SLURMD_NODENAME}" "$sw_chief" 2>/dev/null 8>&- 9>&- &
        )
        if [ -n "$sw_follower_pid" ] && identify "$sw_follower_pid"; then
            sw_follower=$sw_identity sw_spared="$sw_spared $sw_identity"
            return
        fi
    done
    note_of_logs no-python
}

# A run counts as ended only when its logs are whole, unless a disk hangs.
end_log_follower() {
    [ "$sw_follower" != 0:0 ] || return 0
    is_alive "$sw_follower" || note_of_logs follower-lost
    send ALRM "$sw_follower"
    read_clock
    sw_give_up_at=$((sw_now + 2000))
    while is_alive "$sw_follower" && [ "$sw_now" -lt "$sw_give_up_at" ]; do
        sleep 0.02
        read_clock
    done
    send KILL "$sw_follower"
}
