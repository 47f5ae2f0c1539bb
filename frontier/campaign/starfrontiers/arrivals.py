"""Taking in a character who was sent from another phone."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import Annotated

from frontier.campaign.core.commands import Command
from frontier.campaign.core.journal import Line
from frontier.campaign.core.merge import Changed, Divergence, Keep
from frontier.campaign.core.names import made_distinct
from frontier.campaign.core.reach import Reach
from frontier.campaign.core.state import Campaign, key_of
from frontier.campaign.starfrontiers.change import SheetChange
from frontier.campaign.starfrontiers.gear import with_item
from frontier.campaign.starfrontiers.members import bookkeeping, enrol
from frontier.campaign.starfrontiers.peoples import brought_by
from frontier.campaign.starfrontiers.sheet_merge import (
    at_table,
    bases_for,
    merge_sheets,
    travelling,
)
from frontier.campaign.starfrontiers.sheet_words import SheetWords
from frontier.campaign.starfrontiers.state import (
    Member,
    Role,
    character_in,
    check_gear,
    has_character,
    roster_of,
    rules_of,
)
from frontier.campaign.starfrontiers.stored_rules import records_for
from frontier.campaign.starfrontiers.versions import Ancestry, Hash, Hashes, Passage, split
from frontier.engine import InputError
from frontier.engine.limits import Id, Length, Phrase
from frontier.starfrontiers.gear.defences import Defence
from frontier.starfrontiers.gear.items import Ware
from frontier.starfrontiers.gear.weapons import Weapon
from frontier.starfrontiers.house_rules import MAX_WARES, HouseRules
from frontier.starfrontiers.people.character import Character
from frontier.starfrontiers.peoples import up_to_date


class Kinship(Enum):
    """How a link stands to the sheet that is here."""

    NEWCOMER = auto()
    SEEN = auto()
    OLDER = auto()
    RELATED = auto()
    UNRELATED = auto()


@dataclass(frozen=True, slots=True)
class Arrival:
    """What taking a link in would come to: the `sheet` and the `rules` that it would leave."""

    kinship: Kinship
    sheet: Character
    rules: HouseRules
    mine: Character | None = None
    theirs: Character | None = None
    differences: tuple[Divergence, ...] = ()

    @property
    def stale(self) -> bool:
        """Whether the sheet here has all that the link has."""
        return self.kinship in (Kinship.SEEN, Kinship.OLDER)

    @property
    def words(self) -> SheetWords | None:
        """The wording of the differences, for one who is here already."""
        mine = self.mine
        return SheetWords(mine, self.theirs or mine, self.sheet, self.rules) if mine else None

    @property
    def questions(self) -> list[Divergence]:
        return [each for each in self.differences if each.changed is Changed.DIFFERENTLY]


@dataclass(frozen=True, slots=True)
class ReceiveCharacter(Command):
    """Add a character with the sender's own gear, or merge them into the sheet that has their id.

    With `copy_as`, they are added under that id instead. `answers` go by the keys of the
    differences, and `at` is the local time. A link that is stale changes nothing.
    """

    KIND = "receive-character"

    character: Character
    weapons: Annotated[tuple[Weapon, ...], Length(100)] = ()
    defences: Annotated[tuple[Defence, ...], Length(500)] = ()
    copy_as: Id | None = None
    wares: Annotated[tuple[Ware, ...], Length(MAX_WARES)] = ()
    version: Hash = ""
    ancestors: Hashes = ""
    answers: dict[str, Keep] = field(default_factory=dict)
    at: Phrase = ""
    reach: Reach = field(default_factory=dict)

    def answered(self, answers: Mapping[str, Keep]) -> "ReceiveCharacter":
        return replace(self, answers=dict(answers))

    def new_gear(self, rules: HouseRules) -> list[Weapon | Defence]:
        """List what the receiver has no version of. Their own edits stand."""
        own = {weapon.id for weapon in rules.weapons} | {d.id for d in rules.defences}
        brought: list[Weapon | Defence] = [*self.weapons, *self.defences]
        return [item for item in brought if item.id not in own]

    def rules_with(self, rules: HouseRules) -> HouseRules:
        """Add the new gear, species and skills to the rules, which must then cover the sheet."""
        for item in self.new_gear(rules):
            rules = with_item(rules, replace(item, name=_free_name(item, rules)))
        check_gear(self.character, rules)
        listed = {ware.id for ware in rules.wares}
        wares = {ware.id: ware for ware in self.wares if ware.id not in listed}
        return brought_by(self.character, replace(rules, wares=(*rules.wares, *wares.values())))

    def preview(self, campaign: Campaign) -> Arrival:
        """Work out what would change, with the answers so far."""
        id, rules = self.character.id, self.rules_with(rules_of(campaign))
        theirs = up_to_date(travelling(self.character), rules)
        if self.copy_as or not has_character(campaign, id):
            return Arrival(Kinship.NEWCOMER, theirs, rules)
        here, ancestry = character_in(campaign, id), Ancestry(campaign, id)
        known = set(ancestry.hashes)
        if self.version in known:
            older = self.version in ancestry.before(known) and not ancestry.took(self.version)
            return Arrival(Kinship.OLDER if older else Kinship.SEEN, here, rules_of(campaign), here)
        bases = bases_for(split(self.ancestors), self.reach, ancestry, rules)
        mine = up_to_date(travelling(here), rules)
        sheet, differences = merge_sheets(
            bases, mine, theirs, rules, lambda difference: self.answers.get(difference.key)
        )
        kinship = Kinship.RELATED if bases else Kinship.UNRELATED
        return Arrival(kinship, at_table(sheet, here), rules, here, theirs, tuple(differences))

    def apply(self, campaign: Campaign) -> SheetChange:
        arrival = self.preview(campaign)
        if arrival.stale:
            return SheetChange(campaign, f"Nothing new for {arrival.sheet.name}")
        words = arrival.words
        change = self._merged(arrival, words, campaign) if words else self._added(arrival, campaign)
        change.records.update(records_for(arrival.rules, campaign))
        if self.version and not self.copy_as:
            ancestry = Ancestry(change.outcome, self.character.id)
            sheet = travelling(self.character)
            change.records.update(
                ancestry.adding(
                    Passage.TAKEN, self.version, self.ancestors, self.reach, sheet, self.at
                )
            )
        return change

    def _added(self, arrival: Arrival, campaign: Campaign) -> SheetChange:
        character = arrival.sheet
        if self.copy_as:
            if has_character(campaign, self.copy_as):
                raise InputError("That copy is in the campaign already.")
            taken = (each.name for each in roster_of(campaign))
            name = made_distinct(f"{character.name[:70]} (copy)", taken)
            character = replace(character, id=self.copy_as, name=name)
        change = SheetChange(campaign, f"Received {character.name}")
        change.records.update(Ancestry(campaign, character.id).forgetting())
        return enrol(change, [character], Role.PARTY)

    def _merged(self, arrival: Arrival, words: SheetWords, campaign: Campaign) -> SheetChange:
        if left := sum(each.key not in self.answers for each in arrival.questions):
            what = "One difference is" if left == 1 else f"{left} differences are"
            raise InputError(f"{what} still open. Choose what to keep.")
        who, found = arrival.sheet, arrival.differences
        texts = words.news(found) + [
            words.ruling(each, self.answers.get(each.key))
            for each in found
            if each.changed is not Changed.THEIRS
        ]
        change = bookkeeping(campaign, f"Updated {who.name} from a link", who)
        change.about(key_of(Member, who.id))
        change.referee_only = bool(change.hidden)
        lines = (*(Line(who.id, who.name, text) for text in texts), *change.release_holds([who.id]))
        return change.say("", lines) if lines else change


def _free_name(item: Weapon | Defence, rules: HouseRules) -> str:
    """Number a name that some other item of the receiver's has, so that they can be told apart."""
    gear: list[Weapon | Defence] = [*rules.all_weapons.values(), *rules.all_defences.values()]
    return made_distinct(item.name, (other.name for other in gear if other.id != item.id))
