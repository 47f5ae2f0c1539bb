"""Fitting a prosthesis."""

from frontier.engine import Ask, Dice, InputError, RollPurpose
from frontier.starfrontiers.effects.care import Fitted, Paid
from frontier.starfrontiers.effects.effect import Effect
from frontier.starfrontiers.effects.harm import Wounded
from frontier.starfrontiers.people.character import Character
from frontier.starfrontiers.people.species import Species
from frontier.starfrontiers.people.wounds import ARMS, LEGS, Location, Prosthesis, Wound
from frontier.starfrontiers.results import Result, settle

PARABATTERY_CREDITS = 600
SURGEON_SLIPS = RollPurpose(
    "surgeon-slips",
    "Eye surgery: a slip on 5 or less",
    "L23",
    yes="The surgeon slips",
    no="No harm",
)


def prostheses_for(wound: Wound) -> list[Prosthesis]:
    """List the prostheses that could make up for a wound.

    Only a permanent wound takes one, and nothing makes good a surgeon's slip.
    """
    if not wound.permanent or wound.surgical or wound.prosthesis:
        return []
    return [prosthesis for prosthesis in Prosthesis if wound.location in prosthesis.fits]


def price(prosthesis: Prosthesis, *, with_battery: bool) -> int:
    return prosthesis.price + PARABATTERY_CREDITS * with_battery


def fit_prosthesis(
    ask: Ask,
    character: Character,
    wound: int,
    prosthesis: Prosthesis,
    *,
    buy_battery: bool = False,
    pay: bool = True,
) -> Result:
    """Fit a prosthesis, pay for it, and roll for the surgeon's slip.

    `wound` is a place in the character's list. One corset or plate serves all such wounds.
    """
    fitting = [at for at, each in enumerate(character.wounds) if prosthesis in prostheses_for(each)]
    if wound not in fitting:
        raise InputError(f"{character.name} has no such wound for that prosthesis.")
    battery = buy_battery and prosthesis.needs_battery and not character.battery
    cost = price(prosthesis, with_battery=battery)
    if pay and cost > character.credits:
        raise InputError(f"That costs {cost:,} Cr, and {character.name} has {character.credits:,}.")
    covered = (wound,) if prosthesis.needs_battery else tuple(fitting)
    removed = _on_the_same_limb(character, wound)
    effects: list[Effect] = [Fitted(character.id, prosthesis, covered, battery, removed)]
    if pay:
        effects.append(Paid(character.id, cost, "it and a parabattery" if battery else "it"))
    if Location.EYE in prosthesis.fits and ask.roll(
        SURGEON_SLIPS, Dice(1, 1_000), lambda roll: roll <= 5, who=character
    ):
        effects.append(Wounded(character.id, Wound(Location.HEAD, surgical=True)))
    return settle(ask, Result(prosthesis.label, effects=tuple(effects)), [character])


def _on_the_same_limb(character: Character, wound: int) -> tuple[int, ...]:
    """The other wounds there. With several limbs to a side, each wound is to a limb of its own."""
    limbs = {Species.DRALASITE: (), Species.VRUSK: ARMS}.get(character.species, (*ARMS, *LEGS))
    if own := character.own_species:
        limbs = (*(ARMS if own.arms <= 2 else ()), *(LEGS if own.legs <= 2 else ()))
    location = character.wounds[wound].location
    return tuple(
        at
        for at, each in enumerate(character.wounds)
        if at != wound and each.location is location and location in limbs
    )
