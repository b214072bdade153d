#!/usr/bin/env bash
# Plays a batch's shards under GNU parallel, one to a core, and merges them.
# Usage: parallel_batch.sh SHARDS OUT GAME [FLAGS of lockstep batch]
set -euo pipefail
shards=$1 out=$2
shift 2
work=$out.shards

# With --resume, a shard that is retried or started again goes on where it stopped.
seq "$shards" | parallel --quote --retries 3 --workdir . \
  lockstep batch "$@" --shard "{}/$shards" --jobs 1 --out "$work/{}" --resume >/dev/null

lockstep merge "$work"/*/ --out "$out"
