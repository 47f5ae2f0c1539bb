"""What a hit costs, and the defender's decision to spend shield and integrity levels."""

from dataclasses import dataclass, replace

from frontier.engine import Ask, RollPurpose, counted
from frontier.zones.fighters import Fighter, Kind
from frontier.zones.fill_ins import FillIns
from frontier.zones.weapons import Tier

SPEND = "spend"


@dataclass(frozen=True, slots=True)
class Spend:
    """One way to meet a hit: the health levels `lost`, and those it `saves` over spending none.

    `left` is the health levels that the defender would have afterwards.
    """

    shield: int
    integrity: int
    lost: int
    saves: int
    scraps: bool
    left: int

    @property
    def id(self) -> str:
        return f"shield-{self.shield}-integrity-{self.integrity}"

    @property
    def label(self) -> str:
        spent = [f"{self.shield} shield"] * bool(self.shield)
        spent += [f"{self.integrity} integrity"] * bool(self.integrity)
        return f"Spend {' and '.join(spent) or 'nothing'}"


def levels_lost(fighter: Fighter, damage: int, rules: FillIns, *, boost: int = 0) -> int:
    """The health levels that damage costs: one for each whole Muscles that gets through."""
    return min(fighter.health(rules), _through(fighter, damage, boost) // fighter.soak)


def _through(fighter: Fighter, damage: int, boost: int) -> int:
    return max(0, damage - fighter.armour - boost)


def _boost(shield: int, integrity: int, rules: FillIns) -> int:
    return shield * rules.shield_worth + integrity * rules.integrity_worth


def spends(fighter: Fighter, damage: int, rules: FillIns, *, bypasses: bool = False) -> list[Spend]:
    """Every spend, the suggested one first: the cheapest that saves the most.

    Shield levels are the cheaper kind, since they come back, and scrap is the dearest of all.
    """
    unaided, health = levels_lost(fighter, damage, rules), fighter.health(rules)
    found = []
    for shield in range(1 + (0 if bypasses else fighter.shield_left)):
        for integrity in range(1 + fighter.integrity_left):
            lost = levels_lost(fighter, damage, rules, boost=_boost(shield, integrity, rules))
            scraps = 0 < integrity == fighter.integrity_left
            found.append(Spend(shield, integrity, lost, unaided - lost, scraps, health - lost))
    return sorted(found, key=lambda s: (s.lost, s.scraps, s.shield + s.integrity, s.integrity))


def take_hit(
    ask: Ask, fighter: Fighter, damage: int, tier: Tier, rules: FillIns, *, blow: str
) -> tuple[Fighter, list[str]]:
    """Take a hit: the fighter afterwards, and the news. Nobody is asked if no spend helps."""
    options = spends(fighter, damage, rules, bypasses=tier.bypasses)
    spend = options[0]
    if spend.saves and not fighter.decides:
        spend = ask.choose(
            RollPurpose(SPEND, f"{blow}, {damage} damage", "F6"), options, who=fighter
        )
    hurt = replace(
        fighter,
        lost=fighter.lost + spend.lost,
        shield_spent=fighter.shield_spent + spend.shield,
        integrity_lost=fighter.integrity_lost + spend.integrity,
        hit=fighter.hit or damage > 0,
    )
    stopped = [f"armour stops {min(damage, fighter.armour)}"] * bool(fighter.armour)
    if spend.saves or spend.shield or spend.integrity:
        stopped.append(spend.label.replace("Spend", "spends"))
    through = _through(fighter, damage, _boost(spend.shield, spend.integrity, rules))
    news = [
        ", ".join([f"Takes {damage} damage", *stopped]),
        *[f"{through} gets through, against Muscles {fighter.soak}"] * bool(through),
        loss(hurt, spend.lost, rules),
    ]
    hurt, effects = _afflict(hurt, tier, rules)
    scrapped = ["The armour is scrap"] * (hurt.scrap and not fighter.scrap)
    return hurt, [*news, *effects, *scrapped]


def loss(fighter: Fighter, levels: int, rules: FillIns) -> str:
    """Levels just lost, in words."""
    gang, left = fighter.kind is Kind.GANG, fighter.health(rules)
    what = "member" if gang else "health level"
    if not levels:
        return f"Loses no {what}"
    rest = f"{left} left" if left else "wiped out" if gang else "out of action"
    return f"Loses {counted(levels, what)}: {rest}"


def _afflict(fighter: Fighter, tier: Tier, rules: FillIns) -> tuple[Fighter, list[str]]:
    """Apply a tier's effects, after the damage."""
    news = [tier.text[0].upper() + tier.text[1:]] if tier.text else []
    if corroded := min(tier.corrodes, fighter.integrity_left):
        fighter = replace(fighter, integrity_lost=fighter.integrity_lost + corroded)
        news.append(f"The armour corrodes by {counted(corroded, 'level')}")
    melted = min(rules.dissolve_costs, fighter.soak - rules.dissolve_floor)
    if tier.dissolves and melted > 0:
        fighter = replace(fighter, dissolved=fighter.dissolved + melted)
        news.append(f"Bones dissolve: Muscles {fighter.soak} until treated")
    if not fighter.health(rules):
        return fighter.fallen(), news
    if tier.stuns:
        fighter = replace(fighter, stunned=max(fighter.stunned, tier.stuns))
        news.append(f"Stunned for {counted(tier.stuns, 'round')}")
    if tier.burns:
        fighter = replace(fighter, burning=True)
        news.append("On fire, until an action is spent on it")
    return fighter, news
