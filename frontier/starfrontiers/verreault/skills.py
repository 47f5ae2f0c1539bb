"""Criticals and fumbles on skill checks."""

from dataclasses import replace

from frontier.engine import Ask, Described, Dice, Option, RollPurpose, Term
from frontier.starfrontiers.checks.check import Check
from frontier.starfrontiers.checks.robots import Downtime, malfunction, reboot
from frontier.starfrontiers.checks.subskills import AGAINST_SECURITY, Subskill
from frontier.starfrontiers.combat.protection import take_hit
from frontier.starfrontiers.effects.conditions import StreakSet, afflict
from frontier.starfrontiers.effects.effect import Effect
from frontier.starfrontiers.effects.harm import Killed, harm
from frontier.starfrontiers.effects.story import Happened
from frontier.starfrontiers.gear.weapons import DamageType
from frontier.starfrontiers.house_rules import HouseRules
from frontier.starfrontiers.people.abilities import Ability
from frontier.starfrontiers.people.conditions import Condition, State
from frontier.starfrontiers.people.penalties import resists
from frontier.starfrontiers.results import RuleResult
from frontier.starfrontiers.skills import Skill
from frontier.starfrontiers.verreault.picks import CRITICAL_PICKS, FUMBLE_PICKS, Pick, best_first
from frontier.starfrontiers.verreault.tables import (
    COMPUTER_FUMBLES,
    DEMOLITIONS_FUMBLES,
    ROBOTICS_FUMBLES,
    ComputerFumble,
    DemolitionsFumble,
)

DUCK = RollPurpose(
    "duck-charge", "Reaction Speed check", "V17", yes="Half damage", no="Full damage"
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


def skill_critical(ask: Ask, check: Check, subskill: Subskill) -> RuleResult:
    """Give a skill's critical, as the referee picks.

    A new bonus never stacks with an old one: it sets the count back to 4.
    """
    specialist = check.character
    clause, picks = CRITICAL_PICKS[subskill.skill]
    why = RollPurpose("skill-critical", "What does the critical bring?", clause)
    pick = ask.pick(why, best_first(picks, subskill))
    if pick is Pick.STREAK:
        return RuleResult.of(pick, specialist, StreakSet(specialist.id, check.fresh_streak))
    return RuleResult.told(pick, specialist)


def skill_fumble(ask: Ask, check: Check, subskill: Subskill, rules: HouseRules) -> RuleResult:
    specialist = check.character
    match subskill.skill:
        case Skill.DEMOLITIONS:
            return _demolitions(ask, check, rules)
        case Skill.COMPUTER:
            return _computer(ask, check, subskill)
        case Skill.ROBOTICS:
            return malfunction(ask, check, ROBOTICS_FUMBLES, rules)
    clause, picks = FUMBLE_PICKS[subskill.skill]
    pick = ask.pick(
        RollPurpose("skill-fumble", "What goes wrong?", clause), best_first(picks, subskill)
    )
    effects = [] if isinstance(pick, Described) else _picked(ask, check, subskill, pick)
    return RuleResult.of(pick, specialist, *effects)


def _demolitions(ask: Ask, check: Check, rules: HouseRules) -> RuleResult:
    specialist = check.character
    fumble = ask.table(DEMOLITIONS_FUMBLES)
    if isinstance(fumble, Described) or fumble is DemolitionsFumble.TIME_LOST:
        return RuleResult.told(fumble, specialist)
    damage = check.charge.roll(ask)
    if fumble is DemolitionsFumble.SHAKY and resists(ask, DUCK, specialist, Ability.REACTION):
        damage //= 2
    return RuleResult.of(
        fumble, specialist, *take_hit(specialist, damage, DamageType.BLAST, rules)[1]
    )


def _computer(ask: Ask, check: Check, subskill: Subskill) -> RuleResult:
    specialist = check.character
    if subskill.id in AGAINST_SECURITY:
        return replace(RuleResult.told(Pick.ALARM_RAISED, specialist), secret=True)
    fumble = ask.table(COMPUTER_FUMBLES)
    if fumble is ComputerFumble.REBOOT:
        return RuleResult.of(fumble, specialist, reboot(ask, check, Downtime.COMPUTER, "V20"))
    return RuleResult.told(fumble, specialist)


def _picked(ask: Ask, check: Check, subskill: Subskill, pick: Pick) -> list[Effect]:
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
            return [Happened(specialist.id, Botch.WASTED, f"a dose of {dose.id}, and {item.id}")]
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
