"""Print the price list."""

from argparse import Namespace

from frontier.cli.figures import print_json, print_table
from frontier.cli.parser import Parser
from frontier.starfrontiers.gear.items import Department, Ware
from frontier.starfrontiers.kit.prices import price_list

_KEYS = {"cost": "credits", "grams": "kg"}


def configure(parser: Parser) -> None:
    parser.add_argument("--json", action="store_true", help="a list of objects, as JSON")


def run(options: Namespace) -> None:
    wares = price_list().values()
    if options.json:
        print_json([_data(ware) for ware in wares])
        return
    for department in Department:
        rows = [_row(ware) for ware in wares if ware.department is department]
        print_table((department.label, "Id", "Cr ", "kg "), rows)
        print()
    print("† Not confirmed by a source.")


def _kg(ware: Ware) -> float:
    """Weigh one purchase. A whole number is given as one."""
    grams = ware.grams * ware.lot
    return grams / 1_000 if grams % 1_000 else grams // 1_000


def _data(ware: Ware) -> dict[str, object]:
    return {
        "id": ware.id,
        "name": ware.name,
        "credits": ware.cost,
        "kg": _kg(ware),
        "kind": ware.department.id,
        "count": ware.lot,
        "unconfirmed": [_KEYS[field] for field in ware.unconfirmed],
    }


def _row(ware: Ware) -> tuple[str, ...]:
    cost, mass = ("†" if field in ware.unconfirmed else " " for field in _KEYS)
    return ware.offer, ware.id, f"{ware.cost:,}{cost}", f"{_kg(ware):g}{mass}"
