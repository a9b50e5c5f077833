"""A match of slow bots on a local Dask cluster, beside the same match in one process.

Method. Regular bots play Literature, which the kernel doesn't, with one seed both ways. The
cluster has a single-threaded process for each worker, listens on loopback only and has no
dashboard. Times are of play alone. The two results must be the same.
"""

import argparse
from dataclasses import replace
from functools import partial

from distributed import Client, LocalCluster

from gofish.lab import simulate


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--workers", type=int, default=2)
    chosen = parser.parse_args()
    match = partial(simulate, ["regular", "regular"], "literature", games=chosen.games, seed=1)
    alone = match(jobs=1)
    cluster = LocalCluster(
        n_workers=chosen.workers,
        threads_per_worker=1,
        host="127.0.0.1",
        dashboard_address=None,
        scheduler_kwargs={"dashboard_address": "127.0.0.1:0"},  # its health check's port
    )
    with cluster, Client(cluster) as client:
        shared = match(executor=client.get_executor(), jobs=chosen.workers)
    if replace(shared, seconds=alone.seconds) != alone:
        raise SystemExit("The cluster gave a different result.")
    print(f"{alone.games} games gave the same result both ways.")
    print(f"One process: {alone.seconds:.1f} s. {chosen.workers} workers: {shared.seconds:.1f} s.")
    print(f"Speed-up: {alone.seconds / shared.seconds:.2f}")


if __name__ == "__main__":
    main()
