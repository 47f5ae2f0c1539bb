"""A tap and its save with 200 characters and 10,000 log entries, against 20 and 1,000.

The exit status is 1 if any tap costs over 1.5 times as much in the larger campaign.
"""

import sys
from argparse import ArgumentParser
from dataclasses import replace
from functools import partial
from itertools import cycle
from random import Random
from time import perf_counter

from playwright.sync_api import Locator, Page

from benchmarks.harness import Timings, interleaved, phones, print_comparison, store, timed_tap
from frontier.campaign.starfrontiers.actors import Actor
from frontier.campaign.starfrontiers.attacks import AttackOrder, Mark
from frontier.campaign.starfrontiers.change import SheetChange
from frontier.campaign.starfrontiers.members import enrol
from frontier.campaign.starfrontiers.samples import OPPONENTS, PARTY
from frontier.campaign.starfrontiers.state import Role, roster_of
from frontier.campaign.storage.stored import StoredCampaign
from tests.browser.pages import go_to, reload, scope, settle, tap
from tests.campaign.saves import commit

GOAL = 1.5
SIZES = ((20, 1_000), (200, 10_000))


def campaign(characters: int, entries: int) -> StoredCampaign:
    """A fifth are the party. The log is of real attacks, and the undo stack is full."""
    rng = Random(1)
    stored = StoredCampaign.new("Benchmark", rng=rng)
    session, edit = stored.session, SheetChange(stored.campaign, "Everyone arrives")
    for role, kinds, count in (
        (Role.PARTY, PARTY, characters // 5),
        (Role.OPPONENT, OPPONENTS, characters - characters // 5),
    ):
        numbered = zip(range(1, count + 1), cycle(kinds))
        enrol(edit, (replace(c, id=f"{role}-{n}", name=f"{c.name} {n}") for n, c in numbered), role)
    commit(stored, edit)
    party, opponents = (
        roster_of(stored.campaign, Role.PARTY),
        roster_of(stored.campaign, Role.OPPONENT),
    )
    while stored.head.entries < entries:
        attacker, target = rng.choice(party), rng.choice(opponents)
        order = AttackOrder(
            Actor(attacker.id), attacker.weapons[0].weapon, (Mark(Actor(target.id)),)
        )
        session.run(order.fitted(stored.campaign))
        while session.waiting:
            session.answer(lambda question: question.picked(*question.suggested))
        if stored.head.entries % 5 == 0 or stored.head.entries == entries - 1:
            rested = SheetChange(stored.campaign, "Everyone is patched up")
            for character in (*party, *opponents):
                rested.update(character)
            commit(stored, rested)
    return stored


def prepare(page: Page, stored: StoredCampaign) -> None:
    """Store the campaign, open it, and line up an attack between two saved characters."""
    store(page, stored)
    start = perf_counter()
    reload(page)
    print(f"Launch with {stored.head.entries:,} entries: {perf_counter() - start:.1f} s, once")
    go_to(page, "Party")
    tap(page, "Marit 1 ", role="link")
    tap(page, "Attack: Laser rifle")
    tap(page, "Target: Anyone")
    tap(page, "Guard 1 ")
    go_to(page, "Log")


def one_round(page: Page) -> Timings:
    """Each change is undone, so that every round meets the same characters."""

    def button(name: str) -> Locator:
        return scope(page).get_by_role("button", name=name, exact=True)

    def link(name: str) -> Locator:
        return page.locator(".tabs, .top").get_by_role("link", name=name, exact=True)

    undo, timings = page.locator("#undo"), {}
    timings["Open Roll"] = timed_tap(link("Roll"))
    timings["Attack on Roll"] = timed_tap(page.get_by_role("button", name="Roll attack"))
    while page.locator("dialog[open]").count():
        page.locator("dialog :is(.suggested, .sheet-foot .primary)").first.click()
        settle(page)
    timings["Undo on Roll"] = timed_tap(undo)

    timings["Open Party"] = timed_tap(link("Party"))
    timed_tap(button("Damage or heal Marit 1"))
    timed_tap(button("5"))
    timings["Damage on the Party list"] = timed_tap(button("Damage"))
    timings["Undo on the Party list"] = timed_tap(undo)

    timings["Open a sheet"] = timed_tap(page.locator(".roster a").first)
    timed_tap(button("Damage or heal"))
    timed_tap(button("5"))
    timings["Damage on a sheet"] = timed_tap(button("Damage"))

    timings["Open the Log"] = timed_tap(link("Log"))
    timings["Undo on the Log"] = timed_tap(undo)
    return timings


def main() -> int:
    parser = ArgumentParser(prog="python -m benchmarks.scale", description=__doc__)
    parser.add_argument("--rounds", type=int, default=21)
    rounds = parser.parse_args().rounds
    with phones() as open_app:
        cases = {}
        for characters, entries in SIZES:
            page = open_app()
            prepare(page, campaign(characters, entries))
            cases[f"{characters} / {entries:,}"] = partial(one_round, page)
        return 0 if print_comparison(interleaved(cases, rounds=rounds), goal=GOAL) else 1


if __name__ == "__main__":
    sys.exit(main())
