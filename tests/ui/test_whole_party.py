"""The referee's one code for the whole party, and the phones that take it in."""

import base64
import html
import re
import zlib
from dataclasses import replace

import pytest

from frontier import Grade, Skill, read_table
from frontier.campaign.core.commands import all_commands
from frontier.campaign.core.state import Clock
from frontier.campaign.exchange.series import cut
from frontier.campaign.starfrontiers.members import AddCharacter
from frontier.campaign.starfrontiers.state import Role, roster_of, rules_of
from frontier.starfrontiers.house_rules import System, TableUse
from frontier.starfrontiers.people.character import Character
from frontier.starfrontiers.people.conditions import Condition, State
from frontier.ui.framework.prefs import OwnCharacter
from frontier.ui.roll.form import RollForm
from tests.campaign.veterans import exchange_often, muster_veterans
from tests.ui.fight import Referee
from tests.ui.party import PartyDriver


class Phone(PartyDriver):
    """A device with nothing on it yet."""

    def __init__(self):
        Referee.__init__(self, route="#/party")


def run(driver, kind, *arguments):
    driver.session.run(all_commands()[kind](*arguments))
    return driver.do("shell.navigation.close")


def shown_link(driver):
    link = html.unescape(re.search(r'id="link" readonly value="([^"]*)"', driver.front)[1])
    driver.do("shell.navigation.close")
    return link


def party_link(referee):
    return shown_link(referee.go("#/party").tap("Send the party"))


def own_link(phone):
    return shown_link(phone.sheet("Kesh").tap("Send"))


def scan(driver, link):
    driver.go("#/party").tap("Scan")
    for code in reversed(cut(link)):
        driver.do("shell.scanner.seen", code)
    return driver


def decoded(link):
    return zlib.decompress(base64.urlsafe_b64decode(link.rpartition("/")[2] + "==")).decode()


def table_of(driver):
    return roster_of(driver.campaign), driver.campaign.one(Clock).turns, rules_of(driver.campaign)


def two_hours_pass(referee):
    return run(referee, "time", 1_200)


@pytest.fixture
def referee():
    return PartyDriver()


@pytest.fixture
def phone(referee):
    """Kesh's player, who has had the referee's code once."""
    return scan(Phone(), party_link(referee)).taps("Kesh", "Take it in")


def test_each_player_takes_in_only_their_own_character_from_the_same_code(referee):
    link = party_link(referee)
    for name in ("Marit", "Kesh", "Oolo", "Tzik-Ka"):
        phone = scan(Phone(), link)
        assert "Which is yours?" in phone.text
        assert list(roster_of(phone.taps(name, "Take it in").campaign)) == [referee[name]]


def test_the_phone_then_opens_on_that_sheet_and_rolls_as_them(phone):
    id = phone["Kesh"].id
    assert (str(phone.page.route), phone.page.dialog) == (f"#/party/{id}", None)
    again = phone.reloaded("")
    assert str(again.page.route) == f"#/party/{id}"
    again.go("#/roll").tap("Roll attack")
    assert "Kesh" in again.result
    assert again.draft(RollForm).check.who.id == id


def test_the_code_is_offered_when_a_fight_ends(referee, phone):
    referee.start_fight().give("Kesh", hurt=12).end_fight().tap("Send the party")
    assert "Stamina 45 to 33" in scan(phone, shown_link(referee)).text


def test_the_referee_goes_from_that_code_to_each_players_and_back_to_the_summary(referee):
    link, replies = party_link(referee), []
    for name in ("Kesh", "Oolo"):
        phone = scan(Phone(), link).taps(name, "Take it in").edit(name, notes=f"{name} was here")
        replies.append(shown_link(phone.tap("Send")))
    referee.start_fight().end_fight().taps("Send the party", "Scan theirs")
    for reply in replies:
        for code in cut(reply):
            referee.do("shell.scanner.seen", code)
        referee.taps("Take it in")
    assert [referee[name].notes for name in ("Kesh", "Oolo")] == ["Kesh was here", "Oolo was here"]
    assert "Over after 1 turn" in referee.taps("Close").text


