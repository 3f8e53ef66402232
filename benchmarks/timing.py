"""Ways of timing and reporting."""

import statistics
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager


def rate(batch: Callable[[], int], seconds: float) -> float:
    """Units of work for each second of CPU time, over whole batches, after one to warm up."""
    batch()
    units, start = 0, time.process_time()
    while (elapsed := time.process_time() - start) < seconds:
        units += batch()
    return units / elapsed


@contextmanager
def timed(samples: list[float]) -> Iterator[None]:
    start = time.perf_counter()
    yield
    samples.append(1000 * (time.perf_counter() - start))


def report(label: str, samples: list[float]) -> None:
    tail = statistics.quantiles(samples, n=20, method="inclusive")[-1]
    figures = (
        f"median {statistics.median(samples):6.1f}  p95 {tail:6.1f}  worst {max(samples):6.1f}"
    )
    print(f"  {label:48}{figures} ms  (n={len(samples)})")
