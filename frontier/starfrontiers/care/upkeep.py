"""Keeping a weapon in working order, and choosing one that is."""

from collections.abc import Iterator
from functools import partial

from frontier.engine import Ask, Chance, InputError, RollPurpose, counted
from frontier.engine.frozen import replace
from frontier.engine.grade import highest_pass
from frontier.starfrontiers.combat.attack import Attack, Setting
from frontier.starfrontiers.combat.chance import training
from frontier.starfrontiers.combat.protection import immunity
from frontier.starfrontiers.effects.conditions import Relieved
from frontier.starfrontiers.effects.effect import Effect
from frontier.starfrontiers.effects.gear import WeaponTended
from frontier.starfrontiers.gear.items import clip_for
from frontier.starfrontiers.gear.weapons import REPAIR_TURNS, Carried, Fault, Weapon
from frontier.starfrontiers.house_rules import HouseRules
from frontier.starfrontiers.people.character import Character
from frontier.starfrontiers.people.conditions import State
from frontier.starfrontiers.people.creatures import CreatureWeapon
from frontier.starfrontiers.people.penalties import clumsiness

REPAIR = RollPurpose("repair-weapon", "Repair", "V8", yes="Repaired", no="Still damaged")


def issued(weapon: Weapon) -> Carried:
    """A weapon as it is first taken up: full, and plugged in if it holds no clip."""
    if weapon.kind.thrown:
        return Carried(weapon.id, loaded=1)
    return Carried(weapon.id, weapon.capacity, plugged=weapon.powered and not weapon.capacity)


def chore(character: Character, item: Carried, weapon: Weapon, *, in_fight: bool) -> str:
    """What the weapon needs next, as a verb. Empty if there is nothing to be done."""
    if item.fault is Fault.JAMMED:
        return "Clear"
    if item.fault is Fault.DAMAGED or (item.fault is Fault.BROKEN and not in_fight):
        return "Repair"
    reloadable = item.loaded < weapon.capacity and character.spares(item, weapon)
    return "Reload" if reloadable and not item.fault else ""


def tend(
    ask: Ask, character: Character, weapon: Weapon, *, in_fight: bool, item_id: str | None = None
) -> WeaponTended:
    """Reload, clear or repair a weapon. In a fight each call is one turn's work.

    What was in a clip is lost. With no `item_id`, it is done for the first one of this weapon that
    needs anything.
    """
    name = weapon.name.lower()
    items = (i for i in character.weapons if i.weapon == weapon.id and item_id in (None, i.id))
    wanting = (i for i in items if chore(character, i, weapon, in_fight=in_fight))
    if not (item := min(wanting, key=lambda each: each.stowed, default=None)):
        raise InputError(f"There is nothing to do for the {name}.")
    if not item.fault:
        return _reload(character, item, weapon)
    if item.fault is Fault.DAMAGED:
        if in_fight and item.work + 1 < REPAIR_TURNS:
            begun = replace(item, work=item.work + 1)
            words = f"Works on the {name}"
            return WeaponTended(character.id, begun, f"{words}: 1 more turn", words)
        if not _repairs(ask, character, weapon):
            words = f"Fails to repair the {name}"
            return WeaponTended(character.id, replace(item, work=0), words, words)
    words = f"The {name} works again"
    return WeaponTended(character.id, replace(item, fault=None, work=0), words, words)


def _reload(character: Character, item: Carried, weapon: Weapon) -> WeaponTended:
    reloaded = replace(item, loaded=weapon.capacity, spare=max(0, item.spare - 1))
    seen = f"Reloads the {weapon.name.lower()}" + (", though it is stowed" if item.stowed else "")
    words = f"{seen}, with {counted(character.spares(item, weapon) - 1, 'spare')} left"
    if item.loaded:
        lost = f"{item.loaded} SEU" if weapon.powered else counted(item.loaded, "round")
        words += f"; throws away {lost}"
    clip = None if item.spare else clip_for(weapon)
    return WeaponTended(character.id, reloaded, words, seen, clip)


