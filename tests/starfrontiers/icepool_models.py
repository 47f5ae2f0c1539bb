"""The rules of a gunshot once more, in icepool. They share no code with the app.

The tests compare figures with these models, and the benchmark times them, so they are written to
be quick: rolls are merged before they are combined, and each state's step is worked out once.
"""

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from itertools import pairwise

from icepool import Die, coin
from icepool import map as map_dice

DOWN = (-1, 0, 0)


@dataclass(frozen=True)
class Shot:
    """A gun of `dice` d10 at a Human. A suit or a screen is taken to be one that stops it."""

    system: str
    chance: int
    dice: int
    stamina: int
    level: int = 0
    target_shooting: int = 0
    suit: str | None = None
    suit_wear: int = 0
    screen: str | None = None
    power: int = 0

    def to_hit(self):
        """A die of (what the roll is, whether it knocks out)."""
        liebeling = self.system in ("liebeling", "both")
        verreault = self.system in ("verreault", "both")

        def read(roll):
            if roll >= 96 or roll > max(5, self.chance):
                return "fumble" if verreault and (roll % 10 == 0 or roll >= 96) else "miss", False
            score = roll - 10 * self.target_shooting if liebeling else roll
            if liebeling and score <= 5 and self.chance >= 1:
                return "located", score <= 2
            critical = roll % 10 == 0 or roll <= 5 + self.level
            return "tabled" if verreault and critical else "hit", score <= 2

        return Die([read(roll) for roll in range(1, 101)])

    def blows(self, to_hit):
        """A die of (damage before defences, knockout, located)."""
        d10 = Die(range(1, 11))
        damage = self.dice @ d10

        def dealt(die, out, located=False):
            return Die({(points, out, located): ways for points, ways in die.items()})

        def blow(kind, out):
            if kind in ("miss", "fumble"):
                return 0, False, False
            if kind != "tabled":
                return dealt(damage, out, kind == "located")
            rows = [(damage, out), (damage + d10, out), (damage, True), (damage * 2, out)]
            return Die([dealt(*row) for row in rows], times=[3, 3, 3, 1])

        return to_hit.map(blow, star=True)

    def defend(self, points, wear, power):
        """Stamina lost, and the suit's wear and the screen's power afterwards."""
        if self.screen == "albedo-screen":
            stopped = min(points, 5 * power)
            points, power = points - stopped, power - (stopped + 4) // 5
        elif self.screen == "inertia-screen" and points and power:
            half = (points + 1) // 2
            points, power = points - (half if power >= 2 else half // 2), max(0, power - 2)
        if self.suit == "albedo-suit":
            stopped = min(points, 100 - wear)
        else:
            stopped = min((points + 1) // 2, 50 - wear) if self.suit == "skeinsuit" else 0
        return points - stopped, wear + stopped, power


def ending(left, out, located):
    """The ways in 1,000 to be dead, out or up. One location in ten kills, and one knocks out."""
    if left <= 0:
        return {"dead": 1000}
    if not located:
        return {"out" if out else "up": 1000}
    passing = 0 if out else min(95, max(5, left))
    return {"dead": 100, "out": 900 - 8 * passing, "up": 8 * passing}


def one_shot(shot):
    """Hit, critical, fumble, dead, unconscious and mean damage; and the damage distribution."""
    to_hit = shot.to_hit()

    def land(points, out, located):
        return shot.defend(points, shot.suit_wear, shot.power)[0], out, located

    def end(lost, out, located):
        if located and lost < shot.stamina:
            return Die(ending(shot.stamina - lost, out, located))
        return "dead" if lost >= shot.stamina else "out" if out else "up"

    landed = shot.blows(to_hit)
    if shot.suit or shot.screen:
        landed = landed.map(land, star=True)
    kind, ends, lost = (
        to_hit.marginals[0].probability,
        landed.map(end, star=True),
        landed.marginals[0],
    )
    critical = kind("located") + kind("tabled")
    figures = (
        kind("hit") + critical,
        critical,
        kind("fumble"),
        ends.probability("dead"),
        ends.probability("out"),
        lost.mean(),
    )
    return figures, dict(zip(lost.outcomes(), lost.probabilities(), strict=True))


def wounds(shot):
    """The chance of each lasting harm."""

    def harms(points, located, tenth, lucky_limb, failing):
        lost = shot.defend(points, shot.suit_wear, shot.power)[0]
        if located and 2 <= tenth <= 5:
            for_good = 2 * lost > shot.stamina and not lucky_limb
            return "Arm or leg, for good" if for_good else "Arm or leg, heals"
        by_tenth = {
            6: "Eye",
            7: "Head",
            8: "Neck, bleeding" if 3 * lost > shot.stamina else "",
            9: "Lung/Lung failing" if lost > 15 and failing else "Lung",
        }
        return by_tenth.get(tenth, "") if located else ""

    blows = shot.blows(shot.to_hit()).marginals[::2]
    die = map_dice(
        lambda blow, *rolls: harms(*blow, *rolls),
        *(blows, Die(range(1, 11)), coin(1, 2), coin(3, 10)),
        star=False,
    )
    chances = Counter()
    for labels, ways in die.items():
        for label in filter(None, labels.split("/")):
            chances[label] += Fraction(ways, die.denominator())
    return dict(chances)


def shots_to_drop(shot, most, *, hits_only=False, deaths_only=False):
    """The chance that each shot is the one that drops the target."""
    to_hit = shot.to_hit()
    if hits_only:
        to_hit = to_hit.reroll(lambda kind, _: kind in ("miss", "fumble"), star=True, depth="inf")
    blows = shot.blows(to_hit).simplify()
    standing = ("up", "out") if deaths_only else ("up",)

    @cache
    def step(state):
        if state == DOWN:
            return DOWN
        left, wear, power = state
        outcomes = Counter()
        for (points, out, located), ways in blows.items():
            lost, worn, drained = shot.defend(points, wear, power)
            for end, share in ending(left - lost, out, located).items():
                outcomes[(left - lost, worn, drained) if end in standing else DOWN] += ways * share
        return Die(outcomes)

    states, down = Die([(shot.stamina, shot.suit_wear, shot.power)]), [Fraction()]
    for _ in range(most):
        states = states.map(step, star=False)
        down.append(states.probability(DOWN))
    return tuple(later - earlier for earlier, later in pairwise(down))
