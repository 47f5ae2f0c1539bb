"""A stat block in words: what an opponent has, as printed, and nothing that it lacks."""

from frontier.engine import counted
from frontier.starfrontiers.gear.ailments import Ailment
from frontier.starfrontiers.gear.weapons import DamageType
from frontier.starfrontiers.people.abilities import Ability
from frontier.starfrontiers.people.character import Character
from frontier.starfrontiers.people.creatures import Cover, CreatureAttack, Threat
from frontier.ui.parts.ranges import ranges_text


def is_block(who: Character) -> bool:
    """Whether they are a creature, a robot, or someone with only some of the scores."""
    return not who.is_person or bool(who.printed.lacks)


def figures(who: Character) -> list[tuple[str, str]]:
    """List the numbers beside the scores: each that is printed, or follows from a score."""
    printed, person = who.printed, who.is_person
    strong, deft = (
        person and not who.lacks(each) for each in (Ability.STRENGTH, Ability.DEXTERITY)
    )
    quick = who.is_robot or not who.lacks(Ability.REACTION)
    derivable = (
        (
            "Initiative modifier",
            printed.initiative,
            "Initiative modifier",
            quick and who.initiative,
        ),
        ("Punching score", printed.punch, "Punching score", strong and who.punch),
        ("Ranged chance", printed.ranged, "Ranged base", deft and who.ranged_base),
        ("Melee chance", printed.melee, "Melee base", (strong or deft) and who.melee_base),
    )
    found = [
        (base, str(derived)) if given is None else (f"{label}, as printed", str(given))
        for label, given, base, derived in derivable
        if given is not None or derived
    ]
    if not person and _uses_innate_chance(who):
        found.append(("Chance to hit", str(who.innate_chance.total)))
    if printed.stamina:
        found.append(("Stamina of each copy", str(printed.stamina)))
    return found


def _uses_innate_chance(who: Character) -> bool:
    if who.printed.ranged is not None and who.printed.melee is not None:
        return False
    return bool(who.weapons) or not who.attacks or any(a.chance is None for a in who.attacks)


def attack_facts(attack: CreatureAttack, chance: int) -> str:
    """Word a named attack on one line."""
    kind = "" if attack.damage_type is DamageType.IMPACT else f" {attack.damage_type.label.lower()}"
    facts = (
        f"Chance {chance}",
        attack.damage.highest > 0 and f"{attack.damage}{kind}",
        attack.rate > 1 and f"{attack.rate} a turn",
        attack.reach and f"reach {attack.reach} m",
        any(attack.ranges) and f"{ranges_text(attack.ranges)} m",
        attack.ailment and attack.ailment.label,
    )
    return " · ".join(str(fact) for fact in facts if fact)


def course(ailment: Ailment) -> str:
    """Spell out the book's notation."""
    time = (
        counted(10 * ailment.periods, "hour") if ailment.slow else counted(ailment.periods, "turn")
    )
    if ailment.drains:
        harm = f"{ailment.strength} Stamina {'every ten hours' if ailment.slow else 'a turn'}"
    else:
        harm = f"−{ailment.strength} on ability checks"
    return f"{ailment.kind.label}: {harm} for {time}{', then death' * ailment.fatal}."


def threats_text(threats: tuple[Threat, ...]) -> str:
    return ", ".join(threat.label.lower() for threat in threats)


def natural_defences(who: Character) -> list[tuple[str, str]]:
    """Name each natural defence, with what it is good against."""
    own = who.natural_defences
    rows = (
        ("Immune to", threats_text(own.immune)),
        ("Half damage from", threats_text(own.half)),
        ("Built-in cover", "" if own.cover is Cover.NONE else own.cover.label.lower()),
    )
    return [(title, words) for title, words in rows if words]
