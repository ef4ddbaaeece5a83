#!/bin/sh
# Runs one attempt of a run within a Slurm job. It is started in the run folder, on the job's first node.

# A requeued job starts afresh beside what it wrote before, from copies of the first attempt's files.
prepare_attempt() {
    sw_name=$(basename "$(pwd -P)")
    (
        cd attempts/1 || exit
        while read -r sw_file; do
            mkdir -p "../$sw_number/$(dirname "$sw_file")" &&
                cp -p "$sw_file" "../$sw_number/$sw_file" &&
                sed -i "s|$sw_name/attempts/1/|$sw_name/attempts/$sw_number/|g" "../$sw_number/$sw_file" || exit
        done <files
    ) && mkdir -p "attempts/$sw_number/profiler" &&
        sed "s/^  \"attempt\": [0-9]*/  \"attempt\": $sw_number/" stepwatch-run.json >.marker &&
        mv -f .marker stepwatch-run.json
}

sw_number=1
while [ -e "attempts/$sw_number/started" ]; do sw_number=$((sw_number + 1)); done
echo "Stepwatch: attempt $sw_number begins on $SLURM_JOB_NODELIST"
[ "$sw_number" = 1 ] || prepare_attempt || exit 126
: >"attempts/$sw_number/started"

# --signal=B:… reaches only this shell. srun and start.sh pass it on to the jobs.
# shellcheck disable=SC2317 # called by traps
pass_on() {
    for sw_child in $sw_srun $sw_first; do kill "-$1" "$sw_child" 2>/dev/null; done
}

sw_srun='' sw_first=''
trap : HUP INT TERM
trap 'pass_on USR1' USR1
trap 'pass_on USR2' USR2
sw_others=$((${SLURM_JOB_NUM_NODES:-1} - 1))
if [ "$sw_others" -gt 0 ]; then
    # With --overlap, an srun in the user's own command still finds the nodes free.
    # shellcheck disable=SC2016
    srun --overlap --export=ALL --cpu-bind=none --kill-on-bad-exit=0 --wait=0 --nodes="$sw_others" \
        --ntasks="$sw_others" --ntasks-per-node=1 --exclude="$SLURMD_NODENAME" \
        ${SLURM_CPUS_PER_TASK:+"--cpus-per-task=$SLURM_CPUS_PER_TASK"} \
        sh -c 'exec sh scripts/adopt.sh sh scripts/start.sh "$0" "node-$((SLURM_PROCID + 1))"' "attempts/$sw_number" &
    sw_srun=$!
fi
sh scripts/adopt.sh sh scripts/start.sh "attempts/$sw_number" node-0 &
sw_first=$!
# Each signal ends a wait.
while wait "$sw_first"; sw_code=$?; kill -0 "$sw_first" 2>/dev/null; do :; done
while kill -0 "$sw_srun" 2>/dev/null; do wait "$sw_srun"; done
echo "Stepwatch: attempt $sw_number has ended"
exit "$sw_code"
