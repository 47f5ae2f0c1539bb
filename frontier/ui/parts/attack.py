"""An attack order as the attack form shows it, on whichever screen."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

from frontier.campaign.core.state import Campaign
from frontier.campaign.starfrontiers.attacks import AttackOrder, fewer_shots
from frontier.campaign.starfrontiers.combatants import out_of_turn
from frontier.campaign.starfrontiers.state import rules_of
from frontier.engine import Chance, Option, signed
from frontier.engine.grade import GradeOdds
from frontier.engine.limits import Between
from frontier.starfrontiers.combat.attack import Attack, most_shots, most_targets, taken_up
from frontier.starfrontiers.combat.chance import chance_to_hit
from frontier.starfrontiers.combat.situation import (
    MELEE_CIRCUMSTANCES,
    RANGED_CIRCUMSTANCES,
    Circumstance,
    TargetMove,
)
from frontier.starfrontiers.combat.warnings import warnings
from frontier.starfrontiers.gear.weapons import Kind, Mode, Weapon
from frontier.starfrontiers.house_rules import HouseRules
from frontier.starfrontiers.odds.shot import to_hit_odds
from frontier.starfrontiers.people.character import Character
from frontier.starfrontiers.people.creatures import CreatureWeapon
from frontier.starfrontiers.people.penalties import speed
from frontier.starfrontiers.people.species import Species
from frontier.ui.framework.paths import replace_at

COMMON_WEAPONS = ("laser-pistol", "auto-rifle", "gyrojet-pistol")
COMMON_MOVES = (TargetMove.STILL, TargetMove.WALKING, TargetMove.RUNNING, TargetMove.DODGING)


def on_the_sheet(order: AttackOrder, campaign: Campaign) -> bool:
    """Say whether the attacker has the weapon. A stand-in has any."""
    return not order.attacker.id or order.attacker.cast_as("", campaign).has_weapon(order.weapon)


def revised_order(order: AttackOrder, before: AttackOrder, campaign: Campaign) -> AttackOrder:
    """Follow up one changed field of an attack, or refuse it."""
    if order.attacker.id != before.attacker.id:
        return _rearmed(order, campaign)
    weapon, seu = order.weapon_in(campaign), order.setting.seu
    if weapon.dial and seu != before.setting.seu:
        Between(*weapon.dial).check(seu or 0)
    if order.weapon != before.weapon and isinstance(weapon, CreatureWeapon):
        return replace(order, setting=taken_up(weapon, order.setting))
    if order.weapon != before.weapon and not order.attacker.id:
        return replace_at(
            order, "attacker.stand_in.species", _wielder(weapon, order.attacker.stand_in)
        )
    for at, (mark, old) in enumerate(zip(order.targets, before.targets, strict=False)):
        if (target := mark.who.stand_in).is_robot and not old.who.stand_in.is_robot:
            path = f"targets.{at}.who.stand_in.abilities.stamina"
            return replace_at(order, path, target.body.stamina)
    return order


def _rearmed(order: AttackOrder, campaign: Campaign) -> AttackOrder:
    """Give a new attacker a weapon of their own, unless they have the one that was set."""
    if not order.attacker.id:
        return order.fitted(campaign)
    own = rules_of(campaign).weapons_of(order.attacker.cast_as("", campaign))
    weapon = next((each for each in own if each.id == order.weapon), own[0])
    return replace(order, weapon=weapon.id, setting=taken_up(weapon, order.setting))


def _wielder(weapon: Weapon, stand_in: Character) -> Species:
    """Pick a stand-in's species: one who bites is an animal, and one with a weapon is not."""
    if weapon.kind is Kind.NATURAL:
        return Species.ANIMAL if stand_in.is_person else stand_in.species
    return Species.HUMAN if stand_in.species is Species.ANIMAL else stand_in.species


def _lost_shots(attack: Attack, wanted: int) -> Iterator[str]:
    """Warn of shots that were set and will not be made."""
    if dropped := fewer_shots(attack, wanted):
        yield f"{dropped}."
    shots, each = attack.setting.shots, attack.ammunition
    if shots > 1 and each and attack.weapon.kind.ranged and (item := attack.item):
        left = attack.attacker.ammunition(item)
        if 0 < left // each < shots:
            yield f"{attack.weapon.name}: {left} left, enough for {left // each} of {shots} shots."


