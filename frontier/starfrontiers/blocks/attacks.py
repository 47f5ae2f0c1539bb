"""Reading a creature's attacks from its Attack, Damage and Special Attack."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from frontier.engine import fold
from frontier.engine.text import quoted
from frontier.starfrontiers.blocks.draft import Findings
from frontier.starfrontiers.blocks.grouping import LabelledValue
from frontier.starfrontiers.blocks.names import COUNT, COUNTS
from frontier.starfrontiers.blocks.scores import DICE, read_scores
from frontier.starfrontiers.blocks.tidying import one_line, split_outside_brackets
from frontier.starfrontiers.gear.ailments import AilmentKind

MOST_ATTACKS = 20

_AILMENT = re.compile(r"(?<![a-z0-9])(?:s ?|-)[0-9]{1,3} ?/ ?[td] ?[0-9]{1,3}!?")
_RANGES = re.compile(
    r"(?:ranges?:? )?((?:(?:[0-9]{1,4}|-{1,2}) ?/ ?){4}(?:[0-9]{1,4}|-{1,2}))(?: ?m\b)?"
)
_METRES = r"([0-9]{1,3}) ?(?:m|meters?|metres?)\b"
_RANGE = re.compile(rf"range:? (?:of |is )?{_METRES}|{_METRES} range")
_REACH = re.compile(rf"reach(?:es)?:? (?:of |up to )?{_METRES}|{_METRES} reach")
_CHANCE = re.compile(r"\b(?:rw|att|attack):? ([0-9]{2,3})\b%?|([0-9]{1,3})%? to hit")
_RATE = re.compile(
    rf"\b({COUNT}) (?:attacks|times)(?: ?/ ?| (?:per|a|each) )(?:turn|round)|\(({COUNT}) attacks\)"
    r"|\b(twice) (?:per|a|each) (?:turn|round)|(?:(?<=[a-z)] )|\()x ?([2-9])\b"
    r"|^([2-9]) ?x ?|^([2-9]) (?=[a-z]{3,}s\b.*[0-9]d[0-9])"
)
_DAMAGE = re.compile(rf"(?<![a-z0-9])({DICE})(?![0-9])( ?(?:-|to) ?{DICE})?")
_POINTS = re.compile(r"([0-9]{1,3})(?: ?- ?([0-9]{1,3}))?(?=$|\.$| (?![0-9x]|m\b|meter|turn))")
_FILLER = re.compile(r"\b(?:points?|pts|damage|dmg|each|per|of|for|by|with|from|does|its|an?)\b")
_CONDITION = re.compile(r"\b(?:if|when|while|unless|after|only|once|not|no|every)\b|% chance")
_DELIVERY = re.compile(r"dart|spit|spray|sting|spine|quill|breath|cloud|spore|barb|gas\b|touch")
_KINDS = {
    "laser": "laser",
    "electric": "electric|shock",
    "sonic": "sonic",
    "acid": "acid",
    "fire": r"\bfire\b|flame",
    "needle": "needler",
}


@dataclass
class _Attack:
    """An attack's name, and its other values as text with the words that they came from."""

    name: str
    words: str
    values: dict[str, tuple[object, str]] = field(default_factory=dict)

    def shares_word(self, text: str) -> bool:
        stems = (word.removesuffix("s") for word in self.name.split() if len(word) > 2)
        return any(re.search(rf"\b{re.escape(stem)}", text) for stem in stems if stem != "and")


