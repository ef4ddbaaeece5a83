#!/bin/sh
# Supervises one host's share of a run: starts its processes, samples the machine and follows their logs while they
# live, records what happens in their journals, and ends what is left. Without a scheduler, it also tries a failed
# attempt again. SIGALRM asks it to stop.
#
#     start.sh ATTEMPT_FOLDER HOST
#
# It is started in the run folder, with its output going to a console log.

sw_attempt=$1 sw_host_name=$2
# What plan.sh may set. sw_all lists the folders of all processes below the attempt's, the chief first.
sw_all='' sw_grace=0 sw_link='' sw_cluster='' sw_scheduled='' sw_slurm='' sw_sweep='' sw_turn=0 sw_slots=1
sw_workdir='' sw_copy_record='' sw_python='' sw_patience=0 sw_retries=0 sw_takes_checkpoint=''
# shellcheck source=resources/scripts/processes.sh
. scripts/processes.sh
# shellcheck source=resources/scripts/signals.sh
. scripts/signals.sh
# shellcheck source=resources/scripts/logs.sh
. scripts/logs.sh
# shellcheck source=resources/scripts/python.sh
. scripts/python.sh
# shellcheck source=resources/scripts/attempts.sh
. scripts/attempts.sh
# shellcheck source=/dev/null
. "$sw_attempt/plan.sh"

# Usage: record PROCESS_FOLDER FACT. One short append is atomic, and needs no other program.
record() {
    printf '%s\n' "$2" >>"$1/journal"
}

record_all() {
    sw_recorded=0
    for sw_process in $sw_own; do record "$sw_process" "$1" || sw_recorded=1; done
    return "$sw_recorded"
}

# Traps run during wait, but not during a command in the foreground.
nap() {
    sleep "$1" 8>&- 9>&- &
    wait $!
}

has_chief() {
    [ "$sw_chief" = "${sw_own%% *}" ]
}

is_called_off() {
    [ -n "$sw_stop$sw_terminated" ]
}

# A slot's file lists its jobs, since they outlive the lock if their start scripts are killed.
slot_has_jobs() {
    while read -r sw_job; do
        ! is_alive "$sw_job" || return 0
    done <"$1"
    return 1
}

# The runs of a sweep line up behind each other's turn files, so that only the first in line has to poll.
# Descriptor 9 then holds the slot, in this script and in the shell that waits for each job.
await_slot() {
    command exec 8>>"$sw_sweep/turn-$sw_turn" && flock 8 && record_all queued || return
    flock "$sw_sweep/turn-$((sw_turn - 1))" true 8>&- &
    while kill -0 $! 2>/dev/null && ! is_called_off; do wait $!; done
    until is_called_off; do
        STEPWATCH_SLOT=0
        while [ "$STEPWATCH_SLOT" -lt "$sw_slots" ]; do
            sw_slot=$sw_sweep/slot-$STEPWATCH_SLOT
            command exec 9>>"$sw_slot" || return
            flock -n 9
            sw_locking=$?
            # 1 means that it is taken. Any other failure would last for ever.
            [ "$sw_locking" -le 1 ] || return
            if [ "$sw_locking" = 0 ] && ! slot_has_jobs "$sw_slot"; then
                true >"$sw_slot"
                export STEPWATCH_SLOT
                exec 8>&-
                return 0
            fi
            STEPWATCH_SLOT=$((STEPWATCH_SLOT + 1))
        done
        nap 0.5
    done
    return 1
}

leave_sweep() {
    rm -f "$sw_sweep/member-$sw_turn"
    set -- "$sw_sweep"/member-*
    [ -e "$1" ] || rm -rf "$sw_sweep"
}

