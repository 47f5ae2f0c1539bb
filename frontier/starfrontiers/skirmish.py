"""A whole fight played out by simple tactics, with the rules that the app plays by."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Annotated

from frontier.engine import Ask, Dice, InputError, RollPurpose
from frontier.engine.frozen import replace
from frontier.engine.limits import Between, Id, Length, Name
from frontier.engine.sampling import Ending, Trial
from frontier.starfrontiers.actions import resolve_attack
from frontier.starfrontiers.care.time import pass_time
from frontier.starfrontiers.care.upkeep import harms, is_ready, make_ready, usable_weapon
from frontier.starfrontiers.combat.attack import USUAL_SETTING, Attack, Setting, Target, taken_up
from frontier.starfrontiers.combat.initiative import Team, roll_initiative
from frontier.starfrontiers.combat.manoeuvres import end_of_turn, halts, held_back
from frontier.starfrontiers.combat.situation import Cover, Situation, TargetMove
from frontier.starfrontiers.effects.effect import Effect
from frontier.starfrontiers.gear.weapons import Weapon
from frontier.starfrontiers.house_rules import HouseRules, System
from frontier.starfrontiers.people.character import Character
from frontier.starfrontiers.people.creatures import Threat

MOST_TURNS = 100
DEAD, MAIMED = "dead", "permanent_wound"
PICK_TARGET = RollPurpose("pick-target", "Whom to attack", "initiative")


@dataclass(frozen=True, slots=True)
class Belligerent:
    """One fighter in a simulated fight, with a side and a way of attacking.

    With no `weapon`, they start with the first that they carry. One that is not on their sheet is
    lent to them, and never breaks or runs out.
    """

    character: Character
    side: Annotated[int, Between(0, 5)]
    weapon: Id | None = None
    setting: Setting = USUAL_SETTING
    situation: Situation = Situation()
    cover: Cover = Cover.NONE
    movement: TargetMove = TargetMove.WALKING


@dataclass(frozen=True, slots=True)
class Skirmish:
    """A fight to simulate, as it stands. The sides listed as `surprised` lose the first turn."""

    TACTICS = (
        "Everyone picks a standing enemy at random and attacks that one until it is down, with "
        "their last weapon, setting and range. They reload, clear and repair as needed, then turn "
        "to the next weapon or to bare hands. A creature repeats its last attack, or takes the "
        "one that promises most damage. Nobody uses what their target is immune to, if they have "
        "anything else, and nobody moves, flees, throws grenades or gives first "
        f"aid. It ends when one side is left standing, or is a draw after {MOST_TURNS} turns."
    )
    FATES = ((DEAD, "Dead"), (MAIMED, "Permanent wound"))
    UNIT = "turn"

    title: Name
    sides: Annotated[tuple[Name, ...], Length(6, least=2)]
    fighters: Annotated[tuple[Belligerent, ...], Length(500)]
    rules: HouseRules = HouseRules()
    surprised: Annotated[tuple[int, ...], Length(6)] = ()

    def __post_init__(self) -> None:
        sides = {fighter.side for fighter in self.fighters}
        if len(sides) < 2 or max(sides) >= len(self.sides):
            raise InputError("A fight needs someone on at least two of its sides.")
        if len(self.cast) < len(self.fighters):
            raise InputError("Everyone in a fight needs an id of their own.")

    @property
    def cast(self) -> dict[str, str]:
        return {fighter.character.id: fighter.character.name for fighter in self.fighters}

    @property
    def trials(self) -> dict[str, Trial]:
        """The ways to play the fight: one for each critical system, the table's own first."""
        systems = dict.fromkeys([self.rules.system, *System])
        return {s.id: self.trial(replace(self.rules, system=s)) for s in systems}

    @property
    def weapons(self) -> list[Weapon]:
        """Every weapon that somebody may attack with."""
        used = {
            weapon: None
            for fighter in self.fighters
            for id, weapon in self.rules.weapons_for(fighter.character).items()
            if id == fighter.weapon or fighter.character.has_weapon(id)
        }
        return [weapon for weapon in used if not weapon.kind.blasts]

    def trial(self, rules: HouseRules) -> Trial:
        """Give the fight as it is played under these rules."""
        return partial(self._play, rules)

    def _play(self, rules: HouseRules, ask: Ask) -> Iterator[Ending | None]:
        run, turn = _Run(self, rules, ask), 0
        while len(standing := run.sides_standing()) > 1 and turn < MOST_TURNS:
            turn += 1
            for id in run.order(turn):
                run.act(id, turn)
                yield None
            run.end_turn(turn)
        fates = tuple(run.fates())
        deaths = tuple(run.plans[id].side for id, fate in fates if fate == DEAD)
        yield Ending(standing.pop() if len(standing) == 1 else None, turn, fates, deaths)


