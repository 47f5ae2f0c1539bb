"""The Frontier on the Rules screen: what the designer wrote, beside what we filled in."""

from collections.abc import Iterable

from frontier.engine import counted, signed
from frontier.engine.reference import Article, Grid
from frontier.zones.fill_ins import FillIns
from frontier.zones.weapons import Weapon

SECTION = "The Frontier: a different game"
SOURCE = "The designer's post about The Frontier's health, damage and battles"


def entries(rules: FillIns, weapons: Iterable[Weapon]) -> tuple[Article, ...]:
    tiers = Grid.of(
        ("Weapon", "Range", "From each score"),
        (
            (
                weapon.name,
                str(weapon.range or "melee"),
                "; ".join(f"{tier.score}: {tier.label}" for tier in weapon.tiers),
            )
            for weapon in weapons
        ),
    )
    about = Article(
        "the-frontier",
        SECTION,
        "What The Frontier is",
        SOURCE,
        "A science-fiction game that shares nothing with Star Frontiers but part of its name. "
        "Fighters have a few health levels in place of hit points, one roll both hits and sets "
        "the damage, crowds fight as single gangs, and a battle is fought across linked zones.",
        "It is known from one post, which gives the shape and few numbers. We filled in the rest "
        "to make it playable on the Battle screen. Each such number can be changed, in Settings "
        "or on the fighter, the weapon or the zone.",
    )
    return (
        about,
        *(
            Article(
                f"F{number}",
                SECTION,
                title,
                SOURCE,
                text,
                ours,
                grid=tiers if number == 8 else None,
            )
            for number, (title, text, ours) in enumerate(_clauses(rules), start=1)
        ),
    )


def _clauses(r: FillIns) -> list[tuple[str, str, str]]:
    """List the clauses from F1 on, each with its title, what the post says, and our fill-in."""

    def levels(number: int) -> str:
        return counted(number, "health level")

    return [
        (
            "Health levels",
            "A fighter has one health level for every 10 points of Guts.",
            f"Guts divided by {r.guts_per_level}, rounded down, and at least {r.fewest_levels}.",
        ),
        (
            "Muscles soak damage",
            "In each attack, a level takes as much damage as the fighter has Muscles before it "
            "goes. With Muscles 65, a hit of 150 costs two levels.",
            "Damage equal to Muscles costs a level. What is left over is forgotten.",
        ),
        (
            "Out of action",
            "With no levels left a fighter is out, but friends who win may still save them.",
            f"When the battle ends, the winners' fallen come back with {levels(r.saved_with)}.",
        ),
        ("Armour", "Armour takes its resistance off every attack.", ""),
        (
            "Integrity levels",
            "The wearer may give up the armour's integrity levels for more protection, and has "
            "them repaired later. Armour with none left is scrap.",
            f"Each level stops {r.integrity_worth} more of one attack, and is chosen after seeing "
            "the damage. Scrap protects from nothing and can't be repaired.",
        ),
        (
            "Energy shields",
            "A shield stops nothing by itself. Its power levels are spent at will for protection.",
            f"Each level stops {r.shield_worth}, and is chosen together with integrity. The app "
            "suggests the cheapest spend that saves the most health levels.",
        ),
        (
            "Shields recover",
            "Spent shield levels come back slowly while the fighter takes no damage.",
            f"{r.shield_recovery} at the end of each round without damage. Damage that was soaked "
            "counts, as do fire and hazards. All come back after the battle.",
        ),
        (
            "Weapons and tiers",
            "A weapon is a small table, read with the score on the attack dice. In the example, "
            "scores from 0, 20, 40, 60 and 80 do 50, 100, 150, 200 and 250 damage.",
            f"The chance is skill plus modifiers, held between {r.lowest_chance} and "
            f"{r.highest_chance}. A d100 at or under it hits, and that roll is the score. We call "
            "the example a rifle; its range and the other weapons are ours.",
        ),
        (
            "Criticals",
            "There are criticals, double and triple criticals, and one kind beyond those.",
            "A hit on a double (11, 22 and so on) is critical. Roll again: each further double, "
            f"00 too, raises it a step, to at most {r.critical_steps}. Each step adds "
            f"{r.critical_gain} to the multiplier on the damage.",
        ),
        (
            "Stun",
            "A tier may stun; the post's case is for 1 round.",
            "The fighter loses that many turns, starting with the next they would take.",
        ),
        (
            "On fire",
            "A tier may set the target on fire.",
            f"It costs {levels(r.burning_costs)} at the end of each round, until the fighter "
            "spends an action to put it out.",
        ),
        (
            "Corrosion",
            "A tier may corrode armour.",
            "The armour loses that many integrity levels, after the hit.",
        ),
        (
            "Bypassing shields",
            "A tier may get past shields.",
            "No shield level can be spent on that hit.",
        ),
        (
            "Dissolved bones",
            "A tier may dissolve bones, or do other things of the kind.",
            f"Muscles fall by {r.dissolve_costs}, but not below {r.dissolve_floor}, until treated "
            "after the battle. A tier can also carry any words you like.",
        ),
        (
            "Zones",
            "There is no battle map: only linked areas, each with a relative size and qualities.",
            "Size, from 1 to 3, is the moves it takes to leave a zone. Crossing an obstacle takes "
            "the action too. Range is counted in links, and melee is 0. An attack needs a shortest "
            "way with no link on it that blocks sight. "
            f"A shot from another zone takes {signed(r.cover)} into cover and "
            f"{signed(r.high_ground)} from high ground. Any attack into the dark takes "
            f"{signed(r.dark)}. A hazard costs {levels(r.hazard_costs)} at each round's end.",
        ),
        (
            "Turns and rounds",
            "The post says nothing about turns.",
            "Sides alternate, one fighter or gang at a time, heroes first. A turn is one move and "
            "one action, in either order.",
        ),
        (
            "Gangs",
            "Numerous enemies form gangs, each of which acts as a single character.",
            "A gang makes one roll a turn, whatever its size. A tier's effects fall on all of it.",
        ),
        (
            "Gangs weaken",
            "Damage kills a gang's members, and it grows weaker.",
            "Each member is one health level, so a big hit kills several. The gang has "
            f"{signed(r.gang_step)} for each member after the first, to at most "
            f"{signed(r.gang_most)}.",
        ),
        (
            "Supporting a boss",
            "A gang may support a boss.",
            "In place of its attack, it adds its size bonus to the next attack of a boss in the "
            "same zone or a linked one. Several gangs add up, but each counts once toward an "
            "attack, however many turns it gives.",
        ),
        (
            "Protecting a boss",
            "A gang may protect a boss.",
            "In place of its attack: until its next turn, hits on the boss in its zone fall on it.",
        ),
    ]
