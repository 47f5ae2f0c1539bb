// The wait for Python, and the hand-over to the app. Inline in the page, after boot.js.
//
//   window.frontierReady()   the first screen is drawn: hand over to it, and set <html data-ready>
(() => {
  "use strict";

  if (!window.frontierUpdate) return; // The browser is too old.

  const html = document.documentElement;
  const element = (id) => document.getElementById(id);
  const parsed = new Promise((resolve) => {
    document.addEventListener("readystatechange", resolve, { once: true });
  });
  const ready = new Promise((resolve) => {
    new MutationObserver(resolve).observe(html, { attributeFilter: ["data-ready"] });
  });

  /** What was last done while waiting: nothing, "reading" the tables or "choosing" a screen. */
  let intent;

  function onEarlyTap(event) {
    const link = event.target.closest("a");
    if (!link) return;
    event.preventDefault();
    const table = element("waiting").querySelector(`[data-route="${link.hash}"]`);
    if (table) {
      table.scrollIntoView();
      startReading();
    } else {
      history.pushState(null, "", link.hash);
      intent = "choosing";
      markChoice(link);
    }
  }

  function markChoice(link) {
    element("waiting").querySelector("[aria-current]")?.removeAttribute("aria-current");
    link?.setAttribute("aria-current", "page");
    const name = link?.getAttribute("aria-label") ?? link?.textContent;
    element("waiting-next").textContent = link ? `${name} will open in a moment.` : "";
  }

  function startReading() {
    if (intent !== "reading") markChoice(null);
    intent = "reading";
  }

  async function watchTheWait() {
    await parsed;
    element("waiting")?.addEventListener("click", onEarlyTap);
    element("waiting-tables")?.addEventListener("scroll", startReading);
    await ready;
    element("waiting")?.remove();
    element("boot").remove();
  }

  const topOf = (node) => node.getBoundingClientRect().top;

  /** The table that fills most of the view, unless the list of tables does. */
  function tableInView() {
    const view = element("waiting-tables").getBoundingClientRect();
    const sections = [...element("waiting-tables").querySelectorAll("section")];
    const atTop = sections.find((each) => Math.abs(topOf(each) - view.top) < 24);
    const shown = (section) => {
      const { top, bottom } = section.getBoundingClientRect();
      return Math.min(bottom, view.bottom) - Math.max(top, view.top);
    };
    const section = atTop ?? sections.reduce((a, b) => (shown(b) > shown(a) ? b : a));
    return section.dataset.route ? section : undefined;
  }

  /** Have the app draw the screen that the address names, and resolve when it has. */
  function followAddress() {
    return new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        if ("busy" in html.dataset) return;
        observer.disconnect();
        resolve();
      });
      observer.observe(html, { attributeFilter: ["data-busy"] });
      dispatchEvent(new Event("hashchange"));
    });
  }

  /** Open the same table in the app, with its rows where they were. */
  async function keepReading(section) {
    const top = topOf(section.querySelector("table"));
    history.pushState(null, "", section.dataset.route);
    await followAddress();
    const table = element("app").querySelector("table");
    table?.closest(".scroll").scrollBy(0, topOf(table) - top);
  }

  async function handOver() {
    // Taps and scrolls made while Python held the thread are for the frame that was on show.
    await new Promise((resolve) => {
      requestAnimationFrame(resolve);
      setTimeout(resolve, document.hidden ? 0 : 100);
    });
    const wasWaking = await frontierWaking.handOver();
    // A roll left unfinished comes first, and would take a new address for a step back.
    if (!wasWaking && element("waiting") && !element("app").querySelector("dialog")) {
      const section = intent === "reading" && tableInView();
      if (section) await keepReading(section);
      else if (intent) await followAddress();
    }
    html.toggleAttribute("data-ready", true);
  }

  window.frontierReady = handOver;
  watchTheWait();
})();
