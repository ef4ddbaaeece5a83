#!/bin/sh
# Supervises one job: samples the machine while it lives, and records its start and end in a journal.
#
#     start.sh HOST_FOLDER [LINK_TO_REMOVE]
#
# It is started in the run folder, with its output going to the console log. Its variables begin with sw_,
# because assigning to an inherited name would change what the job sees.

sw_host=$1
sw_link=${2-}
sw_process=$sw_host/processes/0

# One short append is atomic, and needs no other program that a stop could kill halfway.
record() {
    printf '%s\n' "$*" >>"$sw_process/journal"
}

# Sets sw_identity to a process's pid and start time, which together are never reused.
identify() {
    sw_identity=
    { read -r sw_stat <"/proc/$1/stat"; } 2>/dev/null || return
    # shellcheck disable=SC2086 # split into the columns that follow the program's name
    set -- ${sw_stat##*) }
    sw_identity="${sw_stat%% *} ${20}"
}

read -r sw_name </proc/sys/kernel/hostname
read -r sw_boot </proc/sys/kernel/random/boot_id
record host "$sw_name"
record boot "$sw_boot"
identify self
record supervisor "$sw_identity"

sh scripts/sample.sh "$PWD/$sw_host" >/dev/null 2>&1 &
identify $!
sw_sampler=$sw_identity

# Outlive a signal to the whole process group, to record what it did to the job. The job runs in the
# foreground because a background job would start with SIGINT and SIGQUIT ignored.
trap : HUP INT QUIT TERM USR1 USR2
(
    identify self
    record job "$sw_identity"
    exec /bin/sh "$sw_process/job.sh"
)
sw_code=$?

if identify "${sw_sampler%% *}" && [ "$sw_identity" = "$sw_sampler" ]; then
    kill "${sw_sampler%% *}" 2>/dev/null
fi
if [ -n "$sw_link" ]; then
    rm -f -- "$sw_link"
fi

if [ -e "$sw_host/stop-requested" ]; then
    record stopped "$sw_code"
    # Orphans can be found only while this process is there to adopt them. Whoever asked for the stop ends it
    # last; the time limit is for when they are interrupted.
    exec sleep 60
fi
record exited "$sw_code"
exit "$sw_code"
