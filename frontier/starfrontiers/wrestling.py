"""Wrestling: taking a hold, keeping it and breaking it. No source confirms these rules."""

from frontier.engine import Ask, Chance, InputError, RollPurpose, Term
from frontier.engine.grade import Grade, highest_pass
from frontier.starfrontiers.combat.attack import Attack, Target
from frontier.starfrontiers.combat.chance import chance_to_hit
from frontier.starfrontiers.combat.protection import take_hit
from frontier.starfrontiers.combat.situation import Situation
from frontier.starfrontiers.effects.care import Lapsed
from frontier.starfrontiers.effects.conditions import Afflicted, OpeningUsed, Relieved, afflict
from frontier.starfrontiers.effects.effect import Effect
from frontier.starfrontiers.gear.weapons import DamageType
from frontier.starfrontiers.house_rules import HouseRules
from frontier.starfrontiers.people.character import Character
from frontier.starfrontiers.people.conditions import Condition, State
from frontier.starfrontiers.resolution.reasons import explain
from frontier.starfrontiers.results import Result
from frontier.starfrontiers.skills import Skill

GRAB = RollPurpose("take-hold", "To take hold†", "wrestling", yes="Takes hold", no="No hold")
ESCAPE = RollPurpose("break-hold", "To break free†", "wrestling", yes="Free", no="Still held")


class Move(Term):
    """What one wrestler can do to another."""

    TAKE = "take", "Take hold of"
    SQUEEZE = "squeeze", "Squeeze"
    KEEP = "keep", "Keep hold of"
    RELEASE = "release", "Let go of"
    BREAK = "break", "Break free of"

    @property
    def is_rolled(self) -> bool:
        return self in (Move.TAKE, Move.BREAK)


def moves(who: Character, other: Character) -> list[Move]:
    """List what somebody can do to another now."""
    if who.down or other.down or who.id == other.id:
        return []
    escape = [Move.BREAK] if who.condition(State.HELD, against=other.id) else []
    if who.condition(State.HOLDING, against=other.id):
        return [*escape, Move.SQUEEZE, Move.KEEP, Move.RELEASE]
    return escape or [Move.TAKE]


def wrestling_chance(
    who: Character, other: Character, rules: HouseRules, modifier: int = 0
) -> Chance:
    """Work out the chance of a bare-handed blow, or of a creature's first attack in melee."""
    own = (rules.weapon(id, who) for id in (() if who.is_person else who.body_weapons))
    weapon = next((each for each in own if not each.kind.ranged), rules.weapon("bare-hands"))
    situation = Situation(other=modifier)
    return chance_to_hit(
        Attack(attacker=who, weapon=weapon, targets=[Target(other)], situation=situation), rules
    )


def wrestle(
    ask: Ask, move: Move, who: Character, other: Character, rules: HouseRules, modifier: int = 0
) -> Result:
    """Play one move. Only the mover's half of a hold is ended here: see `broken_holds`."""
    if move not in moves(who, other):
        raise InputError(f"{who.name} can't {move.label.lower()} {other.name} now.")
    if move is Move.RELEASE:
        return Result("Lets go", effects=(Relieved(who.id, State.HOLDING),))
    if not move.is_rolled:
        crushed = _crush(who, other, rules) if move is Move.SQUEEZE else []
        return Result("Keeps the hold†", effects=tuple(crushed))

    chance, taking = wrestling_chance(who, other, rules, modifier), move is Move.TAKE
    why = GRAB if taking else ESCAPE
    spent = (OpeningUsed(other.id, who.id), Relieved(who.id, State.DEFENDING))
    passed = ask.up_to(why, highest_pass(chance.total), chance, who=who)
    grade, roll = Grade.SUCCESS if passed else Grade.FAILURE, ask.deciding_roll()
    roll = roll and explain(roll, grade, rules)
    if not passed:
        return Result(f"{why.no}†", grade, spent, roll=roll)
    if taking:
        return Result("Takes hold†", grade, (*spent, *_hold(who, other)), roll=roll)
    return Result("Breaks free†", grade, (*spent, *_escape(who, other, rules)), roll=roll)


def _hold(holder: Character, held: Character) -> list[Effect]:
    """Begin a hold, which takes both hands, and so ends any other that the holder has."""
    return [
        *([Relieved(holder.id, State.HOLDING)] if holder.has(State.HOLDING) else []),
        Afflicted(holder.id, Condition(State.HOLDING, against=held.id, name=held.name)),
        Afflicted(held.id, Condition(State.HELD, against=holder.id, name=holder.name)),
    ]


def _escape(held: Character, holder: Character, rules: HouseRules) -> list[Effect]:
    """Break a hold. A martial artist floors the holder in doing so."""
    hold = held.condition(State.HELD, against=holder.id)
    assert hold
    free = Lapsed(held.id, hold, hold.ending)
    if not held.skill(Skill.MARTIAL_ARTS):
        return [free]
    return [free, *_crush(held, holder, rules), *afflict(holder, Condition(State.PRONE))]


def _crush(who: Character, other: Character, rules: HouseRules) -> list[Effect]:
    return take_hit(other, who.punch, DamageType.IMPACT, rules, rules.weapon("bare-hands"))[1]
