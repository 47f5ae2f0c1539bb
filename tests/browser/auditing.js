// Runs axe on whatever it has not been shown yet, since most of a page repeats an earlier one.
// The function that this gives lists what axe finds wrong in the page's "markup" or its "colours".
() => {
  const seen = new Set();
  const isNew = (...kind) => seen.size < seen.add(JSON.stringify(kind)).size;
  const paints = new Map();
  const CLEAR = "rgba(0, 0, 0, 0)";

  const scrolls = (e) =>
    (e.scrollWidth > e.clientWidth || e.scrollHeight > e.clientHeight) &&
    /auto|scroll/.test(getComputedStyle(e).overflow);
  const markupOf = (e) => [
    e.tagName,
    e.role,
    e.getAttribute("class"),
    e.getAttributeNames().filter((name) => !name.startsWith("data-")),
    Boolean(e.textContent.trim()),
    scrolls(e),
  ];

  /** Every background and fading from an element outward. */
  function paintOf(e) {
    if (!e) return "";
    if (paints.has(e)) return paints.get(e);
    const { backgroundColor, backgroundImage, opacity } = getComputedStyle(e);
    const plain = backgroundColor === CLEAR && backgroundImage === "none" && opacity === "1";
    const own = plain ? "" : `${backgroundColor} ${backgroundImage} ${opacity};`;
    return paints.set(e, own + paintOf(e.parentElement)).get(e);
  }

  function isNewText(e) {
    const hasText = e.value || [...e.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());
    if (!hasText || e.closest(":disabled")) return false;
    const { color, fontSize, fontWeight } = getComputedStyle(e);
    return isNew(color, fontSize, fontWeight, paintOf(e));
  }

  async function run(include, options) {
    if (Array.isArray(include) && !include.length) return [];
    const { violations } = await axe.run(include, { resultTypes: ["violations"], ...options });
    return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  }

  return (what) => {
    paints.clear();
    const front = document.querySelector("dialog[open]") ?? document.getElementById("app");
    const shown = [...front.querySelectorAll(":not(svg *)")].filter((e) => e.checkVisibility());
    if (what === "colours") return run(shown.filter(isNewText), { runOnly: ["color-contrast"] });
    const fresh = shown.filter((e) => isNew(markupOf(e.parentElement), markupOf(e)));
    // Some rules judge a page as a whole, so one with a new outline is audited whole.
    const outline = shown.map((e) => e.tagName).filter((tag) => /^H\d|MAIN|NAV|ASIDE/.test(tag));
    const whole = isNew(front.id, !front.open && document.title, [...new Set(outline)]);
    return run(whole ? document : fresh, { rules: { "color-contrast": { enabled: false } } });
  };
}
