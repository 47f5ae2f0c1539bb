"""One character's sheet, and its taps."""

from dataclasses import dataclass, replace

from frontier.campaign.core.journal import Entry, Verdict
from frontier.campaign.core.state import Campaign
from frontier.campaign.starfrontiers import health, upkeep
from frontier.campaign.starfrontiers.attacks import Mark
from frontier.campaign.starfrontiers.care import TendWeapon
from frontier.campaign.starfrontiers.checks import CheckOrder
from frontier.campaign.starfrontiers.combatants import Combatant
from frontier.campaign.starfrontiers.members import (
    AddCharacter,
    EditCharacter,
    RemoveCharacter,
    namesake_warnings,
)
from frontier.campaign.starfrontiers.state import (
    Member,
    Role,
    character_in,
    member_in,
    rules_of,
)
from frontier.engine import Chance
from frontier.starfrontiers.combat.situation import Situation
from frontier.starfrontiers.gear.defences import Defence
from frontier.starfrontiers.gear.weapons import Range
from frontier.starfrontiers.kit.trade import recharge_cost
from frontier.starfrontiers.oddities import oddities
from frontier.starfrontiers.people.abilities import Ability
from frontier.starfrontiers.people.character import Character
from frontier.starfrontiers.people.conditions import Condition, State
from frontier.starfrontiers.people.creation import GIFTS
from frontier.starfrontiers.people.penalties import speed
from frontier.starfrontiers.people.revival import prospects
from frontier.starfrontiers.resolution.wounds import possible_wounds
from frontier.ui.framework.drafts import Draft
from frontier.ui.framework.figures import Stroke, figure
from frontier.ui.framework.handlers import handler
from frontier.ui.framework.page import Page
from frontier.ui.framework.prefs import OwnCharacter
from frontier.ui.framework.reader import Reader
from frontier.ui.framework.routes import Route, Screen
from frontier.ui.framework.services import Commands
from frontier.ui.framework.views import View
from frontier.ui.party import block_words
from frontier.ui.party.restocking import Bill
from frontier.ui.party.sheet_aim import WeaponChances, aim
from frontier.ui.party.sheet_checks import PutAway, SkillRow, skill_rows
from frontier.ui.party.sheet_kit import FindItemForm, KitCard
from frontier.ui.party.sheet_rows import WeaponRow, WoundRow, weapon_rows, wound_rows
from frontier.ui.party.standing import StandingView, standing_view
from frontier.ui.roll.form import RollForm, Tab


@dataclass(frozen=True)
class SheetView(View):
    """A sheet. Straight after a save, it has the editor's `warnings`, which Save may outrun.

    The result of a check is `rolled`, and stays by the dock. Any other is `news`, at the top.
    """

    TEMPLATE = "party/sheet.html"

    who: Character
    news: Entry | None
    rolled: Entry | None
    warnings: list[str]
    figure: tuple[list[Stroke], list[Stroke]]
    prospects: str
    speeds: list[Chance]
    wounds: list[WoundRow]
    conditions: tuple[Condition, ...]
    weapons: list[WeaponRow]
    aims: dict[str, WeaponChances]
    skills: list[SkillRow]
    suit: Defence | None
    screen: Defence | None
    gift: str
    kit: KitCard
    bill: Bill
    recharge_cost: int
    lying_still: bool
    needs_battery: bool
    woundable: bool
    is_block: bool
    abilities: list[Ability]
    figures: list[tuple[str, str]]
    natural_defences: list[tuple[str, str]]
    standing: StandingView | None
    of_party: bool


def view(
    *,
    route: Route,
    reader: Reader,
    roll: Draft[RollForm],
    put_away: Draft[PutAway],
    find: Draft[FindItemForm],
    own: Draft[OwnCharacter],
) -> SheetView:
    campaign = reader.campaign
    who, rules = character_in(campaign, route.page), rules_of(campaign)
    news = _news(reader, who.id)
    just_saved = news is not None and news.kind in (AddCharacter.KIND, EditCharacter.KIND)
    warnings = namesake_warnings(campaign, who.name, who.id) + oddities(who, rules)
    running = speed(who, rules, running=True)
    checked = news if news and news.kind == CheckOrder.KIND else None
    weapons = weapon_rows(who, rules, in_fight=who.id in campaign.all(Combatant))
    seu = roll.value.attack.setting.seu
    return SheetView(
        who,
        news=None if checked else news,
        rolled=checked if checked and checked.number != put_away.value.number else None,
        warnings=warnings if just_saved else [],
        figure=figure(who),
        prospects=prospects(who),
        speeds=[speed(who, rules), running] if who.is_person else [running],
        wounds=wound_rows(who),
        conditions=() if who.death else who.conditions,
        weapons=weapons,
        aims={row.weapon: aim(who.id, row.weapon, seu, campaign) for row in weapons},
        skills=skill_rows(who, campaign),
        suit=rules.defence(who.suit) if who.suit else None,
        screen=rules.defence(who.screen) if who.screen else None,
        gift=GIFTS[who.species][0] if who.species in GIFTS else "",
        kit=KitCard.of(who, rules, find),
        bill=Bill.of(campaign, who.id),
        recharge_cost=recharge_cost(who.pack.capacity - who.power, rules),
        lying_still=who.has(State.LYING_STILL),
        needs_battery=any(w.prosthesis and w.prosthesis.needs_battery for w in who.wounds),
        woundable=bool(possible_wounds(who)),
        is_block=block_words.is_block(who),
        abilities=[ability for ability in Ability if not who.lacks(ability)],
        figures=block_words.figures(who),
        natural_defences=block_words.natural_defences(who),
        standing=standing_view(campaign, who.id) if own.value.id == who.id else None,
        of_party=member_in(campaign, who.id).role is Role.PARTY,
    )


