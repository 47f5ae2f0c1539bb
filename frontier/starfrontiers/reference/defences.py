"""Suits, screens and power."""

from frontier.engine.reference import Article, Cell, Grid
from frontier.starfrontiers.gear.defences import DEFENCES, Defence, Pack, Slot
from frontier.starfrontiers.house_rules import HouseRules
from frontier.starfrontiers.reference.grids import NOTHING, cost, figure, gear_name
from frontier.starfrontiers.reference.section import Section

_entry = Section("Defences and power").entry

_PACKS = Grid.of(("Pack", "SEU"), ((p.label, str(p.capacity)) for p in Pack if p.capacity))


def entries(rules: HouseRules) -> list[Article]:
    rows = map(_row, rules.all_defences.values())
    return [
        _entry(
            "defences",
            "Suits and screens",
            """A character can wear one† suit and one screen, and both work on the same hit. A
            screen needs power, and donning or shedding it is 5 turns' work. Needles can't get
            through a skeinsuit or an inertia screen, and cost them nothing. A holo screen is only
            a disguise, which fools an onlooker on 01–80.""",
            ruling="""The screen meets a hit before the suit does. Halving rounds in the
            wearer's favour. What a spent defence can't stop goes through, and a
            screen that is short of power stops the share it can pay for. Albedo stops all laser
            damage, though the book says half in one place.""",
            grid=Grid.of(("Defence", "Stops", "Limit or drain", "Cr"), rows),
        ),
        _entry(
            "power",
            "Power",
            """A power clip holds 20 SEU, costs 100 Cr and is thrown away when empty. A beltpack,
            at 250 Cr, feeds a weapon and a screen; a backpack, at 500 Cr, feeds a second weapon
            too. Packs recharge at 5 Cr for each SEU. Parabatteries of types 1 to 4 hold 500,
            1,000, 2,000 and 4,000 SEU.""",
            ruling="What a screen drains just by being on is counted only during fights.",
            grid=_PACKS,
        ),
        _entry(
            "shopping",
            "Buying, selling and restocking",
            """Equipment is bought at the prices in the shop, which a campaign can change.""",
            ruling="""A weapon is sold loaded, and a pack or a kit full. A shop buys at half its own
            price, rounded down, unless another is agreed. Restock tops up a part-used clip for the
            missing share of its price, rounded up. Free recharging is for packs, not clips.""",
        ),
    ]


def _row(defence: Defence) -> list[Cell | str]:
    return [gear_name(defence, DEFENCES), _stops(defence), _limit(defence), cost(defence)]


def _stops(defence: Defence) -> str:
    kinds = ", ".join(kind.label.lower() for kind in defence.stops)
    return f"{'Half' if defence.halves else 'All'}: {kinds}" if kinds else NOTHING


def _limit(defence: Defence) -> Cell:
    if defence.slot is Slot.SUIT:
        return figure(defence, f"{defence.capacity} points", "capacity")
    drains = []
    if defence.points_per_seu:
        drains.append(f"1 SEU per {defence.points_per_seu} points")
    elif defence.drain:
        drains.append(f"{defence.drain} SEU a hit")
    if defence.idle_drain:
        drains.append(f"{defence.idle_drain} SEU a minute")
    return figure(defence, ", ".join(drains), "points_per_seu", "drain", "idle_drain")
