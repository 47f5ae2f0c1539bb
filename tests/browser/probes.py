"""Send any tap, find what does not fit the screen, and reach a control by keyboard."""

from tests.browser.pages import settle

TAP = """(tap) => {
  const button = Object.assign(document.createElement("button"), { hidden: true });
  button.dataset.do = tap;
  document.getElementById("app").append(button);
  button.click();
  button.remove();
}"""

TAP_NAMED = """(name) => {
  const front = document.querySelector("dialog[open]") ?? document.getElementById("app");
  const buttons = [...front.querySelectorAll("button:enabled")];
  const nameOf = (button) => button.ariaLabel ?? button.textContent.trim();
  const found =
    buttons.find((button) => nameOf(button) === name) ??
    buttons.find((button) => nameOf(button).startsWith(name));
  if (!found) throw new Error(`No “${name}” among ${buttons.map(nameOf)}`);
  found.click();
}"""

MISFITS = """() => {
  const front = document.querySelector("dialog[open]") ?? document.getElementById("app");
  front.querySelectorAll("details").forEach((fold) => (fold.open = true));
  const name = (e) => `${e.tagName} ${e.id || e.className} “${e.textContent.trim().slice(0, 30)}”`;
  const found = [];
  for (const e of front.querySelectorAll("button, a, input, select, textarea, summary")) {
    const { width, height } = e.getBoundingClientRect();
    if (width && Math.min(width, height) < 43.5) found.push(`small: ${name(e)}`);
  }
  for (const e of front.querySelectorAll("[data-do], a, summary")) {
    const native = e.matches("button, a[href], input, select, textarea, summary");
    if (!native || e.tabIndex < 0) found.push(`not for the keyboard: ${name(e)}`);
  }
  if (!front.contains(document.activeElement) && front.open) found.push("the focus is outside");
  for (const e of [front, ...front.querySelectorAll(":not(svg, svg *, input, select, textarea)")]) {
    if (e.closest(".visually-hidden, .figures, .spends, .map > svg")) continue;
    const { right, width } = e.getBoundingClientRect();
    const spills = e.matches("button, .scroll, .sheet-body") && e.scrollWidth > e.clientWidth + 1;
    if (spills || (width && right > innerWidth + 1)) found.push(`overflows: ${name(e)}`);
  }
  return found;
}"""

NAME_IN_FOCUS = """() => {
  const { ariaLabel, labels, textContent } = document.activeElement;
  return (ariaLabel ?? labels?.[0]?.textContent ?? textContent).trim();
}"""


def press(page, name, key="Enter"):
    """Tab to the control whose name begins so, and press a key."""
    for _ in range(120):
        page.keyboard.press("Tab")
        if page.evaluate(NAME_IN_FOCUS).startswith(name):
            page.keyboard.press(key)
            return settle(page)
    raise AssertionError(f"Tab never reaches {name}")