def read_attacks(draft: Findings, fields: list[LabelledValue]) -> None:
    """Read the attacks. One that has only damage needs no name, and is the natural attack."""
    first = {each.keys[0]: each for each in reversed(fields)}
    attacks = _from_damage(draft, first["damage"]) if "damage" in first else []
    if "attack" in first:
        _add_chances(draft, attacks, first["attack"])
    if rate := first.get("rate"):
        if len(attacks) == 1 and re.fullmatch("[0-9]", rate.value):
            attacks[0].values["rate"] = (rate.value, rate.words)
        elif rate.value != "1":
            draft.unclear("The number of attacks", rate.words)
    for special in [each for each in fields if each.keys == ("special",)][:MOST_ATTACKS]:
        for clause in _clauses(special.value)[:MOST_ATTACKS]:
            _add_special(draft, attacks, clause, _plain(special.value))
    if len(attacks) == 1 and not attacks[0].name and list(attacks[0].values) == ["damage"]:
        draft.take("natural_damage", *attacks[0].values["damage"])
        return
    for at, attack in enumerate(attacks[:MOST_ATTACKS]):
        name = attack.name[:80].capitalize() or (f"Attack {at + 1}" if attacks[1:] else "Attack")
        draft.take(f"attacks.{at}.name", name, attack.words)
        for kind, pattern in _KINDS.items():
            if re.search(pattern, attack.name):
                attack.values.setdefault("damage_type", (kind, attack.words))
        for key, (typed, words) in attack.values.items():
            draft.take(f"attacks.{at}.{key}", typed, words, owner=name)


def _plain(text: str) -> str:
    return fold(one_line(text)).replace("×", "x")


def _name(text: str) -> str:
    """Keep the first few words that could name an attack."""
    for part in re.split(r"[():;+]| - |\b(?:plus|if|when|at|to|that|which|per turn)\b", text):
        if words := re.findall(r"(?<!\w)[^\W\d][-\w']+,?|&", _FILLER.sub(" ", part)):
            return " ".join(words[:4]).strip(",& ").removesuffix(" and").removesuffix(" or")
    return ""


def _details(text: str, words: str) -> tuple[dict[str, tuple[object, str]], str]:
    """Take out of a phrase what it says of poison, range, chance and rate, and give the rest."""
    values: dict[str, tuple[object, str]] = {}
    for key, pattern in (
        ("ailment", _AILMENT), ("ranges", _RANGES), ("range", _RANGE), ("reach", _REACH),
        ("rate", _RATE), ("chance", _CHANCE),
    ):  # fmt: skip
        if found := pattern.search(text):
            value = found[found.lastindex or 0]
            if key == "ailment" and re.search("poison|venom|toxi", text):
                value = f"poison {value}"
            if key == "range":
                values.setdefault("ranges", (f"{value}/-/-/-/-", words))
            else:
                values[key] = ({**COUNTS, "twice": 2}.get(value, value), words)
            text = f"{text[: found.start()]}; {text[found.end() :]}"
    return values, text.strip("; ")


def _damage_parts(text: str) -> Iterator[str]:
    """Split a damage into its attacks, whether each has its dice first or its name."""
    for part in split_outside_brackets(text, r"[,;]|\b(?:or|and)\b|\+(?=[a-z ]{4,30}[0-9]+d)"):
        if re.match(DICE, part):
            yield from split_outside_brackets(part, r"[/ ](?<![-+x] )(?<!to )(?=[0-9]+d[0-9])")
        else:
            yield from split_outside_brackets(part, r"(?<=[0-9)]) ?/ ?(?=[a-z]{3})")


def _from_damage(draft: Findings, damage: LabelledValue) -> list[_Attack]:
    attacks: list[_Attack] = []
    waiting = ""
    for part in _damage_parts(_plain(re.sub(r"\n(?=\w+:)", ";", damage.value))):
        values, rest = _details(part, damage.words)
        dice, points = _DAMAGE.search(rest), _POINTS.match(rest)
        if dice and re.match(r" ?(?:[x*/] ?[0-9]|[-+] ?[0-9]*d[0-9])", rest[dice.end() :]):
            draft.unclear("Damage", damage.words)
        elif found := dice or points:
            typed = found[1]
            if dice and len(_DAMAGE.findall(rest)) > 1:
                draft.doubt(f"Damage has more dice in {quoted(part)}. Only the first are taken.")
            if found[2] and dice:
                draft.doubt(f"Damage varies in {quoted(part)}. The least is taken.")
            elif found[2]:
                typed = f"1d{int(found[2]) - int(typed) + 1}{int(typed) - 1:+d}"
            name = _name(f"{waiting} {rest[: found.start()]}; {rest[found.end() :]}")
            name = "" if name in set(AilmentKind) else name
            attacks.append(_Attack(name, damage.words, {"damage": (typed, damage.words)} | values))
            waiting = ""
        elif attacks and values:
            attacks[-1].values |= values
        elif attacks and attacks[-1].name and re.fullmatch(r"[a-z]+\.?", part):
            attacks[-1].name += f" and {part.rstrip('.')}"
        elif values.keys() & {"ailment"}:
            attacks.append(_Attack(_name(rest), damage.words, values))
        elif not attacks:
            waiting = f"{part} and"
    return attacks


