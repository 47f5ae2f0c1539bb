"""What has been tapped in a battle, and the turn that it lines up."""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Self

from frontier.campaign.core.state import Campaign
from frontier.campaign.zones.records import Battle, Enlisted, running
from frontier.engine import InputError
from frontier.engine.limits import Id
from frontier.ui.framework.forms import Form
from frontier.zones.attack import obstacle, victim_of
from frontier.zones.battlefield import Battlefield
from frontier.zones.fighters import Fighter, Kind
from frontier.zones.fill_ins import FillIns
from frontier.zones.odds import Forecast, forecast
from frontier.zones.tactics import best_attack
from frontier.zones.terrain import Terrain
from frontier.zones.weapons import Weapon


@dataclass(frozen=True)
class BattleForm(Form):
    """What has been tapped in one `battle`.

    While the map is being edited, `zone` is the one picked, and `pinned` keeps the others from
    moving under the finger. `seen` is the number of the latest entry at the last tap on a fighter:
    on a phone, its result then makes room for the map.
    """

    NAME = "battle"

    battle: Id | None = None
    fighter: Id | None = None
    target: Id | None = None
    weapon: Id | None = None
    zone: Id | None = None
    pinned: tuple[Id | None, ...] = ()
    seen: int | None = None
    rolling: bool = False

    @property
    def editing(self) -> bool:
        return bool(self.pinned)

    def fitted(self, campaign: Campaign) -> Self:
        """Forget another battle's taps, and those of an attack once it has been made.

        Until then they last, since its roll may be cancelled.
        """
        battle = running(campaign)
        if battle is None:
            return type(self)()
        attacker = campaign.all(Enlisted).get(self.fighter or "") if self.rolling else None
        if self.battle not in (None, battle.id) or (attacker and attacker.fighter.acted):
            return type(self)(battle.id)
        return replace(self, battle=battle.id)


@dataclass(frozen=True, slots=True)
class Lineup:
    """The turn that is lined up: what was tapped, and the app's suggestion for the rest."""

    fighter: Fighter | None = None
    target: Fighter | None = None
    weapon: Weapon | None = None

    @classmethod
    def of(cls, form: BattleForm, battle: Battle, field: Battlefield) -> "Lineup":
        if form.editing:
            return cls()
        due = field.whose_turn(battle.due) if battle.round and not field.decided else None
        fighter = field.fighters.get(form.fighter or "") or (field.ready(due)[0] if due else None)
        if fighter is None or not battle.round or fighter not in field.ready(fighter.side):
            return cls(fighter)
        enemies = {enemy.id: enemy for enemy in field.standing(fighter.side.other)}
        target = enemies.get(form.target or "")
        only = {fighter.id: fighter, target.id: target} if target else field.fighters
        chosen = (
            (form.weapon,) if form.weapon and form.weapon in fighter.weapons else fighter.weapons
        )
        best = best_attack(replace(field, fighters=only), replace(fighter, weapons=chosen))
        longest = max((field.weapons[id] for id in chosen), key=lambda weapon: weapon.range)
        return cls(fighter, *(best or (target, longest)))


@dataclass(frozen=True, slots=True)
class Prospect:
    """A lined-up turn as it is shown: what to expect of the attack, or `why_not`.

    `weapons` are those to choose from.
    """

    fighter: Fighter
    target: Fighter | None
    weapon: Weapon | None
    weapons: list[Weapon]
    forecast: Forecast | None
    why_not: str

    @classmethod
    def of(cls, aim: Lineup, field: Battlefield) -> "Prospect | None":
        fighter, target, weapon = aim.fighter, aim.target, aim.weapon
        if fighter is None:
            return None
        why_not, expected = _why_not(field, fighter, target, weapon), None
        if target and weapon and not why_not:
            victim = victim_of(field, target, fighter)
            expected = _forecast(field.terrain, field.rules, fighter, target, victim, weapon)
        weapons = [field.weapons[id] for id in fighter.weapons]
        return cls(fighter, target, weapon, weapons, expected, why_not)

    @property
    def protector(self) -> Fighter | None:
        """The gang that would take a hit in the target's place."""
        victim = self.forecast.victim if self.forecast else None
        return victim if victim != self.target else None

    @property
    def hits_a_gang(self) -> bool:
        return bool(self.forecast and self.forecast.victim.kind is Kind.GANG)


@lru_cache(maxsize=32)
def _forecast(
    terrain: Terrain,
    rules: FillIns,
    fighter: Fighter,
    target: Fighter,
    victim: Fighter,
    weapon: Weapon,
) -> Forecast:
    """Forecast an attack once: it is most of a draw, and each key of the keypad draws again."""
    concerned = {each.id: each for each in (fighter, target, victim)}
    return forecast(Battlefield(terrain, concerned, rules=rules), fighter, target, weapon)


def _why_not(
    field: Battlefield, fighter: Fighter, target: Fighter | None, weapon: Weapon | None
) -> str:
    try:
        field.spend_action(fighter)
    except InputError as error:
        return str(error)
    reason = obstacle(field, fighter, target, weapon) if target and weapon else "Nobody in reach"
    return reason and f"{reason}. To move {fighter.name}, tap a zone."
