"""The four tabs of the Roll screen, and their taps."""

from dataclasses import dataclass, replace

from frontier.campaign.core.commands import Roll
from frontier.campaign.core.journal import Entry
from frontier.campaign.core.session import Session
from frontier.campaign.core.state import Campaign
from frontier.campaign.starfrontiers.attacks import cast_of
from frontier.campaign.starfrontiers.checks import CheckOrder
from frontier.campaign.starfrontiers.state import Member, rules_of
from frontier.engine import Chance, Option
from frontier.engine.grade import GradeOdds
from frontier.engine.terms import Labelled
from frontier.starfrontiers.actions import check_odds
from frontier.starfrontiers.checks.check import Check, chance_of
from frontier.starfrontiers.checks.subskills import Subskill
from frontier.starfrontiers.combat.attack import BLAST_TARGETS
from frontier.starfrontiers.combat.warnings import hindrances
from frontier.starfrontiers.house_rules import HouseRules
from frontier.starfrontiers.people.abilities import Ability
from frontier.starfrontiers.people.character import Character
from frontier.starfrontiers.skills import Skill
from frontier.ui.framework.drafts import Draft, Drafts
from frontier.ui.framework.forms import Field
from frontier.ui.framework.handlers import handler
from frontier.ui.framework.reader import Reader
from frontier.ui.framework.services import Commands
from frontier.ui.framework.views import View
from frontier.ui.parts.attack import AttackPreview
from frontier.ui.parts.rolling import send, settled
from frontier.ui.roll.form import RollForm, Tab, families_for, tests_in

_QUICK_DICE = tuple(Option(dice, dice) for dice in ("d100", "1d10", "2d10", "3d10", "1d5"))
_KINDS_ROLLED_HERE = (*Tab, "treatment")


@dataclass(frozen=True)
class EveryTab:
    """What each tab is drawn from. `latest` is the last result, if it was one of this screen's."""

    form: Field[RollForm]
    latest: Entry | None
    rules: HouseRules
    has_characters: bool


@dataclass(frozen=True)
class AttackTabView(View):
    TEMPLATE = "roll/attack.html"

    tab: EveryTab
    shot: AttackPreview
    targets: list[Character]


@dataclass(frozen=True)
class CheckTabView(View):
    TEMPLATE = "roll/check.html"

    tab: EveryTab
    check: Check
    test: Subskill | Ability
    chance: Chance
    odds: GradeOdds
    warnings: list[str]
    tests: list[Labelled]
    families: tuple[Labelled, ...]


@dataclass(frozen=True)
class BlastTabView(View):
    TEMPLATE = "roll/blast.html"

    tab: EveryTab
    targets: list[Character]
    most_targets: int = BLAST_TARGETS


@dataclass(frozen=True)
class DiceTabView(View):
    TEMPLATE = "roll/dice.html"

    tab: EveryTab
    quick_dice: tuple[Option, ...] = _QUICK_DICE


def view(*, draft: Draft[RollForm], campaign: Campaign, reader: Reader, session: Session) -> View:
    form, latest = settled(draft, session), reader.latest
    latest = latest if latest and latest.kind in _KINDS_ROLLED_HERE else None
    tab = EveryTab(draft.fields, latest, rules_of(campaign), bool(campaign.all(Member)))
    match form.tab:
        case Tab.ATTACK:
            shot = AttackPreview(form.attack, campaign, form.shots_wanted)
            return AttackTabView(tab, shot, cast_of(form.marks, campaign))
        case Tab.CHECK:
            return _check_tab(tab, form, campaign)
        case Tab.BLAST:
            return BlastTabView(tab, cast_of(form.marks, campaign))
        case Tab.DICE:
            return DiceTabView(tab)


def _check_tab(tab: EveryTab, form: RollForm, campaign: Campaign) -> CheckTabView:
    check = form.check.declare(campaign)
    warnings = list(hindrances(check.character))
    if form.check.who.id and check.skill and not check.level:
        warnings.append(f"{check.character.name} lacks this skill.")
    warnings += form.check.toolkit_warnings(campaign)
    warnings += _shortages(form.check, campaign)
    odds, test = check_odds(check, tab.rules), check.test
    tests = tests_in(form.family, form.check, campaign)
    families = families_for(form.check, campaign)
    return CheckTabView(tab, check, test, chance_of(check), odds, warnings, tests, families)


def _shortages(order: CheckOrder, campaign: Campaign) -> list[str]:
    """Warn of the doses that a Medical check on a patient would find too few of."""
    if not (order.other and order.skill is Skill.MEDICAL):
        return []
    from frontier.campaign.starfrontiers.care import treatment_for  # Not at launch.

    treatment = treatment_for(order, campaign)
    return treatment.shortages(campaign) if treatment else []


@handler
def go(*, draft: Draft[RollForm], campaign: Campaign, commands: Commands, session: Session) -> None:
    form = draft.valid()
    if form.tab is Tab.CHECK:
        roll = _as_treatment(form.check, campaign)
    else:
        roll = {Tab.ATTACK: form.attack, Tab.BLAST: form.blast}.get(form.tab, form.dice)
    send(roll, draft, commands, session)


def _as_treatment(check: CheckOrder, campaign: Campaign) -> Roll:
    """Make a Medical check on a patient who has a sheet do what the treatment does."""
    if not (check.other and check.skill is Skill.MEDICAL):
        return check
    # The first screen has no need of medicine.
    from frontier.campaign.starfrontiers.care import treatment_for

    return treatment_for(check, campaign) or check


@handler
def quick(
    field: Field[str], dice: str, *, drafts: Drafts, draft: Draft[RollForm], commands: Commands
) -> None:
    drafts.assign(field, dice)
    commands.roll(draft.valid().dice)


@handler
def add_target(*, draft: Draft[RollForm]) -> None:
    """Add a copy of the last target, since targets tend to be alike."""
    form = draft.value
    if len(form.marks) < BLAST_TARGETS:
        draft.put(replace(form.aimed_at((*form.marks, form.marks[-1])), target=len(form.marks)))


@handler
def remove_target(*, draft: Draft[RollForm]) -> None:
    form = draft.value
    if others := form.marks[: form.target] + form.marks[form.target + 1 :]:
        draft.put(form.aimed_at(others))
