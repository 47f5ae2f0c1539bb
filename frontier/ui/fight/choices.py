"""The choices of weapon that stand on the Fight screen itself, drawn again only if they change."""

from dataclasses import dataclass, field

from frontier.campaign.starfrontiers.attacks import AttackOrder
from frontier.starfrontiers.gear.weapons import Kind, Mode, Weapon
from frontier.ui.framework.forms import Field
from frontier.ui.framework.views import View
from frontier.ui.parts.attack import AttackPreview


@dataclass(frozen=True)
class QuickWeaponsView(View):
    """A phone's one line of weapons, with the settings of the one that is `held`."""

    TEMPLATE = "fight/quick_weapons.html"

    weapon_field: Field[str]
    mode_field: Field[Mode | None]
    weapons: list[Weapon]
    held: Weapon
    mode: Mode

    @classmethod
    def of(cls, shot: AttackPreview, order: Field[AttackOrder]) -> "QuickWeaponsView":
        return cls(order.weapon, order.setting.mode, shot.weapons, shot.weapon, shot.attack.mode)


@dataclass(frozen=True)
class WeaponChoicesView(View):
    """A wide screen's weapon, range and cover. A roll seldom changes what is compared."""

    TEMPLATE = "fight/weapon_choices.html"

    shot: AttackPreview = field(compare=False)
    order: Field[AttackOrder]
    weapons: list[Weapon]
    grenades: list[Weapon]
    most_shots: int
    target: str

    @classmethod
    def of(cls, shot: AttackPreview, order: Field[AttackOrder]) -> "WeaponChoicesView":
        target = shot.attack.targets[-1].character.name if shot.order.targets[-1].who.id else ""
        grenades = shot.grenades if shot.weapon.kind is Kind.LAUNCHER else []
        return cls(shot, order, shot.weapons, grenades, shot.most_shots, target)
