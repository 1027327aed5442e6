#!/usr/bin/env bash
# parallel.sh SHARDS OUT batch|class|prove ARGS...
# Runs the shards with GNU Parallel and merges them into OUT/merged. For other machines that share this
# folder, set PARALLEL='--sshloginfile hosts --workdir .'.
set -euo pipefail
shards=$1 out=$2
shift 2

# A proof that finds a wrong answer exits 1. It is merge that tells a finished shard from a failed one.
seq "$shards" | parallel --quote grader "$@" --jobs 1 --shard "{}/$shards" --out "$out/$shards-way/{}" >/dev/null || true
prejudge merge "$out/$shards-way"/* --out "$out/merged"
