"""Five devices change one character, and pass links about in any order: late, twice or never.

The model knows nothing of versions. Each change is a set of amounts, such as 3 Stamina lost or one
rope gained. A link carries all the changes that its sender knew, and a sheet must show the sum of
those that its device knows, except where the table was asked or told.
"""

from collections import Counter
from dataclasses import dataclass, replace
from functools import partial
from random import Random

import pytest
from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, precondition, rule

from frontier.campaign.core.integrity import check_references
from frontier.campaign.core.merge import Changed, Keep
from frontier.campaign.exchange.handover import contact_of
from frontier.campaign.starfrontiers.arrivals import Kinship
from frontier.campaign.starfrontiers.versions import MAX_VERSIONS, KeptSheet, split
from frontier.starfrontiers.gear.items import Item
from frontier.starfrontiers.people.abilities import Abilities
from frontier.starfrontiers.people.conditions import Condition, State
from frontier.starfrontiers.people.wounds import Location, Wound
from tests.campaign.devices import KESH, Device
from tests.campaign.saves import reloaded

TOUGH = replace(KESH, abilities=Abilities(stamina=9_999), hurt=500)
ANYONE = st.integers(0, 4)
SEEDS = st.randoms(use_true_random=True)
REFEREE = 0


def amounts(sheet):
    """A sheet as numbers, each under its field and the entry that it belongs to."""
    found = Counter({(name, ""): getattr(sheet, name) for name in ("hurt", "credits", "xp")})
    found.update({("items", item.id): item.count for item in sheet.items})
    found.update(("wounds", wound.location.id) for wound in sheet.wounds)
    found.update(("conditions", each.state.id) for each in sheet.conditions)
    found.update(("notes", line) for line in sheet.notes.splitlines())
    return found


def toggled(entries, entry):
    return (
        tuple(each for each in entries if each != entry) if entry in entries else (*entries, entry)
    )


def random_edit(sheet, rng):
    """Few kinds and small steps, so that devices often do the same thing, or take it back."""
    name = rng.choice(("hurt", "credits", "xp", "items", "wounds", "conditions", "notes"))
    value = getattr(sheet, name)
    match name:
        case "items":
            id = rng.choice(("biocort", "rope"))
            count = max(0, amounts(sheet)[name, id] + rng.choice((-1, 1)))
            others = tuple(item for item in value if item.id != id)
            value = others + (Item(id=id, name=id, count=count),) * bool(count)
        case "wounds":
            value = toggled(value, Wound(rng.choice((Location.LEFT_ARM, Location.LEFT_LEG)), 90))
        case "conditions":
            value = toggled(value, Condition(rng.choice((State.PRONE, State.BLEEDING))))
        case "notes":
            value = "\n".join(toggled(value.splitlines(), rng.choice(("Vey", "Map", "Debt"))))
        case _:
            value = max(0, value + rng.choice((-3, 3, 12)))
    return {name: value}


@dataclass(frozen=True, eq=False)
class Step:
    """One change to one amount. One that is `settled` is the table's answer to a merge."""

    amount: tuple
    by: int
    settled: bool = False


def raised(arrival, amount):
    """Whether the table was asked about this amount, or told that both sides changed it."""
    field, entry = amount
    return arrival.kinship is Kinship.UNRELATED or any(
        each.changed is not Changed.THEIRS
        and each.place[0] == field
        and (len(each.place) == 1 or each.place[1].startswith(entry.removesuffix("-2")))
        for each in arrival.differences
    )


