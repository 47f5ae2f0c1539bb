"""Whatever is done in a fight, undo gives the state before it, and redo the state after."""

from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import count
from random import Random

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from frontier.campaign.core.integrity import check_references
from frontier.campaign.starfrontiers import members
from frontier.campaign.starfrontiers.actors import Actor
from frontier.campaign.starfrontiers.care import TendWeapon, TreatPatient
from frontier.campaign.starfrontiers.checks import CheckOrder
from frontier.campaign.starfrontiers.combatants import current, line_up, running
from frontier.campaign.starfrontiers.fight.encounters import (
    Encounter,
    SaveEncounter,
    StartEncounter,
    StartSampleAmbush,
)
from frontier.campaign.starfrontiers.fight.ending import AwardFightExperience, EndFight
from frontier.campaign.starfrontiers.fight.group import AttackTogether
from frontier.campaign.starfrontiers.fight.plans import usual_attack
from frontier.campaign.starfrontiers.fight.roster import AddCopies, JoinSide, LeaveFight, StartFight
from frontier.campaign.starfrontiers.fight.sides import AddSide
from frontier.campaign.starfrontiers.fight.turns import CheckSurprise, MakeManoeuvre, StartNextTurn
from frontier.campaign.starfrontiers.samples import OPPONENTS
from frontier.campaign.storage.stored import StoredCampaign
from frontier.engine import InputError
from frontier.starfrontiers.care.medicine import Procedure
from frontier.starfrontiers.combat.attack import Setting
from frontier.starfrontiers.combat.manoeuvres import manoeuvres
from frontier.starfrontiers.effects.conditions import afflict
from frontier.starfrontiers.gear.armoury import WEAPONS
from frontier.starfrontiers.gear.weapons import Mode, Range
from frontier.starfrontiers.people.conditions import Condition, State
from tests.campaign.saves import commit, reloaded

PLACE = st.integers(0, 30)
fighting = precondition(lambda self: line_up(self.campaign))


class Fighting(RuleBasedStateMachine):
    @initialize(seed=st.integers(0, 999), real_dice=st.booleans())
    def ambush(self, seed, real_dice):
        self.stored = StoredCampaign.new("Fight", rng=Random(seed))
        self.session, self.real_dice = self.stored.session, real_dice
        self.new_id = partial(next, (f"id-{number}" for number in count()))
        self.history = []
        self.run(StartSampleAmbush(self.new_id()))

    @property
    def campaign(self):
        return self.session.campaign

    @property
    def state(self):
        return dict(self.campaign.without("account").items())

    def at(self, place):
        everyone = line_up(self.campaign)
        return everyone[place % len(everyone)][0]

    def check(self, act):
        """A refused action must change nothing, and any other must be exactly one step."""
        before, stored = self.state, self.stored
        done = stored.head.done
        with suppress(InputError):
            act()
        after = self.state
        if stored.head.done == done:
            assert after == before
            return
        self.session.undo()
        assert (self.state, stored.head.done) == (before, done)
        self.session.redo()
        assert self.state == after
        self.history.append(before)

    def change(self, edit):
        self.check(lambda: commit(self.stored, edit()))

    def run(self, command):
        self.check(lambda: self.session.run(command))

    def roll(self, action):
        def act():
            self.session.run(action, real_dice=self.real_dice)
            while self.session.waiting:
                self.session.answer(self.answer)

        self.check(act)
        assert not self.session.waiting

    def answer(self, question):
        if question.dice:
            return question.thrown(self.session.rng)
        return question.picked(self.session.rng.choice(question.options).id)

    @fighting
    @rule(
        who=PLACE,
        marks=st.lists(PLACE, min_size=1, max_size=3),
        weapon=st.none() | st.sampled_from(sorted(WEAPONS)),
        setting=st.builds(
            Setting, mode=st.sampled_from(Mode), seu=st.integers(1, 10), shots=st.integers(1, 3)
        ),
    )
    def attack(self, who, marks, weapon, setting):
        order = usual_attack(self.campaign, self.at(who).id, [self.at(t).id for t in marks])
        order = replace(order, weapon=weapon or order.weapon, setting=setting)
        self.roll(order.fitted(self.campaign))

    @fighting
    @rule(side=st.integers(0, 1), band=st.none() | st.sampled_from(Range))
    def attack_together(self, side, band):
        everyone = line_up(self.campaign)
        ours = tuple(who.id for who, place in everyone if place.side == side)
        self.roll(
            AttackTogether(ours, tuple(who.id for who, _ in everyone if who.id not in ours), band)
        )

    @fighting
    @rule()
    def next_turn(self):
        self.roll(StartNextTurn())

    @fighting
    @rule(side=st.integers(0, 2))
    def surprise(self, side):
        self.roll(CheckSurprise(side))

    @fighting
    @rule(who=PLACE, which=PLACE)
    def manoeuvre(self, who, which):
        if offered := manoeuvres(self.at(who)):
            self.roll(MakeManoeuvre(self.at(who).id, offered[which % len(offered)]))

    @fighting
    @rule(who=PLACE)
    def tend(self, who):
        for item in self.at(who).weapons:
            self.roll(TendWeapon(self.at(who).id, item.weapon, in_fight=True))

    @fighting
    @rule(medic=PLACE, patient=PLACE, procedure=st.sampled_from(Procedure))
    def treat(self, medic, patient, procedure):
        check = CheckOrder(Actor(self.at(medic).id), other=self.at(patient).id)
        self.roll(TreatPatient(procedure, check))

    @fighting
    @rule(who=PLACE, test=st.sampled_from(["reaction", "bypass-security", "set-charge"]))
    def make_a_check(self, who, test):
        self.roll(CheckOrder(Actor(self.at(who).id), test))

    @fighting
    @rule(who=PLACE, state=st.sampled_from(State), turns=st.integers(1, 3))
    def befall(self, who, state, turns):
        effects = afflict(self.at(who), Condition(state, turns, strength=5))
        self.change(lambda: members.happen(self.campaign, "Bad luck", effects))

    @rule(template=st.sampled_from(OPPONENTS), copies=st.integers(1, 3))
    def add_copies(self, template, copies):
        self.run(AddCopies(template.id, copies, 1, self.new_id()))

    @fighting
    @rule(who=PLACE, side=PLACE, leaves=st.booleans())
    def move(self, who, side, leaves):
        id, side = self.at(who).id, side % len(current(self.campaign).sides)
        if leaves:
            self.run(LeaveFight(id))
        else:
            self.run(JoinSide(id, side))

    @fighting
    @rule()
    def add_a_side(self):
        self.run(AddSide(self.new_id()))

    @rule()
    def save_or_stage(self):
        if "saved" in self.campaign.all(Encounter):
            self.run(StartEncounter("saved", self.new_id()))
        else:
            self.run(SaveEncounter("saved", "Ambush"))

    @rule()
    def end_or_begin(self):
        if running(self.campaign):
            self.run(EndFight())
            self.run(AwardFightExperience(2))
        else:
            self.run(StartFight())

    @precondition(lambda self: len(self.history) > 1)
    @rule()
    def undo(self):
        self.session.undo()
        assert self.state == self.history.pop()

    @invariant()
    def nothing_names_what_is_gone(self):
        check_references(self.campaign)

    def teardown(self):
        if hasattr(self, "session"):
            assert dict(reloaded(self.stored).campaign.items()) == dict(self.campaign.items())


TestFighting = Fighting.TestCase
TestFighting.settings = settings(max_examples=settings().max_examples // 4, stateful_step_count=30)
