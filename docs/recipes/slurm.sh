#!/usr/bin/env bash
# slurm.sh SHARDS OUT batch|class|prove ARGS...
# Runs the shards as a Slurm job array, waits, and merges them into OUT/merged. The nodes must share this
# folder and have grader on their PATH. SBATCH_PARTITION and the like choose where it runs.
set -euo pipefail
shards=$1 out=$2
shift 2

mkdir -p "$out"
sbatch --wait --array="1-$shards" --output="$out/shard-%a.log" /dev/stdin "$shards" "$out" "$@" <<'JOB' || true
#!/usr/bin/env bash
grader "${@:3}" --jobs "$SLURM_CPUS_ON_NODE" --shard "$SLURM_ARRAY_TASK_ID/$1" --out "$2/$1-way/$SLURM_ARRAY_TASK_ID"
JOB
prejudge merge "$out/$shards-way"/* --out "$out/merged"
