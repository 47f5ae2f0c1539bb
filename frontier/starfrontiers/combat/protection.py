"""What screens, suits and a creature's own defences do to a hit. The outermost meets it first."""

from frontier.starfrontiers.effects.effect import Effect
from frontier.starfrontiers.effects.gear import ScreenDrained, SuitWorn
from frontier.starfrontiers.effects.harm import burn, harm
from frontier.starfrontiers.effects.story import Event, Halved, Happened, immune_to
from frontier.starfrontiers.gear.defences import Defence
from frontier.starfrontiers.gear.weapons import DamageType, Mode, Weapon
from frontier.starfrontiers.house_rules import HouseRules
from frontier.starfrontiers.people.abilities import rounded_up
from frontier.starfrontiers.people.character import Character
from frontier.starfrontiers.people.creatures import Threat, threats_of


class Protection(Event):
    """Why a hit does less than it might."""

    NEEDLES = "needles", "{} stops the needles", True
    STUN = "stun", "{} stops the stun", True
    IMMUNE = "immune", "No effect", True
    IMPLANT = "implant", "The anti-shock implant cancels the shock", "Shrugs it off"
    GAS_MASK = "gas-mask", "The gas mask keeps it out", True
    ROBOT = "robot", "A robot is not affected", True
    RESISTED = "resisted", "Shrugs it off", True
    HALVED = "halved", "Dives clear, for half damage", True
    AVOIDED = "avoided", "Gets clear", True


def immunity(target: Character, weapon: Weapon, mode: Mode = Mode.NORMAL) -> list[Effect]:
    """Why a hit with this weapon or grenade does nothing at all. Empty if it may do something."""
    if not target.natural_defences.immune:
        return []
    stun = [Threat.STUN] if mode is Mode.STUN else []
    return immune_to(target, *threats_of(weapon.damage_type, weapon), *stun)


def take_hit(
    target: Character,
    damage: int,
    kind: DamageType,
    rules: HouseRules,
    weapon: Weapon | None = None,
) -> tuple[int, list[Effect]]:
    """Pass damage of any cause through a target's defences: the Stamina lost, and the effects.

    What a spent defence can't stop goes on. A natural defence, against this kind of damage or of
    `weapon`, halves what is left. An immunity spares the screen and the suit as well.
    """
    natural = target.natural_defences
    if natural.immune and (immune := immune_to(target, *threats_of(kind, weapon))):
        return 0, immune
    screen, suit = working_defences(target, kind, rules)
    effects: list[Effect] = []
    if kind is DamageType.NEEDLE and (defence := screen or suit):
        return 0, [Happened(target.id, Protection.NEEDLES, defence.name), *harm(target, 0)]
    if screen and damage:
        stopped, seu = _screened(screen, damage, target.power)
        effects.append(ScreenDrained(target.id, screen.name, seu, stopped))
        damage -= stopped
    if suit and damage:
        left = suit.capacity - target.suit_wear
        stopped = min(_share(suit, damage), left)
        effects.append(SuitWorn(target.id, suit.name, stopped, left - stopped))
        damage -= stopped
    if natural.half and damage and (threat := natural.halves(*threats_of(kind, weapon))):
        effects.append(Halved(target.id, threat, damage))
        damage //= 2
    return damage, effects + harm(target, damage) + burn(target, damage, kind)


def stop_stun(target: Character, kind: DamageType, rules: HouseRules) -> list[Effect]:
    """Why a stun does nothing to this target. Empty if it gets through."""
    screen, suit = working_defences(target, kind, rules)
    if screen and not screen.halves and target.power >= screen.drain:
        drained = ScreenDrained(target.id, screen.name, screen.drain)
        return [Happened(target.id, Protection.STUN, screen.name), drained]
    if suit and not suit.halves:
        return [Happened(target.id, Protection.STUN, suit.name)]
    if target.is_robot:
        return [Happened(target.id, Protection.ROBOT)]
    return [Happened(target.id, Protection.IMPLANT)] if target.implant else []


def working_defences(
    target: Character, kind: DamageType, rules: HouseRules
) -> tuple[Defence | None, Defence | None]:
    """The screen and the suit, each only if it still works and stops this kind of damage."""
    screen = rules.defence(target.screen) if target.screen and target.power else None
    suit = rules.defence(target.suit) if target.suit else None
    return (
        screen if screen and kind in screen.stops else None,
        suit if suit and kind in suit.stops and target.suit_wear < suit.capacity else None,
    )


def _share(defence: Defence, damage: int) -> int:
    """The damage that a defence stops. When it is halved, the wearer takes the smaller half."""
    return rounded_up(damage, 2) if defence.halves else damage


def _screened(screen: Defence, damage: int, power: int) -> tuple[int, int]:
    """Damage stopped and SEU spent. Short of power, a screen stops what it can pay for."""
    share = _share(screen, damage)
    if screen.points_per_seu:
        stopped = min(share, power * screen.points_per_seu)
        return stopped, rounded_up(stopped, screen.points_per_seu)
    if power < screen.drain:
        return share * power // screen.drain, power
    return share, screen.drain
