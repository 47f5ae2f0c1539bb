"""The Fight screen, with the sample party against guards, and real dice."""

import re
from dataclasses import replace

import pytest

from frontier.campaign.edit import Edit
from frontier.campaign.fight.records import Combatant, Fight
from frontier.starfrontiers.gear.weapons import Carried, Fault
from frontier.starfrontiers.people.abilities import Abilities
from frontier.starfrontiers.people.conditions import Condition, State
from tests.ui.desk import Desk, words


class Referee(Desk):
    def taps(self, *names):
        for name in names:
            self.tap(name)
            assert not self.app.problem
        return self

    def rolls(self, *rolls):
        """The action must ask for exactly these."""
        self.key_in(*rolls)
        assert not self.app.session.waiting
        return self

    def attack(self, attacker, *then, dice):
        return self.taps(attacker, *then, "Attack").rolls(*dice)

    def next_turn(self, *rolls):
        """These rolls, and then initiative, which the party wins."""
        return self.taps("Next turn").rolls(*rolls, 9, 1)

    def give(self, name, *conditions, **fields):
        character = replace(self[name], conditions=conditions, **fields)
        self.app.session.commit(Edit(self.app.campaign, "Prepared").update(character))
        return self.do("shell.close")

    def reloaded(self):
        return Referee(self.platform, "#/fight")

    def part(self, pattern):
        found = re.search(pattern, self.platform.html, flags=re.DOTALL)
        return words(found[0]) if found else ""

    def row(self, name):
        return self.part(rf'<li id="row-{self[name].id}".*?</li>')

    def side(self, number):
        section = re.search(rf'<section id="side-{number}".*?</section>', self.front, re.DOTALL)
        return [
            self.app.campaign.character(id).name for id in re.findall('id="row-(.*?)"', section[0])
        ]

    @property
    def turn(self):
        return self.part(r"<h2[^>]*>Turn.*?</h2>")

    @property
    def aim(self):
        return self.part(r'<button class="picker aim".*?</button>')

    @property
    def go_button(self):
        return self.part(r'<button[^>]* id="go".*?</button>')

    @property
    def result(self):
        return self.part(r'<section class="result.*?</section>')

    @property
    def records(self):
        return dict(self.app.campaign.items())


@pytest.fixture
def setup():
    desk = Referee(route="#/party").taps("Load the sample party", "Real dice").go("#/fight")
    return desk.taps("Start a fight", "3", "Guard")


@pytest.fixture
def fight(setup):
    return setup.taps("Roll initiative").rolls(9, 1)


# Surprise and initiative


def test_a_surprised_side_rolls_no_initiative_and_waits_out_the_first_turn(setup):
    setup.taps("Surprise", "Surprised: Party", "Roll initiative").rolls(1)
    assert setup.turn == "Turn 1 Opponents to act"
    assert "surprised: may only move or take cover" in setup.text
    for guard in setup.side(1):
        setup.taps(f"More for {guard}", "Move or wait")
    assert setup.turn == "Turn 1 All have acted"
    assert setup.next_turn().turn == "Turn 2 Party to act"
    assert "surprised" not in setup.text


@pytest.mark.parametrize(("roll", "verdict"), [(55, "Not surprised"), (56, "Surprised")])
def test_the_best_intuition_checks_for_surprise(setup, roll, verdict):
    setup.taps("Surprise", "Check Intuition: Party").rolls(roll)
    assert setup.app.ledger.latest.verdicts[0].headline == verdict
    assert setup.app.campaign.one(Fight).sides[0].surprised == (roll == 56)


@pytest.mark.parametrize(("reaction", "roll", "first"), [(45, 6, "Party"), (70, 4, "Opponents")])
def test_a_tie_goes_to_the_best_reaction_speed(setup, reaction, roll, first):
    setup.give("Guard 2", abilities=Abilities(reaction=reaction))
    setup.taps("Roll initiative").rolls(5, roll)
    assert setup.text.count("initiative 11") == 2
    assert setup.turn == f"Turn 1 {first} to act"


