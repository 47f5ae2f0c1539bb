"""Surprise and initiative, which are rolled by side."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from frontier.engine import Ask, Dice, RollPurpose
from frontier.starfrontiers.people.abilities import Ability
from frontier.starfrontiers.people.character import Character
from frontier.starfrontiers.people.conditions import State
from frontier.starfrontiers.people.penalties import resists

INITIATIVE = RollPurpose("initiative", "Initiative", "initiative")
NOTICE = RollPurpose(
    "surprise", "Intuition check", "initiative", yes="Sees it coming", no="Surprised"
)


@dataclass(frozen=True, slots=True)
class Team:
    """One side of a fight, as it rolls for surprise and initiative."""

    id: str
    label: str
    members: Sequence[Character]
    surprised: bool = False

    @property
    def alert(self) -> "Team":
        """The side without those who are surprised on their own."""
        alert = [member for member in self.members if not member.has(State.SURPRISED)]
        return self if len(alert) == len(self.members) else replace(self, members=alert)

    def best(self, ability: Ability) -> Character | None:
        """Find the member with the best score, among those who are still up.

        A robot's initiative may be above that of its equals.
        """
        up = [member for member in self.members if not member.out_of_fight]
        return max(up, key=lambda member: (member.score(ability), member.initiative), default=None)

    def modifier(self, quickest: Character) -> int:
        """Give the side's IM: its quickest member's, or the highest if any of them is printed."""
        for member in self.members:
            if member.printed.initiative is not None and not member.out_of_fight:
                return max(each.initiative for each in self.members if not each.out_of_fight)
        return quickest.initiative


def is_surprised(ask: Ask, team: Team) -> bool:
    """Roll for a side's surprise. The member with the best Intuition checks for it."""
    lookout = team.best(Ability.INTUITION)
    return lookout is None or not resists(ask, NOTICE, lookout, Ability.INTUITION)


def roll_initiative(ask: Ask, teams: Sequence[Team]) -> list[tuple[Team, int | None]]:
    """The teams in the order that they attack, each with 1d10 + its quickest member's modifier.

    A tie goes to the best Reaction Speed. A team that is surprised or down rolls nothing.
    """
    ranked: list[tuple[tuple[int, int], Team, int | None]] = []
    for team in teams:
        alert = team.alert
        quickest = alert.best(Ability.REACTION)
        if quickest and not team.surprised:
            total = ask.total(INITIATIVE, Dice(1, 10, alert.modifier(quickest)), who=team)
            ranked.append(((total, quickest.score(Ability.REACTION)), team, total))
        else:
            ranked.append(((0, bool(quickest)), team, None))
    ranked.sort(key=lambda entry: entry[0], reverse=True)
    return [(team, total) for _, team, total in ranked]
