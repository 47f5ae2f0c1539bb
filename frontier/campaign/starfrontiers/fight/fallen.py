"""What those who fell in a fight leave behind, until it is taken, sold or left."""

from contextlib import suppress
from dataclasses import dataclass

from frontier.campaign.core.journal import Line
from frontier.campaign.core.state import Campaign, Clock
from frontier.campaign.starfrontiers.change import SheetChange
from frontier.campaign.starfrontiers.combatants import MAX_COMBATANTS, Combatant, Fallen
from frontier.campaign.starfrontiers.state import Member, Role, check_gear, rules_of
from frontier.engine import InputError
from frontier.starfrontiers.gear.weapons import unused_id
from frontier.starfrontiers.house_rules import HouseRules
from frontier.starfrontiers.kit.inventory import Belonging, belongings
from frontier.starfrontiers.people.character import Character
from frontier.starfrontiers.people.conditions import State


@dataclass(frozen=True, slots=True)
class Spoils:
    """What is still to be had from one of the fallen, whose record has this `id`."""

    id: str
    owner: Character
    things: dict[str, Belonging]

    @classmethod
    def of(cls, id: str, owner: Character, rules: HouseRules) -> "Spoils":
        """What was stowed is somewhere else."""
        owned = belongings(owner, rules).items()
        return cls(id, owner, {key: line for key, line in owned if not line.thing.stowed})

    @property
    def credits(self) -> int:
        return max(0, self.owner.credits)

    def __bool__(self) -> bool:
        return bool(self.things or self.credits)


def spoils_in(campaign: Campaign) -> list[Spoils]:
    """List all the loot, with the latest fight's first."""
    found = (spoils_of(campaign, id) for id in _latest_first(campaign))
    return [spoils for spoils in found if spoils]


def spoils_of(campaign: Campaign, id: str) -> Spoils | None:
    """Search one of the fallen. A saved opponent who wakes or fights again keeps their things."""
    fallen, member = campaign.all(Fallen).get(id), campaign.all(Member).get(id)
    if fallen and fallen.kit:
        with suppress(InputError):  # These are packed, so opening a save has not checked them.
            check_gear(fallen.kit, rules_of(campaign))
            return Spoils.of(id, fallen.kit, rules_of(campaign))
    elif fallen and member and member.role is not Role.PARTY:
        captive = fallen.surrendered and id not in campaign.all(Combatant)
        if captive or member.character.down:
            return Spoils.of(id, member.character, rules_of(campaign))
    return None


def _latest_first(campaign: Campaign) -> list[str]:
    fallen = campaign.all(Fallen)
    return sorted(fallen, key=lambda id: (-fallen[id].clock, fallen[id].rank, id))


def note_if_fallen(change: SheetChange, member: Member) -> None:
    """Keep the loot of somebody who leaves a fight down or surrendered, unless of the party."""
    campaign, who = change.campaign, member.character
    if (earlier := campaign.all(Fallen).get(who.id)) and earlier.surrendered:
        change.remove(Fallen, who.id)
    beaten = member.role is not Role.PARTY and who.out_of_fight
    if not (beaten and Spoils.of("", who, rules_of(campaign))):
        return
    clock = campaign.one(Clock).turns
    if member.role is Role.EXTRA:
        change.put(Fallen(clock, member.rank, _kit(who)), unused_id(who.id, campaign.all(Fallen)))
    else:
        change.put(Fallen(clock, member.rank, surrendered=who.has(State.SURRENDERED)), who.id)


def _kit(who: Character) -> Character:
    """Strip a sheet down to a name, and what its owner had."""
    return Character(
        id=who.id,
        name=who.name,
        weapons=who.weapons,
        items=who.items,
        suit=who.suit,
        suit_wear=who.suit_wear,
        screen=who.screen,
        worn_notes=who.worn_notes,
        pack=who.pack,
        power=who.power,
        gas_mask=who.gas_mask,
        credits=who.credits,
    )


def leave_oldest_behind(change: SheetChange) -> list[Line]:
    """Keep the loot of no more than one fight can hold, and say so if that drops any."""
    after = change.outcome
    if len(after.all(Fallen)) <= MAX_COMBATANTS:
        return []
    oldest = sorted(_latest_first(after), key=change.campaign.all(Fallen).__contains__)
    for id in oldest[MAX_COMBATANTS:]:
        change.remove(Fallen, id)
    kept = f"The oldest is left behind, since that of only {MAX_COMBATANTS} fallen is kept"
    return [Line("loot", "Loot", kept)]
