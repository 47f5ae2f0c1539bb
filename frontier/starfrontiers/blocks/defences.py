"""Reading a creature's Special Defense. What holds only at times is left to the referee."""

import re

from frontier.engine import fold
from frontier.starfrontiers.blocks.draft import Findings
from frontier.starfrontiers.blocks.grouping import LabelledValue
from frontier.starfrontiers.blocks.tidying import one_line
from frontier.starfrontiers.people.creatures import Threat

_THREATS = {
    Threat.LASER: "lasers?(?: fire| beams?)?",
    Threat.NEEDLE: "needlers?|needles?",
    Threat.ELECTRIC: "electric(?:al|ity)?(?: shocks?)?|shocks?",
    Threat.SONIC: "sonics?",
    Threat.BLAST: "explosi(?:ve|on)s?|blasts?",
    Threat.FIRE: "fire|heat|flames?",
    Threat.ACID: "acids?",
    Threat.BEAM: "beams?",
    Threat.GYROJET: "gyrojets?",
    Threat.PROJECTILE: "projectiles?|bullets?",
    Threat.IMPACT: "impacts?|inertia",
    Threat.THROWN: "thrown",
    Threat.MELEE: "melee",
    Threat.STUN: "stun(?:s|ning|ners?)?|doze(?: gas| grenades?)?",
    Threat.POISON: "poisons?|toxins?|venoms?",
}
_THREAT = rf"(?:all |any )?(?:{'|'.join(_THREATS.values())})(?: weapons?| attacks?| damage)?\b"
_LIST = rf"{_THREAT}(?:(?:,? (?:and|or|&) |, | ?/ ?){_THREAT}){{0,15}}"
_HALF = r"(?:only )?(?:one[- ])?(?:half|1[/\u2044]2)(?: normal)?(?: damage| dmg)?"
_DOES = r"(?:do|does|cause|causes|inflict|inflicts|deal|deals|have|has)"
_IMMUNE = (
    r"(?:immune|immunity|impervious|invulnerable)(?: to)?|ignores?|no damage from"
    r"|(?:unaffected|unharmed|not affected|(?:cannot|can't) be (?:hurt|harmed)) by"
)
_STATEMENT = re.compile(
    rf"\b(?:(?P<immune>{_IMMUNE}) (?P<these>{_LIST})"
    rf"|(?:{_HALF} (?:from|by|against|vs\.?)|halves(?: damage from)?) (?P<those>{_LIST})"
    rf"|(?P<subject>{_LIST}) (?:{_DOES} (?:(?P<nothing>no (?:damage|effect))|{_HALF})"
    r"|(?:is |are )?halved)(?: (?:on|to) (?:it|them))?"
    r"|(?P<cover>soft|hard) cover)"
)
_CLAIM = re.compile(r"immun|ignores|impervious|half|halve|1[/\u2044]2|cover\b|no (?:damage|effect)")
_HEDGE = re.compile(
    r"\b(?:if|when|while|unless|except|until|during|not|never|no longer|may|partly|partially"
    r"|nearly|almost|resistant|chance|in|under)\b|%"
)
_ENDS = re.compile(r" ?(?:$|[,(]|and |but |due to |because |from its )")


def read_defences(draft: Findings, fields: list[LabelledValue]) -> None:
    found: dict[str, list[Threat]] = {"immune": [], "half": []}
    words: dict[str, list[str]] = {"immune": [], "half": []}
    sentences = (s for field in fields for s in re.split(r";|(?<!vs)\.", one_line(field.value)))
    for sentence in filter(None, map(str.strip, sentences)):
        text = fold(sentence)
        statements = list(_STATEMENT.finditer(text))
        unread = []
        for at, each in enumerate(statements):
            before = text[statements[at - 1].end() if at else 0 : each.start()]
            after = text[
                each.end() : statements[at + 1].start() if each != statements[-1] else None
            ]
            near = re.match(r",? ?(?:but )?(?:only|except|unless|if|when|while)\b|[^,]*", after)
            hedged = _HEDGE.search(before) or (near and re.search("only", near[0]))
            if hedged or (near and _HEDGE.search(near[0])) or not _ENDS.match(after):
                unread.append(each[0])
            elif each["cover"]:
                draft.take("natural_defences.cover", each["cover"], sentence)
            else:
                kind = "immune" if each["immune"] or each["nothing"] else "half"
                found[kind] += _threats(each["these"] or each["those"] or each["subject"])
                words[kind].append(sentence)
        if unread or _CLAIM.search(_STATEMENT.sub("", text)):
            draft.unclear(
                "A defence", sentence if len(statements) < 2 else (unread or [sentence])[0]
            )
    for kind, threats in found.items():
        if threats:
            source = "; ".join(dict.fromkeys(words[kind]))
            draft.take(f"natural_defences.{kind}", ",".join(threats), source)


def _threats(listed: str) -> list[Threat]:
    items = [re.sub("^(?:all|any) ", "", item) for item in re.findall(_THREAT, listed)]
    return [next(t for t, words in _THREATS.items() if re.match(words, item)) for item in items]