def test_the_sheet_the_clock_and_the_rules_come_in_as_one_step_of_undo(referee, phone):
    before = table_of(phone)
    run(two_hours_pass(referee).damage("Kesh", 12), "choose-system", System.VERREAULT)
    scan(phone, party_link(referee))
    assert "Take the referee's clock and house rules" in phone.text
    assert table_of(phone) == before
    phone.taps("Take it in")
    assert (phone["Kesh"].stamina, *table_of(phone)[1:]) == (33, 1_200, rules_of(referee.campaign))
    assert table_of(phone.taps("Undo")) == before


def test_a_code_that_was_undone_can_be_taken_in_again(referee, phone):
    link = party_link(two_hours_pass(referee).damage("Kesh", 12))
    taken = table_of(scan(phone, link).taps("Take it in"))
    assert table_of(scan(phone.taps("Undo"), link).taps("Take it in")) == taken


def test_the_clock_and_the_rules_can_be_left(referee, phone):
    scan(phone, party_link(two_hours_pass(referee).damage("Kesh", 12)))
    phone.taps("Take the referee's clock", "Take it in")
    assert (phone["Kesh"].stamina, phone.campaign.one(Clock).turns) == (33, 0)


def test_the_clock_comes_although_the_sheet_is_as_it_was(referee, phone):
    scan(phone, party_link(two_hours_pass(referee)))
    assert "nothing new for this sheet" in phone.text
    assert phone.taps("Take it in").campaign.one(Clock).turns == 1_200


def test_setting_the_clock_takes_no_time_from_a_condition(referee, phone):
    two_hours_pass(referee).give("Kesh", Condition(State.KNOCKED_OUT, 30))
    scan(phone, party_link(referee)).taps("Take it in")
    assert [each.turns for each in phone["Kesh"].conditions] == [30]


def test_what_both_changed_is_asked_before_anything_is_taken(referee, phone):
    phone.damage("Kesh", 5).edit("Kesh", notes="Owes Oolo 20 Cr")
    before = table_of(phone)
    scan(phone, party_link(two_hours_pass(referee).damage("Kesh", 12))).tap("Take it in")
    assert "still open" in phone.page.problem
    assert table_of(phone) == before
    phone.taps("Both changes", "Take it in")
    assert (phone["Kesh"].stamina, phone["Kesh"].notes) == (28, "Owes Oolo 20 Cr")


@pytest.mark.parametrize(("which", "said"), [(0, "is older"), (1, "has all that is in this link")])
def test_an_older_code_or_the_same_one_changes_nothing_and_says_so(referee, phone, which, said):
    links = [party_link(referee.damage("Kesh", 2))]
    run(two_hours_pass(referee).damage("Kesh", 10), "choose-system", System.VERREAULT)
    links.append(party_link(referee))
    scan(phone, links[1]).taps("Take it in")
    before, entries = table_of(two_hours_pass(phone)), phone.store.head.entries
    assert said in scan(phone, links[which]).text
    assert (table_of(phone.taps("Done")), phone.store.head.entries) == (before, entries)


def test_a_code_that_had_no_news_still_makes_an_earlier_one_old(referee, phone):
    earlier = party_link(two_hours_pass(referee))
    scan(phone, party_link(referee.taps("Undo"))).taps("Done")
    assert scan(phone, earlier).taps("Done").campaign.one(Clock).turns == 0


def test_a_second_character_joins_a_shared_phone_without_becoming_its_own(referee, phone):
    scan(phone, party_link(referee)).taps("Someone else", "Oolo", "Take it in")
    assert [who.name for who in roster_of(phone.campaign)] == ["Kesh", "Oolo"]
    assert phone.draft(OwnCharacter).id == phone["Kesh"].id


