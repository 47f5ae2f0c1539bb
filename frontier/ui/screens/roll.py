"""The Roll screen: attacks, checks, explosions and free dice, with or without characters."""

from dataclasses import dataclass, field, replace
from typing import Annotated, Any, Self

from frontier.campaign.core.commands import Roll
from frontier.campaign.core.state import Campaign
from frontier.campaign.starfrontiers.attacks import AttackOrder, BlastOrder, Mark, cast_of
from frontier.campaign.starfrontiers.checks import TESTS, CheckOrder
from frontier.campaign.starfrontiers.rolls import FreeRoll
from frontier.campaign.starfrontiers.state import Member, rules_of
from frontier.engine import Option, Term
from frontier.engine.limits import Between, Id
from frontier.starfrontiers.actions import check_odds
from frontier.starfrontiers.checks.check import chance_of
from frontier.starfrontiers.checks.subskills import SUBSKILLS
from frontier.starfrontiers.combat.attack import BLAST_TARGETS
from frontier.starfrontiers.combat.warnings import hindrances
from frontier.starfrontiers.gear.weapons import Metres
from frontier.starfrontiers.people.abilities import Ability
from frontier.starfrontiers.skills import Skill
from frontier.ui.app import App
from frontier.ui.attack_view import AttackView, revised_order
from frontier.ui.forms import Form
from frontier.ui.registry import handler

QUICK_DICE = ("d100", "1d10", "2d10", "3d10", "1d5")
ABILITIES = Option("abilities", "Ability")
FAMILIES = (ABILITIES, *dict.fromkeys(subskill.skill for subskill in SUBSKILLS.values()))


class Tab(Term):
    ATTACK = "attack", "Attack"
    CHECK = "check", "Check"
    BLAST = "blast", "Blast"
    DICE = "dice", "Dice"


def _tests_in(family: str) -> list[Any]:
    subskills = [subskill for subskill in SUBSKILLS.values() if subskill.skill == family]
    return subskills or list(Ability)


@dataclass(frozen=True)
class RollForm(Form):
    """`metres` is a typed distance, and `target` the target whose details are showing."""

    NAME = "roll"

    tab: Tab = Tab.ATTACK
    attack: AttackOrder = field(default_factory=AttackOrder)
    metres: Metres | None = None
    target: Annotated[int, Between(0, BLAST_TARGETS)] = 0
    family: Id = ABILITIES.id
    check: CheckOrder = field(default_factory=CheckOrder)
    blast: BlastOrder = field(default_factory=BlastOrder)
    dice: FreeRoll = field(default_factory=FreeRoll)

    def fitted(self, campaign: Campaign) -> Self:
        form = replace(
            self,
            attack=self.attack.fitted(campaign),
            check=self.check.fitted(campaign),
            family=self.check.skill or ABILITIES.id,
            blast=self.blast.fitted(campaign),
        )
        return replace(form, target=min(form.target, len(form.marks) - 1))

    def revised(self, before: Self, campaign: Campaign) -> Self:
        if self.family != before.family:
            return replace(self, check=replace(self.check, test=_tests_in(self.family)[0].id))
        attack = revised_order(self.attack, before.attack, campaign)
        return replace(self, attack=attack)._ranged(before, campaign)

    def _ranged(self, before: Self, campaign: Campaign) -> Self:
        """A distance sets the band, for this weapon and the next. Tapping a band clears it."""
        weapon, situation = rules_of(campaign).weapon(self.attack.weapon), self.attack.situation
        if self.metres is None or not weapon.kind.ranged:
            return self
        if self.metres == before.metres and (
            situation.range != before.attack.situation.range or self.metres > max(weapon.ranges)
        ):
            return replace(self, metres=None)
        situation = replace(situation, range=weapon.band(self.metres))
        return replace(self, attack=replace(self.attack, situation=situation))

    @property
    def marks_path(self) -> str:
        return f"roll.{'blast' if self.tab is Tab.BLAST else 'attack'}.targets"

    @property
    def marks(self) -> tuple[Mark, ...]:
        return (self.blast if self.tab is Tab.BLAST else self.attack).targets


@handler
def view(app: App) -> dict[str, Any]:
    form, campaign, entry = app.forms[RollForm], app.campaign, app.history.latest
    variables: dict[str, Any] = {
        "form": form,
        "rolled": entry and entry.kind in (*Tab, "treatment"),
        "has_characters": bool(campaign.all(Member)),
        "targets": cast_of(form.marks, campaign),
    }
    if form.tab is Tab.ATTACK:
        return variables | {"shot": AttackView(form.attack, campaign)}
    if form.tab is Tab.CHECK:
        check = form.check.declare(campaign)
        untrained = form.check.who.id and form.check.skill and not check.level
        return variables | {
            "check": check,
            "chance": chance_of(check),
            "odds": check_odds(check, rules_of(campaign)),
            "families": FAMILIES,
            "tests": _tests_in(form.family),
            "test": TESTS[form.check.test],
            "warnings": [
                *hindrances(check.character),
                *([f"{check.character.name} lacks this skill."] if untrained else []),
            ],
        }
    return variables | {"quick_dice": [Option(dice, dice) for dice in QUICK_DICE]}


@handler
def go(app: App) -> None:
    form = app.forms.require_valid(RollForm)
    app.roll(
        _as_treatment(form.check, app.campaign)
        if form.tab is Tab.CHECK
        else getattr(form, form.tab.id)
    )


def _as_treatment(check: CheckOrder, campaign: Campaign) -> Roll:
    """A Medical check on a patient who has a sheet also does what the treatment does."""
    if not (check.other and check.skill is Skill.MEDICAL):
        return check
    from frontier.campaign.starfrontiers.care import (
        treatment_for,  # The first screen has no need of medicine.
    )

    return treatment_for(check, campaign) or check


@handler
def quick(app: App, path: str, expression: str) -> None:
    app.forms.assign(path, expression)
    go(app)


@handler
def add_target(app: App) -> None:
    """The new one starts as a copy of the last, since targets tend to be alike."""
    form = app.forms[RollForm]
    if len(form.marks) < BLAST_TARGETS:
        app.forms.assign(form.marks_path, (*form.marks, form.marks[-1]))
        app.forms.assign("roll.target", len(form.marks))


@handler
def remove_target(app: App) -> None:
    form = app.forms[RollForm]
    if others := form.marks[: form.target] + form.marks[form.target + 1 :]:
        app.forms.assign(form.marks_path, others)