def test_someone_who_is_out_gives_no_initiative(setup):
    for name in ("Kesh", "Marit", "Tzik-Ka"):
        setup.give(name, Condition(State.KNOCKED_OUT, 9))
    assert "Party initiative 14" in setup.taps("Roll initiative").rolls(9, 1).text


def test_a_robot_as_quick_as_the_guards_gives_them_its_better_initiative(setup):
    setup.taps("Security robot")
    setup.give("Security robot 1", level=6, abilities=Abilities(reaction=45))
    assert "initiative 10" in setup.taps("Roll initiative").rolls(1, 1).text


def test_anyone_may_act_out_of_order_and_twice(fight):
    fight.attack("Guard 1", "Kesh", dice=[55]).taps("Attack").rolls(55)
    assert "has acted" in fight.row("Guard 1")
    assert "18/20" in fight.row("Guard 1")
    assert fight.turn == "Turn 1 Party to act"
    assert "has acted" not in fight.next_turn().row("Guard 1")


def test_the_turn_does_not_wait_for_those_who_cannot_act(fight):
    fight.give("Marit", Condition(State.TANGLED, 300)).give("Kesh", Condition(State.LYING_STILL))
    fight.give("Oolo", Condition(State.KNOCKED_OUT, 9)).give("Tzik-Ka", Condition(State.PRONE, 1))
    assert fight.turn == "Turn 1 Opponents to act"


# Who is in the fight


def test_copies_are_numbered_on_and_each_has_its_own_stamina(fight):
    fight.taps("Add combatants", "2", "Guard").attack("Marit", "Guard 4", dice=[44, 10])
    assert fight.side(1) == [f"Guard {number}" for number in range(1, 6)]
    assert [fight[name].stamina for name in fight.side(1)] == [40, 40, 40, 30, 40]
    assert fight["Guard"].stamina == 40


def test_combatants_leave_come_back_and_change_sides(fight):
    fight.attack("Guard 1", "Kesh", dice=[21, 8]).taps("More for Kesh", "Leave the fight")
    fight.taps("More for Guard 1", "Leave the fight", "More for Guard 2", "Go over to Party")
    assert fight.side(0) == ["Marit", "Oolo", "Tzik-Ka", "Guard 2"]
    assert fight.side(1) == ["Guard 3"]
    assert "Guard 1" not in [each.name for each in fight.app.campaign.roster()]
    fight.taps("Add combatants", "Bring in Kesh")
    assert "Kesh" in fight.side(0)
    assert fight["Kesh"].stamina == 41


def test_a_third_side_is_filled_from_its_own_button_and_rolls_its_own_initiative(fight):
    fight.taps("Fight menu", "Add a side").enter("join.name", "Wildlife")
    fight.taps("Add", "Add someone", "Dune stalker")
    assert fight.side(2) == ["Dune stalker 1"]
    assert fight.taps("Next turn").rolls(1, 1, 9).turn == "Turn 2 Wildlife to act"


def test_one_ally_does_not_bring_the_next_guards_to_the_party_side(fight):
    fight.taps("Add combatants", "Party", "Pirate", "Add combatants", "Guard")
    assert fight.side(0)[-1] == "Pirate 1"
    assert fight.side(1)[-1] == "Guard 4"


def test_a_saved_encounter_starts_unhurt_and_can_come_as_reinforcements(fight):
    fight.attack("Marit", "Guard 1", dice=[44, 17])
    fight.taps("Fight menu", "Save as an encounter").enter("join.name", "Gatehouse")
    fight = fight.taps("Save", "Fight menu", "End the fight").reloaded()
    fight.taps("Start Gatehouse")
    assert [fight[name].stamina for name in fight.side(1)] == [40, 40, 40]
    assert "17/20" in fight.row("Marit")
    fight.taps("Add combatants", "Gatehouse")
    assert fight.side(1) == [f"Guard {number}" for number in range(1, 7)]
    fight.taps("Fight menu", "End the fight", "Delete Gatehouse")
    assert "Saved encounters The last fight 6 opponents Start Start a fight" in fight.text