def test_a_code_without_the_phones_own_character_says_so(referee, phone):
    scan(phone, party_link(referee.sheet("Kesh").taps("Remove")))
    assert "Your own character is not in this code" in phone.text


def test_a_late_second_tap_takes_nothing_in_again(referee, phone):
    tap = scan(phone, party_link(referee.damage("Kesh", 12))).tap_of("Take it in")
    entries = phone.do(*tap).store.head.entries
    assert (phone.do(*tap).store.head.entries, phone.page.problem) == (entries, "")


def test_a_code_that_was_cut_off_is_refused(referee, phone):
    assert "cut off" in phone.go("#" + party_link(referee).partition("#")[2][:-40]).text


def test_nothing_secret_is_in_the_bytes_of_a_code(referee):
    spy = Character(id="spy", name="Quillon", notes="Works for the Sathar")
    referee.session.run(AddCharacter(spy, Role.OPPONENT))
    run(referee, "keep-opponent", "spy", "kept")
    traps = replace(read_table("Vault traps\n1-10 Nerve gas"), id="traps", secret=True)
    run(referee, "add-table", traps)
    run(referee, "add-table", replace(read_table("Doors\n1-10 Ajar [roll on traps]"), id="door"))
    run(referee, "add-table", replace(read_table("Weather\n1-10 Hailstones"), id="weather"))
    run(referee, "give-table", TableUse("traps", Grade.FUMBLE, skill=Skill.COMPUTER))
    run(referee, "table", "traps", True)
    referee.start_fight().taps("Fight menu", "Save as an encounter")
    referee.enter("encounter.name", "Dockside ambush").taps("Save")
    guard = referee["Guard 1"].id
    exposed = Condition(State.EXPOSED, against=guard)
    referee.give("Kesh", exposed, Condition(State.OFF_BALANCE, used_by=(guard,)))

    content = decoded(party_link(referee))
    assert "Kesh" in content
    assert "Hailstones" in content
    opponents = roster_of(referee.campaign, Role.OPPONENT)
    secrets = [word for who in opponents for word in (who.id, who.name, who.notes) if word]
    for secret in (*secrets, guard, "traps", "Nerve gas", "Ajar", "Dockside", "Secret roll"):
        assert secret not in content


def test_one_of_the_party_who_fights_for_the_other_side_is_left_out(referee):
    run(referee.start_fight(), "join-side", referee["Oolo"].id, 1)
    assert "Left out while" in referee.go("#/party").tap("Send the party").text
    assert "Oolo" not in decoded(shown_link(referee))


def test_six_with_full_kit_and_a_long_history_take_at_most_eight_codes():
    referee = Phone()
    muster_veterans(referee.session)
    exchange_often(referee.session)
    assert len(cut(party_link(referee))) <= 8


def test_the_sheet_says_what_there_is_to_send_until_the_referee_has_it(referee, phone):
    assert "Nothing to send Last met the referee's copy today at" in phone.text
    assert "You have changes to send" in phone.damage("Kesh", 5).text
    link = own_link(phone)
    assert "Nothing new since you showed your code" in phone.text
    scan(referee, link).taps("Take it in", "Close")
    assert "Nothing to send" in scan(phone, party_link(referee)).taps("Done").text


@pytest.mark.parametrize("then", ["Done", "Take it in"])
def test_a_code_that_the_referee_never_scanned_is_still_to_send(referee, phone, then):
    own_link(phone.edit("Kesh", notes="Owes Oolo 20 Cr"))
    referee.damage("Oolo" if then == "Done" else "Kesh", 3)
    scan(phone, party_link(referee)).taps(then)
    assert 'class="standing due"' in phone.front


def test_a_character_made_here_has_not_met_the_referees_copy(referee):
    referee.sheet("Kesh").taps("This is my character")
    assert "You have changes to send Has not met the referee's copy yet" in referee.text
