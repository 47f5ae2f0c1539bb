"""patch.js on a page of its own: skipping unchanged parts gives what a whole redraw would."""

from random import Random

import pytest

from frontier.ui.framework.templating import escape

DRAW = """(markup) => {
    const [root, whole] = [document.querySelector("main"), document.createElement("template")];
    frontierPatch.patch(root, markup);
    whole.innerHTML = markup;
    return root.firstElementChild.isEqualNode(whole.content.firstElementChild);
}"""

WATCH = """() => {
    const { morph } = Idiomorph;
    window.morphed = [];
    Idiomorph.morph = (old, ...rest) => (morphed.push(old.id), morph(old, ...rest));
}"""


@pytest.fixture
def blank(browser, site):
    with browser.new_page() as page:
        page.set_content('<main id="app"></main>')
        for script in ("idiomorph", "patch"):
            page.add_script_tag(content=site[f"static/js/{script}.js"].decode())
        yield page


def part(tag, id, inside):
    return f'<!--part--><{tag} id="{id}">{inside}</{tag}><!--/part-->'


def fight(turn, **names):
    rows = "".join(part("li", id, f"<b>{escape(name)}</b>") for id, name in names.items())
    return f"<div><h2>Turn {turn}</h2>{part('ul', 'side', rows)}</div>"


def test_only_the_part_that_changed_is_morphed(blank):
    blank.evaluate(DRAW, fight(1, a="Dai", b="Guard"))
    blank.evaluate(WATCH)
    assert blank.evaluate(DRAW, fight(1, a="Dai", b="Guard, down"))
    assert blank.evaluate("morphed") == ["b"]


@pytest.mark.parametrize("root", ['li class="row" id="a"', 'li id=""', "li"])
def test_a_part_that_does_not_begin_with_its_id_is_still_drawn(blank, root):
    for names in (["Dai"], ["Dai, down"], ["Dai", "Guard"], ["Dai"], []):
        rows = "".join(f"<!--part--><{root}>{name}</li><!--/part-->" for name in names)
        assert blank.evaluate(DRAW, f"<div>{part('ul', 'side', rows)}</div>")


def test_any_run_of_draws_leaves_the_page_as_its_last_markup(blank):
    rng, ids = Random(1), "abc"
    names = ["Dai", "", "<!--/part-->", '<!--part--><li id="a">']
    for _ in range(60):
        if rng.random() < 0.3:
            ids = rng.sample("abcd", rng.randint(0, 4))
        markup = fight(rng.choice([1, 1, 1, 2]), **{id: rng.choice(names) for id in ids})
        assert blank.evaluate(DRAW, markup), markup