def test_a_row_shows_stamina_ammunition_defences_and_turns_left(fight):
    fight.give("Marit", Condition(State.POISONED, 7, strength=5), hurt=5, suit_wear=8)
    assert fight.row("Marit") == (
        "Marit 50 /55 Laser rifle 20/20, 3 spare · Skeinsuit 42 · Albedo screen 50 SEU"
        " Poisoned (5), 7 turns"
    )


# The players' view


def test_the_players_see_and_hear_the_damage_and_none_of_an_opponents_numbers(fight):
    fight.give("Guard 1", suit="albedo-suit", suit_wear=94).taps("Players' view")
    fight.attack("Marit", "Guard 1", dice=["04", 23, 75, 88, 37]).finish_jobs()
    assert fight.row("Guard 1") == "Guard 1 Down Bleeding Knocked out target"
    assert "55 /55" in fight.row("Marit")
    for told in (fight.result, fight.platform.spoken[-1]):
        assert "Loses 17 Stamina" in told
        assert not {"6", "23", "37", "40"} & set(re.findall(r"\d+", told))
    assert "Knocked out, 37 turns" in fight.taps("Players' view").row("Guard 1")


def test_the_players_get_no_odds_that_would_give_an_opponent_away(fight):
    fight.taps("Add combatants", "Pirate", "Players' view", "Marit", "Guard 1").finish_jobs()
    assert "chance to drop" not in fight.aim
    fight.taps("Marit", "Pirate 1", "Kesh")
    assert (fight.aim, fight.go_button) == ("Pirate 1 → Kesh Laser pistol", "Attack")
    assert "chance" not in words(fight.taps("Attack").front)
    assert fight.rolls(55).result.endswith("Miss")


def test_the_summary_and_those_off_stage_are_veiled_too(fight):
    fight.give("Sathar trooper", Condition(State.POISONED, 5, strength=7))
    fight.taps("Add combatants", "Bring in Pirate").attack("Marit", "Pirate", dice=[44, 13])
    assert "38" not in fight.taps("Players' view").next_turn().result
    assert "37" not in fight.taps("Fight menu", "End the fight").result
    assert "37 of 50" in fight.do("fields.flip", "prefs.players_view").result


def test_the_players_see_a_secret_fumble_as_a_plain_failure(fight):
    fight.taps("More for Tzik-Ka", "Make a check", "Bypass security").rolls(99)
    assert "Referee only" in fight.result
    assert fight.taps("Players' view").result == "Tzik-Ka: Bypass security Failure"


# Attacks


def test_weapon_setting_range_and_cover_come_back_after_others_have_acted(fight):
    fight.taps("Marit", "Guard 1", "Marit →", "More: Power", "Medium", "Hard cover", "Attack")
    fight.rolls(55).attack("Kesh", "Kesh →", "Sonic knife", "Done", "Guard 2", dice=[77])
    fight = fight.next_turn().reloaded().taps("Marit")
    assert fight.aim.startswith("Marit → Guard 1 Laser rifle · 4 SEU · medium · hard cover")
    assert fight.go_button == "Attack chance 20"
    assert fight.taps("Kesh").aim.startswith("Kesh → Guard 2 Sonic knife")
    assert "hard cover" in fight.taps("Tzik-Ka", "Guard 1").aim


def test_the_chance_to_hit_comes_at_once_and_the_chance_to_drop_follows(fight):
    fight.give("Guard 1", hurt=39).taps("Marit", "Guard 1")
    assert fight.go_button == "Attack chance 60"
    assert fight.aim.endswith("chance to drop …")
    assert fight.finish_jobs().aim.endswith("chance to drop 60%")


def test_a_burst_is_shared_and_a_second_tap_takes_a_target_out_of_it(fight):
    fight.taps("Kesh", "Kesh →", "Burst", "Done", "Guard 1", "Guard 2", "Guard 3", "Guard 2")
    fight.taps("Attack").rolls(61, 25)
    assert [fight[name].stamina for name in fight.side(1)] == [28, 40, 28]


