"""A character in a link."""

import textwrap
from dataclasses import replace
from random import Random
from urllib.parse import quote

import pytest

from frontier.campaign.core.merge import Keep
from frontier.campaign.exchange.handover import CharacterLink
from frontier.campaign.exchange.links import pack
from frontier.campaign.starfrontiers.change import SheetChange
from frontier.campaign.starfrontiers.state import (
    Role,
    campaign_under,
    member_in,
    roster_of,
    rules_of,
)
from frontier.campaign.storage.codec import encode
from frontier.engine import InputError
from frontier.starfrontiers.gear.defences import DEFENCES
from frontier.starfrontiers.house_rules import HouseRules
from frontier.ui.parts.codes import codes_of
from tests.campaign.saves import EVERY_FIELD, altered, code_of, commit, sample_campaign
from tests.prepared import Ready
from tests.saves.kept import CODE, LINK
from tests.ui.driver import AppDriver

PARCEL = encode(CharacterLink.read(CODE))


def test_every_field_survives_a_link():
    assert CharacterLink.read(pack(CharacterLink(EVERY_FIELD))).character == EVERY_FIELD


@pytest.mark.parametrize(
    "text",
    [
        f"Here is Kesh: <{LINK}>. See you on Friday!",
        textwrap.fill(LINK, 72, initial_indent="> ", subsequent_indent="> "),
        f"{LINK[:100]}%20{LINK[100:]}",
        quote(LINK, safe=":/"),
    ],
    ids=["in a message", "wrapped and quoted", "with an encoded space", "all encoded"],
)
def test_a_pasted_link_is_found_whatever_a_message_did_to_it(text):
    driver = (
        AppDriver()
        .do("settings.backup.paste", text)
        .do("settings.backup.read_pasted")
        .tap("Add to my party")
    )
    assert roster_of(driver.campaign) == [CharacterLink.read(CODE).character]


@pytest.mark.parametrize(
    ("code", "message"),
    [
        ("", "cut off"),
        (CODE[:400], "cut off"),
        ("x" + CODE, "damaged"),
        ("A" * 250_001, "far too long"),
        (code_of(" " * 5_000_001), "more than the limit of 5,000,000 bytes"),
        (code_of('{"a":' * 33), "limit of 32 levels"),
        (code_of(altered(PARCEL, "format", 999)), "newer version"),
        (code_of(altered(PARCEL, "character.xp", -1)), "character.xp: must be from 0"),
        (code_of(altered(PARCEL, "weapons", [])), "There is no weapon “own-"),
    ],
    ids=lambda value: value[:12],
)
def test_a_wrong_link_says_what_is_wrong(code, message):
    with pytest.raises(InputError, match=message):
        CharacterLink.read(code)


def test_an_update_keeps_the_receivers_list_and_their_own_edit_of_an_item():
    stored = sample_campaign()
    campaign = stored.campaign
    member = replace(member_in(campaign, "sample-yazirian"), role=Role.OPPONENT)
    rules = HouseRules(defences=(replace(DEFENCES["skeinsuit"], capacity=30),))
    commit(stored, SheetChange(campaign, "Set up").put(member, "sample-yazirian").put(rules))
    link = CharacterLink.read(CODE)
    answers = {each.key: Keep.THEIRS for each in link.receipt().preview(stored.campaign).questions}
    commit(stored, link.receipt(answers).apply(stored.campaign))
    campaign = stored.campaign
    assert member_in(campaign, "sample-yazirian") == replace(
        member, character=CharacterLink.read(CODE).character
    )
    assert rules_of(campaign).defence("skeinsuit").capacity == 30
    assert [weapon.name for weapon in rules_of(campaign).weapons] == ['Zoë\'s "Sting"']


def test_a_weapon_that_comes_with_the_name_of_one_of_the_receivers_is_numbered():
    link = CharacterLink.read(CODE)
    campaign = campaign_under(HouseRules(weapons=(replace(link.weapons[0], id="own-mine"),)))
    names = [weapon.name for weapon in rules_of(link.receipt().apply(campaign).outcome).weapons]
    assert names == ['Zoë\'s "Sting"', 'Zoë\'s "Sting" (2)']


def test_a_weapon_whose_id_is_a_suit_of_the_receivers_is_refused():
    driver = AppDriver()
    suit = replace(DEFENCES["skeinsuit"], id=CharacterLink.read(CODE).weapons[0].id)
    driver.session.run(
        Ready(SheetChange(driver.campaign, "Set up").put(HouseRules(defences=(suit,))))
    )
    assert "This link can't be read" in driver.go(f"#/party/link/{CODE}").text
    assert roster_of(driver.do("party.handover.accept", "false").campaign) == []


def test_the_qr_code_is_of_the_link_and_gives_way_when_the_notes_are_too_long():
    driver = AppDriver(route=f"#/party/link/{CODE}").tap("Add to my party").tap("Send to a phone")
    link = driver.tap("Copy link").platform.downloads[-1][1]
    assert all(picture in driver.front for picture in codes_of(link).pictures)

    wordy = replace(
        EVERY_FIELD, notes="".join(map(chr, Random(1).sample(range(0x20000, 0x2A000), 10_000)))
    )
    driver.go(f"#/party/link/{pack(CharacterLink(wordy))}").tap("Add to my party").tap(
        "Send to a phone"
    )
    assert "too long for QR codes" in driver.text
    link = driver.tap("Copy link").platform.downloads[-1][1]
    assert CharacterLink.read(link.rpartition("/")[2]).character.notes == wordy.notes
