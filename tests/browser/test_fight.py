"""A fight in the browser. Every number expected here was worked out from the rules."""

from playwright.sync_api import expect

from tests.browser.pages import (
    PHONE,
    SMALL_PHONE,
    TABLET,
    go_to,
    reload,
    settle,
    tap,
    use_real_dice,
)
from tests.browser.pointers import Finger
from tests.browser.table import Table

# Headless Chromium has no screen to keep awake. Like a browser, this lets go when it is hidden.
WAKE_LOCK = """
    window.locks = new Set();
    Object.defineProperty(navigator, "wakeLock", { value: {
        async request() {
            const lock = new EventTarget();
            lock.release = async () =>
                locks.delete(lock) && lock.dispatchEvent(new Event("release"));
            locks.add(lock);
            return lock;
        },
    } });
    window.setHidden = (hidden) => {
        Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
        if (hidden) locks.forEach((lock) => lock.release());
        document.dispatchEvent(new Event("visibilitychange"));
    };
"""


def test_five_turns_with_real_dice_and_a_restart_after_every_action(borrow_app):
    page = borrow_app(TABLET, route="#/party")
    tap(page, "Load the sample party")
    use_real_dice(page)
    go_to(page, "Fight")
    table = Table(page)

    assert table.act("Start a fight", "6", "Guard") == 3
    for number in range(1, 7):
        table.shows(f"Guard {number}", "40/40", "Auto pistol 20/20, 2 spare")

    # Kesh's Reaction Speed of 60 gives the party +6, and a guard's 45 gives +5.
    table.act("Roll initiative", dice=[7, 3])
    table.turn(1, "Party", party=13, opponents=8)

    # Half of Dexterity 60, and 30 for Beam Weapons 3. Set to 3 SEU, the rifle does 3d10.
    assert table.act("Marit", "Guard 1", "Attack", chance=60, dice=[44, 17]) == 3
    table.shows("Guard 1", "23/40")
    table.shows("Marit", "has acted", "Laser rifle 17/20")

    # 04 is critical, and 75 is the neck. 14 is over a third of 40, so it bleeds. 51 fails a check
    # of the 9 Stamina that are left, and he is out for 2 turns after this one.
    assert table.act("Attack", chance=60, dice=["04", 14, 75, 51, "02"]) == 1
    table.says("Critical hit")
    table.shows("Guard 1", "9/40", "Bleeding", "Knocked out, 2 turns")
    table.shows("Marit", "Laser rifle 14/20")

    # Half of 45 rounded up, and 10 for his skill. Of 7, the skeinsuit takes the larger half.
    assert table.act("Guard 2", "Kesh", "Attack", chance=33, dice=[21, 7]) == 3
    table.shows("Kesh", "42/45", "Skeinsuit 46")

    table.act("Next turn", dice=[4, 2, 9])
    table.turn(2, "Opponents", party=8, opponents=14)
    table.says("Bleeding: loses 4 Stamina")
    table.shows("Guard 1", "5/40", "Knocked out, 2 turns")

    # He remembers his target. 97 is a fumble, and 45 a jam, which costs the round.
    assert table.act("Guard 2", "Attack", chance=33, dice=[97, 45]) == 2
    table.shows("Guard 2", "Auto pistol jammed")

    # 33, 20 for Projectile Weapons 2, and 20 for the burst. Two share 6d10; the odd point is lost.
    table.act("Kesh", "Burst", "Guard 3", "Guard 4", "Attack", chance=73, dice=[61, 41])
    table.shows("Guard 3", "20/40")
    table.shows("Guard 4", "20/40")
    table.shows("Kesh", "Auto rifle 10/20")

    # Guard 1 bleeds to death. The tie goes to Kesh's Reaction Speed.
    table.act("Next turn", dice=[5, 5, 6])
    table.turn(3, "Party", party=11, opponents=11)
    reload(page)
    table.shows("Guard 1", "0/40", "Dead")

    assert table.act("Guard 2", "Clear") == 2
    table.shows("Guard 2", "has acted", "Auto pistol 18/20")

    # At half Stamina he takes −10. A hit on 20 is critical, and 95 doubles 9 before the suit.
    table.act("Guard 3", "Marit", "Attack", chance=23, dice=[20, 9, 95])
    table.shows("Marit", "46/55", "Skeinsuit 41")

    table.act("Next turn", dice=[1, 1])
    table.turn(4, "Party", party=7, opponents=6)
    table.shows("Guard 1", "Dead")

    table.act("More for Marit", "Treat", "First aid", dice=[55])
    table.shows("Marit", "55/55")
    table.shows("Oolo", "has acted")

    table.act("Next turn", dice=[1, 0])
    table.turn(5, "Opponents", party=7, opponents=15)

    assert table.act("Marit", "Guard 3", "Attack", chance=60, dice=[35, 24]) == 3
    table.shows("Guard 3", "−4/40", "Dead")

    table.act("Fight menu", "End the fight")
    table.says("Over after 5 turns", "4 standing, 2 dead", "Lost 3 Stamina")

    table.act("Start a fight")
    expect(page.locator(".roster > li")).to_have_count(4)
    table.shows("Marit", "55/55", "Laser rifle 11/20", "Skeinsuit 41")
    table.shows("Kesh", "42/45", "Auto rifle 10/20", "Skeinsuit 46")


def test_the_screen_stays_awake_through_a_fight_unless_it_is_switched_off(open_app):
    page = open_app(route="#/fight", init_script=WAKE_LOCK)

    def held():
        settle(page)
        return page.evaluate("locks.size")

    assert held() == 0
    tap(page, "Try the sample ambush")
    tap(page, "Marit")
    assert held() == 1

    page.evaluate("setHidden(true)")
    assert held() == 0
    page.evaluate("setHidden(false)")
    assert held() == 1

    tap(page, "Fight menu")
    tap(page, "Keep the screen awake", role="switch")
    assert held() == 0
    tap(page, "Keep the screen awake", role="switch")
    assert held() == 1
    tap(page, "End the fight")
    assert held() == 0


def test_a_double_tap_neither_zooms_nor_attacks_twice(open_app, accessibility_violations):
    page = open_app(PHONE, route="#/fight", is_mobile=True)
    for name in ("Try the sample ambush", "Roll initiative", "Marit", "Dune stalker 1"):
        tap(page, name)
    assert accessibility_violations(page) == []
    attack, undo = page.locator("#go"), page.locator("#undo")

    # Bare hands hold nothing that a critical or a fumble would stop to ask about.
    tap(page, "Marit →")
    tap(page, "Bare hands")
    tap(page, "Done")
    Finger(page).double_tap(attack)
    settle(page)
    expect(undo).to_have_accessible_name("Undo: Marit attacks Dune stalker 1: Bare hands")
    tap(page, "Undo")
    expect(undo).to_have_accessible_name("Undo: Turn 1 begins")
    assert page.evaluate("visualViewport.scale") == 1
    expect(attack).to_have_css("touch-action", "manipulation")

    # With real dice, the second tap lands on the keypad that the first has opened.
    use_real_dice(page)
    reload(page)
    Finger(page).double_tap(attack)
    settle(page)
    expect(page.get_by_role("heading", name="To hit")).to_be_visible()
    expect(page.locator("#typed")).to_be_empty()
    expect(page.get_by_role("alert")).to_have_count(0)

    tap(page, "Cancel")
    page.set_viewport_size(SMALL_PHONE)
    settle(page)
    assert page.locator("#combatants").evaluate("(list) => list.scrollWidth <= list.clientWidth")
