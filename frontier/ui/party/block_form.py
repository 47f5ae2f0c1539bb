"""The fields of a stat block that a sheet keeps in another form than they are typed in.

They are always written out from the sheet, and what is typed in one goes straight back into it.
"""

import re
from dataclasses import dataclass, replace
from typing import Annotated, Self

from frontier.engine import Dice, InputError, fold
from frontier.engine.dice import whole_number
from frontier.engine.limits import Length
from frontier.engine.text import quoted
from frontier.starfrontiers.gear.ailments import Ailment, AilmentKind
from frontier.starfrontiers.gear.weapons import Range
from frontier.starfrontiers.people.abilities import Ability, Score, rounded_up
from frontier.starfrontiers.people.character import Character
from frontier.starfrontiers.people.creatures import CreatureAttack
from frontier.ui.parts.ranges import ranges_text, read_limits

OPTIONAL_SCORES = tuple(ability for ability in Ability if ability is not Ability.STAMINA)
_MOST_STAMINA = 99_999

Text = Annotated[str, Length(80)]


@dataclass(frozen=True)
class Scores:
    """The scores that a stat block may leave out."""

    strength: Score | None = None
    dexterity: Score | None = None
    reaction: Score | None = None
    intuition: Score | None = None
    logic: Score | None = None
    personality: Score | None = None
    leadership: Score | None = None


@dataclass(frozen=True)
class AttackText:
    """An attack's reach or its ranges, and the notation of what it leaves behind."""

    distance: Text = ""
    ailment: Text = ""

    @classmethod
    def of(cls, attack: CreatureAttack) -> Self:
        distance = ranges_text(attack.ranges) if any(attack.ranges) else str(attack.reach or "")
        return cls(distance, str(attack.ailment or ""))

    def onto(self, attack: CreatureAttack, before: Self) -> CreatureAttack:
        if self.distance != before.distance:
            attack = _reaching(attack, self.distance)
        if self.ailment != before.ailment:
            attack = replace(attack, ailment=_ailment(self.ailment, attack.ailment))
        return attack


@dataclass(frozen=True)
class BlockText:
    """A stat block as typed. `stamina` is a number or dice."""

    scores: Scores = Scores()
    stamina: Text = ""
    attacks: tuple[AttackText, ...] = ()

    @classmethod
    def of(cls, sheet: Character) -> Self:
        had = {each.id: sheet.abilities[each] for each in OPTIONAL_SCORES if not sheet.lacks(each)}
        stamina = str(sheet.printed.stamina or sheet.abilities.stamina)
        return cls(Scores(**had), stamina, tuple(map(AttackText.of, sheet.attacks)))

    def onto(self, sheet: Character, before: Self) -> Character:
        """Put on a sheet whatever was typed since `before`."""
        for ability in OPTIONAL_SCORES:
            if (score := getattr(self.scores, ability.id)) != getattr(before.scores, ability.id):
                sheet = _scoring(sheet, ability, score)
        if self.stamina != before.stamina:
            sheet = _with_stamina(sheet, self.stamina)
        if self.attacks != before.attacks:
            rows = zip(sheet.attacks, self.attacks, before.attacks, strict=True)
            sheet = replace(sheet, attacks=tuple(now.onto(each, was) for each, now, was in rows))
        return sheet


def lacking(sheet: Character, lacks: tuple[Ability, ...]) -> Character:
    return replace(sheet, printed=replace(sheet.printed, lacks=lacks))


def _scoring(sheet: Character, ability: Ability, score: int | None) -> Character:
    """Give a sheet a score, or with None take it away."""
    lacks = set(sheet.printed.lacks) - {ability}
    if score is None:
        lacks.add(ability)
    else:
        sheet = replace(sheet, abilities=replace(sheet.abilities, **{ability.id: score}))
    return lacking(sheet, tuple(each for each in Ability if each in lacks))


def _with_stamina(sheet: Character, text: str) -> Character:
    """Read a number or dice. With dice, the sheet that is copied has their average."""
    dice = None
    try:
        stamina = whole_number(text)
    except InputError:
        try:
            dice = Dice.parse(text)
        except InputError:
            raise InputError("Give a number, such as 55, or dice, such as 2d10+5.") from None
        stamina = rounded_up(dice.lowest + dice.highest, 2)
    if not 1 <= stamina <= _MOST_STAMINA:
        raise InputError(f"must be from 1 to {_MOST_STAMINA:,}")
    printed = replace(sheet.printed, stamina=dice if dice and dice.count else None)
    return _scoring(replace(sheet, printed=printed), Ability.STAMINA, stamina)


def _reaching(attack: CreatureAttack, text: str) -> CreatureAttack:
    """Read one distance as a blow's reach, and five as a shot's ranges."""
    limits = read_limits(re.sub(r"m(et(re|er)s?)?\b", "", fold(text)))
    if len(limits) == len(Range):
        return replace(attack, reach=0, ranges=limits)
    if len(limits) > 1:
        raise InputError("Give a reach, such as 2, or five ranges, such as 5/10/20/-/-.")
    return replace(attack, reach=sum(limits), ranges=(0,) * len(Range))


def _ailment(text: str, old: Ailment | None) -> Ailment | None:
    """Read the notation, with or without its kind beside it. A slow poison stays a poison."""
    if fold(text).strip() in ("", "-", "none"):
        return None
    named = next((kind for kind in AilmentKind if kind.id in fold(text)), None)
    notation = re.sub(f"(?i){named.id}:?", "", text) if named else text
    if not notation.strip():
        raise InputError(f"{quoted(text.strip())} needs its numbers: S5/T10, -10/D10! or S6/D8.")
    return Ailment.parse(notation, named or (old.kind if old and old.slow else None))
