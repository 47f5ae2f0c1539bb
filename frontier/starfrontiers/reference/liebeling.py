"""Liebeling's clauses."""

from frontier.engine.reference import Grid
from frontier.starfrontiers import sources
from frontier.starfrontiers.liebeling.prostheses import PARABATTERY_CREDITS
from frontier.starfrontiers.liebeling.target_shooting import target_shooting_cost
from frontier.starfrontiers.people.wounds import Prosthesis
from frontier.starfrontiers.reference.grids import NOTHING
from frontier.starfrontiers.reference.section import Section
from frontier.starfrontiers.skills import MAX_LEVEL, Area
from frontier.starfrontiers.tables.liebeling import HIT_LOCATIONS

_entry = Section("Liebeling: hit locations and lasting wounds", sources.LIEBELING).entry

_PROSTHESES = Grid.of(
    ("Prosthesis", "Drawback", "Battery", "Cr"),
    (
        (p.label, p.detail or NOTHING, "Yes" if p.needs_battery else "No", f"{p.price:,}")
        for p in Prosthesis
    ),
)
_TARGET_SHOOTING_XP = Grid.of(
    ("Level", "XP, Military", "XP, others"),
    (
        (
            str(level),
            str(target_shooting_cost(level, psa=Area.MILITARY)),
            str(target_shooting_cost(level, psa=Area.BIOSOCIAL)),
        )
        for level in range(1, MAX_LEVEL + 1)
    ),
)

