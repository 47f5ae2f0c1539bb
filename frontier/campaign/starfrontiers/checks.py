"""Checks, as orders that can be saved."""

from dataclasses import dataclass, field, replace
from typing import Annotated

from frontier.campaign.core.commands import Roll
from frontier.campaign.core.state import Campaign, key_of
from frontier.campaign.starfrontiers.actors import Actor, unnamed
from frontier.campaign.starfrontiers.change import SheetChange, note_action
from frontier.campaign.starfrontiers.state import Member, character_in, rules_of
from frontier.engine import Ask, InputError, Term
from frontier.engine.limits import Between, Id, Length
from frontier.starfrontiers.actions import resolve_check
from frontier.starfrontiers.checks.check import Check
from frontier.starfrontiers.checks.subskills import (
    AGAINST_SECURITY,
    OWN_MARK,
    SUBSKILLS,
    CheckFactor,
    Subskill,
    subskills_of,
)
from frontier.starfrontiers.combat.explosives import Charge
from frontier.starfrontiers.combat.situation import Adjustment
from frontier.starfrontiers.effects.effect import Effect
from frontier.starfrontiers.effects.story import Happened
from frontier.starfrontiers.house_rules import HouseRules
from frontier.starfrontiers.people.abilities import Ability
from frontier.starfrontiers.peoples import skills_for
from frontier.starfrontiers.skills import Level, OwnSkill, Skill

TESTS: dict[str, Subskill | Ability] = {**SUBSKILLS, **{ability.id: ability for ability in Ability}}


class Lack(Term):
    """What a check was made without."""

    TOOLKIT = "toolkit", "Has no {} to hand"


@dataclass(frozen=True, slots=True)
class CheckOrder(Roll):
    """Make a check. `test` is a subskill's or an ability's id; `other` a patient's or a robot's.

    `own_level` is a stand-in's level, in whichever own skill is checked.
    """

    KIND = "check"

    who: Actor = field(default_factory=Actor)
    test: Id = Ability.REACTION.id
    opposing: Level = 1
    circumstances: Annotated[tuple[CheckFactor, ...], Length(len(CheckFactor))] = ()
    modifier: Adjustment = 0
    final_chance: Adjustment | None = None
    subject: Annotated[str, Length(80)] = ""
    other: Id | None = None
    charge: Charge = Charge()
    battery: Annotated[int, Between(1, 4)] = 1
    own_level: Level = 1

    def __post_init__(self) -> None:
        if self.test not in TESTS and OWN_MARK not in self.test:
            raise InputError(f"There is no ability or subskill “{self.test}”.")

    @property
    def skill(self) -> Skill | None:
        """The skill that is checked, if it is one of the book's."""
        test = SUBSKILLS.get(self.test)
        return test.skill if test and isinstance(test.skill, Skill) else None

    def own_skills(self, campaign: Campaign) -> list[OwnSkill]:
        """List the own skills that whoever checks could try."""
        return list(skills_for(self.who.cast_as("", campaign), rules_of(campaign)).values())

    def test_in(self, campaign: Campaign) -> Subskill | Ability | None:
        """Find what is checked, unless it is an own subskill that has gone."""
        if self.test in TESTS:
            return TESTS[self.test]
        own = (each for skill in self.own_skills(campaign) for each in subskills_of(skill))
        return next((each for each in own if each.id == self.test), None)

    def fitted(self, campaign: Campaign) -> "CheckOrder":
        """Drop whoever can't take part: a subject is a robot for Robotics, or else a patient."""
        member = campaign.all(Member).get(self.other or "")
        wanted = member and (Skill.ROBOTICS if member.character.is_robot else Skill.MEDICAL)
        other = self.other if member and self.skill is wanted else None
        order = replace(self, who=self.who.fitted(campaign), other=other)
        return order if order.test_in(campaign) else replace(order, test=Ability.REACTION.id)

    def without_one_offs(self) -> "CheckOrder":
        """Drop what was set for one roll only."""
        return replace(self, circumstances=(), modifier=0, final_chance=None)

    def declare(self, campaign: Campaign) -> Check:
        other = character_in(campaign, self.other) if self.other else None
        who = self.who.cast_as("Medic" if self.skill is Skill.MEDICAL else "Character", campaign)
        if not (test := self.test_in(campaign)):
            raise InputError("That subskill is no longer in the campaign.")
        if not self.who.id and isinstance(test, Subskill) and isinstance(test.skill, OwnSkill):
            who = who.with_skill(test.skill, self.own_level)
        return Check(
            character=who,
            test=test,
            opposing=self.opposing,
            circumstances=self.circumstances,
            modifier=self.modifier,
            final_chance=self.final_chance,
            subject=other.name if other else self.subject,
            other=other,
            charge=self.charge,
            battery=self.battery,
        )

    def rules_in(self, campaign: Campaign) -> HouseRules:
        """Give the rules for this check. A stand-in has no kit, so nothing of theirs is counted."""
        rules = rules_of(campaign)
        uncounted = rules.counts_supplies and not self.who.id
        return replace(rules, counts_supplies=False) if uncounted else rules

    def toolkit_lacking(self, campaign: Campaign) -> str:
        """Name the toolkit that the check calls for, if it is not to hand."""
        if not (self.skill and self.who.id):
            return ""
        from frontier.starfrontiers.kit.toolkits import missing_toolkit  # A launch does without.

        toolkit = missing_toolkit(self.declare(campaign), rules_of(campaign))
        return toolkit.name.lower() if toolkit else ""

    def toolkit_warnings(self, campaign: Campaign) -> list[str]:
        """Warn before the roll of a toolkit that is not to hand."""
        if not (toolkit := self.toolkit_lacking(campaign)):
            return []
        return [f"{self.who.cast_as('', campaign).name} has no {toolkit} to hand."]

    def toolkit_news(self, campaign: Campaign) -> list[Effect]:
        """Tell in the result of a toolkit that was not to hand."""
        toolkit = self.toolkit_lacking(campaign)
        return [Happened(self.who.id, Lack.TOOLKIT, toolkit)] if toolkit and self.who.id else []

    def play(self, ask: Ask, campaign: Campaign) -> SheetChange:
        check = self.declare(campaign)
        asked = replace(check, character=unnamed(check.character))
        rules = self.rules_in(campaign)
        result = resolve_check(ask, asked, rules)
        supplies = self.toolkit_news(campaign)
        if rules.counts_supplies and self.skill is Skill.MEDICAL and not self.other:
            from frontier.starfrontiers.care.medicine import used_on_a_stranger  # Not at launch.

            worked = bool(result.grade and result.grade.succeeds)
            supplies += used_on_a_stranger(check, worked=worked)
        result = replace(result, effects=(*result.effects, *supplies))
        if self.test in AGAINST_SECURITY and rules.verreault and result.grade:
            # Were only the fumbles hidden, the hiding would give them away.
            result = replace(result, secret=not result.grade.succeeds)
        who = check.character.name if self.who.id else "Check"
        cast = check.cast if check.other else asked.cast  # A stand-in alone needs no name.
        change = SheetChange(campaign, f"{who}: {check.test.label}").resolve([result], cast)
        for id in filter(None, (self.who.id, self.other)):
            change.about(key_of(Member, id))
        return note_action(change, self.who.id) if check.skill else change
