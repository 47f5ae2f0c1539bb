"""One combatant's dialogs: what they can do besides attacking, and their checks."""

from dataclasses import dataclass

from frontier.campaign.core.state import Campaign
from frontier.campaign.starfrontiers.actors import Actor
from frontier.campaign.starfrontiers.care import TendWeapon
from frontier.campaign.starfrontiers.checks import CheckOrder
from frontier.campaign.starfrontiers.combatants import current, place_of
from frontier.campaign.starfrontiers.fight.roster import JoinSide, LeaveFight
from frontier.campaign.starfrontiers.fight.sides import side_names
from frontier.campaign.starfrontiers.fight.surprise import SurpriseOne
from frontier.campaign.starfrontiers.fight.surrender import Surrender
from frontier.campaign.starfrontiers.fight.turns import MakeManoeuvre
from frontier.campaign.starfrontiers.state import Role, character_in, member_in, rules_of
from frontier.starfrontiers.care.upkeep import chore
from frontier.starfrontiers.checks.check import chance_of
from frontier.starfrontiers.checks.subskills import SUBSKILLS, Subskill, subskills_of
from frontier.starfrontiers.combat.manoeuvres import Manoeuvre, manoeuvres
from frontier.starfrontiers.combat.situation import Adjustment, TargetMove
from frontier.starfrontiers.gear.weapons import Carried
from frontier.starfrontiers.people.abilities import Ability
from frontier.starfrontiers.people.character import Character
from frontier.starfrontiers.people.conditions import State
from frontier.starfrontiers.skills import Level, Skill
from frontier.ui.fight.rows import CombatantRow, movement_word
from frontier.ui.framework.drafts import Draft
from frontier.ui.framework.forms import Field, Form
from frontier.ui.framework.handlers import dialog, handler
from frontier.ui.framework.page import Page
from frontier.ui.framework.services import Commands
from frontier.ui.framework.views import View
from frontier.ui.parts import glance
from frontier.ui.parts.attack import common_moves

_IN_A_HOLD = {State.HELD: "break free", State.HOLDING: "keep the hold, or let go"}


@dataclass(frozen=True)
class CombatantActionsView(View):
    """What someone can do. Each of the `chores` is a verb, a weapon's name and the item."""

    TEMPLATE = "fight/actions.html"

    who: Character
    row: CombatantRow
    moves: dict[TargetMove, str]
    ailments: list[tuple[str, str]]
    chores: list[tuple[str, str, Carried]]
    manoeuvres: list[Manoeuvre]
    other_sides: dict[int, str]
    surprised: bool
    wrestling: str
    copyable: bool


@dialog
def actions(id: str, *, campaign: Campaign) -> CombatantActionsView:
    place, who, rules = place_of(campaign, id), character_in(campaign, id), rules_of(campaign)
    armed = [(it, rules.weapon(it.weapon)) for it in who.weapons if not (who.down or it.stowed)]
    chores = [(chore(who, it, weapon, in_fight=True), weapon.name, it) for it, weapon in armed]
    moves = () if who.out_of_fight else common_moves(who, rules)
    sides = enumerate(side_names(current(campaign)))
    return CombatantActionsView(
        who=who,
        row=CombatantRow(who, place, rules, role="", acted=False, hidden=False),
        moves={each: movement_word(each) for each in moves},
        ailments=glance.tags(who),
        chores=[each for each in chores if each[0]],
        manoeuvres=list(manoeuvres(who)),
        other_sides={number: name for number, name in sides if number != place.side},
        surprised=who.has(State.SURPRISED) or current(campaign).side(place.side).surprised,
        wrestling=next((words for state, words in _IN_A_HOLD.items() if who.has(state)), ""),
        copyable=member_in(campaign, id).role is not Role.PARTY,
    )


@handler
def surprise(id: str, surprised: bool, *, commands: Commands) -> None:
    commands.run(SurpriseOne(id, surprised))


@handler
def surrender(id: str, surrendered: bool, *, commands: Commands) -> None:
    commands.run(Surrender(id, surrendered))


@handler
def tend(id: str, weapon: str, item: str, *, commands: Commands) -> None:
    commands.roll(TendWeapon(id, weapon, in_fight=True, item=item))


@handler
def manoeuvre(id: str, which: Manoeuvre, *, commands: Commands) -> None:
    commands.roll(MakeManoeuvre(id, which))


@handler
def lie_still(id: str, *, commands: Commands) -> None:
    commands.roll(MakeManoeuvre(id, Manoeuvre.LIE_STILL))


@handler
def change_side(id: str, side: int, *, commands: Commands) -> None:
    commands.run(JoinSide(id, side))


@handler
def leave(id: str, *, commands: Commands) -> None:
    commands.run(LeaveFight(id))


@dataclass(frozen=True)
class FightCheckForm(Form):
    NAME = "fight-check"

    modifier: Adjustment = 0
    opposing: Level = 1

    def order(self, id: str, test: str) -> CheckOrder:
        return CheckOrder(Actor(id), test, opposing=self.opposing, modifier=self.modifier)


@dataclass(frozen=True)
class FightChecksView(View):
    """The checks that someone can make, each with its chance, under the name of its skill."""

    TEMPLATE = "fight/checks.html"

    form: Field[FightCheckForm]
    who: Character
    groups: dict[str, list[tuple[Ability | Subskill, int]]]
    opposed: bool


@handler
def begin_check(id: str, *, draft: Draft[FightCheckForm], page: Page) -> None:
    draft.begin(FightCheckForm())
    page.open(checks, id)


@dialog
def checks(id: str, *, campaign: Campaign, draft: Draft[FightCheckForm]) -> FightChecksView:
    """Offer their abilities and their skills. Medicine needs a patient, and so is under Treat."""
    who = character_in(campaign, id)
    groups: dict[str, list[tuple[Ability | Subskill, int]]] = {}
    subskills = [
        s for s in SUBSKILLS.values() if who.skill(s.skill) and s.skill is not Skill.MEDICAL
    ]
    subskills += [each for known in who.own_skills for each in subskills_of(known.skill)]
    tests: list[Ability | Subskill] = [*(a for a in Ability if not who.lacks(a)), *subskills]
    for test in tests:
        chance = chance_of(draft.value.order(id, test.id).declare(campaign))
        title = test.skill.label if isinstance(test, Subskill) else "Abilities"
        groups.setdefault(title, []).append((test, chance.total))
    return FightChecksView(draft.fields, who, groups, any(each.against for each in subskills))


@handler
def check(id: str, test: str, *, draft: Draft[FightCheckForm], commands: Commands) -> None:
    commands.roll(draft.valid().order(id, test))
