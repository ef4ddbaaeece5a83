#!/bin/sh
# Usage: sample.sh FOLDER [RUN_FOLDER]
# Appends this machine's load to FOLDER/cpu.csv and FOLDER/gpu.csv once a second, until SIGTERM or until its
# parent is gone. While there are no GPU readings, FOLDER/gpu-status.txt says why: absent, failed or hung on
# the first line, then the tool's own words. FOLDER/gpu-users.csv counts now and then the processes on each
# NVIDIA GPU: those of the run in RUN_FOLDER, and the others.
set -u
export LC_ALL=C TZ=UTC PYTHONUNBUFFERED=1

folder=${1:?usage: sample.sh FOLDER}
run_folder=${2-}
plain_query=timestamp,index,uuid,name,utilization.gpu,memory.used,memory.total,temperature.gpu,power.draw
query=$plain_query,power.limit,clocks.sm,clocks.mem,clocks_throttle_reasons.active
# Limits, in ticks of one second.
stream_patience=5
call_patience=10
retry_after=60
renew_after=3600
count_users_every=30

# Sets busy and idle, in clock ticks since boot.
read_cpu_times() {
    read -r _ user nice system idle iowait irq softirq steal _ </proc/stat
    busy=$((user + nice + system + irq + softirq + steal))
    idle=$((idle + iowait))
}

