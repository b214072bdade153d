#!/usr/bin/env bash
# Plays a batch as a Slurm job array, merges it in a dependent job, and prints that job's id.
# Usage: slurm_batch.sh SHARDS OUT GAME [FLAGS of lockstep batch]
set -euo pipefail
shards=$1 out=$2
shift 2
work=$out.shards
mkdir -p "$work"

# With --resume, a task that is requeued or submitted again goes on where it stopped.
array=$(sbatch --parsable --job-name=lockstep --array="1-$shards" --cpus-per-task="${CPUS:-1}" \
  --requeue --open-mode=append --output="$work/%a.log" /dev/stdin "$work" "$shards" "$@" <<'TASK'
#!/usr/bin/env bash
work=$1 shards=$2 task=$SLURM_ARRAY_TASK_ID
shift 2
exec lockstep batch "$@" --shard "$task/$shards" --jobs "$SLURM_CPUS_PER_TASK" \
  --out "$work/$task" --resume
TASK
)

# It starts once every task has succeeded, and is cancelled if one fails.
sbatch --parsable --job-name=lockstep-merge --dependency="afterok:${array%%;*}" \
  --kill-on-invalid-dep=yes --output="$work/merge.log" /dev/stdin "$work" "$out" <<'MERGE'
#!/usr/bin/env bash
exec lockstep merge "$1"/*/ --out "$2"
MERGE
