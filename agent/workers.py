"""One parallel map, over this process, local processes or a Dask cluster."""

import signal
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor
from contextlib import ExitStack
from functools import cached_property, partial
from itertools import chain
from typing import Any, Self, TypeVar

from ..aircraft.errors import Refusal
from .quantities import QUANTITIES, Quantity, users_quantities

Job = TypeVar("Job")
Result = TypeVar("Result")

_MAX_BATCH = 16
# Flights are scalar work; idle BLAS threads would only spin on the other workers' cores.
_ONE_THREAD = {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1", "MKL_NUM_THREADS": "1"}


class Workers:
    """Use as a context manager. Results come in order, and never depend on where they were made.

    `count` is the number of local processes, one per core by default. `cluster` is a Dask
    scheduler's address, or `local` to start a cluster on this machine.
    """

    def __init__(self, count: int | None = None, cluster: str | None = None) -> None:
        if count is not None and count < 1:
            raise Refusal("the number of workers must be at least 1")
        self._asked, self._cluster = count, cluster
        self._executor: Executor | None = None
        self._closing = ExitStack()

    @cached_property
    def count(self) -> int:
        if self._asked:
            return self._asked
        from loky import cpu_count  # which heeds a container's quota

        return cpu_count()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._closing.close()
        self._executor = None

    def map(self, work: Callable[[Job], Result], jobs: Iterable[Job]) -> Iterator[Result]:
        jobs = list(jobs)
        if not self._cluster and (len(jobs) <= 1 or self.count == 1):
            return map(work, jobs)
        self._executor = self._executor or self._start()
        size = min(max(len(jobs) // (4 * self.count), 1), _MAX_BATCH)
        batches = [jobs[first : first + size] for first in range(0, len(jobs), size)]
        return chain.from_iterable(
            self._executor.map(partial(_run_batch, work, users_quantities()), batches)
        )

    def _start(self) -> Executor:
        return self._join_cluster(self._cluster) if self._cluster else self._start_processes()

    def _start_processes(self) -> Executor:
        from loky import ProcessPoolExecutor

        # Ctrl-C is the parent's to handle.
        deaf = (signal.SIGINT, signal.SIG_IGN)
        executor = ProcessPoolExecutor(
            self.count, env=_ONE_THREAD, initializer=signal.signal, initargs=deaf
        )
        self._closing.callback(executor.shutdown)
        return executor

    def _join_cluster(self, address: str) -> Executor:
        try:
            from distributed import Client, LocalCluster
        except ImportError:
            raise Refusal("a cluster needs Dask: install rpilot with its [cluster] extra") from None
        scheduler: Any = address
        if address == "local":
            no_dashboard: Any = None
            scheduler = self._closing.enter_context(
                LocalCluster(
                    n_workers=self.count, threads_per_worker=1, dashboard_address=no_dashboard
                )
            )
        try:
            client = self._closing.enter_context(Client(scheduler, timeout="10s"))
        except (OSError, ValueError) as error:
            raise Refusal(f"no Dask scheduler answers at {address}: {error}") from None
        self.count = max(sum(client.nthreads().values()), 1)  # pyright: ignore[reportAttributeAccessIssue]
        return client.get_executor(pure=False)


def _run_batch(
    work: Callable[[Job], Result], quantities: dict[str, Quantity], jobs: list[Job]
) -> list[Result]:
    QUANTITIES.update(quantities)
    return [work(job) for job in jobs]
