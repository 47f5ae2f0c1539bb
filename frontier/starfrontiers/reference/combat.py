"""The order of a turn, the chance to hit, and what a hit does."""

from frontier.starfrontiers.combat.chance import ranged_modifiers
from frontier.starfrontiers.combat.situation import (
    MELEE_CIRCUMSTANCES,
)
from frontier.starfrontiers.reference.grids import modifiers
from frontier.starfrontiers.reference.section import Section

_entry = Section("Fighting").entry

ENTRIES = (
    _entry(
        "initiative",
        "Turn order and initiative",
        """Each turn, each side rolls 1d10 and adds the initiative modifier of its quickest
        member; drawing from a holster is −3†. The losers declare first and move first, and then
        the winners move. The winners may fire on those who move, and so may any losers who held
        their ground. Then the winners attack, and the losers last. A side that is surprised, by
        failing an Intuition check, loses the initiative and can't attack that turn. On a tie, the
        Basic game lets the best Reaction Speed go first, but both sides fire before anyone
        falls.""",
        ruling="""Each side rolls 1d10 plus the modifier of its member with the highest Reaction
        Speed who is still up. A tie goes to the best single Reaction Speed, then to the side
        listed first, and damage lands at once. Surprise is an Intuition check by the side's best,
        or the referee's word; a surprised side goes last, and may only move or take cover in that
        turn. One combatant can be surprised alone, and then lends the side no modifier.
        The app never forbids acting out of order. Defending lasts through the next turn, or
        until that character attacks. A tangled character breaks free with 100 Strength, or over
        100 Stamina. Ending a fight clears only stances, pain, rage, jams and weapons broken for
        the fight.""",
    ),
    _entry(
        "to-hit",
        "To hit",
        """Roll d100 at or under the chance. A shot or a throw starts from half of Dexterity, and
        a blow from half of Strength or Dexterity, whichever is better; round up. Add 10 for each
        level in the weapon's skill, then the ranged or melee modifiers. Anyone may try, trained
        or not. Further shots, up to the weapon's rate, each get a roll at no penalty†.""",
        ruling="""Each shot meets the target as the one before has left it. The shooting stops
        once the target is dead, the weapon is empty or out of order, or the attacker is down.""",
    ),
    _entry(
        "ranged-modifiers",
        "Ranged modifiers",
        """Add all that apply. A telescopic sight makes the range count as one band closer. A
        vehicle is fast at over 150 m a turn. Careful aim limits you to one† shot.""",
        ruling="""Careful aim counts only for a single shot, made while still. A sight is no help
        to a throw. The machine gun is a heavy weapon, on which sources differ, and a robot
        takes no penalty for one.""",
        grid=modifiers(ranged_modifiers()),
    ),
    _entry(
        "melee-modifiers",
        "Melee modifiers",
        """A blow reaches 2 m. Add the weapon's own modifier, and all of these that apply. An
        armed fighter strikes once a turn. An unarmed one strikes twice, or if a Dralasite, once
        for every two limbs.""",
        ruling="""From behind and stunned don't add up. A target that is knocked out counts as
        stunned. The wrong hand costs as much in melee as it does at range.""",
        grid=modifiers(circumstance.line() for circumstance in MELEE_CIRCUMSTANCES),
    ),
    _entry(
        "damage",
        "Damage",
        """Roll the weapon's dice, and take what gets past the defences off Stamina. A bare hand
        does the punching score, plus 1 for each level of Martial Arts. Most melee weapons add the
        punching score to their dice.""",
    ),
    _entry(
        "knockouts",
        "Knockouts",
        """A hit on 01–02 knocks out for d100 turns. So does a fist or a blunt weapon that hits on
        10, 20, 30 and so on. Against the four player species, each level of Martial Arts adds one
        to the 01–02. A medic's stimdose brings the sleeper round.""",
        ruling="""The blunt weapons are the club, the nightstick and brass knuckles. With a burst,
        01–02 knocks out every target. With a grenade it strikes only one: the first target, or
        the nearest if the hit has a location. The turns of any knockout or stun are counted from
        the end of the turn in which it lands.""",
    ),
    _entry(
        "stun",
        "Stuns and anesthetic needles",
        """The target must pass a check of current Stamina, or be out for d100 turns. A stun does
        no damage, and an anti-shock implant cancels it. So does the screen that stops the
        weapon.""",
        ruling="""A needle's damage comes off before the check. A screen that can't pay for the
        whole hit lets a stun through.""",
    ),
    _entry(
        "bursts",
        "Bursts",
        """An automatic weapon may spend its turn on one burst of 10 rounds, at +20. One roll
        covers up to 5 targets who stand together within 10 m, and the penalties of each count
        against it. It does 5d10, and 1d10 more for each target after the first, split between
        them. A machine gun's burst is 20 rounds and starts at 10d10; fired standing, it loses the
        +20.""",
        ruling="""Damage that doesn't divide evenly is dropped. Of each kind of penalty, such as
        cover, only the worst among the targets counts.""",
    ),
    _entry(
        "lasers",
        "Lasers",
        """Before rolling, say how many SEU the shot uses. It does that many d10. The setting can
        be changed as any turn begins.""",
        ruling="""On a laser of your own, all of the damage per SEU is multiplied: 1d10+2 at 5 SEU
        is 5d10+10. Its extra damage is added once to each shot.""",
    ),
    _entry(
        "reloading",
        "Reloading",
        """A fresh clip takes one† turn, in which you may walk but not attack. A weapon that holds
        a single round therefore fires every other turn. Hooking a weapon up to a backpack takes 2
        turns.""",
        ruling="What is left in a clip is lost on reloading.",
    ),
)