def test_a_grenade_catches_several_and_an_ally_who_each_roll_to_avoid_it(fight):
    fight.taps("Marit", "Marit →", "Frag grenade", "Done", "Guard 1", "Guard 2", "Tzik-Ka")
    fight.taps("Attack").rolls(33, 30, 45, 46, 11)
    assert [fight[name].stamina for name in ("Guard 1", "Guard 2", "Tzik-Ka")] == [25, 10, 30]
    assert "Frag grenade ×1" in fight.row("Marit")


def test_a_group_attacks_with_the_apps_dice_in_one_summary_and_one_undo_step(fight):
    before = fight.records
    fight.taps("Group attack: Opponents", "Attack with 3").rolls()
    assert re.search(r"\d hits? from 3 attacks", fight.result)
    assert len(fight.app.ledger.latest.verdicts) == 1
    assert all("has acted" in fight.row(name) for name in fight.side(1))
    assert fight.taps("Undo").records == before


def test_a_groups_summary_adds_up_the_hits_on_each_target(fight):
    fight.give("Tzik-Ka", abilities=Abilities(stamina=900))
    fight.taps("Add combatants", "12", "Guard", "Group attack: Opponents")
    fight.taps("Marit", "Kesh", "Oolo", "Attack with 15").rolls()
    left = fight["Tzik-Ka"].stamina
    assert int(re.search(r"(\d+) hits", fight.result)[1]) > 1
    assert f"Tzik-Ka Loses {900 - left} Stamina {left} of 900 left" in fight.result
    assert fight.result.count("Loses") == 1


def test_a_group_leaves_out_those_who_have_acted_and_sees_to_its_weapons(fight):
    fight.give("Guard 1", weapons=(Carried("auto-pistol", 0, 1),))
    fight.give("Guard 2", weapons=(Carried("auto-pistol", 9, 0, fault=Fault.JAMMED),))
    fight.taps("More for Guard 3", "Move or wait", "Group attack: Opponents", "Attack with 2")
    assert "0 hits from 0 attacks" in fight.result
    assert "20/20" in fight.row("Guard 1")
    assert "9/20" in fight.row("Guard 2")


def test_nobody_is_offered_a_shot_that_their_last_clip_cannot_pay_for(fight):
    fight.give("Marit", weapons=(Carried("laser-rifle", 2), Carried("knife")))
    assert "2 SEU" in fight.taps("Marit", "Guard 1").aim
    assert "Knife" in fight.taps("Attack").rolls(77).taps("Marit").aim
    fight.give("Kesh", weapons=(Carried("auto-rifle", 15),))
    fight.attack("Kesh", "Kesh →", "Burst", "Done", "Guard 1", dice=[77])
    assert "burst" not in fight.taps("Kesh").aim


# What runs from turn to turn


def test_bleeding_asks_for_a_d5_each_turn_until_first_aid(fight):
    fight.give("Kesh", Condition(State.BLEEDING), hurt=20).taps("Next turn")
    assert str(fight.app.session.question.dice) == "1d5"
    assert "Bleeding: loses 3 Stamina" in fight.rolls(3, 9, 1).result
    fight.taps("More for Kesh", "Treat", "First aid").rolls(55)
    assert "has acted" in fight.row("Oolo")
    assert fight.next_turn()["Kesh"].stamina == 32


def test_a_failing_lung_counts_down_except_while_lying_still(fight):
    fight.give("Kesh", Condition(State.DYING, 2)).next_turn()
    fight.taps("More for Kesh", "Lie still").next_turn().next_turn()
    assert "Lung failing, 1 turn" in fight.row("Kesh")
    assert "The lung gives out" in fight.taps("More for Kesh", "Stop lying").next_turn().result
    assert "Dead; start a freeze field within 15 turns" in fight.row("Kesh")


def test_the_unconscious_wake_when_their_turns_are_up(fight):
    fight.attack("Oolo", "Oolo →", "Stun", "Done", "Guard 1", dice=[22, 77, "02"])
    assert "Knocked out, 1 turn" in fight.next_turn().row("Guard 1")
    assert "Guard 1 Wakes up" in fight.next_turn().result