class AttackPreview:
    """An order with all that follows from it: the chance, the warnings and the choices on offer.

    `shots_wanted` is how many shots were set, before the form took any away.
    """

    order: AttackOrder
    rules: HouseRules
    attack: Attack
    weapon: Weapon
    chance: Chance
    warnings: list[str]
    most_shots: int
    most_targets: int

    def __init__(self, order: AttackOrder, campaign: Campaign, shots_wanted: int = 0) -> None:
        self.order = order
        self.rules = rules_of(campaign)
        self.attack = attack = order.declare(campaign)
        self.weapon = attack.weapon
        self.chance = chance_to_hit(attack, self.rules)
        self.warnings = [*warnings(attack), *_lost_shots(attack, shots_wanted)]
        if not on_the_sheet(order, campaign):
            lacking = f"{attack.weapon.name} is not on {attack.attacker.name}'s sheet"
            self.warnings.append(f"{lacking}: nothing is taken off it for this attack.")
        self.warnings += out_of_turn(campaign, attack.attacker.id)
        self.most_shots = most_shots(attack.weapon, attack.mode, attack.attacker)
        self.most_targets = most_targets(attack.weapon, attack.mode)

    @cached_property
    def odds(self) -> GradeOdds:
        return to_hit_odds(self.attack, self.rules)

    @property
    def weapons(self) -> list[Weapon]:
        """Those offered at one tap."""
        if self.order.attacker.id or self.attack.attacker.attacks:
            quick = self.rules.weapons_of(self.attack.attacker)
        else:
            quick = [self.rules.weapon(id) for id in COMMON_WEAPONS]
        return quick if self.weapon in quick else [*quick, self.weapon]

    @property
    def grenades(self) -> list[Weapon]:
        return [w for w in self.rules.all_weapons.values() if w.kind is Kind.GRENADE]

    @property
    def shots(self) -> list[Option]:
        return [Option(str(number), str(number)) for number in range(1, self.most_shots + 1)]

    @property
    def range_notes(self) -> dict[str, str]:
        return {
            band: f"{self.weapon.ranges[band.step]:,}\xa0m"
            + (f"\n{signed(band.modifier)}" if band.modifier else "")
            for band in self.weapon.bands
        }

    @property
    def circumstances(self) -> list[Circumstance]:
        if not self.weapon.kind.ranged:
            return list(MELEE_CIRCUMSTANCES)
        applies = {
            Circumstance.HAND_HELD: self.weapon.heavy and self.attack.mode is Mode.BURST,
            Circumstance.SCOPE: not self.weapon.kind.thrown,
        }
        return [option for option in RANGED_CIRCUMSTANCES if applies.get(option, True)]

    @property
    def moves(self) -> tuple[TargetMove, ...]:
        return common_moves(self.attack.targets[0].character, self.rules)

    @property
    def summary(self) -> str:
        """What it does if it hits. A dagger marks a number that is unconfirmed."""
        attack, warhead = self.attack, self.attack.warhead(self.rules)
        throws = warhead.throws(warhead.damage) if self.weapon.kind.blasts else attack.throws
        ailment = warhead.ailment if isinstance(warhead, CreatureWeapon) else None
        leaves = ailment.kind.label.lower() if ailment else ""
        if not any(dice.highest for dice in throws):
            return "stuns" if attack.mode is Mode.STUN else leaves
        dice = "+".join(map(str, throws))
        return f"{dice}{'†' * ('damage' in warhead.unconfirmed)} damage" + (
            leaves and f", {leaves}"
        )

    @property
    def brief(self) -> str:
        """The weapon, its setting and the situation, in one line."""
        attack, weapon = self.attack, self.weapon
        words = [weapon.name, f"{attack.seu} SEU" if weapon.dial else ""]
        words.append(attack.mode.label.lower() if attack.mode is not Mode.NORMAL else "")
        words.append(f"×{attack.setting.shots}" if attack.setting.shots > 1 else "")
        if weapon.kind.ranged:
            cover = min((target.cover for target in attack.targets), key=lambda c: c.modifier)
            words += [attack.range.label.lower(), cover.label.lower() if cover.modifier else ""]
        return " · ".join(filter(None, [*words, self.folded.lower()]))

    @property
    def folded(self) -> str:
        """What is set among the rarer choices, so that nothing counts unseen."""
        situation = self.order.situation
        idle = {line.label for line in self.chance.lines if not line.counts}
        words = [
            f"{each.label} (does not count)" if each.label in idle else each.label
            for each in self.circumstances
            if each in situation.circumstances
        ]
        if self.weapon.kind.ranged and situation.movement.modifier:
            words.append(situation.movement.label)
        if situation.other:
            words.append(signed(situation.other))
        if situation.final_chance is not None:
            words = [f"Final chance {situation.final_chance}"]
        return ", ".join(words)


def common_moves(who: Character, rules: HouseRules) -> tuple[TargetMove, ...]:
    """List the ways of moving that are offered at one tap. An animal runs at its own speed."""
    if who.species is not Species.ANIMAL:
        return COMMON_MOVES
    pace = TargetMove.of_animal(speed(who, rules, running=True).total)
    return tuple(pace if pace and move is TargetMove.RUNNING else move for move in COMMON_MOVES)
