"""Takes any legal action."""

import random

import numpy as np
from numpy.typing import NDArray

from dungeon import Settings, run_bot


class RandomAgent:
    def __init__(self, settings: Settings) -> None:
        pass

    def __call__(self, observation: object, mask: NDArray[np.int8]) -> int:
        return int(random.choice(np.flatnonzero(mask)))


if __name__ == "__main__":
    run_bot(RandomAgent)