class FiveDevices(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.devices = [Device(TOUGH), *(Device() for _ in range(4))]
        self.knows = [frozenset()] * 5
        self.links = [(self.devices[REFEREE].send(), frozenset())]
        for phone in self.devices[1:]:
            phone.take(self.links[0][0])

    def note(self, who, before, *, settled=False, also=()):
        after = amounts(self.devices[who].sheet)
        self.knows[who] |= {
            Step(amount, after[amount] - before[amount], settled)
            for amount in {*before, *after, *also}
            if after[amount] != before[amount] or amount in also
        }

    @rule(who=ANYONE, rng=SEEDS)
    def play(self, who, rng):
        device = self.devices[who]
        before = amounts(device.sheet)
        device.edit(**random_edit(device.sheet, rng))
        self.note(who, before)

    @rule(who=ANYONE, rng=SEEDS)
    def play_and_send_and_undo(self, who, rng):
        device, start = self.devices[who], self.devices[who].sheet
        self.play(who, rng)
        self.send(who)
        if device.sheet != start:
            before = amounts(device.sheet)
            device.session.undo()
            assert device.sheet == start
            self.note(who, before)

    @rule(who=ANYONE)
    def send(self, who):
        self.links.append((self.devices[who].send(), self.knows[who]))
        assert not contact_of(self.devices[who].campaign, KESH.id).unsent

    @rule(sender=ANYONE, who=ANYONE, rng=SEEDS)
    def hand_over(self, sender, who, rng):
        self.send(sender)
        self.take(who, *self.links[-1], rng)

    @rule(who=ANYONE, other=ANYONE, rng=SEEDS)
    def links_cross(self, who, other, rng):
        """Two play, often alike, and each shows a code before taking the other's in."""
        seed = rng.random()
        for each in (who, other):
            self.play(each, Random(rng.choice((seed, seed, rng.random()))))
            self.send(each)
        there, back = self.links[-2:]
        self.take(other, *there, rng)
        self.take(who, *back, rng)

    @precondition(lambda self: len(self.links) > 1)
    @rule(who=ANYONE, rng=SEEDS)
    def open_any_link(self, who, rng):
        self.take(who, *rng.choice(self.links), rng)

    @rule(who=ANYONE, rng=SEEDS)
    def take_and_undo(self, who, rng):
        device, link = self.devices[who], rng.choice(self.links)[0]
        before = device.preview(link)
        if not before.stale:
            device.take(link, rng.choice(list(Keep)))
            device.session.undo()
            assert device.preview(link) == before

    def take(self, who, link, carried, rng):
        device, known = self.devices[who], self.knows[who]
        arrival, mine, theirs = device.preview(link), amounts(device.sheet), amounts(link.character)
        answers = {each.key: rng.choice(list(Keep)) for each in arrival.differences}
        # Two equal wounds in one limb are beyond the model, which could not say which one healed.
        answers |= {k: Keep.MINE for k, v in answers.items() if "wounds" in k and v is Keep.BOTH}
        device.session.run(link.receipt(answers))
        merged, asked = amounts(device.sheet), set()
        assert device.preview(link).stale
        for amount in {*mine, *theirs, *merged, *(step.amount for step in known ^ carried)}:
            own = [step for step in known - carried if step.amount == amount]
            new = [step for step in carried - known if step.amount == amount]
            if raised(arrival, amount):
                asked.add(amount)
            elif own and new and any(step.settled for step in own + new):
                assert merged[amount] in (mine[amount], theirs[amount])
            elif new and not own:
                assert merged[amount] == theirs[amount]
            else:
                assert merged[amount] == mine[amount] + sum(step.by for step in new)
        self.knows[who] |= carried
        self.note(who, merged, settled=True, also=asked)

    @rule(rng=SEEDS)
    def everyone_meets_the_referee(self, rng):
        for phone in range(1, 5):
            self.hand_over(phone, REFEREE, rng)
        self.send(REFEREE)
        for phone in range(1, 5):
            # What they are asked again, having lost the thread, the referee has settled.
            link, carried = self.links[-1]
            self.take(phone, link, carried, Always(Keep.THEIRS))
        assert all(device.sheet == self.devices[REFEREE].sheet for device in self.devices)

    def teardown(self):
        self.everyone_meets_the_referee(Always(Keep.BOTH))
        for device in self.devices:
            assert len(device.campaign.all(KeptSheet)) <= 2 * MAX_VERSIONS
        campaign = reloaded(self.devices[REFEREE].stored).campaign
        check_references(campaign)
        assert dict(campaign.items()) == dict(self.devices[REFEREE].campaign.items())


@dataclass
class Always:
    """In place of chance, the same answer every time."""

    keep: Keep

    def choice(self, _):
        return self.keep


@pytest.mark.parametrize(("seed", "length"), [(46, 100), (131, 100), (135, 100), (1114, 300)])
def test_a_long_evening_outruns_what_a_link_can_name(seed, length):
    """These evenings lose a change if a merge goes by the names in a link alone."""
    rng, table = Random(seed), FiveDevices()
    anyone = partial(rng.randrange, 5)
    steps = [
        *[lambda: table.play(anyone(), rng)] * 2,
        *[lambda: table.hand_over(anyone(), anyone(), rng)] * 3,
        *[lambda: table.links_cross(anyone(), anyone(), rng)] * 2,
        *[lambda: table.open_any_link(anyone(), rng)] * 2,
        lambda: table.send(anyone()),
        lambda: table.take_and_undo(anyone(), rng),
        lambda: table.play_and_send_and_undo(anyone(), rng),
    ]
    meeting = [lambda: table.everyone_meets_the_referee(rng)]
    for _ in range(length):
        rng.choice(steps + meeting * (rng.random() < 0.3))()
    assert any(len(split(link.ancestors)) == MAX_VERSIONS for link, _ in table.links)
    table.teardown()


TestFiveDevices = FiveDevices.TestCase
TestFiveDevices.settings = settings(
    max_examples=settings.default.max_examples // 12,
    stateful_step_count=40,
    phases=[Phase.generate],
)
