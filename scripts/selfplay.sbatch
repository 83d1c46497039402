#!/usr/bin/env bash
# One shard of self-play for each task of a Slurm job array. The arguments are those of `qiyuan selfplay`:
#
#   sbatch --array=1-64 scripts/selfplay.sbatch xiangqi --seed 7 --games 640000 --nodes 5000 -o games/
#
# Submitting the same line again plays only the shards that are missing.
#SBATCH --job-name=qiyuan-selfplay
#SBATCH --cpus-per-task=1
#SBATCH --mem=1G
#SBATCH --time=04:00:00
#SBATCH --requeue
set -euo pipefail

exec "${QIYUAN:-qiyuan}" selfplay "$@" --shard "${SLURM_ARRAY_TASK_ID:?submit it with --array=1-N}/$SLURM_ARRAY_TASK_MAX"
