"""One change to a campaign, gathered up before any of it is made."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Self

from frontier.campaign.core.journal import Line, Verdict, narrate, verdict
from frontier.campaign.core.state import Campaign, Member, key_of
from frontier.starfrontiers.effects.effect import Effect
from frontier.starfrontiers.people.character import Character
from frontier.starfrontiers.results import Result


class Edit:
    """The records that an action replaces (None removes one), and what it has to report.

    It becomes one entry in the journal and one step of undo.
    """

    def __init__(self, campaign: Campaign, title: str) -> None:
        self.campaign = campaign
        self.title = title
        self.records: dict[str, object | None] = {}
        self.verdicts: list[Verdict] = []

    def put(self, record: object, id: str = "") -> Self:
        self.records[key_of(type(record), id)] = record
        return self

    def remove(self, kind: type, id: str = "") -> Self:
        self.records[key_of(kind, id)] = None
        return self

    def say(self, headline: str, lines: Iterable[Line] = ()) -> Self:
        self.verdicts.append(Verdict(headline, lines=tuple(lines)))
        return self

    def member(self, id: str) -> Member:
        """As this edit has left them so far."""
        member = self.records.get(key_of(Member, id))
        return member if isinstance(member, Member) else self.campaign.member(id)

    def character(self, id: str) -> Character:
        return self.member(id).character

    def update(self, character: Character) -> Self:
        """Replace a member's sheet. A stand-in is no member, and leaves no trace."""
        id = character.id
        if self.campaign.has_character(id) or key_of(Member, id) in self.records:
            member = self.member(id)
            if member.character != character:
                self.put(replace(member, character=character), id)
        return self

    def resolve(
        self, results: Iterable[Result], cast: Iterable[Character], *, by: str = ""
    ) -> Self:
        """Apply and report results, in order."""
        by_id = {character.id: character for character in cast}
        self.verdicts += [verdict(result, by_id, by=by) for result in results]
        for character in by_id.values():
            self.update(character)
        return self

    def apply(self, effects: Iterable[Effect]) -> tuple[Line, ...]:
        """Apply effects to members, and return them in words."""
        if not (effects := list(effects)):
            return ()
        cast = {effect.who: self.character(effect.who) for effect in effects}
        lines = narrate(effects, cast)
        for character in cast.values():
            self.update(character)
        return lines