def test_someone_who_is_out_can_be_helped_but_does_nothing(fight):
    states = (State.KNOCKED_OUT, State.PRONE, State.DISARMED, State.BURNING)
    fight.give("Kesh", *(Condition(state) for state in states)).taps("More for Kesh")
    offered = [tap[2] for _, tap in fight.buttons() if tap[0] == "combatant.manoeuvre"]
    assert offered == ["smother"]


def test_burning_starts_a_turn_later_and_lasts_three(fight):
    fight.give("Marit", weapons=(Carried("incendiary-grenade", 1),))
    fight.attack("Marit", "Guard 1", dice=[33, 10, 77])
    fight.next_turn().next_turn(2).next_turn(3).next_turn(4).next_turn()
    assert fight["Guard 1"].stamina == 21


def test_poison_takes_its_strength_each_turn_without_a_roll(fight):
    fight.give("Guard 1", Condition(State.POISONED, 2, strength=5))
    assert "Poisoned: loses 5 Stamina" in fight.next_turn().result
    assert fight.next_turn().next_turn()["Guard 1"].stamina == 30


def test_threads_hold_a_guard_and_not_a_beast_of_over_100_stamina(fight):
    fight.taps("Add combatants", "Dune stalker", "Tzik-Ka", "Tzik-Ka →", "Tangler", "Done")
    fight.taps("Guard 1", "Dune stalker 1", "Attack").rolls(12, 77, 77)
    assert "Dune stalker 1 Is free of the threads" in fight.next_turn().result
    assert fight["Guard 1"].condition(State.TANGLED).turns == 299
    assert not fight.taps("More for Guard 1", "Get free")["Guard 1"].conditions


def test_a_repair_takes_two_turns_and_a_check(fight):
    fight.attack("Marit", "Guard 1", dice=[97, 70]).next_turn()
    assert "1 more turn" in fight.taps("Marit", "Repair").result
    fight.next_turn().taps("Marit", "Repair").rolls(60)
    assert fight.go_button == "Attack chance 60"


def test_what_was_dropped_takes_a_turn_to_pick_up(fight):
    fight.attack("Marit", "Guard 1", dice=[10, 5, 15]).next_turn()
    assert "Dropped what was held" in fight.row("Guard 1")
    assert "has acted" in fight.taps("Guard 1", "Pick it up").row("Guard 1")
    assert not fight["Guard 1"].conditions


def slip(fight, row):
    """Kesh fumbles a blow at Guard 1."""
    return fight.attack("Kesh", "Kesh →", "Sonic knife", "Done", "Guard 1", dice=[97, row])


def test_a_fall_costs_the_next_turn(fight):
    slip(fight, 15).next_turn()
    assert "Kesh is getting up" in fight.taps("Kesh").text
    assert "Kesh Is up again" in fight.next_turn().result


@pytest.mark.parametrize(("row", "first", "second"), [(75, 43, 33), (95, 48, 48)])
def test_an_opening_serves_once_and_ends_with_the_next_turn(fight, row, first, second):
    slip(fight, row).next_turn()
    assert fight.taps("Guard 1", "Kesh").go_button == f"Attack chance {first}"
    assert fight.taps("Attack").rolls(77).go_button == "Attack chance 33"
    assert fight.taps("Guard 2", "Kesh").go_button == f"Attack chance {second}"
    assert not fight.next_turn()["Kesh"].conditions


def test_the_upper_hand_holds_against_one_opponent_for_a_turn(fight):
    fight.attack("Kesh", "Kesh →", "Sonic knife", "Done", "Guard 1", dice=[10, 5, 15]).next_turn()
    for guard, chance in (("Guard 1", 13), ("Guard 2", 23)):
        fight.taps(guard, f"{guard} →", "Nightstick", "Done", "Kesh")
        assert fight.go_button == f"Attack chance {chance}"
    assert "Loses the upper hand" in fight.next_turn().result


