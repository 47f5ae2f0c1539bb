"""The bestiary's pages: a search through it, and one creature's stat block."""

from dataclasses import dataclass, replace
from typing import Annotated, Self

from frontier.campaign.core.state import Campaign, new_id
from frontier.campaign.starfrontiers.bestiary import (
    CopyCreature,
    Creature,
    FightCreature,
    RemoveCreature,
    creature_in,
    find_creature,
    search,
)
from frontier.campaign.starfrontiers.combatants import Fight, running
from frontier.campaign.starfrontiers.fight.sides import side_names
from frontier.campaign.starfrontiers.state import Member, Role, rules_of
from frontier.campaign.starfrontiers.stock_creatures import STOCK_CREATURES
from frontier.engine import Option
from frontier.engine.limits import Count, Length
from frontier.starfrontiers.house_rules import HouseRules
from frontier.starfrontiers.kit.inventory import gathered
from frontier.starfrontiers.people.abilities import Ability
from frontier.starfrontiers.people.character import Character
from frontier.starfrontiers.people.species import OwnSpecies, Species
from frontier.ui.fight.form import FightForm
from frontier.ui.fight.joining import COUNTS, JoinForm
from frontier.ui.framework.drafts import Draft, Drafts
from frontier.ui.framework.forms import Field, Form
from frontier.ui.framework.handlers import dialog, handler
from frontier.ui.framework.page import Page
from frontier.ui.framework.reader import Reader
from frontier.ui.framework.routes import BESTIARY, Route, Screen
from frontier.ui.framework.services import Commands
from frontier.ui.framework.views import View
from frontier.ui.parts import glance
from frontier.ui.party import block_words
from frontier.ui.party.sheet_form import SheetForm
from frontier.ui.party.sheet_rows import WeaponRow, weapon_rows
from frontier.ui.party.unsaved import SheetDrafts

PAGE_SIZE = 12


@dataclass(frozen=True)
class FindCreatureForm(Form):
    """A search, and which `page` of its results is shown. The first is 0."""

    NAME = "bestiary"

    query: Annotated[str, Length(200)] = ""
    page: Count = 0

    def revised(self, before: Self, campaign: Campaign) -> Self:
        return self if self.query == before.query else replace(self, page=0)


@dataclass(frozen=True)
class Muster:
    """How many copies a tap adds, and to which side."""

    form: Field[JoinForm]
    count: int
    side: str
    sides: list[Option]
    counts: tuple[Option, ...] = COUNTS

    @classmethod
    def of(cls, campaign: Campaign, draft: Draft[JoinForm]) -> "Muster":
        names = side_names(campaign.one(Fight))
        sides = [Option(str(number), name) for number, name in enumerate(names)]
        return cls(draft.fields, draft.value.count, names[draft.value.side], sides)


@dataclass(frozen=True)
class CreatureRow:
    id: str
    name: str
    people: Species | OwnSpecies
    facts: str
    source: str
    tags: list[glance.Tag]

    @classmethod
    def of(cls, id: str, creature: Creature) -> "CreatureRow":
        who, own = creature.character, creature.character.natural_defences
        facts = f"{_kind(who)} · STA\xa0{who.printed.stamina or who.max_stamina}"
        ailments = dict.fromkeys(each.ailment.kind.label for each in who.attacks if each.ailment)
        tags = [(label, "bad") for label in ailments]
        if own.immune:
            tags.append((f"Immune: {block_words.threats_text(own.immune)}", "warn"))
        if own.half:
            tags.append((f"Half: {block_words.threats_text(own.half)}", "warn"))
        source = "" if id in STOCK_CREATURES else creature.source
        return cls(id, who.name, who.people, facts, source, tags)


def _kind(who: Character) -> str:
    if who.is_robot:
        return f"Level {who.level} robot"
    return (who.own_species or who.species).label if who.is_person else f"{who.size.label} creature"


@dataclass(frozen=True)
class BestiaryView(View):
    """One `page` of the creatures that were `found`, of which there are so many `pages`."""

    TEMPLATE = "party/bestiary.html"

    form: Field[FindCreatureForm]
    muster: Muster
    rows: list[CreatureRow]
    found: int
    page_number: int
    pages: int
    fighting: bool


@dataclass(frozen=True)
class CreatureView(View):
    """A creature's stat block. `removal` is what the button that removes it says, if it has one."""

    TEMPLATE = "party/creature.html"

    id: str
    who: Character
    kind: str
    source: str
    muster: Muster
    abilities: list[Ability]
    figures: list[tuple[str, str]]
    weapons: list[WeaponRow]
    defences: list[tuple[str, str]]
    removal: str


