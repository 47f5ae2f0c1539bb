"""On a phone, a fight shows all of its latest result, and the target's row with it."""

from tests.browser.pages import PHONE, SMALL_PHONE, go_to, key_in, tap, use_real_dice

SIDEWAYS = {"width": 844, "height": 390}

CUT_OFF = """() => {
    const result = document.querySelector("#console .result");
    const row = document.getElementById(result.dataset.reveal);
    return [[result, "#console"], [row, "#combatants"]].flatMap(([element, pane]) => {
        const box = element.getBoundingClientRect();
        const view = document.querySelector(pane).getBoundingClientRect();
        const over = Math.max(view.top - box.top, 0) + Math.max(box.bottom - view.bottom, 0);
        return over > 1 || element.scrollWidth > view.width ? [`${pane} by ${over}`] : [];
    });
}"""

ATTACKS = {
    "a hit": (["Marit", "Guard 3", "Attack"], [44, 17]),
    "a critical with a wound": (["Marit", "Guard 3", "Attack"], ["03", 14, 35, 11, 9]),
    "a burst": (["Kesh", "Burst", "Guard 3", "Guard 1", "Guard 2", "Attack"], [61, 25]),
    "a grenade": (["Marit", "Frag grenade", "Guard 3", "Guard 2", "Attack"], [33, 30, 45, 46]),
    "a group attack": (["Group attack: Opponents", "Point blank", "Attack with 3"], []),
}


def test_no_result_is_cut_off_or_hides_its_target(borrow_app):
    page = borrow_app(PHONE, route="#/party")
    tap(page, "Load the sample party")
    use_real_dice(page)
    go_to(page, "Fight")
    for name in ("Start a fight", "3", "Guard", "Roll initiative"):
        tap(page, name)
    key_in(page, 9, 1)
    cut_off = {}
    for attack, (taps, dice) in ATTACKS.items():
        page.set_viewport_size(PHONE)
        for name in taps:
            tap(page, name)
        key_in(page, *dice)
        for size in (PHONE, SMALL_PHONE, SIDEWAYS):
            if size is not PHONE:  # The same result arrives afresh.
                page.set_viewport_size(size)
                tap(page, "Undo")
                tap(page, "Redo")
            if faults := page.evaluate(CUT_OFF):
                cut_off[attack, size["width"]] = faults
        tap(page, "Undo")
        tap(page, "Next turn")
        key_in(page, 9, 1)
    assert cut_off == {}
