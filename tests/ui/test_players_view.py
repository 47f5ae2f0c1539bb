"""In random fights, nothing made for the players holds an opponent's number or a secret result.

The opponents have large, odd numbers, which nothing else on the page has. Small ones, such as the
turns that a condition lasts, are looked for in what is said about an opponent.
"""

import re
from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest

from frontier.campaign.core.commands import all_commands
from frontier.campaign.core.journal import for_players
from frontier.campaign.starfrontiers.actors import Actor
from frontier.campaign.starfrontiers.change import SheetChange
from frontier.campaign.starfrontiers.checks import CheckOrder
from frontier.campaign.starfrontiers.state import Member, Role, roster_of
from frontier.campaign.storage.codec import encode
from frontier.engine import InputError
from frontier.starfrontiers.gear.defences import Pack
from frontier.starfrontiers.people.abilities import Abilities, Ability
from frontier.ui.framework.prefs import Prefs
from frontier.ui.framework.routes import Screen
from tests.campaign.arbitrary import Arbitrary
from tests.campaign.database import finish
from tests.prepared import Ready
from tests.ui.driver import AppDriver, words
from tests.ui.monkey import attributes, pick_tap

STEPS = 150
BY_THE_REFEREE = (
    *("attack", "volley", "next-turn") * 4,
    *("blast", "check", "time", "treatment", "tending", "manoeuvre", "surprise", "damage"),
    *("healing", "add-condition", "end-condition", "add-wound", "gain-experience", "renew-suit"),
    *("recharge-pack", "leave-fight", "save-encounter", "end-fight", "start-encounter"),
)
CHANGE_SIDES = ("join", "change_side", "receive", "accept")
"""Handlers that would rightly bring an opponent's numbers into view."""


@pytest.fixture(autouse=True)
def _seeded_ids(monkeypatch):
    ids = Random(0)
    monkeypatch.setattr("frontier.campaign.core.state.token_hex", lambda n: ids.randbytes(n).hex())


def marked(character, rng):
    def odd(low):
        return rng.randrange(low, low + 90, 10) + 3

    scores = Abilities(**{ability.id: odd(800) for ability in Ability})
    weapons = tuple(replace(item, loaded=odd(700), spare=0) for item in character.weapons)
    return replace(
        character,
        abilities=scores,
        attack_score=odd(600),
        weapons=weapons,
        screen="albedo-screen",
        pack=Pack.BACKPACK,
        power=odd(500),
        credits=odd(7_700),
        xp=odd(400),
    )


def ambush(seed):
    rng, driver = Random(seed), AppDriver(route="#/party", seed=seed)
    driver.tap("Load the sample party").go("#/fight").tap("Try the sample ambush")
    change = SheetChange(driver.campaign, "Prepared")
    for character in roster_of(driver.campaign, Role.OPPONENT, Role.EXTRA):
        change.update(marked(character, rng))
    driver.session.run(Ready(change))
    return driver.tap("Players' view")


def large_numbers(text):
    found = {int(digits.replace(",", "")) for digits in re.findall(r"\b\d[\d,]*\b", text)}
    return {number for number in found if number > 300 and number % 5}


def opponents_numbers(driver):
    """All that is on their sheets, what follows from it, and the chances that they rolled at."""
    found = set()
    for character in roster_of(driver.campaign, Role.OPPONENT, Role.EXTRA):
        found |= large_numbers(encode(replace(character, id="-", hurt=0, sick=0, conditions=())))
        found |= {character.stamina, character.ranged_base, character.melee_base}
    latest = driver.history.latest
    found |= {throw.against for throw in latest.throws if throw.against} if latest else set()
    return large_numbers(" ".join(map(str, found)))


def shown_and_spoken(driver):
    page = driver.platform.html
    hidden = attributes(page, r'\s(?:value|max|aria-label|title|placeholder)="([^"]*)"')
    spoken, driver.platform.spoken = driver.platform.spoken, []
    return " ".join([words(page), *hidden, *spoken])