def test_the_windows_for_staydose_and_a_freeze_field_close(fight):
    fight.attack("Marit", "Marit →", "More: Power", "Done", "Guard 1", dice=[44, 40])
    for _ in range(10):
        fight.next_turn()
    assert "staydose this turn, or start a freeze field within 5 turns" in fight.row("Guard 1")
    assert "staydose" not in fight.next_turn().row("Guard 1")
    for _ in range(5):
        fight.next_turn()
    assert "Guard 1 Dead, beyond revival" in fight.result
    assert fight["Marit"].power == 49


def test_with_the_apps_dice_next_turn_asks_nothing(fight):
    fight.give("Kesh", Condition(State.BLEEDING)).taps("Real dice", "Next turn").rolls()
    assert 40 <= fight["Kesh"].stamina <= 44


# Other actions


def test_an_empty_weapon_is_reloaded_in_place_of_the_attack(fight):
    fight.give("Marit", weapons=(Carried("laser-rifle", 2, 1),)).taps("Marit", "Reload")
    assert fight["Marit"].weapons == (Carried("laser-rifle", 20, 0),)
    assert "has acted" in fight.row("Marit")


def test_careful_aim_serves_one_shot(fight):
    fight.taps("More for Marit", "Careful aim", "Marit", "Guard 1")
    assert fight.go_button == "Attack chance 75"
    assert fight.taps("Attack").rolls(77).go_button == "Attack chance 60"


def test_defending_and_lying_prone_lower_the_chance_to_be_hit(fight):
    fight.taps("More for Kesh", "Defend", "More for Kesh", "Drop prone", "Guard 1", "Kesh")
    assert fight.go_button == "Attack chance 28"
    assert fight.taps("Guard 1 →", "Nightstick", "Done").go_button == "Attack chance 8"
    assert not fight.taps("More for Kesh", "Stand up").next_turn().next_turn()["Kesh"].conditions


@pytest.mark.parametrize(("roll", "chance"), [(20, 83), (21, 63)])
def test_battle_rage_is_rolled_for(fight, roll, chance):
    fight.taps("More for Kesh", "Battle rage").rolls(roll)
    fight.taps("Kesh", "Kesh →", "Sonic knife", "Done", "Guard 1")
    assert fight.go_button == f"Attack chance {chance}"


def test_checks_are_made_without_leaving_the_fight_and_a_skill_takes_the_turn(fight):
    fight.taps("More for Tzik-Ka", "Make a check", "Less: Modifier", "Reaction Speed 50").rolls(51)
    assert "Failure" in fight.result
    assert "has acted" not in fight.row("Tzik-Ka")
    fight.taps("More for Tzik-Ka", "Make a check", "More: Opposing", "Open locks 40").rolls(39)
    assert "Success" in fight.result
    assert "has acted" in fight.row("Tzik-Ka")


# The end


def test_the_end_clears_what_lasts_for_a_fight_and_the_next_resets_nothing(fight):
    passing = (Condition(State.RAGING), Condition(State.IN_PAIN), Condition(State.PRONE))
    broken = (Carried("auto-rifle", 7, 1, fault=Fault.BROKEN),)
    fight.give("Kesh", *passing, Condition(State.BLEEDING), weapons=broken)
    fight.attack("Guard 1", "Kesh", dice=["03", 9, 15, 11, 12])
    fight.attack("Marit", "Guard 1", dice=[97, 70]).taps("Fight menu", "End the fight")
    for told in ("Over after 1 turn", "Lost 4 Stamina", "Bleeding", "Left arm useless"):
        assert told in fight.result
    assert not fight.app.campaign.all(Combatant)

    kesh = fight["Kesh"]
    assert (kesh.stamina, kesh.suit_wear, len(kesh.wounds)) == (41, 5, 1)
    assert kesh.conditions == (Condition(State.BLEEDING),)
    assert kesh.weapons == (Carried("auto-rifle", 7, 1),)
    assert fight["Marit"].weapons[0].fault is Fault.DAMAGED

    everyone = fight.app.campaign.roster()
    assert "Guard 1" not in [each.name for each in everyone]
    assert fight.taps("Start a fight").app.campaign.roster() == everyone