@dataclass(frozen=True)
class ClosedBestiaryView(View):
    TEMPLATE = "party/bestiary_closed.html"


def view(
    *, route: Route, reader: Reader, find: Draft[FindCreatureForm], join: Draft[JoinForm]
) -> View:
    """Show the creature at this address, or else the search."""
    if reader.players:
        return ClosedBestiaryView()
    campaign, id = reader.campaign, route.page.partition("/")[2]
    muster = Muster.of(campaign, join)
    if id and (creature := find_creature(campaign, id)):
        return _block(id, creature, campaign, muster)
    found = search(campaign, find.value.query)
    pages = max(1, -(-len(found) // PAGE_SIZE))
    at = min(find.value.page, pages - 1)
    shown = found[at * PAGE_SIZE : (at + 1) * PAGE_SIZE]
    rows = [CreatureRow.of(line.id, creature_in(campaign, line.id)) for line in shown]
    return BestiaryView(find.fields, muster, rows, len(found), at, pages, bool(running(campaign)))


def _block(id: str, creature: Creature, campaign: Campaign, muster: Muster) -> CreatureView:
    who, rules = creature.character, rules_of(campaign)
    removal = "Drop my edits" if id in STOCK_CREATURES else "Remove"
    figures = block_words.figures(who)
    if not who.is_person:
        figures.append(("Top speed", f"{who.speed} m"))
    figures += [(skill.label, str(level)) for skill, level in who.skills.items()]
    return CreatureView(
        id,
        who,
        kind=_kind(who),
        source=creature.source,
        muster=muster,
        abilities=[ability for ability in Ability if not who.lacks(ability)],
        figures=figures,
        weapons=weapon_rows(who, rules, in_fight=False),
        defences=block_words.natural_defences(who) + _worn(who, rules),
        removal=removal if id in campaign.all(Creature) else "",
    )


def _worn(who: Character, rules: HouseRules) -> list[tuple[str, str]]:
    worn = ", ".join(glance.defences(who, rules))
    owned = gathered(who, rules).items
    items = ", ".join(it.name if it.count == 1 else f"{it.name} ×{it.count:,}" for it in owned)
    return [(title, words) for title, words in (("Wears", worn), ("Has", items)) if words]


@handler
def turn_to(number: int, *, find: Draft[FindCreatureForm]) -> None:
    find.put(replace(find.value, page=max(0, number)))


@handler
def fight(id: str, *, reader: Reader, drafts: Drafts, commands: Commands, page: Page) -> None:
    """Add copies, and go to the fight."""
    reader.require_referee("The bestiary")
    join, begins = drafts.of(JoinForm), not running(reader.whole)
    form = join.valid()
    commands.run(FightCreature(id, form.count, form.side, new_id()))
    join.discard()
    if begins:
        drafts.of(FightForm).discard()
    page.go(Screen.FIGHT)


@handler
def edit(id: str, *, reader: Reader, drafts: Drafts, page: Page) -> None:
    """Open a creature in the character editor, with any edits that were left unsaved."""
    reader.require_referee("The bestiary")
    creature, sheets = creature_in(reader.campaign, id).under(id), SheetDrafts(drafts, reader)
    subject, source = f"{BESTIARY}/{id}", creature.source
    if not sheets[subject].value.touched:
        form = SheetForm.of(Member(creature.character, Role.OPPONENT))
        sheets[subject].begin(replace(form, for_bestiary=True, source=source, was_source=source))
    page.go(Screen.PARTY, sheets.page_of(subject))


@handler
def copy(id: str, *, reader: Reader, commands: Commands, page: Page) -> None:
    reader.require_referee("The bestiary")
    commands.run(CopyCreature(id, copy_id := new_id()))
    page.go(Screen.PARTY, f"{BESTIARY}/{copy_id}")


@handler
def remove(id: str, *, reader: Reader, commands: Commands, page: Page) -> None:
    reader.require_referee("The bestiary")
    commands.run(RemoveCreature(id))
    if id not in STOCK_CREATURES:
        page.go(Screen.PARTY, BESTIARY, replace=True)


@dataclass(frozen=True)
class AddCreatureView(View):
    TEMPLATE = "party/add_creature.html"


@dialog
def ways() -> AddCreatureView:
    return AddCreatureView()