def _repairs(ask: Ask, character: Character, weapon: Weapon) -> bool:
    """Roll to repair a damaged weapon.

    The article asks for a weapon skill check: we take the plain chance to shoot with it.
    """
    base, *skill = training(character, weapon)
    chance = Chance.of(base, [*skill, clumsiness(character)])
    return ask.up_to(REPAIR, highest_pass(chance.total), chance, who=character)


def usable_weapon(
    character: Character,
    rules: HouseRules,
    last: str | None,
    setting: Setting = Setting(),
    *,
    blasts: bool = True,
    against: Character | None = None,
) -> Weapon:
    """Choose a weapon that can fire in this fight: the `last` used, or else the first carried.

    It may need a chore first. Grenades count only with `blasts`, and a body always serves: of
    several named attacks, the one that promises most. What the target that it is wanted `against`
    is immune to is passed over, unless that leaves nothing.
    """
    usable = partial(_usable_weapons, character, rules, last, setting, blasts=blasts)
    harmful = (each for each in usable() if not against or harms(character, each, setting, against))
    return next(harmful, None) or next(usable())


def harms(character: Character, weapon: Weapon, setting: Setting, target: Character) -> bool:
    """Whether a hit with this weapon, at the nearest setting that it has, can do anything."""
    if not target.natural_defences.immune:
        return True
    return not immunity(target, weapon, setting.fitted(weapon, character).mode or weapon.modes[0])


def _usable_weapons(
    character: Character, rules: HouseRules, last: str | None, setting: Setting, *, blasts: bool
) -> Iterator[Weapon]:
    known = rules.weapons_for(character)
    ids = (last, *(item.weapon for item in character.weapons))
    for weapon in (known[id] for id in ids if id and id in known):
        if (blasts or not weapon.kind.blasts) and _can_fire(character, weapon, setting):
            yield weapon
    if character.attacks:
        named = (each.weapon for each in character.attacks)
        yield from sorted(named, key=partial(_promise, character), reverse=True)
    else:
        yield known[character.own_body]


def _promise(character: Character, weapon: CreatureWeapon) -> float:
    """Weigh a named attack by the Stamina it should take in a turn, its poison's included."""
    chance = highest_pass(Chance(training(character, weapon)).total)
    mean = (weapon.damage.lowest + weapon.damage.highest) / 2
    ailment = weapon.ailment
    poison = ailment.strength if ailment and ailment.drains and not ailment.slow else 0
    return chance * (weapon.rate * mean + poison)


def _can_fire(character: Character, weapon: Weapon, setting: Setting) -> bool:
    """Whether it is on the sheet, or part of them, and can be made ready for a shot."""
    shot = setting.fitted(weapon, character).ammunition(weapon)
    if (item := character.carried(weapon.id, shot)) is None:
        return character.has_weapon(weapon.id) if character.attacks else weapon.kind.bodily
    if item.stowed or item.fault in (Fault.BROKEN, Fault.DESTROYED):
        return False
    if character.ammunition(item) >= shot:
        return True
    return weapon.capacity >= shot and character.spares(item, weapon) > 0


def is_ready(attack: Attack) -> bool:
    """Whether the weapon is in hand, works, and holds enough for a shot."""
    return not (_dropped(attack) or _wanting(attack))


def _dropped(attack: Attack) -> bool:
    return attack.attacker.has(State.DISARMED) and not attack.weapon.kind.bodily


def _wanting(attack: Attack) -> Carried | None:
    """The weapon as it is carried, if it is out of order or short of ammunition."""
    item = attack.item
    if item and (item.fault or attack.attacker.ammunition(item) < attack.ammunition):
        return item
    return None


def needed_first(attack: Attack) -> str:
    """The chore that this attack has to wait for. Empty if the weapon is ready."""
    item = _wanting(attack)
    return chore(attack.attacker, item, attack.weapon, in_fight=True) if item else ""


def make_ready(ask: Ask, attack: Attack) -> Effect | None:
    """Spend the turn picking up or tending the weapon, if the attack has to wait for that."""
    attacker = attack.attacker
    if _dropped(attack):
        return Relieved(attacker.id, State.DISARMED)
    if not needed_first(attack):
        return None
    return tend(ask, attacker, attack.weapon, in_fight=True, item_id=attack.used_id)
