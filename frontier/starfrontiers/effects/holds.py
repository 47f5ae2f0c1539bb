"""When a wrestler's hold ends. A hold is two conditions, one on each of the pair."""

from collections.abc import Callable, Iterator

from frontier.starfrontiers.effects.care import Lapsed
from frontier.starfrontiers.people.character import Character
from frontier.starfrontiers.people.conditions import State


def broken_holds(who: Character, find: Callable[[str], Character | None]) -> Iterator[Lapsed]:
    """End somebody's half of each hold in which either is out of the fight, or a half is gone."""
    for hold in who.holds:
        other = find(hold.against or "")
        half = State.HELD if hold.state is State.HOLDING else State.HOLDING
        stands = other and not other.out_of_fight and other.condition(half, against=who.id)
        if who.out_of_fight or not stands:
            yield Lapsed(who.id, hold, "" if who.down else hold.ending)
