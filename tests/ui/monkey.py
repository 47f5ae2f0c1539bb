"""Random use of whatever the page offers."""

import html
import json
import re

TYPED = (
    "",
    " ",
    "0",
    "00",
    "1",
    "7",
    "55",
    "−3",
    "999999",
    "D10",
    "2d10 + 3",
    "1d0",
    "<b>Zoë 🎲'\"",
    "5/9/-/20/30",
)


def attributes(markup, pattern):
    return [html.unescape(found) for found in re.findall(pattern, markup)]


def pick_tap(driver, rng):
    """One thing that the page offers, as a handler's name and its arguments."""
    front = driver.front
    fields = attributes(front, r'<(?:input(?![^>]*type="file")|textarea)[^>]*data-do="([^"]*)"')
    selects = re.findall(r'<select[^>]*data-do="([^"]*)"(.*?)</select>', front, flags=re.DOTALL)
    links = attributes(
        front.partition('<nav id="tabs"')[0].partition("<main")[2], r'href="(#[^"]*)"'
    )
    taps = [tap for _, tap in driver.buttons()]
    kind = rng.random()
    if fields and kind < 0.12:
        return [*json.loads(rng.choice(fields)), rng.choice(TYPED)]
    if selects and kind < 0.2:
        tap, options = rng.choice(selects)
        return [
            *json.loads(html.unescape(tap)),
            rng.choice(attributes(options, r'value="([^"]*)"')),
        ]
    if links and kind < 0.3:
        return ["shell.navigation.arrive", rng.choice(links)]
    # Each handler is as likely as any other, or the many chips would drown the few verbs.
    name = rng.choice(sorted({tap[0] for tap in taps}))
    return rng.choice([tap for tap in taps if tap[0] == name])
