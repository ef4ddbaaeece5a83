#!/bin/sh
# Usage: sample.sh FOLDER
# Appends this machine's load to FOLDER/cpu.csv and FOLDER/gpu.csv once a second, until SIGTERM or until its
# parent is gone. While there are no GPU readings, FOLDER/gpu-status.txt says why: absent, failed or hung on
# the first line, then nvidia-smi's own words.
set -u
export LC_ALL=C TZ=UTC

folder=${1:?usage: sample.sh FOLDER}
query=timestamp,index,name,utilization.gpu,memory.used,memory.total,temperature.gpu,power.draw
# Limits, in ticks of one second.
stream_patience=5
call_patience=10
retry_after=60
renew_after=3600

# Sets busy and idle, in clock ticks since boot.
read_cpu_times() {
    read -r _ user nice system idle iowait irq softirq steal _ </proc/stat
    busy=$((user + nice + system + irq + softirq + steal))
    idle=$((idle + iowait))
}

sample_cpu() {
    last_busy=$busy last_idle=$idle
    read_cpu_times
    worked=$((busy - last_busy)) rested=$((idle - last_idle))
    # The kernel's iowait count can run backwards.
    [ "$rested" -ge 0 ] || rested=0
    load='[N/A]'
    if [ "$worked" -ge 0 ] && [ $((worked + rested)) -gt 0 ]; then
        tenths=$((1000 * worked / (worked + rested)))
        load=$((tenths / 10)).$((tenths % 10))
    fi

    total=0 available=0
    while read -r key kibibytes _; do
        case $key in
            MemTotal:) total=$kibibytes ;;
            MemFree:) available=$kibibytes ;;
            MemAvailable:) available=$kibibytes && break ;;
        esac
    done </proc/meminfo

    [ -s "$folder/cpu.csv" ] ||
        echo 'timestamp, utilization.cpu [%], memory.used [MiB], memory.total [MiB]' >>"$folder/cpu.csv"
    echo "$(date "$time_format"), $load, $(((total - available) / 1024)), $((total / 1024))" >>"$folder/cpu.csv"
}

report_gpu() {
    printf '%s\n%s' "$1" "$complaint" >"$folder/.gpu-status.tmp" &&
        mv -f "$folder/.gpu-status.tmp" "$folder/gpu-status.txt"
}

# nvidia-smi writes to a nameless file, which this shell can read on descriptor 3 without ever blocking.
start_gpu() {
    age=0 silence=0 rows=0 unfinished='' complaint=''
    spool=$(mktemp 2>/dev/null) || spool=$folder/.gpu-spool
    true >"$spool" || return
    set -- nvidia-smi "--query-gpu=$query" --format=csv
    if [ "$gpu_mode" = stream ]; then
        set -- "$@" -l 1
        ! command -v stdbuf >/dev/null || set -- stdbuf -oL "$@"
    fi
    # shellcheck disable=SC2094
    exec 3<"$spool" 4>>"$spool"
    rm -f "$spool"
    "$@" >&4 2>&4 3<&- 4>&- &
    gpu_pid=$!
}

# Failure text arrives where rows do, so only whole lines that look like rows reach gpu.csv.
drain_gpu() {
    while IFS= read -r piece <&3; do
        line=$unfinished$piece unfinished=''
        case $line in
            timestamp,*) header=$line ;;
            [0-9][0-9][0-9][0-9]/*,*)
                [ -s "$folder/gpu.csv" ] || printf '%s\n' "$header" >>"$folder/gpu.csv"
                printf '%s\n' "$line" >>"$folder/gpu.csv"
                [ ! -e "$folder/gpu-status.txt" ] || rm -f "$folder/gpu-status.txt"
                rows=$((rows + 1)) silence=0 complaint=''
                ;;
            ?*) complaint="$complaint$line
" ;;
        esac
    done
    unfinished=$unfinished$piece
}

kill_gpu() {
    [ -z "$gpu_pid" ] || kill -KILL "$gpu_pid" 2>/dev/null
}

watch_gpu() {
    age=$((age + 1)) silence=$((silence + 1))
    # Asked before draining, so that a call that has ended is read to its end.
    kill -0 "$gpu_pid" 2>/dev/null || gpu_pid=''
    drain_gpu
    if [ -z "$gpu_pid" ]; then
        if [ "$rows" -eq 0 ] && [ "$killed" = no ]; then
            complaint=$complaint$unfinished
            report_gpu failed
            pause=$retry_after
        fi
        killed=no
    elif [ "$killed" = yes ]; then
        : # A call stuck in the driver outlives SIGKILL. Starting more would pile them up.
    elif [ "$gpu_mode" = stream ] && [ "$silence" -ge "$stream_patience" ]; then
        # Some drivers buffer a stream whatever stdbuf says. A call that exits has to flush.
        gpu_mode=calls killed=yes
    elif [ "$silence" -ge "$call_patience" ]; then
        report_gpu hung
        pause=$retry_after killed=yes
    elif [ "$age" -ge "$renew_after" ]; then
        killed=yes # Keeps the nameless file small.
    fi
    [ "$killed" = no ] || kill_gpu
}

sample_gpu() {
    [ "$gpu_mode" != absent ] || return
    [ -z "$gpu_pid" ] || watch_gpu
    if [ "$pause" -gt 0 ]; then
        pause=$((pause - 1))
    elif [ -z "$gpu_pid" ]; then
        start_gpu
    fi
}

# $PPID keeps its first value, and kill -0 would take a parent's zombie for alive.
parent_is_there() {
    read -r stat <"/proc/$$/stat"
    stat=${stat##*) ? }
    [ "${stat%% *}" = "$PPID" ]
}

# Traps run during wait, but not during a command in the foreground.
nap() {
    sleep "$1" 2>/dev/null &
    sleep_pid=$!
    wait "$sleep_pid"
    sleep_pid=''
}

finish() {
    trap '' HUP INT TERM
    [ -z "$sleep_pid" ] || kill -KILL "$sleep_pid" 2>/dev/null
    kill_gpu
    # Time to reap them. wait would never return for a call stuck in the driver.
    sleep 0.05 2>/dev/null
}

gpu_mode=stream gpu_pid='' sleep_pid='' killed=no pause=0 header='' complaint=''
mkdir -p "$folder" || exit 1
[ -r /proc/stat ] || { echo 'sample.sh: cannot read /proc/stat' >&2 && exit 1; }
trap finish EXIT
trap 'exit 0' HUP INT TERM

time_format=+%s.%3N
case $(date "$time_format") in *[!0-9.]* | *.) time_format=+%s ;; esac
if ! command -v nvidia-smi >/dev/null; then
    gpu_mode=absent
    report_gpu absent
fi

read_cpu_times
sample_gpu
nap 0.25
while parent_is_there; do
    sample_cpu
    sample_gpu
    nap 1
done
