"""Whatever comes in is refused with an `InputError`, or else can be drawn on every screen."""

import json
from collections import Counter
from contextlib import suppress
from functools import partial, reduce
from itertools import islice
from operator import getitem

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from frontier.campaign.exchange.backup import read_backup
from frontier.campaign.exchange.comparison import Comparison, Topic
from frontier.campaign.exchange.handover import CharacterLink
from frontier.campaign.exchange.links import pack
from frontier.campaign.exchange.reading import to_text
from frontier.campaign.scenarios import scenarios
from frontier.campaign.starfrontiers.actors import Actor
from frontier.campaign.starfrontiers.attacks import AttackOrder, Mark
from frontier.campaign.starfrontiers.state import character_in, has_character, roster_of, rules_of
from frontier.campaign.storage.codec import encode
from frontier.engine import InputError, Term
from frontier.engine.sampling import sample
from frontier.starfrontiers.gear.armoury import WEAPONS
from frontier.ui.framework.routes import Route, Screen
from tests.campaign.database import finish
from tests.campaign.saves import (
    AWKWARD,
    EVERY_FIELD,
    GONE,
    altered,
    backup_of,
    code_of,
    contents,
    sample_campaign,
)
from tests.saves.kept import BACKUP, CODE, FIGHTS, RESCUE, ROWS
from tests.ui.driver import AppDriver

ANYTHING = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters(), max_size=9),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=4), inner),
    max_leaves=4,
)
EDGES = st.sampled_from([0, 1, 2, 6, 20, 100, 999, 9_999, 999_999_999, -1, 10**15])


