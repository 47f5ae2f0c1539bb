// Gives the point at which to tap the plain button or link of a name, or else null.
//
// Playwright's search by role, and its wait for two frames, cost more than the app's whole answer
// to a tap. This takes the common case only: whatever is in doubt is left to Playwright.
([name, group, role]) => {
  if (!document.body.checkVisibility) return null; // As in iphone.js.
  const isShown = (e) => e.checkVisibility({ visibilityProperty: true }) && !e.closest("[aria-hidden=true], [inert]");

  function textOf(node) {
    if (node.nodeType === Node.TEXT_NODE) return node.data;
    if (node.nodeType !== Node.ELEMENT_NODE || node.ariaHidden === "true") return "";
    const { display } = getComputedStyle(node);
    const text = display === "none" ? "" : (node.ariaLabel ?? [...node.childNodes].map(textOf).join(""));
    return display === "inline" ? text : ` ${text} `;
  }

  function nameOf(e) {
    const label = document.getElementById(e.getAttribute("aria-labelledby"));
    return textOf(label ?? e).replace(/\s+/g, " ").trim();
  }

  let within = document.querySelector("dialog[open]") ?? document;
  if (group) {
    const groups = [...within.querySelectorAll("[role=group]")].filter((e) => isShown(e) && nameOf(e) === group);
    if (groups.length !== 1) return null;
    [within] = groups;
  }
  const plain = { button: "button:not([role]), ", link: "a[href]:not([role]), " }[role] ?? "";
  const controls = [...within.querySelectorAll(`${plain}[role=${role}]`)].filter(isShown);
  const names = controls.map(nameOf);
  const control = controls[names.indexOf(name)] ?? controls[names.findIndex((each) => each.startsWith(name))];
  if (!control || control.matches(":disabled, [aria-disabled=true]")) return null;

  // It must not move between now and the click.
  for (const animation of document.getAnimations()) if (animation.effect.target.contains(control)) animation.finish();
  control.scrollIntoViewIfNeeded();
  const { x, y, width, height } = control.getBoundingClientRect();
  const point = [x + width / 2, y + height / 2];
  return control.contains(document.elementFromPoint(...point)) ? point : null;
}
