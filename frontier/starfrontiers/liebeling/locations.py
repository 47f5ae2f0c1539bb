"""Where a critical hit lands, and whether its victim stays up."""

from frontier.engine import Ask, Chance, Described, Modifier, RollPurpose
from frontier.engine.grade import Grade
from frontier.starfrontiers.combat.attack import Attack, Target
from frontier.starfrontiers.combat.situation import Cover
from frontier.starfrontiers.house_rules import HouseRules
from frontier.starfrontiers.people.abilities import Ability
from frontier.starfrontiers.people.character import Character
from frontier.starfrontiers.people.penalties import resists
from frontier.starfrontiers.people.species import Species
from frontier.starfrontiers.resolution.wounds import lacks
from frontier.starfrontiers.tables.drawing import Drawn, draw, follow
from frontier.starfrontiers.tables.liebeling import HIT_LOCATIONS
from frontier.starfrontiers.tables.vocabulary import Injure

BEHIND_COVER = RollPurpose("behind-cover", "Can that spot be hit behind the cover?", "L5")
NO_SUCH_PART = RollPurpose("no-such-part", "The target has no such part. Where does it land?", "L5")
STAY_CONSCIOUS = RollPurpose(
    "stay-conscious", "Stamina check", "L7", yes="Stays up", no="Knocked out"
)

_NOTHING_MORE = HIT_LOCATIONS.results[0]


def locate(ask: Ask, attack: Attack, rules: HouseRules, target: Target) -> tuple[Drawn, ...]:
    """Roll where a hit lands, unless the weapon has a table of its own.

    The referee may move a hit that cover or anatomy rules out. In doubt it is nothing more.
    """
    victim, tables = target.character, rules.all_tables
    if own := rules.table_for(Grade.CRITICAL, attack.weapon):
        return draw(ask, own, tables, who=victim)
    table = tables[HIT_LOCATIONS.id]
    result = ask.table(table, who=victim)
    if not isinstance(result, Described) and (effects := result.row.effects):
        places = list(dict.fromkeys([_NOTHING_MORE, *table.results]))
        if any(isinstance(e, Injure) and lacks(victim, e.location) for e in effects):
            result = ask.pick(NO_SUCH_PART, places, who=victim)
        elif target.cover is not Cover.NONE or _always_covered(attack, victim):
            result = ask.pick(BEHIND_COVER, list(dict.fromkeys([result, *places])), who=victim)
    return follow(ask, Drawn(table, result), tables, who=victim)


def _always_covered(attack: Attack, victim: Character) -> bool:
    return attack.weapon.kind.ranged and victim.natural_defences.cover is not Cover.NONE


def stays_conscious(ask: Ask, victim: Character, lost: int) -> bool:
    """Roll whether the victim of a located hit stays up.

    A check of the Stamina that is left. An animal with over 100 fails only on 00.
    """
    if victim.is_robot:
        return True
    if victim.species is Species.ANIMAL and victim.stamina - lost > 100:
        chance = Chance.of(Modifier("Animal with over 100 Stamina", 99))
        return ask.up_to(STAY_CONSCIOUS, chance.total, chance, who=victim)
    return resists(ask, STAY_CONSCIOUS, victim, Ability.STAMINA, lost=lost)
