"""What wounds and conditions do to speed and to ability checks, as labelled lines."""

from collections.abc import Iterable, Iterator
from fractions import Fraction
from math import floor

from frontier.engine import Ask, Chance, Modifier, RollPurpose
from frontier.engine.grade import highest_pass
from frontier.starfrontiers.gear.items import EXOSKELETON
from frontier.starfrontiers.people.abilities import Ability
from frontier.starfrontiers.people.character import Character
from frontier.starfrontiers.people.conditions import Rolls, State
from frontier.starfrontiers.people.load import OwnGear, is_encumbered
from frontier.starfrontiers.people.species import Species
from frontier.starfrontiers.people.wounds import LEGS, Prosthesis


def leg_share(character: Character) -> Fraction:
    """The share of speed that one hurt leg costs."""
    if character.own_species:
        return Fraction(1, max(1, character.own_species.legs))
    if character.species is Species.DRALASITE:
        return Fraction(1, character.legs)
    return Fraction(1, 4 if character.species is Species.VRUSK else 2)


def speed(character: Character, rules: OwnGear | None = None, *, running: bool = False) -> Chance:
    """Work out how many metres a character covers in a turn.

    Hurt legs add up, the result rounds down, and it never goes below 0. The `rules` say what
    their load weighs.
    """
    species = character.people
    if character.is_person:
        full = species.run if running else species.walk
    else:
        full = character.speed if running else min(10, character.speed)
    legs = [wound.location for wound in character.open_wounds(*LEGS)]
    own = character.own_species
    many_legs = own.legs > 2 if own else species in (Species.VRUSK, Species.DRALASITE)
    hurt = len(legs) if many_legs else len(set(legs))
    limping = max(0, floor(full * (1 - hurt * leg_share(character))))
    fitted = max(0, limping - 2 * character.unmastered(Prosthesis.LEG))
    driven = 2 * fitted if character.wears(EXOSKELETON) else fitted
    laden = driven // 2 if is_encumbered(character, rules) else driven
    lame = laden // 2 if character.has(State.LIMPING) else laden
    return Chance.of(
        Modifier("Running" if running else "Walking", full),
        [
            Modifier("Hurt leg" if hurt == 1 else "Hurt legs", limping - full),
            Modifier(Prosthesis.LEG.label, fitted - limping),
            Modifier("Exoskeleton", driven - fitted),
            Modifier(State.ENCUMBERED.label, laden - driven),
            Modifier(State.LIMPING.label, lame - laden),
        ],
    )


def clumsiness(character: Character) -> Modifier:
    """An artificial arm's penalty on attacks and skill checks. Two are no worse than one."""
    return Modifier(Prosthesis.ARM.label, -10 if character.unmastered(Prosthesis.ARM) else 0)


def own_modifiers(character: Character, rolls: Rolls) -> list[Modifier]:
    """List what the referee's own conditions add to attacks, or to checks."""
    return [
        Modifier(each.name, each.modifier)
        for each in character.conditions
        if each.modifier and each.modifies in (rolls, Rolls.ALL)
    ]


def ability_chance(
    character: Character, ability: Ability, others: Iterable[Modifier] = ()
) -> Chance:
    """The score to roll under in an ability check. Stamina is checked as it stands now."""
    score = character.score_lines(ability)
    base, *losses = score.lines
    floor_of_one = character.score(ability) - score.total
    lines = [*losses, Modifier("No score falls below 1", floor_of_one)]
    if ability is Ability.STAMINA:
        lines.append(Modifier("Stamina lost", -character.hurt))
    return Chance.of(base, [*lines, *_ailments(character), *others])


def _ailments(character: Character) -> Iterator[Modifier]:
    yield from own_modifiers(character, Rolls.CHECKS)
    if character.has(State.COUGHING):
        yield Modifier(State.COUGHING.label, -10)
    if diseases := [each.strength for each in character.conditions if each.state is State.DISEASED]:
        yield Modifier(State.DISEASED.label, -max(diseases))


def resists(
    ask: Ask, why: RollPurpose, character: Character, ability: Ability, *, lost: int = 0
) -> bool:
    """Roll a plain ability check against harm. `lost` is Stamina that this very hit has taken."""
    chance = ability_chance(character, ability, [Modifier("This hit", -lost)])
    return ask.up_to(why, highest_pass(chance.total), chance, who=character)