def act(driver, rng):
    """The referee does something that the players' screens don't offer, or anyone taps."""
    if driver.session.waiting or rng.random() < 0.55:
        tap = pick_tap(driver, rng)
        if not tap[0].endswith(CHANGE_SIDES) and not tap[0].startswith("settings."):
            driver.do(*tap)
        return
    values = Arbitrary(driver.campaign, rng)
    values.known = []  # Or a stand-in, whose numbers are typed openly, would copy a sheet.
    values.ids = list(driver.campaign.all(Member))
    values.words["id"] = [*values.ids, "last-fight"]
    kind = all_commands()[rng.choice(BY_THE_REFEREE)]
    for _ in range(30):
        with suppress(InputError):
            driver.session.run(values.record(kind), real_dice=rng.random() < 0.2)
            break
    driver.do("shell.navigation.wake")


def about_opponents(entry):
    lines = (line for verdict in for_players(entry).verdicts for line in verdict.lines)
    return [f"{line.text} {line.tally}" for line in lines if line.who in entry.hidden]


@pytest.mark.parametrize("seed", range(4))
def test_no_screen_announcement_or_export_gives_an_opponents_number(seed):
    rng, driver = Random(seed), ambush(seed)
    secret, told = set(), []
    for step in range(4 * STEPS):
        if step >= STEPS and any(line.startswith("Loses ") for line in told):
            break  # A walk on which no opponent was hurt has shown little, so it goes on.
        if not driver.page.dialog and not driver.session.waiting and rng.random() < 0.3:
            sheet = f"party/{rng.choice(list(driver.campaign.all(Member)))}"
            driver.go(f"#/{rng.choice([*Screen, sheet, 'party', 'fight', 'fight', 'log'])}")
        act(driver, rng)
        if not driver.draft(Prefs).players_view:
            driver.do("parts.fields.flip", "prefs.players_view").platform.spoken.clear()
        finish(driver.app.work(0))
        secret |= opponents_numbers(driver)
        text = shown_and_spoken(driver)
        assert not large_numbers(text) & secret, (step, large_numbers(text) & secret, text)
        if (entry := driver.history.news) and not entry.referee_only:
            told += about_opponents(entry)

    exported = driver.do("log.archive.export").platform.downloads[-1][1]
    assert [line for line in exported.splitlines() if large_numbers(line) & secret] == []
    assert any(line.startswith("Loses ") for line in told)
    names = r"[Ll]oses \d+ Stamina|(Guard|robot|stalker|Pirate|trooper) \d+"
    assert {line for line in told if re.search(r"\d", re.sub(names, "", line))} == set()

    driver.do("parts.fields.flip", "prefs.players_view").do("log.archive.export")
    assert large_numbers(driver.platform.downloads[-1][1]) & secret, "The referee reads them."


def test_a_secret_result_reads_as_the_plain_failure_that_it_must_be_taken_for():
    def seen_after(*rolls):
        driver = ambush(0)
        check = CheckOrder(Actor("sample-vrusk"), "defeat-security")
        driver.session.run(check, real_dice=True)
        driver.do("shell.navigation.wake").key_in(*rolls)
        seen = [shown_and_spoken(driver.go(f"#/{screen}")) for screen in Screen]
        seen.append(driver.do("log.archive.export").platform.downloads[-1][1])
        return driver.history.latest.verdicts[0].grade, re.sub(r"\d\d:\d\d", "", " ".join(seen))

    (failure, plain), (fumble, disguised) = seen_after(93), seen_after(99)
    assert (failure, fumble) == ("failure", "fumble")
    assert disguised == plain


def test_the_referees_own_words_reach_the_players_as_they_were_written(fight):
    fight.taps("Players' view", "Kesh", "Guard 1", "Attack").key_in(10, 5)
    fight.enter("own-words.text", "He stops to pick up his hat").tap("Use these words")
    assert "He stops to pick up his hat" in fight.result
