"""Any command, with arguments drawn by their types from what a campaign holds."""

from dataclasses import MISSING, fields, is_dataclass, replace
from enum import Enum
from types import NoneType, UnionType
from typing import Annotated, Union, get_args, get_origin, get_type_hints

from frontier.campaign.core.patch import Patch
from frontier.campaign.core.state import new_id
from frontier.campaign.starfrontiers.checks import TESTS
from frontier.campaign.starfrontiers.health import wound_ids
from frontier.campaign.starfrontiers.state import roster_of, rules_of
from frontier.engine import Dice
from frontier.engine.limits import Between, Length
from frontier.starfrontiers.experience import score_lessons
from frontier.starfrontiers.tables.stock import TABLES
from frontier.zones.weapons import WEAPONS as TIER_TABLES


class Arbitrary:
    """Draws values for one campaign. Many make no sense together, and must then be refused."""

    def __init__(self, campaign, rng):
        self.rng = rng
        rules, people = rules_of(campaign), roster_of(campaign)
        keys = [key.partition("/") for key, _ in campaign.items()]
        records = [record for _, record in campaign.items()]
        self.known = [part for record in records for part in _parts(record)]
        self.known += [*rules.all_weapons.values(), *rules.all_defences.values()]
        self.known += [*TIER_TABLES.values(), *rules.all_tables.values(), *rules.table_uses]
        ids = [id for _, _, id in keys if id]
        zones = [zone.id for r in records if hasattr(r, "terrain") for zone in r.terrain.zones]
        weapons = [*rules.all_weapons, *TIER_TABLES]
        lessons = [lesson for who in people[:1] for lesson in score_lessons(who)][:1]
        by_meaning = {
            "id model map copy_id": [*ids, *zones, *rules.all_defences, *weapons, new_id()],
            "zone goal one other beside": zones + ids[:2],
            "weapon": weapons,
            "fallen": [id for kind, _, id in keys if kind == "fallen"],
            "taker among": [who.id for who in people],
            "belonging": ["suit", "weapon/knife", "weapon/auto-pistol", "item/powerclip"],
            "ware": ["laser-pistol", "powerclip", "medkit", *(ware.id for ware in rules.wares)],
            "wound": [id for who in people for id in wound_ids(who)],
            "lesson": [lesson.id for lesson in lessons],
            "shown": [lesson.label for lesson in lessons],
            "test": list(TESTS),
            "species skill": [own.id for own in (*rules.species, *rules.skills)],
            "table": [*TABLES, *(table.id for table in rules.tables * 9)],
            "row": [row.id for table in rules.tables for row in table.rows],
            "expression": ["d100", "2d10+3", "(1d6+1)*2"],
            "name title stem text notes subject": ["Zoë <b>", "דג", f"Unit {rng.randrange(999)}"],
        }
        self.words = {name: each for names, each in by_meaning.items() for name in names.split()}
        self.ids = ids

    def record(self, kind):
        """Make one with all that it must have, and some of what it may."""
        hints = get_type_hints(kind, include_extras=True)
        wanted = [
            each.name
            for each in fields(kind)
            if (each.default is MISSING and each.default_factory is MISSING)
            or self.rng.random() < 0.5
        ]
        return kind(**{name: self.value(hints[name], name) for name in wanted})

    def value(self, hint, name, limit=None):
        rng, origin, arguments = self.rng, get_origin(hint), get_args(hint)
        if origin is Annotated:
            return self.value(arguments[0], name, arguments[1])
        if origin in (Union, UnionType):
            return self.value(rng.choice(arguments), name)
        if origin is Patch:
            return self.patch(get_args(arguments[0]) or arguments)
        if origin is tuple:
            least = limit.least if isinstance(limit, Length) else 0
            size = rng.randint(least, max(least, 2)) if ... in arguments else len(arguments)
            return tuple(self.value(arguments[0], name) for _ in range(size))
        if origin is dict or hint is NoneType:
            return {} if origin else None
        if hint is bool:
            return rng.random() < 0.5
        if hint is int:
            limit = limit or Between(0, 9)
            return limit.clamp(rng.choice([0, 1, 1, 2, 5, 40, limit.low]))
        if hint is str:
            return rng.choice(self.words.get(name) or self.ids or ["nobody"])
        if hint is Dice:
            return Dice(rng.randint(1, 4))
        if issubclass(hint, Enum):
            return rng.choice(list(hint))
        if examples := [each for each in self.known if type(each) is hint]:
            example = rng.choice(examples)
            return self.renamed(example)
        return self.record(hint)

    def renamed(self, example):
        if not (name := _name_field(example)):
            return example if self.rng.random() < 0.5 else self.record(type(example))
        return replace(example, id=new_id(), **{name: f"New {self.rng.randrange(999)}"})

    def patch(self, kinds):
        """Change one number or name of something that is there."""
        kind = self.rng.choice(kinds)
        examples = [each for each in self.known if type(each) is kind]
        was = self.rng.choice(examples) if examples else self.record(kind)
        hints = get_type_hints(kind, include_extras=True)
        plain = [f.name for f in fields(kind) if type(getattr(was, f.name)) is int]
        named = [_name_field(was)] * max(1, len(plain)) if _name_field(was) else []
        name = self.rng.choice(plain + named)
        return Patch.between(was, replace(was, **{name: self.value(hints[name], name)}))


def _name_field(example):
    return next((name for name in ("name", "title") if hasattr(example, name)), None)


def _parts(value):
    """The named things inside a record: characters, fighters, zones and weapons."""
    if is_dataclass(value):
        if hasattr(value, "id") and hasattr(value, "name"):
            yield value
        else:
            for each in fields(value):
                yield from _parts(getattr(value, each.name))
    elif isinstance(value, tuple):
        for item in value:
            yield from _parts(item)
