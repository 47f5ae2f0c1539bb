"""The step from format 1 to format 2. It works on plain data, which nothing has checked yet."""

from contextlib import suppress

from frontier.campaign.storage.codec import Json
from frontier.campaign.storage.format_1 import each, whole_comparison, whole_order, whole_records


def to_format_2(data: dict[str, Json]) -> dict[str, Json]:
    """Fill in what was left out, and reshape the journal, the roll and any undo steps."""
    data = data | {"journal": each(_entry)(data["journal"])}
    for field, whole in (("records", whole_records), ("comparison", whole_comparison)):
        if field in data:
            data[field] = whole(data[field])
    if "undo" in data:
        data["undo"] = {n: _step(step, data["journal"]) for n, step in data["undo"].items()}
    if isinstance(pending := data["pending"], dict):
        data["pending"] = _attempt(pending)
        if pending.get("reopened") is True and (
            first := data.get("undo", {}).get(data.get("done"))
        ):
            _restore(data, first)
    return data


def _entry(entry: dict[str, Json]) -> dict[str, Json]:
    """Close an entry to the players, since it doesn't say whose numbers are in its words."""
    throws = {"throws": each(_throw)(entry["throws"])} if "throws" in entry else {}
    return entry | throws | {"referee_only": True}


def _throw(throw: dict[str, Json]) -> dict[str, Json]:
    with suppress(LookupError, TypeError, AttributeError):
        if lines := throw["chance"]:
            return throw | {"against": sum(n["value"] for n in lines if n.get("counts", True))}
    return throw


def _attempt(pending: dict[str, Json]) -> dict[str, Json]:
    kept = {name: value for name, value in pending.items() if name not in ("order", "reopened")}
    command = whole_order(pending.get("kind"), pending.get("order"))
    return kept | {"command": command, "again": False, "before": {}}


def _step(step: Json, journal: list[Json]) -> Json:
    """Give an undo step its own copy of its entry. One that is damaged is dropped."""
    with suppress(LookupError, TypeError, AttributeError):
        attempt = step["action"] and _attempt(step["action"])
        facts = {
            "number": step["entry"],
            "kind": attempt["kind"] if attempt else "",
            "subjects": list(step["after"]),
        }
        entry = {"title": step["title"], "referee_only": True}
        with suppress(IndexError):
            if journal[step["entry"]].get("title") == step["title"]:
                entry = journal[step["entry"]]
        before, after = (whole_records(step[side] | {}) for side in ("before", "after"))
        return {"entry": entry | facts, "before": before, "after": after, "attempt": attempt}
    return None


def _restore(data: dict[str, Json], first: dict[str, Json]) -> None:
    """Put back the first result of a roll that is being changed, which format 1 had undone."""
    records = data["records"] | first["after"]
    data["records"] = {key: record for key, record in records.items() if record is not None}
    data["pending"] |= {"again": True, "before": first["before"]}
    data["done"] += 1