ENTRIES = (
    _entry(
        "L1",
        "When a hit is critical",
        """Any attack that rolls 01–05 is a critical hit, provided its chance was at least 1. With
        a lower chance it only hits.""",
        ruling="It holds for shots, throws and blows.",
    ),
    _entry(
        "L2",
        "Weapons that never wound",
        """Needlers and the electrostunner score no criticals. Of the grenades, only the frag
        does.""",
        ruling="Nor does a weapon that is set to stun, or can do nothing else.",
    ),
    _entry(
        "L3",
        "Frag grenade criticals",
        "Of everyone in the blast, only the one closest to the grenade takes the critical.",
        ruling="The referee says who that is.",
    ),
    _entry(
        "L4",
        "Several targets",
        "When one critical strikes several characters, roll a location for each.",
        ruling="This is what a critical burst does.",
    ),
    _entry(
        "L5",
        "Cover and impossible locations",
        """A part that is out of sight behind cover can't be hit. The referee decides where the
        hit goes, and if unsure leaves no lasting wound.""",
        ruling="""The app asks whenever the target is in cover. It also asks about a Dralasite's
        lung, and about the neck or lung of a robot, since they have none.""",
    ),
    _entry(
        "L6",
        "Damage and defences",
        """Roll the usual damage before the location: a critical adds none. A screen works as
        ever against that damage, yet the wound gets through.""",
        ruling="""The same goes for a suit. Where a wound depends on the size of the hit, count
        only the Stamina that this hit took once defences had done their work.""",
    ),
    _entry(
        "L7",
        "Staying conscious",
        """Whoever takes a critical must pass a check of current Stamina, or be knocked out for
        d100 turns. On 01–02 to hit they are out already, so skip it.""",
        ruling="""Use the Stamina that remains after the damage, ignoring what the wound itself
        takes. As in any check, 01–05 passes and 96–00 fails. Robots and the dead don't check. A
        corpse still gets a location, in case it is revived.""",
    ),
    _entry(
        "L8",
        "Large animals",
        "If an animal has over 100 Stamina, only 00 fails its check to stay conscious.",
        ruling="""It needs over 100 left once the damage is taken. A hit to the head, or 01–02 to
        hit, fells it like anyone else.""",
    ),
    _entry(
        "L9",
        "Hit location",
        "Roll d100 to see where a critical hit lands.",
        table=HIT_LOCATIONS,
    ),
    _entry(
        "L10",
        "Arm wound",
        """The arm is useless for 2d10 days. When the one hit cost over half of full Stamina,
        there is an even chance that it never recovers.""",
        ruling="""The app lets you use the arm, with a warning. Someone who has to change hands
        takes the wrong-hand penalty, which a Vrusk never does.""",
    ),
    _entry(
        "L11",
        "Leg wound",
        """The target is slowed for 2d10 days. A Human or Yazirian loses half its speed, a Vrusk a
        quarter, and a Dralasite one leg's share. As with an arm, a hit of over half of full
        Stamina has an even chance of lasting for good.""",
        ruling="""Every other creature loses half. Each hurt leg takes its share, and the speed
        that is left rounds down. Two wounds on the same side count as one leg, except on a Vrusk
        or a Dralasite.""",
    ),
    _entry(
        "L12",
        "A Dralasite's limbs",
        "A Dralasite is rid of a limb's wound once it has drawn that limb in and grown another.",
        ruling="""That always takes 10 minutes, the rulebook's time for it, however heavy the hit.
        No days are rolled, and no limb is lost for good.""",
    ),
    _entry(
        "L13",
        "Eye wound",
        "One eye never sees again. All attacks, near or far, are at −10.",
        ruling="""A second lost eye makes it −20, and the character is shown as blind. What else
        that means is up to the referee.""",
    ),
    _entry(
        "L14",
        "Head wound",
        "The target is knocked out without a check, and loses 1d10 Intuition and Logic for good.",
        ruling="Roll one die and take it off each of the two scores, down to 1 at worst.",
    ),
    _entry(
        "L15",
        "Neck wound",
        """A hit that cost over a third of full Stamina opens an artery. The target loses 1d5
        Stamina each turn until a medic gives first aid.""",
        ruling="The loss comes as each turn ends, starting with the turn of the hit.",
    ),
    _entry(
        "L16",
        "Lung wound",
        """The target loses 1d10 Stamina for good. After a hit of over 15 there is also a 30%
        chance that the lung fails and kills in d100 turns. To live, the patient must not
        move before surgery.""",
        ruling="""The countdown waits while the patient lies still, and major surgery stops it. A
        character who is knocked out isn't lying still until marked so. Even a light hit costs the
        1d10. It comes off full Stamina, which stays at 1 or more; current Stamina drops only if
        it would be above the new full score.""",
    ),
    _entry(
        "L17",
        "Killed outright",
        """The target dies on the spot. Such a death, like one from a failed lung, is final unless
        a medic starts a freeze field straight away.""",
        ruling="""A staydose is no help. Since a field needs 5 turns to start, we allow the
        rulebook's usual 20 turns, so it must be started by turn 15. Bringing the patient back
        needs major surgery, however much Stamina is left.""",
    ),
    _entry(
        "L18",
        "Surgery on wounds",
        "If major surgery succeeds, it cures whatever a critical did, short of the permanent.",
    ),
    _entry(
        "L19",
        "Artificial arm",
        "It stands in for a lost arm, at a cost of 10% to the wearer's skill.",
        ruling="Attacks and skill checks are at −10. Two such arms are no worse than one.",
    ),
    _entry(
        "L20",
        "Artificial leg",
        "It stands in for a lost leg, and the wearer covers 2 m less each turn.",
        ruling="That applies at a walk and at a run.",
    ),
    _entry(
        "L21",
        "Steel corset",
        "It gives back the Stamina that a lung wound took, but is stiff: Reaction Speed drops 10%.",
        ruling="""We take that as 10 points, not a tenth of the score. One corset serves all the
        lung wounds that the wearer has when it is fitted.""",
    ),
    _entry(
        "L22",
        "Silver skull plate",
        "It gives back the Intuition and Logic that a head wound took.",
        ruling="One plate serves all the head wounds that the wearer has when it is fitted.",
    ),
    _entry(
        "L23",
        "Robotic eye",
        """It restores sight, and a dearer model sees infrared. One operation in 200 goes wrong:
        the eye works, but 1d10 Intuition and Logic are gone, and a skull plate won't bring them
        back.""",
        ruling="To roll it, read three d10 as a number up to 1,000. The surgeon slips on 1 to 5.",
    ),
    _entry(
        "L24",
        "Prostheses: prices and power",
        f"""Each price covers the part and the hospital's work. Limbs and eyes run on a type 1
        parabattery, at {PARABATTERY_CREDITS} Cr.""",
        ruling="""Without power, the old wound counts again. One battery runs every
        prosthesis, and doesn't add to the wearer's load. An artificial limb does away with any
        other wound to the limb that it replaces.""",
        grid=_PROSTHESES,
    ),
    _entry(
        "L25",
        "Training with a prosthesis",
        "With practice, the wearer can be rid of a prosthesis's drawback.",
        ruling="The article names no cost, so the referee marks it as trained when it is earned.",
    ),
    _entry(
        "L26",
        "Target Shooting",
        """A sniper's skill, for ranged weapons that aren't thrown. Once a shot has hit, lower the
        roll by 10 for each level, to 01 at the least, and see if it is now critical. At level 1
        and a chance of 55, a 13 reads 03. A 65 is still a miss.""",
        ruling="""It has six levels; we take the “11” of the article's example for a 1. Grenade
        launchers gain nothing from it. A roll lowered to 01–02 also knocks out, unless you switch
        that off in Settings.""",
    ),
    _entry(
        "L27",
        "Learning Target Shooting",
        """Only someone at level 6 with the weapon can take it up. Each level costs twice the XP
        of a weapon skill's.""",
        ruling="Each weapon skill has its own Target Shooting level.",
        grid=_TARGET_SHOOTING_XP,
    ),
)
