"""Large bestiaries, for tests and for the benchmark."""

from dataclasses import replace
from itertools import cycle
from random import Random

from frontier.campaign.starfrontiers.bestiary import Creature
from frontier.campaign.starfrontiers.stock_creatures import STOCK_CREATURES


def herd(count):
    """The stock creatures under other names, each with its own numbers and 60 words of notes."""
    rng, models = Random(1), STOCK_CREATURES.values()
    words = " ".join(model.notes for model in models).split()
    return tuple(
        Creature(
            replace(
                model,
                name=f"{model.name} of sector {number:04}",
                speed=rng.randrange(10, 200),
                attacks=tuple(replace(a, chance=rng.randrange(20, 90)) for a in model.attacks),
                notes=" ".join(rng.choices(words, k=60)),
            ),
            f"Module {number % 40}, page {rng.randrange(1, 33)}",
        )
        for number, model in zip(range(count), cycle(models))
    )
