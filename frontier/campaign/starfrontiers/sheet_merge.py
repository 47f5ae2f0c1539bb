"""Merging two copies of a character's sheet, into one that the rules allow."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from frontier.campaign.core.merge import Divergence, Keep, MergeRules, Place, merged
from frontier.campaign.core.reach import Reach, common, joined
from frontier.campaign.starfrontiers.versions import Ancestry
from frontier.engine.limits import Between
from frontier.starfrontiers.gear.items import MAX_COUNT, Item
from frontier.starfrontiers.gear.weapons import Carried, unused_id
from frontier.starfrontiers.house_rules import HouseRules
from frontier.starfrontiers.people.character import MAX_NOTES, Character
from frontier.starfrontiers.people.conditions import Condition, Streak
from frontier.starfrontiers.people.creatures import CreatureAttack, NaturalDefences
from frontier.starfrontiers.people.species import OwnSpecies
from frontier.starfrontiers.people.wounds import Death, Wound
from frontier.starfrontiers.peoples import up_to_date
from frontier.starfrontiers.skills import OwnSkill


def travelling(character: Character) -> Character:
    """Leave out of a sheet whatever names an opponent, such as a hold. It stays at its table."""
    if not any(each.against or each.used_by for each in character.conditions):
        return character
    conditions = (replace(each, used_by=()) for each in character.conditions if not each.against)
    return replace(character, conditions=tuple(conditions))


def at_table(sheet: Character, here: Character) -> Character:
    """Give a sheet back what `travelling` left out of the one that is `here`."""
    if travelling(here) is here:
        return sheet
    used = {_condition_identity(each): each.used_by for each in here.conditions}
    conditions = [
        replace(c, used_by=used.get(_condition_identity(c), ())) for c in sheet.conditions
    ]
    return replace(sheet, conditions=(*conditions, *(c for c in here.conditions if c.against)))


def merge_sheets(
    bases: Sequence[Character],
    mine: Character,
    theirs: Character,
    rules: HouseRules,
    answer: Callable[[Divergence], Keep | None],
) -> tuple[Character, list[Divergence]]:
    """Merge two sheets, and list their differences, health first.

    Two sound changes may need mending together.
    """
    merging = replace(_RULES, add_up=partial(_add_up, rules))
    sheet, differences = merged(bases, mine, theirs, merging, answer)
    differences.sort(
        key=lambda each: each.place[0] not in ("death", "hurt", "wounds", "conditions")
    )
    if sheet not in (mine, theirs):
        sheet = _with_possible_health(_with_possible_kit(sheet, mine, theirs, rules), mine, theirs)
    return sheet, differences


def bases_for(
    ancestors: list[str], reach: Reach, ancestry: Ancestry, rules: HouseRules
) -> list[Character]:
    """Find what to merge a link with these ancestors and this reach against."""
    shared = set(ancestors).intersection(ancestry.hashes)
    return _common_sheets(ancestry, shared, common(reach, ancestry.reach), rules)


def _common_sheets(
    ancestry: Ancestry, shared: set[str], reach: Reach, rules: HouseRules
) -> list[Character]:
    """Find what to merge against, given the `shared` versions and all that is in common.

    It is nothing if those that are kept fall short of that `reach`: the rest are too old, or a link
    had no room to name them. Links that crossed leave two newest versions. Those are merged in
    turn, and wherever they were at odds, both outcomes are given.
    """
    newest = ancestry.newest_kept(shared)
    if joined(version.reach for version in newest) != reach:
        return []
    sheets = [up_to_date(sheet, rules) for v in newest if (sheet := ancestry.sheet(v.digest))]
    if len(sheets) != 2:
        return sheets
    first, second = newest
    earlier = ancestry.before([first.digest]) & ancestry.before([second.digest])
    bases = _common_sheets(ancestry, earlier, common(first.reach, second.reach), rules)
    return [merge_sheets(bases, a, b, rules, lambda _: None)[0] for a, b in (sheets, sheets[::-1])]


def entry_at(sheet: Character, place: Place) -> Any:
    """Find the wound, item or other entry of a list that a place is in, if there is one."""
    entries = getattr(sheet, place[0])
    return _RULES.by_identity(entries).get(place[1]) if isinstance(entries, tuple) else None


def pile_size(entry: Any, rules: HouseRules) -> int | None:
    """Count a pile: an item, or grenades and whatever else is thrown. Nothing else is one."""
    if isinstance(entry, Carried):
        weapon = rules.all_weapons.get(entry.weapon)
        return entry.loaded if weapon and weapon.kind.thrown else None
    return entry.count if isinstance(entry, Item) else None


def _resized(pile: Item | Carried, size: int) -> Item | Carried:
    size = min(size, MAX_COUNT)
    return replace(pile, count=size) if isinstance(pile, Item) else replace(pile, loaded=size)


def _with_possible_kit(
    sheet: Character, mine: Character, theirs: Character, rules: HouseRules
) -> Character:
    """Drop what is used up, tell apart what was added twice, and overfill nothing."""
    items: dict[str, Item] = {}
    for item in sheet.items:
        if item.count:
            id = unused_id(item.id, items)
            items[id] = item if id == item.id else replace(item, id=id)

    def filled(held: Carried) -> Carried:
        before = [other.loaded for each in (mine, theirs) if (other := each.item(held.id))]
        capacity = rules.weapon(held.weapon).capacity
        most = max([capacity, *before]) if capacity else held.loaded
        return held if held.loaded <= most else replace(held, loaded=most)

    return replace(
        sheet,
        items=tuple(items.values()),
        weapons=tuple(map(filled, sheet.weapons)),
        power=min(sheet.power, max(sheet.pack.capacity, mine.power, theirs.power)),
    )


def _with_possible_health(sheet: Character, mine: Character, theirs: Character) -> Character:
    """End what has run out. Whoever is left with no Stamina is dead."""
    spent = sheet.stamina <= 0 and all(each.stamina > 0 or each.death for each in (mine, theirs))
    return replace(
        sheet,
        sick=min(sheet.sick, sheet.hurt),
        burns=min(sheet.burns, sheet.hurt),
        streaks=tuple(streak for streak in sheet.streaks if streak.uses),
        death=sheet.death or (Death() if spent else None),
    )


def _add_up(rules: HouseRules, difference: Divergence) -> Any:
    """Say what both changes come to, where that is other than the sum of two numbers."""
    mine, theirs, name = difference.mine, difference.theirs, difference.place[-1]
    if difference.place == ("notes",):
        return _both_notes(mine, theirs)
    if difference.both is not None:
        if name == "count":
            return Between(0, MAX_COUNT).clamp(mine + theirs - difference.was)
        # What happens when time runs out is for the clock to bring about.
        return max(1, difference.both) if name in ("turns", "kept_for") else difference.both
    if difference.was is not None:
        return _rest_of_pile(difference.was, mine or theirs, rules)
    if not (difference.known and isinstance(mine, Item | Carried | Wound) and theirs):
        return None
    ours, other = pile_size(mine, rules), pile_size(theirs, rules)
    if ours and other and _resized(theirs, ours) == mine:
        return (_resized(theirs, ours + other),)
    return mine, theirs


def _rest_of_pile(was: Any, kept: Any, rules: HouseRules) -> tuple[Item | Carried, ...] | None:
    """Take a pile that one copy has used up or removed from what the other has made of it."""
    gone, size = pile_size(was, rules), pile_size(kept, rules)
    if gone is None or size is None or size == gone:
        return None
    return (_resized(kept, size - gone),) if size > gone else ()


def _both_notes(mine: str, theirs: str) -> str | None:
    """Follow my notes with those of their lines that mine lack."""
    known = set(mine.splitlines())
    both = "\n".join([mine, *(line for line in theirs.splitlines() if line not in known)]).strip()
    return both if both not in (mine.strip(), theirs.strip()) and len(both) <= MAX_NOTES else None


def _condition_identity(each: Condition) -> str:
    return f"{each.state}{'-slow' * each.slow}{'-fatal' * each.fatal} {each.name.casefold()}"


_RULES = MergeRules(
    identities={
        Condition: _condition_identity,
        Wound: lambda it: f"{it.location}{'-lasting' * it.permanent}{'-slip' * it.surgical}",
        Streak: lambda it: f"{it.skill.id} {it.subject.casefold()}",
    },
    whole=(OwnSpecies, OwnSkill, CreatureAttack, NaturalDefences),
    together=(("suit", "suit_wear"), ("pack", "power"), ("species", "own_species")),
)