# Each host picks the ports of its own processes, and learns the others' from the shared folder.
meet_peers() {
    sw_address=${sw_scheduled:+${STEPWATCH_POD_IP-}}
    sw_address=${sw_address:-127.0.0.1}
    if [ "${sw_slurm:+${SLURM_JOB_NUM_NODES:-1}}" -gt 1 ] 2>/dev/null; then
        sw_address=$(scontrol show node "$SLURMD_NODENAME" | sed -n 's/.*NodeAddr=\([^ ]*\).*/\1/p')
    fi
    # shellcheck disable=SC2046,SC2086 # lists
    set -- $(set -- $sw_own && free_ports $#)
    for sw_process in $sw_own; do
        [ -s "$sw_process/address" ] || echo "${sw_address:-$sw_name}:$1" >"$sw_process/address"
        shift
    done
    sw_tries=1200
    for sw_process in $sw_all; do
        # Listing the folder makes NFS forget that the file was missing.
        until ls "$sw_attempt/$sw_process" >/dev/null && [ -s "$sw_attempt/$sw_process/address" ]; do
            sw_tries=$((sw_tries - 1))
            [ "$sw_tries" -gt 0 ] || { echo "Stepwatch: $sw_process did not start." && return 1; }
            ! is_called_off || return 1
            nap 0.1
        done
    done
}

# Now and not at the launch, since the code may have been edited while the run waited. A scheduler's nodes share theirs.
note_code() {
    [ -z "$sw_scheduled" ] || has_chief || return 0
    # shellcheck disable=SC2016
    timeout 120 sh -c '. scripts/code.sh && sw_digest=$(record_code "$@") && [ -n "$sw_digest" ] && echo "code $sw_digest" >>"$0"' \
        "${sw_own%% *}/journal" "$sw_workdir" "$PWD/$sw_host" "$PWD/.code" "$sw_copy_record" 2>/dev/null 8>&- 9>&- &
    while kill -0 $! 2>/dev/null && ! is_called_off; do wait $!; done
    if ! is_called_off; then
        chore keep_source "$sw_workdir" "$sw_host" "$sw_copy_record" &
        while kill -0 $! 2>/dev/null && ! is_called_off; do wait $!; done
    fi
    ! is_called_off || return
    if has_chief; then
        rm -f git-state.txt git-diff.patch
        cp -p "$sw_host"/git-* . 2>/dev/null
    fi
    return 0
}

# The sampler keeps the kernel's count as it was some seconds ago.
saw_memory_kill() {
    { read -r sw_kills <"${sw_samples:-$sw_host}/.oom-kills"; } 2>/dev/null && [ -n "$sw_kills" ] &&
        ! grep -qxF "$sw_kills" /proc/vmstat
}

# The shell in between outlives a signal to the whole group, to record what it did to the job.
start_process() {
    read -r sw_first_line <"$1/job.sh"
    case $sw_first_line in '#!'*bash*) sw_shell='bash -l' ;; *) sw_shell=/bin/sh ;; esac
    (
        trap : HUP TERM USR1 USR2
        (
            identify self
            # A job that is not on record could be neither seen nor stopped.
            record "$1" "started $(date +%s.%N)
job ${sw_identity%:*} ${sw_identity#*:}" || exit 126
            [ -z "$sw_sweep" ] || echo "$sw_identity" >&9
            # shellcheck disable=SC2086 # commands with their options
            exec $sw_reset_signals $sw_shell "$1/job.sh" 9>&-
        )
        sw_result=$?
        [ "$sw_result" = 0 ] || ! saw_memory_kill || record "$1" memory-kill
        record "$1" "exited $sw_result"
        record "$1" "ended $(date +%s.%N)"
    ) >>"$1/console.log" 2>&1 8>&- &
    ! identify $! || sw_spared="$sw_spared $sw_identity"
    sw_watched="$sw_watched $sw_identity=$1"
}

# Succeeds while one of this host's processes runs.
count_running() {
    sw_running=''
    for sw_pair in $sw_watched; do
        if is_alive "${sw_pair%%=*}"; then
            sw_running="$sw_running $sw_pair"
        else
            read_journal "${sw_pair#*=}/journal"
            [ -n "$sw_code" ] || record "${sw_pair#*=}" 'exited 137'
        fi
    done
    sw_watched=$sw_running
    [ -n "$sw_running" ]
}

# After a peer has failed, the chief gets some time to end by itself, since its result is the run's.
peer_has_failed() {
    read_clock
    if [ -n "$sw_blame" ]; then
        [ "$sw_now" -ge "$sw_give_up_at" ]
        return
    fi
    for sw_process in $sw_all; do
        read_journal "$sw_attempt/$sw_process/journal"
        if [ "${sw_code:-0}" != 0 ] && [ -z "$sw_ending" ] && [ "$sw_attempt/$sw_process" != "$sw_chief" ]; then
            sw_blame=$sw_code sw_give_up_at=$((sw_now + sw_patience))
            record "$sw_chief" "blamed ${sw_process##*/} $sw_code"
            break
        fi
    done
    return 1
}

supervise() {
    sw_tries=1000
    # A node with no process of its own stays for its samples.
    while [ -z "$sw_stop" ] && { count_running || { [ -n "$sw_scheduled" ] && ! has_chief; }; }; do
        read_journal "$sw_chief/journal"
        if [ -n "$sw_code" ]; then
            # The others may have their last lines to write.
            for _ in 1 2 3 4 5 6 7 8 9 10; do ! count_running || nap 0.2; done
            break
        elif [ -n "$sw_ending" ] || { has_chief && peer_has_failed; }; then
            break
        elif [ "$sw_all" = "${sw_all%% *}" ] && [ -n "$sw_watched" ]; then
            wait $!
        else
            # On a full disk the chief leaves no journal, and so no end to wait for.
            [ -n "$sw_watched" ] || [ -s "$sw_chief/journal" ] || [ $((sw_tries -= 1)) -gt 0 ] || break
            nap 0.3
        fi
    done
}