class _Run:
    """One run of a simulated fight.

    `cast` holds everyone as they are now, `aims` whom each is attacking, and `attacks` what each
    last declared, which they repeat for as long as its weapon is ready and their targets are
    immune to the same things.
    """

    def __init__(self, skirmish: Skirmish, rules: HouseRules, ask: Ask) -> None:
        self.skirmish, self.rules, self.ask = skirmish, rules, ask
        self.plans = {fighter.character.id: fighter for fighter in skirmish.fighters}
        self.cast = {id: plan.character for id, plan in self.plans.items()}
        self.up = {id: it.side for id, it in self.plans.items() if not it.character.out_of_fight}
        self.aims: dict[str, str] = {}
        self.attacks: dict[str, Attack] = {}

    def sides_standing(self) -> set[int]:
        return set(self.up.values())

    def order(self, turn: int) -> list[str]:
        teams = [
            Team(
                str(side),
                name,
                [self.cast[id] for id, own in self.up.items() if own == side],
                turn == 1 and side in self.skirmish.surprised,
            )
            for side, name in enumerate(self.skirmish.sides)
        ]
        ranking = roll_initiative(self.ask, teams)
        return [member.id for team, _ in ranking if not team.surprised for member in team.members]

    def act(self, id: str, turn: int) -> None:
        character = self.cast[id]
        if id not in self.up or held_back(character) or halts(character, turn):
            return
        if not (target := self._target(id)):
            return
        mark = self.plans[target]
        targets = [Target(self.cast[target], mark.cover, mark.movement)]
        last = self.attacks.get(id)
        if last and _immunities(last.targets) != _immunities(targets):
            last = None
        attack = last and replace(last, attacker=character, targets=targets)
        if not (attack and is_ready(attack)):
            attack = self.attacks[id] = self._declare(id, targets)
            if readied := make_ready(self.ask, attack):
                self._apply([readied])
                return
        for result in resolve_attack(self.ask, attack, self.rules):
            self._apply(result.effects)

    def end_turn(self, turn: int) -> None:
        for id, character in self.cast.items():
            if not character.death:
                if character.conditions:
                    self._apply(pass_time(self.ask, character, 1))
                if effects := list(end_of_turn(self.cast[id], turn, self.rules)):
                    self._apply(effects)

    def fates(self) -> Iterator[tuple[str, str]]:
        for id, character in self.cast.items():
            if character.death:
                yield id, DEAD
            if _permanent_wounds(character) > _permanent_wounds(self.plans[id].character):
                yield id, MAIMED

    def _apply(self, effects: Sequence[Effect]) -> None:
        for effect in effects:
            self.cast[effect.who] = effect.apply(self.cast[effect.who])
        for id in {effect.who: None for effect in effects}:
            if self.cast[id].out_of_fight:
                self.up.pop(id, None)
            else:
                self.up[id] = self.plans[id].side

    def _target(self, id: str) -> str | None:
        if self.aims.get(id) not in self.up:
            enemies = [other for other, side in self.up.items() if side != self.up[id]]
            if not enemies:
                return None
            self.aims[id] = enemies[self.ask.total(PICK_TARGET, Dice(1, len(enemies))) - 1]
        return self.aims[id]

    def _weapon(self, character: Character, plan: Belligerent, target: Character) -> Weapon:
        if plan.weapon and not character.carried(plan.weapon):
            lent = self.rules.weapons_for(character).get(plan.weapon)
            if lent and not lent.kind.blasts and harms(character, lent, plan.setting, target):
                return lent
        return usable_weapon(
            character, self.rules, plan.weapon, plan.setting, blasts=False, against=target
        )

    def _declare(self, id: str, targets: list[Target]) -> Attack:
        """Choose a weapon, and fit the fighter's plan to it."""
        character, plan = self.cast[id], self.plans[id]
        weapon = self._weapon(character, plan, targets[0].character)
        situation = plan.situation
        if plan.movement.as_attacker.modifier:
            situation = replace(situation, movement=plan.movement.as_attacker)
        return Attack(
            attacker=character,
            weapon=weapon,
            targets=targets,
            setting=taken_up(weapon, plan.setting).fitted(weapon, character),
            situation=situation.fitted(weapon),
        )


def _immunities(targets: Sequence[Target]) -> tuple[Threat, ...]:
    return targets[0].character.natural_defences.immune


def _permanent_wounds(character: Character) -> int:
    return sum(wound.permanent for wound in character.wounds)
