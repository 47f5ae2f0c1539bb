"""The rows of a character's sheet: one for each wound, and one for each weapon."""

from collections import Counter
from dataclasses import dataclass

from frontier.campaign.starfrontiers.health import wound_ids
from frontier.starfrontiers.care.upkeep import chore
from frontier.starfrontiers.clock import duration
from frontier.starfrontiers.combat.chance import training
from frontier.starfrontiers.combat.damage import damage_in_hands
from frontier.starfrontiers.effects.harm import wound_text
from frontier.starfrontiers.house_rules import HouseRules
from frontier.starfrontiers.liebeling.prostheses import prostheses_for
from frontier.starfrontiers.people.character import Character
from frontier.starfrontiers.people.wounds import ARMS, LEGS, Wound
from frontier.ui.parts import glance
from frontier.ui.party.block_words import attack_facts


@dataclass(frozen=True)
class WoundRow:
    id: str
    wound: Wound
    title: str
    note: str
    fittable: bool


def wound_rows(who: Character) -> list[WoundRow]:
    return [
        WoundRow(id, wound, *_wound_words(who, wound), fittable=bool(prostheses_for(wound)))
        for id, wound in zip(wound_ids(who), who.wounds, strict=True)
    ]


def _wound_words(who: Character, wound: Wound) -> tuple[str, str]:
    prosthesis = wound.prosthesis
    if prosthesis and who.mended(wound):
        on_a_limb = wound.location in (*ARMS, *LEGS)
        side = f", {wound.location.label.split()[0].lower()}" if on_a_limb else ""
        drawback = "" if wound.trained else prosthesis.detail
        return prosthesis.label + side, f"{drawback}, until trained" if drawback else "No drawback"
    note = "For good" if wound.turns is None else f"{duration(wound.turns)} left"
    if prosthesis:
        note += f"; the {prosthesis.label.lower()} has no power"
    return wound_text(who, wound), note


@dataclass(frozen=True)
class WeaponRow:
    """A weapon that they carry or were born with. Of a pair, only the readier `attacks`."""

    weapon: str
    item: str
    name: str
    note: str
    chore: str = ""
    attacks: bool = True


def weapon_names(who: Character, rules: HouseRules) -> list[str]:
    """Name each carried weapon. The second of a kind is such as "Knife (2)"."""
    seen, names = Counter[str](), []
    for item in who.weapons:
        seen[item.weapon] += 1
        name, number = rules.weapon(item.weapon).name, seen[item.weapon]
        names.append(f"{name} ({number})" if number > 1 else name)
    return names


def weapon_rows(who: Character, rules: HouseRules, *, in_fight: bool) -> list[WeaponRow]:
    rows = []
    for item, name in zip(who.weapons, weapon_names(who, rules), strict=True):
        weapon = rules.weapon(item.weapon)
        facts = (damage_in_hands(weapon, who), glance.readiness(who, item, weapon))
        job, readiest = chore(who, item, weapon, in_fight=in_fight), who.carried(weapon.id) is item
        note = " · ".join(filter(None, facts))
        rows.append(WeaponRow(weapon.id, item.id, name, note, job, attacks=readiest))
    for attack in who.attacks:
        chance = sum(line.value for line in training(who, attack.weapon))
        rows.append(WeaponRow(attack.id, "", attack.name, attack_facts(attack, chance)))
    for id in who.body_weapons[len(who.attacks) :]:
        if who.carried(id):
            continue
        body = rules.weapon(id, who)
        damage = damage_in_hands(body, who)
        rows.append(
            WeaponRow(body.id, "", body.name, f"{damage} damage" if who.is_person else damage)
        )
    return rows