def _news(reader: Reader, id: str) -> Entry | None:
    """Give the last entry, if it was about this character. Of news for everyone, their part."""
    entry = reader.latest
    if not (entry and entry.concerns(Member, id)):
        return None
    verdicts = (each if each.grade else _part_of(each, id) for each in entry.verdicts)
    return replace(entry, verdicts=tuple(verdicts))


def _part_of(verdict: Verdict, id: str) -> Verdict:
    own = verdict.keeping(lambda line: line.who == id)
    attacks = (row for row in own.attacks if row.lines or id in (row.who, row.target))
    return replace(own, attacks=tuple(attacks))


@handler
def attack(id: str, weapon: str, *, draft: Draft[RollForm], page: Page) -> None:
    """Go to Roll, with this character's attack set up."""
    order = draft.value.attack
    order = replace(order, attacker=replace(order.attacker, id=id))
    draft.revise(replace(draft.value, tab=Tab.ATTACK, attack=order))
    draft.revise(replace(draft.value, attack=replace(draft.value.attack, weapon=weapon)))
    page.go(Screen.ROLL)


@handler
def attack_at(
    id: str, weapon: str, band: Range | None = None, *, draft: Draft[RollForm], page: Page
) -> None:
    """Set an attack up as its row has it, with no modifier, cover or mode left over."""
    attack(id, weapon, draft=draft, page=page)
    order = draft.value.attack
    setting = replace(order.setting, mode=None, shots=1)
    targets = (Mark(order.targets[0].who),)
    order = replace(order, targets=targets, setting=setting, situation=Situation(range=band))
    draft.put(replace(draft.value, attack=order, metres=None))


@handler
def check(id: str, ability: Ability, *, draft: Draft[RollForm], page: Page) -> None:
    """Go to Roll, with this character's ability check set up."""
    form = _checking(draft.value, id)
    draft.revise(replace(form, check=replace(form.check, test=ability.id)))
    page.go(Screen.ROLL)


@handler
def use_skill(id: str, skill: str, *, draft: Draft[RollForm], page: Page) -> None:
    """Go to Roll, with this character's skill check set up."""
    draft.revise(replace(_checking(draft.value, id), family=skill))
    page.go(Screen.ROLL)


def _checking(form: RollForm, id: str) -> RollForm:
    order = replace(form.check, who=replace(form.check.who, id=id))
    return replace(form, tab=Tab.CHECK, check=order)


@handler
def tend(id: str, weapon: str, item: str, *, campaign: Campaign, commands: Commands) -> None:
    commands.roll(TendWeapon(id, weapon, in_fight=id in campaign.all(Combatant), item=item))


@handler
def end(id: str, state: State, *, commands: Commands) -> None:
    commands.run(health.EndCondition(id, state))


@handler
def lie_still(id: str, *, commands: Commands) -> None:
    commands.run(health.AddCondition(id, State.LYING_STILL))


@handler
def revive(id: str, *, commands: Commands) -> None:
    commands.run(health.OverruleDeath(id))


@handler
def remove_wound(id: str, wound: str, *, commands: Commands) -> None:
    commands.run(health.RemoveWound(id, wound))


@handler
def mark_trained(id: str, wound: str, trained: bool, *, commands: Commands) -> None:
    commands.run(health.MarkTrained(id, wound, trained))


@handler
def switch_battery(id: str, on: bool, *, commands: Commands) -> None:
    commands.run(upkeep.SwitchParabattery(id, on))


@handler
def renew_suit(id: str, *, commands: Commands) -> None:
    commands.run(upkeep.RenewSuit(id))


@handler
def recharge(id: str, *, commands: Commands) -> None:
    commands.run(upkeep.RechargePack(id))


@handler
def remove(id: str, *, commands: Commands, page: Page) -> None:
    commands.run(RemoveCharacter(id))
    page.go(Screen.PARTY, replace=True)
