"""Long calculations, run in slices between taps."""

from collections.abc import AsyncIterator, Callable, Iterator
from dataclasses import dataclass
from time import perf_counter
from typing import Any, TypeVar

from frontier.engine import InputError

T = TypeVar("T")
Slices = Iterator[T | None] | AsyncIterator[T | None]
MOST_KEPT = 12


@dataclass(slots=True)
class _Job:
    inputs: object
    slices: AsyncIterator[Any] | None
    value: Any = None
    wanted: bool = True


async def _guarded(start: Callable[[], Slices[object]]) -> AsyncIterator[object]:
    try:
        if isinstance(slices := start(), Iterator):
            for value in slices:
                yield value
        else:
            async for value in slices:
                yield value
    except InputError as error:
        yield error


class Jobs:
    """The calculations that the page is waiting for.

    A job is a generator that yields often: None, or a value that is worth drawing. One that reads
    the database is asynchronous.
    """

    def __init__(self) -> None:
        self._jobs: dict[str, _Job] = {}
        self._kept: list[tuple[object, Any]] = []

    def result(self, name: str, inputs: object, start: Callable[[], Slices[T]]) -> T | None:
        """Give the latest value for these inputs. Others under the same name start it afresh.

        If the job has refused its inputs, its `InputError` is raised here.
        """
        job = self._jobs.get(name)
        if job is None or job.inputs != inputs:
            job = self._jobs[name] = _Job(inputs, _guarded(start))
        job.wanted = True
        if isinstance(job.value, InputError):
            raise job.value
        value: T | None = job.value
        return value

    def kept(self, inputs: object, make: Callable[[], T]) -> T:
        """Give what holds a long job's progress, so that it outlasts the job and the screen.

        It is made when these inputs are first seen. The `MOST_KEPT` last asked for are kept.
        """
        known = next((at for at, (old, _) in enumerate(self._kept) if old == inputs), None)
        progress: T = make() if known is None else self._kept.pop(known)[1]
        self._kept = [(inputs, progress), *self._kept[: MOST_KEPT - 1]]
        return progress

    def running(self, name: str) -> bool:
        return name in self._jobs and self._jobs[name].slices is not None

    def forget_unwanted(self) -> None:
        """Drop the jobs that the last draw did not ask for."""
        self._jobs = {name: job for name, job in self._jobs.items() if job.wanted}
        for job in self._jobs.values():
            job.wanted = False

    @property
    def busy(self) -> bool:
        return any(job.slices for job in self._jobs.values())

    async def work(self, seconds: float) -> bool:
        """Run the first unfinished job for about this long. True if there is news to draw."""
        job = next((job for job in self._jobs.values() if job.slices), None)
        if job is None or job.slices is None:
            return False
        deadline, slices, job.slices = perf_counter() + seconds, job.slices, None
        async for value in slices:
            if value is not None:
                job.value = value
            if value is not None or perf_counter() > deadline:
                job.slices = slices
                return value is not None
        return True
