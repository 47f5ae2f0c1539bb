"""A change to characters' sheets: effects applied, and put in words."""

from collections.abc import Container, Iterable
from dataclasses import replace
from typing import Self

from frontier.campaign.core.change import Change
from frontier.campaign.core.journal import BodyHit, Line, Verdict
from frontier.campaign.starfrontiers.actors import is_stand_in
from frontier.campaign.starfrontiers.combatants import Combatant, Plan, current, might_be_revived
from frontier.campaign.starfrontiers.secrecy import hidden_ids
from frontier.campaign.starfrontiers.state import Member, member_in
from frontier.campaign.starfrontiers.supplies import note_spending
from frontier.starfrontiers.effects.conditions import Afflicted
from frontier.starfrontiers.effects.effect import Effect
from frontier.starfrontiers.effects.gear import AmmoSpent
from frontier.starfrontiers.effects.harm import Hurt, Killed, Wounded
from frontier.starfrontiers.people.character import Character
from frontier.starfrontiers.people.conditions import State
from frontier.starfrontiers.people.wounds import Location
from frontier.starfrontiers.results import Result


class SheetChange(Change):
    """A change in Star Frontiers, which knows characters, effects, and who is hidden."""

    @property
    def hidden(self) -> tuple[str, ...]:
        """Those of its subjects who are hidden from the players, before it or after it."""
        subjects = {line.who for verdict in self.verdicts for line in verdict.every_line}
        subjects.update(key.partition("/")[2] for key in self.subjects)
        return tuple(
            sorted(hidden_ids(self.campaign, subjects) | hidden_ids(self.outcome, subjects))
        )

    def member(self, id: str) -> Member:
        """Give a member as this change has left them so far, or as they were if it removed them."""
        return self.get(Member, id) or member_in(self.campaign, id)

    def character(self, id: str) -> Character:
        return self.member(id).character

    def update(self, character: Character) -> Self:
        """Replace a member's sheet. A stand-in is no member, and leaves no trace."""
        member = self.get(Member, character.id)
        if member and member.character != character:
            self.put(replace(member, character=character), character.id)
        return self

    def resolve(
        self, results: Iterable[Result], cast: Iterable[Character], *, target: str = ""
    ) -> Self:
        """Apply and report results, in order. `target` is the id of the first who was attacked."""
        by_id = {character.id: character for character in cast}
        minor = self._minor(by_id)
        self.verdicts += [verdict(result, by_id, target=target, minor=minor) for result in results]
        for character in by_id.values():
            self.update(character)
        if freed := self.release_holds(by_id):
            last = self.verdicts[-1]
            self.verdicts[-1] = replace(last, lines=(*last.lines, *freed))
        return self

    def apply(self, effects: Iterable[Effect]) -> tuple[Line, ...]:
        """Apply effects to members, and return them in words."""
        if not (effects := list(effects)):
            return ()
        cast = {effect.who: self.character(effect.who) for effect in effects}
        lines = narrate(effects, cast, self._minor(cast))
        for character in cast.values():
            self.update(character)
        return lines + self.release_holds(cast)

    def release_holds(self, ids: Iterable[str]) -> tuple[Line, ...]:
        """End, for both wrestlers, each hold of these members that this change has broken."""
        before = self.campaign.all(Member)
        wrestlers = {
            each: None
            for id in ids
            if id in before
            for hold in before[id].character.holds
            for each in (id, hold.against or id)
        }
        if not wrestlers:
            return ()
        from frontier.starfrontiers.effects.holds import broken_holds  # A launch does without.

        present = filter(None, map(self._sheet, wrestlers))
        return self.apply([end for who in present for end in broken_holds(who, self._sheet)])

    def _minor(self, ids: Iterable[str]) -> set[str]:
        return {id for id in ids if not might_be_revived(self.campaign, id)}

    def _sheet(self, id: str) -> Character | None:
        member = self.get(Member, id)
        return member.character if member else None


def note_action(change: SheetChange, id: str | None, plan: Plan | None = None) -> SheetChange:
    """Mark someone as having acted this turn. Outside a fight only what it used up is noted."""
    if id:
        note_spending(change, id)
    if id and (combatant := change.get(Combatant, id)):
        turn = current(change.campaign).turn
        change.put(replace(combatant, acted=turn, plan=plan or combatant.plan), id)
    return change


def narrate(
    effects: Iterable[Effect], cast: dict[str, Character], minor: Container[str] = ()
) -> tuple[Line, ...]:
    """Put effects in words, each against the character as the ones before have left them.

    `cast` is left with the effects applied. The death of one who is `minor` is told in a word.
    """
    told = []
    for effect in effects:
        before = cast[effect.who]
        after = cast[effect.who] = effect.apply(before)
        if isinstance(effect, AmmoSpent) and is_stand_in(before):
            told.append(Line(before.id, "", f"Ammunition used: {effect.spent}"))
        elif text := effect.tell(before):
            if isinstance(effect, Killed) and before.id in minor and not before.death:
                text = before.fate
            tally, table = effect.tally(after), effect.tell_table(before)
            bill = before.credits != after.credits
            told.append(Line(before.id, before.name, text, tally, table, bill))
    return tuple(told)


def verdict(
    result: Result, cast: dict[str, Character], *, target: str = "", minor: Container[str] = ()
) -> Verdict:
    """Put a result in words. `cast` is left with its effects applied."""
    return Verdict(
        result.headline,
        result.grade,
        narrate(result.effects, cast, minor),
        result.secret,
        roll=result.roll,
        target=target,
        hits=tuple(_body_hit(cast[who], part) for who, part in _parts_hit(result)),
    )


def _parts_hit(result: Result) -> list[tuple[str, Location]]:
    """List who was hit where. A hit in the neck leaves no wound, and may not even bleed."""
    effects = result.effects
    parts = [(each.who, each.wound.location) for each in effects if isinstance(each, Wounded)]
    if Location.NECK in result.rows:
        hurt = {each.who for each in effects if isinstance(each, Hurt)}
        bleeding = [
            each.who
            for each in effects
            if isinstance(each, Afflicted) and each.condition.state is State.BLEEDING
        ]
        parts += ((who, Location.NECK) for who in (hurt if len(hurt) == 1 else bleeding))
    return parts


def _body_hit(victim: Character, part: Location) -> BodyHit:
    own = victim.own_species
    missing = tuple(each.id for each in own.missing_parts) if own else ()
    return BodyHit(victim.name, victim.shape.id, part.id, bool(own), missing)