finish() {
    sw_must_clean=$sw_cluster
    for sw_process in $sw_own; do
        read_journal "$sw_process/journal"
        [ -n "$sw_code" ] || record "$sw_process" ending
        [ "$sw_code" = 0 ] || sw_must_clean=yes
    done
    send TERM "$sw_sampler"
    send KILL "$sw_silence_watch"
    # What a lone job leaves running when it succeeds, it presumably meant to.
    if [ -n "$sw_must_clean$sw_stop" ]; then
        sw_time_to_end=$sw_patience
        ! is_called_off || sw_time_to_end=$sw_grace
        end_tree "$sw_time_to_end" "$sw_host/kill-requested" || record_all "survivor${sw_left%%:*}"
    fi
    for _ in 1 2 3 4 5 6 7 8 9 10; do ! count_running || sleep 0.1; done
    end_log_follower
    [ -z "$sw_link" ] || rm -f -- "$sw_link"
    read_journal "$sw_chief/journal"
    [ -z "$sw_ending" ] || sw_code=${sw_blame:-$sw_code}
    sw_outcome=${sw_code:-1}
}

enter_attempt() {
    sw_host=$sw_attempt/hosts/$sw_host_name sw_chief=$sw_attempt/${sw_all%% *}
    sw_own='' sw_blame='' sw_watched='' sw_sampler=0:0 sw_silence_watch=0:0
    for sw_process in $sw_all; do
        case $sw_attempt/$sw_process in "$sw_host"/*) sw_own=${sw_own:+$sw_own }$sw_attempt/$sw_process ;; esac
    done
    STEPWATCH_CHECKPOINT=$(cat "$sw_attempt/checkpoint" 2>/dev/null) STEPWATCH_RESUME_FROM=''
    [ -n "$sw_takes_checkpoint" ] || STEPWATCH_RESUME_FROM=$STEPWATCH_CHECKPOINT
    export STEPWATCH_CHECKPOINT STEPWATCH_RESUME_FROM
    export STEPWATCH_ATTEMPT="${sw_attempt##*/}" STEPWATCH_NOTES="$PWD/$sw_attempt"
    record_all "host $sw_name
boot $sw_boot
supervisor $$ ${sw_supervisor#*:}"
}

run_attempt() {
    if { [ -z "$sw_needs_slot" ] || await_slot; } && { [ -z "$sw_cluster" ] || meet_peers; } && note_code; then
        [ -z "$sw_link" ] || ln -sn "$PWD/$sw_attempt/profiler" "$sw_link" 2>/dev/null
        sw_samples=${sw_slurm:+$sw_attempt/hosts/${SLURMD_NODENAME:-$sw_name}}
        (trap '' USR1 USR2 && exec sh scripts/sample.sh "$PWD/${sw_samples:-$sw_host}" "$PWD") >/dev/null 2>&1 8>&- 9>&- &
        ! identify $! || sw_sampler=$sw_identity
        if has_chief && [ -e .webhook ]; then
            (trap '' USR1 USR2 && become_chore watch_for_silence "$sw_attempt" "$sw_chief") >/dev/null &
            ! identify $! || sw_silence_watch=$sw_identity
        fi
        start_log_follower
        for sw_process in $sw_own; do start_process "$sw_process"; done
        supervise
    elif ! is_called_off; then
        record_all 'exited 126'
    fi
    finish
}

# The failed attempt never says that it is done, so the run does not seem to have ended in between.
enter_retry() {
    sw_number=${sw_attempt##*/}
    [ -z "$sw_scheduled" ] && ! is_called_off && deserves_retry "$sw_number" "$sw_outcome" || return
    nap 2 # for the GPU's memory and the ports to be free
    ! is_called_off && prepare_attempt $((sw_number + 1)) || return
    tell_end "$sw_number" "$sw_outcome" retrying ''
    sw_attempt=attempts/$((sw_number + 1))
    enter_attempt && publish_attempt $((sw_number + 1)) && return
    sw_attempt=attempts/$sw_number
    enter_attempt
    return 1
}

sw_stop='' sw_terminated='' sw_own=''
trap : HUP INT QUIT USR1 USR2
if [ -n "$sw_slurm" ]; then
    trap 'pass_to_jobs USR1 $sw_own' USR1
    trap 'pass_to_jobs USR2 $sw_own' USR2
fi
trap sw_terminated=yes TERM
trap sw_stop=yes ALRM

identify $$
sw_supervisor=$sw_identity
export STEPWATCH_TOKEN="$sw_supervisor"
read -r sw_name </proc/sys/kernel/hostname
read -r sw_boot </proc/sys/kernel/random/boot_id
enter_attempt || exit 126

# A shell starts background jobs with these two ignored.
sw_reset_signals='env --default-signal=INT,QUIT'
$sw_reset_signals true 2>/dev/null || sw_reset_signals=''

sw_needs_slot=$sw_sweep
run_attempt
sw_needs_slot=''
while enter_retry; do run_attempt; done
[ -z "$sw_sweep" ] || leave_sweep
if [ -z "$sw_scheduled" ] && has_chief; then
    tell_end "${sw_attempt##*/}" "$sw_outcome" '' ''
    rm -f .webhook
fi
record_all 'done'

# A scheduler takes the chief's result for the job's.
has_chief || exit 0
exit "$sw_outcome"
