# shellcheck shell=sh

# Slurm's commands take options from variables as well. Those of sbatch are the site's defaults, and stay. The others
# could only hide a job or change an answer. Inside a job, as on a desktop that Slurm runs, SLURM_… describe that job,
# and would pass for facts about the new one.
# shellcheck disable=SC2016
sw_drop_options='
for sw_name in $(env | sed -n "s/^\(S[A-Z]*_[A-Z0-9_]*\)=.*/\1/p"); do
    case $sw_name in
        *_ALL | *_FEDERATION | SLURM_CONF | SLURM_CONF_SERVER | SLURM_JWT | SLURM_SACK_* | SLURM_CLUSTERS) ;;
        SQUEUE_* | SACCT_* | SCANCEL_* | SCONTROL_* | SINFO_*) sw_dropped="${sw_dropped-} $sw_name" ;;
        SLURM_* | SLURMD_* | SRUN_*) sw_dropped="${sw_dropped-} ${SLURM_JOB_ID:+$sw_name}" ;;
    esac
done
unset sw_name ${sw_dropped-}
case $1 in
    sbatch | sinfo) ;;
    *) unset SLURM_CLUSTERS; export SLURM_TIME_FORMAT=%s ;;
esac'

# Usage: slurm COMMAND... Many clusters put Slurm on the PATH only in a login shell, whose profile sets variables too.
# The caller may name further ones to drop in sw_outranked.
slurm() {
    sw_prelude="$sw_drop_options; unset sw_dropped ${sw_outranked-};"
    if command -v "$1" >/dev/null || ! command -v bash >/dev/null; then
        (eval "$sw_prelude" && exec "$@")
    else
        bash -lc "$sw_prelude"' exec "$@" >&3' bash "$@" 3>&1 >/dev/null
    fi
}

# Follows host/probe.sh.
probe_slurm() {
    sw_answer=$(slurm sinfo -h -N -o '@%P|%T|%l|%G' 2>&1)
    case $? in
        0) say slurm "$sw_answer" ;;
        127) ;;
        *) say slurm-error "$sw_answer" ;;
    esac
}

# Prints the id of the job that was submitted from this folder. The folder's name is one of ours, and unique.
own_job() {
    slurm squeue -h -t all -u "$(id -u)" -o '%Z %F' | grep -F "/${PWD##*/} " | sed -n '$s/.* //p' | grep .
}

# Usage: submit_job OPTION... SCRIPT, in the job's folder. Prints the id as 17 or 17;CLUSTER, or nothing if none is known.
# Many sites wrap sbatch in a script, which prints notices around the id or explains a refusal on stdout.
submit_job() {
    sw_said=$(slurm sbatch --parsable "$@") || { printf '%s\n' "$sw_said" >&2 && return 1; }
    sw_id=$(printf '%s\n' "$sw_said" | sed -n 's/^Submitted batch job //; s/ on cluster /;/
        /^[0-9]\{1,10\}\(;[^ ;]\{1,\}\)\{0,1\}$/p')
    case $sw_id in
        '' | *[[:space:]]*) own_job || printf '%s\n' "${sw_id##*[[:space:]]}" ;;
        *) printf '%s\n' "$sw_id" ;;
    esac
}

# Usage: tell_slurm RUN_FOLDER JOBS_FOLDER REQUEST_FILE STOP_FILE COMMAND...
# The file is there before the job hears of it, and goes again if Slurm refuses. It replaces an earlier stop.
# shellcheck disable=SC3013 # every sh on Linux has -ef
tell_slurm() {
    [ "$1" -ef "$2" ] || { echo copy && return; }
    sw_request=$3 sw_stop_file=$4
    shift 4
    touch "$sw_request" 2>/dev/null
    slurm "$@" || { rm -f "$sw_request" && return 1; }
    [ "$sw_request" = "$sw_stop_file" ] || rm -f "$sw_stop_file"
}