# Sets clock, in hundredths of a second, and the bytes that have passed since boot.
read_traffic() {
    read -r clock _ </proc/uptime
    clock=$((${clock%.*} * 100 + 1${clock#*.} - 100))
    disk_in=0 disk_out=0 net_in=0 net_out=0
    for disk in $disks; do
        read -r _ _ sectors_in _ _ _ sectors_out _ <"$disk/stat" || continue
        disk_in=$((disk_in + 512 * sectors_in)) disk_out=$((disk_out + 512 * sectors_out))
    done
    for card in $cards; do
        read -r bytes <"$card/statistics/rx_bytes" && net_in=$((net_in + bytes))
        read -r bytes <"$card/statistics/tx_bytes" && net_out=$((net_out + bytes))
    done
}

# Only real devices count, since a partition, a bridge or a bond repeats their traffic. A container has none.
find_devices() {
    disks='' cards=''
    for disk in /sys/block/*; do
        [ ! -e "$disk/device" ] || disks="$disks $disk"
    done
    for card in /sys/class/net/*; do
        [ ! -e "$card/device" ] || cards="$cards $card"
    done
    [ -n "$cards" ] || [ ! -e /sys/class/net/eth0 ] || cards=/sys/class/net/eth0
}

# Usage: add_cell PART WHOLE SCALE. Appends PART / WHOLE, which SCALE turns into hundredths of the unit.
add_cell() {
    if [ "$1" -ge 0 ] && [ "$2" -gt 0 ]; then
        hundredths=$(($3 * $1 / $2))
        cells="$cells, $((hundredths / 100)).$((hundredths / 10 % 10))$((hundredths % 10))"
    else
        cells="$cells, [N/A]"
    fi
}

sample_cpu() {
    last_busy=$busy last_idle=$idle last_iowait=$iowait last_clock=$clock
    set -- "$disk_in" "$disk_out" "$net_in" "$net_out"
    read_cpu_times
    read_traffic
    worked=$((busy - last_busy)) rested=$((idle - last_idle))
    # The kernel's iowait count can run backwards.
    [ "$rested" -ge 0 ] || rested=0
    waited=$((iowait - last_iowait))
    [ "$waited" -ge 0 ] || waited=0
    cells=''
    add_cell "$worked" $((worked + rested)) 10000
    total=0 available=0
    while read -r key kibibytes _; do
        case $key in
            MemTotal:) total=$kibibytes ;;
            MemFree:) available=$kibibytes ;;
            MemAvailable:) available=$kibibytes && break ;;
        esac
    done </proc/meminfo

    cells="$cells, $(((total - available) / 1024)), $((total / 1024))"
    add_cell "$waited" $((worked + rested)) 10000
    disk_time=${disks:+$((100 * (clock - last_clock)))} net_time=${cards:+$((100 * (clock - last_clock)))}
    add_cell $((disk_in - $1)) "${disk_time:-0}" 1
    add_cell $((disk_out - $2)) "${disk_time:-0}" 1
    add_cell $((net_in - $3)) "${net_time:-0}" 1
    add_cell $((net_out - $4)) "${net_time:-0}" 1
    [ -s "$folder/cpu.csv" ] || echo 'timestamp, utilization.cpu [%], memory.used [MiB], memory.total [MiB],' \
        'utilization.iowait [%], disk.read [MB/s], disk.written [MB/s], network.received [MB/s],' \
        'network.sent [MB/s]' >>"$folder/cpu.csv"
    now=$(date "$time_format")
    echo "$now$cells" >>"$folder/cpu.csv"
}

report_gpu() {
    printf '%s\n%s' "$1" "$complaint" >"$folder/.gpu-status.tmp" &&
        mv -f "$folder/.gpu-status.tmp" "$folder/gpu-status.txt"
}

# The tool writes to a nameless file, which this shell can read on descriptor 3 without ever blocking.
start_gpu() {
    age=0 silence=0 rows=0 unfinished='' complaint=''
    spool=$(mktemp 2>/dev/null) || spool=$folder/.gpu-spool
    true >"$spool" || return
    if [ "$tool" = amd-smi ]; then
        set -- amd-smi metric --usage --power --temperature --mem-usage --clock --csv -w 1
        [ "$gpu_mode" = stream ] || set -- "$@" -i 1
    else
        set -- nvidia-smi "--query-gpu=$query" --format=csv
        [ "$gpu_mode" != stream ] || set -- "$@" -l 1
    fi
    [ "$gpu_mode" != stream ] || ! command -v stdbuf >/dev/null || set -- stdbuf -oL "$@"
    # shellcheck disable=SC2094
    exec 3<"$spool" 4>>"$spool"
    rm -f "$spool"
    "$@" >&4 2>&4 3<&- 4>&- &
    gpu_pid=$!
}

# Usage: note_gpu 'INDEX, UUID, ...'
note_gpu() {
    uuid=${1#*, }
    uuid=${uuid%%,*}
    case "$gpus " in *" $uuid="*) ;; *) gpus="$gpus $uuid=${1%%,*}" ;; esac
}

# shellcheck disable=SC3013 # every sh on Linux has -ef
is_run_folder() {
    IFS= read -r path && [ "$path" -ef "$run_folder" ]
}

# Usage: count_users PROCESSES, a line of 'UUID, PID' for each. A process that cannot be found, as in a
# container, is nobody's.
count_users() {
    for gpu in $gpus; do
        own=0 others=0
        while IFS=', ' read -r uuid pid; do
            if [ "$uuid" != "${gpu%=*}" ] || [ ! -e "/proc/$pid/stat" ]; then
                continue
            elif tr '\0' '\n' <"/proc/$pid/environ" | sed -n 's/^STEPWATCH_RUN_DIR=//p' | is_run_folder; then
                own=$((own + 1))
            else
                others=$((others + 1))
            fi
        done <<END
$1
END
        echo "$now, ${gpu#*=}, $own, $others"
    done
}

# Often at first, since a job takes its GPUs within its first minute. One call at a time, in case it hangs.
sample_users() {
    ticks=$((ticks + 1))
    [ -z "$users_pid" ] || kill -0 "$users_pid" 2>/dev/null || users_pid=''
    [ $((ticks % (ticks < 60 ? 10 : count_users_every))) -eq 5 ] && [ -n "$gpus" ] && [ "$silence" -lt 2 ] || return
    [ -z "$users_pid" ] || return
    # shellcheck disable=SC2094 # only its size is asked for
    {
        processes=$(timeout -s KILL "$call_patience" nvidia-smi --query-compute-apps=gpu_uuid,pid --format=csv,noheader) || exit
        [ -s "$folder/gpu-users.csv" ] || echo 'timestamp, index, processes.own, processes.others'
        count_users "$processes"
    } >>"$folder/gpu-users.csv" 2>/dev/null &
    users_pid=$!
}

# Failure text arrives where rows do, so only whole lines that look like rows reach gpu.csv.
drain_gpu() {
    while IFS= read -r piece <&3; do
        line=$unfinished$piece unfinished=''
        case $line in
            timestamp,*) header=$line ;;
            [0-9][0-9][0-9][0-9]/*,* | [0-9][0-9][0-9][0-9][0-9][0-9][0-9][0-9][0-9][0-9],*)
                [ "$header" = "$written_header" ] || printf '%s\n' "$header" >>"$folder/gpu.csv"
                written_header=$header
                [ "$tool" = amd-smi ] || note_gpu "${line#*, }"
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
        if [ "$query" != "$plain_query" ] && [ "${complaint#*not a valid field}" != "$complaint" ]; then
            query=$plain_query # One field that this driver lacks fails the whole query.
        elif [ "$rows" -eq 0 ] && [ "$killed" = no ]; then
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
    [ -z "$users_pid" ] || kill -KILL "$users_pid" 2>/dev/null
    kill_gpu
    # Time to reap them. wait would never return for a call stuck in the driver.
    sleep 0.05 2>/dev/null
}

gpu_mode=stream gpu_pid='' sleep_pid='' killed=no pause=0 header='' written_header='' complaint=''
gpus='' users_pid='' ticks=0 silence=0 tool=nvidia-smi
mkdir -p "$folder" || exit 1
[ -r /proc/stat ] || { echo 'sample.sh: cannot read /proc/stat' >&2 && exit 1; }
trap finish EXIT
trap 'exit 0' HUP INT TERM

time_format=+%s.%3N
case $(date "$time_format") in *[!0-9.]* | *.) time_format=+%s ;; esac
command -v "$tool" >/dev/null || tool=amd-smi
if ! command -v "$tool" >/dev/null; then
    gpu_mode=absent
    report_gpu absent
fi

find_devices
read_cpu_times
read_traffic
sample_gpu
nap 0.25
while parent_is_there; do
    sample_cpu
    sample_gpu
    [ -z "$run_folder" ] || sample_users
    nap 1
done
