"""The form behind the Roll screen, which other screens fill in to lead there."""

from dataclasses import dataclass, field, replace
from typing import Annotated, Self

from frontier.campaign.core.state import Campaign
from frontier.campaign.starfrontiers.attacks import AttackOrder, BlastOrder, Mark
from frontier.campaign.starfrontiers.checks import CheckOrder
from frontier.campaign.starfrontiers.rolls import FreeRoll
from frontier.campaign.starfrontiers.state import character_in, rules_of
from frontier.engine import Option, Term
from frontier.engine.limits import Between, Id
from frontier.engine.terms import Labelled
from frontier.starfrontiers.checks.subskills import SUBSKILLS, Subskill, subskills_of
from frontier.starfrontiers.combat.attack import BLAST_TARGETS
from frontier.starfrontiers.gear.weapons import Metres
from frontier.starfrontiers.people.abilities import Ability
from frontier.starfrontiers.people.character import Character
from frontier.starfrontiers.skills import AnySkill
from frontier.ui.parts.attack import on_the_sheet, revised_order
from frontier.ui.parts.rolling import RollingForm

ABILITIES = Option("abilities", "Ability")
_ROLLED_SKILLS = tuple(dict.fromkeys(subskill.skill for subskill in SUBSKILLS.values()))


class Tab(Term):
    ATTACK = "attack", "Attack"
    CHECK = "check", "Check"
    BLAST = "blast", "Blast"
    DICE = "dice", "Dice"


def _can_try(who: Character, skill: AnySkill) -> bool:
    """A person may try any skill, a robot only one that it was given, and an animal none."""
    return who.is_person or (who.is_robot and who.skill(skill) > 0)


def _skills(check: CheckOrder, campaign: Campaign) -> list[AnySkill]:
    who = check.who.cast_as("", campaign)
    skills = [*_ROLLED_SKILLS, *check.own_skills(campaign)]
    return [skill for skill in skills if _can_try(who, skill)]


def families_for(check: CheckOrder, campaign: Campaign) -> tuple[Labelled, ...]:
    """List what its maker can check: abilities, and the skills that they can try."""
    return (ABILITIES, *_skills(check, campaign))


def tests_in(family: str, check: CheckOrder, campaign: Campaign) -> list[Labelled]:
    """List the subskills of a skill, or else the abilities that the check's maker has."""
    for skill in _skills(check, campaign):
        if skill.id == family:
            return [*subskills_of(skill)]
    who = check.who.cast_as("", campaign)
    return [ability for ability in Ability if not who.lacks(ability)]


def _within_reach(check: CheckOrder, campaign: Campaign) -> CheckOrder:
    """Put Reaction Speed, or else Stamina, in place of a check that its maker can't make."""
    if not check.who.id:
        return check
    who, test = character_in(campaign, check.who.id), check.test_in(campaign)
    if who.lacks(test) if isinstance(test, Ability) else test and not _can_try(who, test.skill):
        instead = Ability.STAMINA if who.lacks(Ability.REACTION) else Ability.REACTION
        return replace(check, test=instead.id, other=None)
    return check


@dataclass(frozen=True)
class RollForm(RollingForm):
    """What is set up on each tab.

    `metres` is a typed distance, and `target` the target whose details are showing. `borrowed`
    is a weapon that was picked although it is not on the attacker's sheet.
    """

    NAME = "roll"

    tab: Tab = Tab.ATTACK
    attack: AttackOrder = field(default_factory=AttackOrder)
    metres: Metres | None = None
    target: Annotated[int, Between(0, BLAST_TARGETS)] = 0
    family: Id = ABILITIES.id
    check: CheckOrder = field(default_factory=CheckOrder)
    blast: BlastOrder = field(default_factory=BlastOrder)
    dice: FreeRoll = field(default_factory=FreeRoll)
    borrowed: Id | None = None

    def fitted(self, campaign: Campaign) -> Self:
        attack = self.attack.fitted(campaign)
        if attack.weapon != self.borrowed and not on_the_sheet(attack, campaign):
            own = rules_of(campaign).weapons_of(attack.attacker.cast_as("", campaign))
            attack = replace(attack, weapon=own[0].id).fitted(campaign)
        check = _within_reach(self.check.fitted(campaign), campaign)
        test = check.test_in(campaign)
        form = replace(
            self.noting_shots(self.attack, attack),
            attack=attack,
            check=check,
            family=test.skill.id if isinstance(test, Subskill) else ABILITIES.id,
            blast=self.blast.fitted(campaign),
        )
        return replace(form, target=min(form.target, len(form.marks) - 1))

    def revised(self, before: Self, campaign: Campaign) -> Self:
        if self.family != before.family:
            first = tests_in(self.family, self.check, campaign)[0]
            return replace(self, check=replace(self.check, test=first.id))
        attack = revised_order(self.attack, before.attack, campaign)
        borrowed = None if on_the_sheet(attack, campaign) else attack.weapon
        form = replace(self, attack=attack, borrowed=borrowed, shots_wanted=0)
        return form._ranged(before, campaign)

    def without_one_offs(self) -> Self:
        if self.tab is Tab.CHECK:
            return replace(self, check=self.check.without_one_offs())
        if self.tab is Tab.ATTACK:
            return replace(self, attack=self.attack.without_one_offs(), shots_wanted=0)
        return self

    def _ranged(self, before: Self, campaign: Campaign) -> Self:
        """Set the band from a distance, for this weapon and the next. Tapping a band clears it."""
        weapon, situation = self.attack.weapon_in(campaign), self.attack.situation
        if self.metres is None or not weapon.kind.ranged:
            return self
        if self.metres == before.metres and (
            situation.range != before.attack.situation.range or self.metres > max(weapon.ranges)
        ):
            return replace(self, metres=None)
        situation = replace(situation, range=weapon.band(self.metres))
        return replace(self, attack=replace(self.attack, situation=situation))

    def aimed_at(self, marks: tuple[Mark, ...]) -> Self:
        """Give the open tab these targets."""
        if self.tab is Tab.BLAST:
            return replace(self, blast=replace(self.blast, targets=marks))
        return replace(self, attack=replace(self.attack, targets=marks))

    @property
    def marks(self) -> tuple[Mark, ...]:
        return (self.blast if self.tab is Tab.BLAST else self.attack).targets
