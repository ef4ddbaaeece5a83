# shellcheck shell=sh
# Follows scripts/processes.sh. It only looks.

# Each fact starts and ends with NUL, which parts it from whatever set-up lines print.
say() {
    printf '\0%s=%s\0' "$1" "$2"
}

# Usage: probe_machine RUNS_FOLDER PORT_COUNT
probe_machine() {
    cd || cd /
    say home "$HOME"
    say name "$(uname -n)"
    sw_runs=${1:-${XDG_DATA_HOME:-$HOME/.local/share}/stepwatch/runs}
    sw_variable=$(printf '%s\n' "${sw_runs%%/*}" | sed -n 's/^[$]{\{0,1\}\([A-Za-z_][A-Za-z0-9_]*\)}\{0,1\}$/\1/p')
    if [ -n "$sw_variable" ]; then
        sw_value=$(printenv "$sw_variable")
        [ -n "$sw_value" ] || say unset "$sw_variable"
        sw_runs=$sw_value${sw_runs#"${sw_runs%%/*}"}
    fi
    case $sw_runs in /*) ;; *) sw_runs=$HOME/${sw_runs#\~} ;; esac
    say runs "$sw_runs"
    while [ ! -e "$sw_runs" ]; do sw_runs=$(dirname "$sw_runs"); done
    [ ! -d "$sw_runs" ] || [ ! -w "$sw_runs" ] || say writable yes
    say free "$(timeout 10 df -Pk "$sw_runs" 2>/dev/null | awk 'NR == 2 { print $4 }')"
    say ports "$(free_ports "$2")"
    sw_address=${SSH_CONNECTION-}
    sw_address=${sw_address% *}
    say address "${sw_address##* }"
    for sw_tool in flock setsid tar awk; do
        command -v "$sw_tool" >/dev/null || say lacks "$sw_tool"
    done
}

probe_python() {
    for sw_python in python3 python; do
        if command -v "$sw_python" >/dev/null; then
            say python "$(timeout 10 "$sw_python" -V 2>&1) ($(command -v "$sw_python"))"
            return
        fi
    done
}

# Without persistence mode, nvidia-smi takes up to 3 s a GPU to start.
ask_gpu_tool() {
    timeout -k 1 60 "$@" 2>&1
}

# Fails unless it has listed a GPU.
probe_nvidia() {
    command -v nvidia-smi >/dev/null || return
    sw_answer=$(ask_gpu_tool nvidia-smi --format=csv,noheader,nounits \
        --query-gpu=index,utilization.gpu,memory.used,memory.total,name)
    say gpus "$sw_answer"
    # A card in MIG mode tells no load.
    if printf '%s\n' "$sw_answer" | grep -q '^[0-9][0-9]*, *[^0-9 ]'; then
        say slices "$(ask_gpu_tool nvidia-smi -L)"
        say mig-modes "$(ask_gpu_tool nvidia-smi --format=csv,noheader --query-gpu=index,mig.mode.current)"
    fi
    printf '%s\n' "$sw_answer" | grep -q '^[0-9][0-9]*,'
}

probe_devices() {
    if ! probe_nvidia && command -v amd-smi >/dev/null; then
        say amd-gpus "$(ask_gpu_tool amd-smi metric --usage --mem-usage --csv)"
    fi
    [ -z "${CUDA_VISIBLE_DEVICES+set}" ] || say visible "$CUDA_VISIBLE_DEVICES"
    # A TPU is a device of Google's that is neither its network card nor its disk.
    for sw_device in /sys/bus/pci/devices/*; do
        { read -r sw_vendor <"$sw_device/vendor" && read -r sw_class <"$sw_device/class"; } 2>/dev/null &&
            case $sw_vendor:$sw_class in 0x1ae0:0x0[0-3]*) ;; 0x1ae0:*) say tpu yes ;; esac
    done
    [ -z "${TPU_NAME-}${KUBE_GOOGLE_CLOUD_TPU_ENDPOINTS-}" ] || say tpu yes
}

# Usage: probe_command WORKDIR PROGRAM SCRIPT [PATH]. Empty ones are passed over.
probe_command() (
    cd || cd /
    case $1 in \~ | \~/*) sw_folder=$HOME${1#\~} ;; /*) sw_folder=$1 ;; *) sw_folder=$HOME/$1 ;; esac
    say workdir "$sw_folder"
    cd -- "$sw_folder" 2>/dev/null || { say missing folder && return; }
    [ $# -lt 4 ] || PATH=$4
    case $2 in
        '') ;;
        */*) { [ -f "$2" ] && [ -x "$2" ]; } || say missing program ;;
        *) command -v -- "$2" >/dev/null || say missing program ;;
    esac
    [ -z "$3" ] || [ -e "$3" ] || say missing script
)
