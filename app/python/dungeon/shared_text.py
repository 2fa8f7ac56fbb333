"""Text that can come back from another process.

Gymnasium's AsyncVectorEnv reads its shared memory once, and counts on getting a view that follows
it. For a Text space it gets strings, which never change.
"""

import multiprocessing
from collections.abc import Sequence
from typing import Any

import gymnasium
from gymnasium.vector import utils


class SharedText(gymnasium.spaces.Text):
    """A Text space whose values hold no NUL, which a game never prints."""


class _Texts(Sequence[str]):
    """What the buffers hold whenever it is asked. A copy is a tuple, as SyncVectorEnv gives."""

    def __init__(self, buffers: Sequence[Any]) -> None:
        self._buffers = buffers

    def __len__(self) -> int:
        return len(self._buffers)

    def __getitem__(self, index: Any) -> Any:
        return tuple(buffer.value for buffer in self._buffers)[index]

    def __deepcopy__(self, memo: object) -> Any:
        return self[:]


@utils.create_shared_memory.register(SharedText)
def _create(space: SharedText, n: int = 1, ctx: Any = multiprocessing) -> tuple[Any, ...]:
    return tuple(ctx.RawArray("u", space.max_length + 1) for _ in range(n))


@utils.read_from_shared_memory.register(SharedText)
def _read(space: SharedText, shared_memory: Sequence[Any], n: int = 1) -> _Texts:
    return _Texts(shared_memory)


@utils.write_to_shared_memory.register(SharedText)
def _write(space: SharedText, index: int, value: str, shared_memory: Sequence[Any]) -> None:
    shared_memory[index].value = value
