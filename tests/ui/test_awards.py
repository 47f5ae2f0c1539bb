"""XP and pay for the whole party at once."""

from dataclasses import replace

from frontier.campaign.core.accounts import postings_of
from frontier.campaign.starfrontiers.change import SheetChange
from frontier.starfrontiers.people.wounds import Death
from tests.prepared import Ready

PARTY = ("Marit", "Kesh", "Oolo", "Tzik-Ka")


def kill(driver, name):
    dead = replace(driver[name], hurt=99, death=Death())
    driver.session.run(Ready(SheetChange(driver.campaign, "Killed").update(dead)))


def purses(driver):
    return [(driver[name].credits, driver[name].xp) for name in PARTY]


def test_all_but_the_dead_and_the_unticked_gain_and_their_history_says_why(driver):
    kill(driver, "Oolo")
    driver.go("#/party").tap("Award XP and pay").tap("Marit")
    assert "Left out: Marit, Oolo (dead)." in driver.text
    driver.enter("award.xp", "3").enter("award.credits", "1,000").enter("award.reason", "The <b>")
    driver.tap("Award 3 XP and 1,000 Cr each")
    assert purses(driver) == [(7_400, 14), (1_900, 12), (1_200, 11), (1_650, 11)]
    (posting,) = postings_of(driver.campaign, driver["Kesh"].id)
    assert posting.why == "The <b>: 3 XP and 1,000 Cr each"
    driver.tap("Undo")
    assert purses(driver) == [(7_400, 14), (900, 9), (1_200, 11), (650, 8)]


def test_pay_that_is_split_adds_up_to_the_credit(driver):
    driver.go("#/party").tap("Award XP and pay").enter("award.credits", "103").tap("Split the pay")
    driver.tap("Award 103 Cr to split")
    assert purses(driver) == [(7_426, 14), (926, 9), (1_226, 11), (675, 8)]


def test_an_award_of_nothing_or_to_nobody_says_what_is_missing(driver):
    driver.go("#/party").tap("Award XP and pay").tap("Award")
    assert driver.page.problem == "Enter some XP, some pay, or both."
    for name in PARTY:
        driver.tap(name)
    driver.enter("award.xp", "2").tap("Award")
    assert driver.page.problem == "Choose at least one of the party."


def test_a_fights_xp_leaves_out_the_dead_unless_they_are_ticked(ambush):
    kill(ambush, "Kesh")
    ambush.taps("Fight menu", "End the fight", "+2 XP")
    assert [xp for _, xp in purses(ambush)] == [16, 9, 13, 10]
    ambush.taps("Award XP and pay", "Kesh", "Oolo", "More: XP each", "Award 1 XP each")
    assert [xp for _, xp in purses(ambush)] == [17, 10, 13, 11]
