"""Criticals and fumbles on skill checks."""

from dataclasses import replace

from frontier.engine import Ask, Described, Dice, Option, RollPurpose, Term
from frontier.engine.grade import Grade
from frontier.starfrontiers.checks.check import Check
from frontier.starfrontiers.checks.subskills import AGAINST_SECURITY, Subskill
from frontier.starfrontiers.effects.conditions import StreakSet, afflict
from frontier.starfrontiers.effects.doses import DosesUsed
from frontier.starfrontiers.effects.effect import Effect
from frontier.starfrontiers.effects.harm import Killed, harm
from frontier.starfrontiers.effects.story import Happened
from frontier.starfrontiers.house_rules import HouseRules
from frontier.starfrontiers.people.conditions import Condition, State
from frontier.starfrontiers.resolution.interpreter import roll_for_check
from frontier.starfrontiers.results import RuleResult
from frontier.starfrontiers.skills import Skill
from frontier.starfrontiers.tables import verreault as tables
from frontier.starfrontiers.tables.stock import CONTROL_TABLE
from frontier.starfrontiers.verreault.picks import (
    CRITICAL_PICKS,
    FUMBLE_PICKS,
    OWN_CRITICALS,
    OWN_FUMBLES,
    Pick,
    best_first,
)

BOTCH = RollPurpose("botched-treatment", "Harm to the patient", "V28")
WASTED_DOSE = RollPurpose("wasted-dose", "Which dose is wasted?", "V28")
WASTED_ITEM = RollPurpose("wasted-item", "Which item is wasted?", "V28")

# Ten doses and five items, so that the game's own dice can pick one.
DOSES = (
    "Biocort",
    "Biocort",
    "Biocort",
    "Anesthetic",
    "Antibody plus",
    "Antitox",
    "Omnimycin",
    "Staydose",
    "Stimdose",
    "Telol",
)
ITEMS = ("Plastiflesh", "Antiseptic", "Acid neutralizer", "Microforceps", "Spray hypo")

_FUMBLES = {
    Skill.DEMOLITIONS: tables.DEMOLITIONS_FUMBLES,
    Skill.COMPUTER: tables.COMPUTER_FUMBLES,
    Skill.ROBOTICS: tables.ROBOTICS_FUMBLES,
}
_HARM_DICE = {"minor-surgery": Dice(2, 5), "major-surgery": Dice(3, 5)}
_WORSENED = {
    "control-infection": (State.INFECTED, 1),
    "neutralize-toxins": (State.POISONED, 1),
    "cure-disease": (State.DISEASED, 5),
}


class Botch(Term):
    """What a medical fumble does, where no sheet records it."""

    DAMAGE = "damage", "The patient loses {} Stamina"
    INFECTED = "infected", "The infection's strength rises by {}"
    POISONED = "poisoned", "The toxin's strength rises by {}"
    DISEASED = "diseased", "The disease's modifier is {} worse"
    WASTED = "wasted", "Wasted from the medkit: {}"


def skill_critical(ask: Ask, check: Check, subskill: Subskill, rules: HouseRules) -> RuleResult:
    """Give a skill's critical: from its own table if it has one, and else as the referee picks.

    A new bonus never stacks with an old one: it sets the count back to 4.
    """
    if own := rules.table_for(Grade.CRITICAL, subskill.skill):
        return roll_for_check(ask, own, check, rules)
    specialist = check.character
    clause, picks = CRITICAL_PICKS.get(subskill.skill, OWN_CRITICALS)
    why = RollPurpose("skill-critical", "What does the critical bring?", clause)
    pick = ask.pick(why, best_first(picks, subskill))
    if pick is Pick.STREAK:
        return RuleResult.of(pick, specialist, StreakSet(specialist.id, check.fresh_streak))
    return RuleResult.told(pick, specialist)


def skill_fumble(ask: Ask, check: Check, subskill: Subskill, rules: HouseRules) -> RuleResult:
    """Give a skill's fumble: from its table if it has one, and else as the referee picks."""
    specialist, skill = check.character, subskill.skill
    if own := rules.table_for(Grade.FUMBLE, skill):
        return roll_for_check(ask, own, check, rules)
    if subskill.id in AGAINST_SECURITY:
        return replace(RuleResult.told(Pick.ALARM_RAISED, specialist), secret=True)
    if isinstance(skill, Skill) and skill in _FUMBLES:
        return roll_for_check(ask, rules.table(_FUMBLES[skill].id), check, rules)
    clause, picks = FUMBLE_PICKS.get(skill, OWN_FUMBLES)
    pick = ask.pick(
        RollPurpose("skill-fumble", "What goes wrong?", clause), best_first(picks, subskill)
    )
    if pick is Pick.CONTROL_LOST and (control := rules.all_tables.get(CONTROL_TABLE)):
        return RuleResult.of(pick, specialist) + roll_for_check(ask, control, check, rules)
    effects = [] if isinstance(pick, Described) else _picked(ask, check, subskill, pick, rules)
    return RuleResult.of(pick, specialist, *effects)


def _picked(
    ask: Ask, check: Check, subskill: Subskill, pick: Pick, rules: HouseRules
) -> list[Effect]:
    specialist = check.character
    match pick:
        case Pick.HARM:
            return _harm_patient(ask, check, subskill)
        case Pick.KIT_SHORT:
            return afflict(specialist, Condition(State.KIT_SHORT))
        case Pick.FROZEN_TO_DEATH if check.other:
            return [Killed(check.other.id, final=True)]
        case Pick.SUPPLIES_WASTED:
            dose = ask.roll(WASTED_DOSE, Dice(1, len(DOSES)), lambda n: _nth(DOSES, n))
            item = ask.roll(WASTED_ITEM, Dice(1, len(ITEMS)), lambda n: _nth(ITEMS, n))
            wasted = Happened(specialist.id, Botch.WASTED, f"a dose of {dose.id}, and {item.id}")
            taken = DosesUsed(specialist.id, ((dose.id.replace(" ", "-"), 1),), counted=True)
            return [wasted, taken] if rules.counts_supplies else [wasted]
    return [Happened(specialist.id, pick)]


def _nth(names: tuple[str, ...], number: int) -> Option:
    return Option(names[number - 1].lower(), names[number - 1])


def _harm_patient(ask: Ask, check: Check, subskill: Subskill) -> list[Effect]:
    """Make a patient worse, after a medical fumble.

    An ailment grows stronger; any other treatment does damage, more for deeper surgery.
    """
    medic, patient = check.character, check.other
    if subskill.id in _WORSENED:
        state, points = _WORSENED[subskill.id]
        if patient and (ailment := patient.condition(state)):
            return afflict(patient, replace(ailment, strength=ailment.strength + points))
        return [Happened(medic.id, Botch[state.name], points)]
    damage = ask.total(BOTCH, _HARM_DICE.get(subskill.id, Dice(1, 5)), who=patient)
    return harm(patient, damage) if patient else [Happened(medic.id, Botch.DAMAGE, damage)]