def _add_chances(draft: Findings, attacks: list[_Attack], chances: LabelledValue) -> None:
    """Read one Attack number for all, or one for each attack by its name or else its place."""
    values, text = _details(_plain(chances.value), chances.words)
    if len(attacks) == 1:
        attacks[0].values |= values
    parts = split_outside_brackets(text, r"[,;/]|\b(?:or|and)\b")
    found = [re.search(r"(?<![-+\w.])[0-9]{1,3}(?![-\w])", part) for part in parts]
    named = [(each[0], _name(each.string)) for each in found if each]
    if not named or (len(named) == 1 and text[0].isdigit()):
        read_scores(draft, chances)
        return
    draft.take("attack_score", named[0][0], chances.words)
    if len(named) == 1:
        return
    left, unmatched = list(attacks), []
    for chance, name in named:
        owners = [attack for attack in left if attack.shares_word(name)]
        for attack in owners[:1]:
            attack.values["chance"] = (chance, chances.words)
            left.remove(attack)
        unmatched += [] if owners else [(chance, name)]
    if len(left) == len(unmatched):
        for attack, (chance, name) in zip(left, unmatched, strict=True):
            attack.values["chance"] = (chance, chances.words)
            attack.name = attack.name or name
    elif unmatched:
        draft.doubt(f"Attack has numbers that match no damage, in {quoted(chances.words)}.")


def _clauses(text: str) -> list[str]:
    """Split a special attack into its parts, each with the figures that follow it."""
    clauses: list[str] = []
    for sentence in split_outside_brackets(one_line(text), r";|\.(?: |$)"):
        for at, part in enumerate(split_outside_brackets(sentence, ",")):
            figures = re.match(r"[-0-9]|s ?[0-9]|range|reach|rw\b|att\b|damage|poison", fold(part))
            if at and (figures or _CONDITION.search(fold(clauses[-1]))):
                clauses[-1] += f", {part}"
            else:
                clauses.append(part)
    return clauses


def _add_special(draft: Findings, attacks: list[_Attack], clause: str, whole: str) -> None:
    """Make a special attack one of its own, or add it to the attack that it goes with."""
    text = _plain(clause)
    values, rest = _details(text, clause)
    if not values:
        return
    dice = _DAMAGE.search(rest)
    if dice and re.match(r" ?(?:turn|round|hour|minute|day|meter|m\b|[x*])", rest[dice.end() :]):
        dice = None
    owners = [attack for attack in attacks if attack.shares_word(text)]
    apart = values.keys() & {"ranges", "chance"} or _DELIVERY.search(text)
    if apart and not owners and (dice or "ailment" in values):
        damage: dict[str, tuple[object, str]] = {"damage": (dice[1], clause)} if dice else {}
        attacks.append(_Attack(_name(_DAMAGE.sub(";", rest)), clause, damage | values))
        return
    if not (owners or apart or _DELIVERY.search(whole)):
        owners = [
            attack for attack in attacks if attack.words != clause and "damage" in attack.values
        ]
    if not attacks and "ailment" in values:
        attacks.append(_Attack("", clause, values))
    elif len(owners) == 1 and not _CONDITION.search(text):
        owners[0].values = values | owners[0].values
    else:
        draft.unclear("A special attack", clause)
