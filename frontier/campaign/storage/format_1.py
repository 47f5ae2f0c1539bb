"""The defaults that format 1 left out of its saves, as they were then. Never change them.

Each function takes plain data that nothing has checked. What has the wrong shape is passed on
as it is, for the codec to name.
"""

from collections.abc import Callable

from frontier.campaign.storage.codec import Json

Filler = Callable[[Json], Json]


def each(convert: Filler) -> Filler:
    """Make a function that converts every object in a list."""

    def converted(items: Json) -> Json:
        if not isinstance(items, list):
            return items
        return [convert(item) if isinstance(item, dict) else item for item in items]

    return converted


def _filler(defaults: dict[str, Json], **parts: Filler) -> Filler:
    """Make a function that fills in an object's defaults, and then those of its `parts`."""

    def filled(data: Json) -> Json:
        if not isinstance(data, dict):
            return data
        data = defaults | data
        return data | {name: fill(data[name]) for name, fill in parts.items() if name in data}

    return filled


# fmt: off
_STAND_IN = {
    "id": "character", "name": "Character", "species": "human",
    "abilities": {
        "strength": 45, "stamina": 45, "dexterity": 45, "reaction": 45,
        "intuition": 45, "logic": 45, "personality": 45, "leadership": 45,
    },
    "psa": "military", "skills": {}, "target_shooting": {}, "hand": "right", "size": "medium",
    "arms": 2, "legs": 2, "gift": 0, "attack_score": 50, "level": 1, "body": "standard",
    "natural_damage": "2d10", "speed": 60, "weapons": [], "suit": None, "suit_wear": 0,
    "screen": None, "pack": "beltpack", "power": 50, "implant": False, "gas_mask": False,
    "battery": False, "credits": 0, "xp": 0, "notes": "", "hurt": 0, "sick": 0, "wounds": [],
    "conditions": [], "streaks": [], "death": None,
}
_SETTING = {"mode": None, "seu": None, "shots": 1, "grenade": "frag-grenade"}
_SITUATION: dict[str, Json] = {
    "range": None, "movement": "still", "circumstances": [], "other": 0, "final_chance": None,
}
_CHARGE = {"grams": 50, "potent": False, "thrown": False}

_actor = _filler({"id": None, "stand_in": _STAND_IN})
_marks = each(_filler({"who": {}, "cover": "none", "movement": "walking", "metres": 1}, who=_actor))
_attack = _filler(
    {
        "attacker": {}, "weapon": "laser-pistol", "targets": [{}],
        "setting": _SETTING | {"seu": 3}, "situation": _SITUATION,
    },
    attacker=_actor, targets=_marks,
)
_check = _filler(
    {
        "who": {}, "test": "reaction", "opposing": 1, "circumstances": [], "modifier": 0,
        "final_chance": None, "subject": "", "other": None, "charge": _CHARGE, "battery": 1,
    },
    who=_actor,
)
_combatant = _filler(
    {
        "side": 0, "stamina_at_start": 0, "acted": None, "cover": "none", "movement": "walking",
        "plan": None,
    },
    plan=_filler({"setting": _SETTING, "situation": _SITUATION, "targets": []}),
)
# fmt: on

_RECORDS = {
    "combatant": _combatant,
    "encounter": _filler({}, opponents=each(_filler({}, place=_combatant))),
}
_ORDERS = {
    "attack": _attack,
    "blast": _filler({"charge": _CHARGE, "targets": [{}]}, targets=_marks),
    "check": _check,
    "treatment": _filler({}, check=_check),
}

whole_comparison = _filler({}, attack=_attack)


def whole_records(records: Json) -> Json:
    if not isinstance(records, dict):
        return records
    fillers = {key: _RECORDS.get(key.partition("/")[0]) for key in records}
    return records | {key: fill(records[key]) for key, fill in fillers.items() if fill}


def whole_order(kind: Json, order: Json) -> Json:
    return _ORDERS[kind](order) if isinstance(kind, str) and kind in _ORDERS else order
