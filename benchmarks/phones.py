"""The codes of a party of six with full kit, and what merging one of them costs.

The exit status is 1 if the party takes over 8 codes, or any above QR version 20, or if a merge
costs over 3 times an ordinary tap: dealing damage on the same sheet.
"""

import os
import sys
from argparse import ArgumentParser
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from playwright.sync_api import Page

from benchmarks.harness import Timings, interleaved, phones, print_comparison, store, timed_tap
from frontier.campaign.core.patch import Patch
from frontier.campaign.exchange.handover import CharacterLink, note_sent
from frontier.campaign.exchange.links import pack
from frontier.campaign.exchange.party_link import PartyLink
from frontier.campaign.exchange.series import cut
from frontier.campaign.starfrontiers.members import EditCharacter
from frontier.campaign.starfrontiers.state import Role, character_in, roster_of
from frontier.campaign.storage.stored import StoredCampaign
from frontier.ui.framework.routes import LINK, PARTY_LINK, Route, Screen
from frontier.ui.parts.codes import qr_code
from tests.browser.pages import reload
from tests.campaign.veterans import exchange_often, muster_veterans

MOST_CODES, DENSEST, GOAL = 8, 20, 3
ADDRESS = "https://a-referee.github.io/frontier/"

_FOLLOW = """
    (route) => document.body.append(
        Object.assign(document.createElement("a"), { id: "follow", href: route, hidden: true })
    )
"""


def party_route(stored: StoredCampaign) -> Route:
    party = PartyLink.to_send(stored.campaign, stored.head)
    note_sent(stored.session.history, party.characters)
    return Route(Screen.PARTY, PARTY_LINK + pack(party))


def count_codes(stored: StoredCampaign) -> bool:
    link = f"{ADDRESS}{party_route(stored)}"
    versions = [int(qr_code(content).version) for content in cut(link)]
    print(f"The party: {len(link):,} letters, in {len(versions)} codes of versions {versions}")
    return 0 < len(versions) <= MOST_CODES and max(versions) <= DENSEST


def news_of(referee: StoredCampaign, id: str) -> Iterator[tuple[Route, Route]]:
    """Give a link of one character and then one of the party, each with three fresh changes."""

    def play_on() -> None:
        who = character_in(referee.campaign, id)
        changed = replace(who, xp=who.xp + 3, credits=who.credits - 25, power=who.power ^ 1)
        referee.session.run(EditCharacter(id, Patch.between(who, changed)))

    while True:
        play_on()
        link = CharacterLink.to_send(referee.campaign, id)
        note_sent(referee.session.history, [link])
        play_on()
        yield Route(Screen.PARTY, LINK + pack(link)), party_route(referee)


def follow(page: Page, route: Route) -> float:
    page.evaluate(_FOLLOW, str(route))
    milliseconds = timed_tap(page.locator("#follow"))
    page.locator("#follow").evaluate("(link) => link.remove()")
    return milliseconds


def tap(page: Page, name: str) -> float:
    return timed_tap(page.get_by_role("button", name=name).first)


def merge(page: Page, news: Iterator[tuple[Route, Route]]) -> Timings:
    timings = {}
    for whose, route in zip(("one's link", "the party's"), next(news), strict=True):
        preview, taking = follow(page, route), tap(page, "Take it in")
        timings[f"Preview {whose}"], timings[f"Take in {whose}"] = preview, taking
        timings[f"Both, for {whose}"] = preview + taking
    return timings


def ordinary_tap(page: Page) -> float:
    tap(page, "Damage or heal")
    timed_tap(page.locator('[data-key="5"]'))
    milliseconds = timed_tap(page.locator("dialog .primary"))
    timed_tap(page.locator("#undo"))
    return milliseconds


def one_round(page: Page, news: Iterator[tuple[Route, Route]]) -> Timings:
    return {**merge(page, news), "Deal damage": ordinary_tap(page)}


def time_merges(referee: StoredCampaign, rounds: int) -> bool:
    """The player's copy keeps a note of its own, so that every merge has two sides."""
    who = roster_of(referee.campaign, Role.PARTY)[1]
    with phones() as open_app:
        page = open_app()
        store(page, referee)
        reload(page)
        follow(page, Route(Screen.PARTY, who.id))
        tap(page, "This is my character")
        tap(page, "Edit")
        page.get_by_label("Notes", exact=True).fill("Owes Oolo 20 Cr")
        timed_tap(page.get_by_role("button", name="Save", exact=True))
        case = partial(one_round, page, news_of(referee, who.id))
        merges = dict(interleaved({"all": case}, rounds=rounds)["all"])
    ordinary = dict.fromkeys(merges, merges["Deal damage"])
    del ordinary["Deal damage"]
    return print_comparison({"Deal damage": ordinary, "Merge": merges}, goal=GOAL)


def main() -> int:
    parser = ArgumentParser(prog="python -m benchmarks.phones", description=__doc__)
    parser.add_argument("--rounds", type=int, default=15)
    options = parser.parse_args()
    referee = StoredCampaign.new("Crash on Volturnus")
    muster_veterans(referee.session)
    exchange_often(referee.session)
    met = [count_codes(referee), time_merges(referee, options.rounds)]
    print(f"Load average: {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores")
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