FEWER = settings(max_examples=settings().max_examples // 3)
"""For the tests in which one example is a whole campaign."""

SLICES = 40
"""How much of a long calculation is tried."""


def terms(kind=Term):
    return [*kind, *(term for subclass in kind.__subclasses__() for term in terms(subclass))]


def paths_in(data, path=()):
    keys = range(len(data)) if isinstance(data, list) else data if isinstance(data, dict) else ()
    return [found for key in keys for found in [(*path, key), *paths_in(data[key], (*path, key))]]


def near(value):
    """Values of the right kind, which get past the first check."""
    if isinstance(value, bool):
        return st.just(not value)
    if isinstance(value, int) or value is None:
        return EDGES
    if isinstance(value, list):
        return st.sampled_from([[], value * 3])
    if not isinstance(value, str):
        return st.just({})
    alike = [term.id for like in terms() if like == value for term in type(like)]
    return st.sampled_from(alike or [*[*WEAPONS][::4], AWKWARD, "0", "100d1000", "1d2-99", "edit"])


def mutations(text):
    """The JSON with a value changed: to one like it, to anything at all, or to nothing."""
    data = json.loads(text)

    @st.composite
    def mutation(draw):
        path = draw(st.sampled_from(paths))
        like = near(reduce(getitem, path, data))
        return path, draw(like if draw(st.integers(0, 3)) else ANYTHING | st.just(GONE))

    paths = paths_in(data)
    return mutation()


@pytest.fixture(scope="module")
def driver():
    """One for all examples, since compiling its templates is most of the cost."""
    return AppDriver()


def draw_everything(driver, ids):
    """An error while drawing fails the test, by way of the platform's `report`."""
    finish(driver.app.draw())
    if driver.session.waiting:
        driver.do("shell.keypad.throw_the_rest")
    if driver.session.waiting:
        driver.do("shell.keypad.cancel")
    for screen in Screen:
        assert "<main" in driver.go(str(Route(screen))).platform.html
    driver.go("#/settings/gear").do("party.time.begin")
    for id in filter(partial(has_character, driver.campaign), ids):
        driver.go(str(Route(Screen.PARTY, id))).do("party.care.begin_treatment", id)
        driver.do("party.experience.lessons", id).do("party.editor.edit", id)
        for item in character_in(driver.campaign, id).weapons[-1:]:
            driver.do("party.sheet.attack", id, item.weapon)
    assert "<img" not in driver.platform.html
    assert contents(read_backup(backup_of(driver.store.stored))) == contents(driver.store.stored)


def open_anew(driver, stored):
    driver.platform.campaigns.clear()
    finish(driver.store.adopt(stored))
    finish(driver.store.save())


def accepted_mutations(text):
    """Run the decorated check at once, on each mutation of a backup that imports.

    A good share must import and a good share must not, or the check would show nothing.
    """

    def run(check):
        outcomes = Counter()

        @FEWER
        @given(mutations(text))
        def each(mutation):
            try:
                stored = read_backup(altered(text, *mutation))
            except InputError:
                outcomes["refused"] += 1
            else:
                outcomes["imported"] += 1
                check(stored, mutation[0])

        each()
        assert outcomes["imported"] >= outcomes.total() / 4
        assert outcomes["refused"]

    return run


def test_a_backup_with_any_one_change_is_refused_or_can_be_drawn(driver):
    @accepted_mutations(BACKUP)
    def check(stored, path):
        open_anew(driver, stored)
        named = [str(key).removeprefix("character/") for key in path]
        draw_everything(driver, ["sample-yazirian"] if "rules" in named else named)


def test_a_backup_in_mid_fight_with_any_one_change_can_be_drawn_and_simulated(driver):
    simulated = []

    @accepted_mutations(backup_of(read_backup(FIGHTS)))
    def check(stored, _):
        open_anew(driver, stored)
        draw_everything(driver, [])
        for option, build in islice(scenarios(stored.campaign).items(), 3):
            with suppress(InputError):
                list(islice(sample(build().trials, 1, 1), SLICES))
                simulated.append(option.id)

    assert {"fight", "battle"} <= set(simulated)


KESH = CharacterLink.read(CODE)
PARCELS = [(text, mutations(text)) for text in map(encode, (KESH, CharacterLink(EVERY_FIELD)))]


@FEWER
@given(data=st.data())
def test_a_link_with_any_one_change_is_refused_or_can_be_drawn(driver, data):
    text, changes = data.draw(st.sampled_from(PARCELS))
    code = code_of(altered(text, *data.draw(changes)))
    open_anew(driver, sample_campaign())
    if "This link can't be read" not in driver.go(f"#/party/link/{code}").text:
        driver.do("party.handover.accept", False)
        draw_everything(driver, [CharacterLink.read(code).character.id])


def comparisons():
    """One of each topic, and a fight in each game."""
    campaign = read_backup(FIGHTS).campaign.after({"rules": rules_of(read_backup(BACKUP).campaign)})
    order = AttackOrder(Actor("sample-human"), "laser-rifle", (Mark(Actor("sample-vrusk")),))
    for topic in (Topic.SHOT, Topic.DROP, Topic.CHOICE):
        yield Comparison.of_attack(topic, order.fitted(campaign), campaign)
    for build in islice(scenarios(campaign).values(), 2):
        yield Comparison.of_fight(build(), runs=10, seed=7)


COMPARISONS = list(comparisons())
COMPARISON_TEXTS = [(text, mutations(text)) for text in map(encode, COMPARISONS)]


@pytest.mark.parametrize("comparison", COMPARISONS, ids=lambda comparison: comparison.topic)
def test_a_comparison_survives_its_link(comparison):
    assert Comparison.read(pack(comparison)) == comparison


@given(data=st.data())
def test_a_comparison_link_with_any_one_change_can_be_drawn(driver, data):
    text, changes = data.draw(st.sampled_from(COMPARISON_TEXTS))
    code = code_of(altered(text, *data.draw(changes)))
    driver.go(f"#/odds/{code}")
    for _ in range(SLICES):
        finish(driver.jobs.work(0))
    finish(driver.app.draw())
    assert "<img" not in driver.platform.html
    assert "<main" in driver.do("odds.screen.adopt", code).platform.html


@FEWER
@given(st.sampled_from(sorted(ROWS)), ANYTHING.map(json.dumps) | st.text() | st.just(GONE))
def test_a_rescue_export_with_any_one_row_spoiled_keeps_its_characters(row, text):
    stored = read_backup(altered(RESCUE, ("rows", row), text))
    assert len(roster_of(stored.campaign)) == 7


@given(st.binary() | st.text().map(str.encode) | ANYTHING.map(lambda v: json.dumps(v).encode()))
def test_any_other_bytes_are_refused(content):
    with pytest.raises(InputError):
        read_backup(to_text(content))


@given(st.integers(0, len(CODE) - 1), st.text(max_size=3), st.booleans())
def test_a_spoiled_link_is_never_read_as_another_character(place, text, cut):
    with suppress(InputError):
        assert CharacterLink.read(CODE[:place] + text + ("" if cut else CODE[place + 1 :])) == KESH
