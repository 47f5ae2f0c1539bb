"""A player's phone: "this is my character"."""

from frontier.ui.roll.form import RollForm


def test_the_phone_opens_on_its_own_character_and_rolls_as_them(driver):
    id = driver["Kesh"].id
    again = driver.sheet("Kesh").tap("This is my character").reloaded("")
    assert str(again.page.route) == f"#/party/{id}"
    form = again.draft(RollForm)
    assert (form.attack.attacker.id, form.check.who.id) == (id, id)


def test_an_address_is_still_followed(driver):
    driver.sheet("Kesh").tap("This is my character")
    assert str(driver.reloaded("#/log").page.route) == "#/log"


def test_it_can_be_taken_back(driver):
    driver.sheet("Kesh").taps("This is my character", "Not my character")
    assert str(driver.reloaded("").page.route) == "#/roll"


def test_a_removed_character_is_the_phones_own_again_after_undo(driver):
    id = driver["Kesh"].id
    driver.sheet("Kesh").taps("This is my character", "Remove")
    assert str(driver.reloaded("").page.route) == "#/roll"
    assert str(driver.tap("Undo").reloaded("").page.route) == f"#/party/{id}"
