// Keeps the last screen in localStorage, and says whether a launch may show it. Inline in the page.
//
// What a screen is of, Python says in its element #stamp: see ui/shell/frame.py.
(() => {
  "use strict";

  if (!window.frontierUpdate) return; // The browser is too old.

  const KEY = `${frontierPrefix}screen`;
  /** A fifth of what Safari gives a site, at two bytes each. Drafts need the rest. */
  const MAX_CHARACTERS = 500_000;
  const IDLE_MS = 250;
  const SCROLLERS = ".scroll, .console, .sheet-body";
  const html = document.documentElement;
  const app = () => document.getElementById("app");
  const stored = (key) => localStorage.getItem(frontierPrefix + key);
  let markup;
  let changed = false;
  let timer;

  /** What the reader has done to a screen, which its markup doesn't say. */
  const placeIn = (root) => ({
    unfolded: [...root.querySelectorAll("details[id][open]")].map(({ id }) => id),
    scrolled: [...root.querySelectorAll(SCROLLERS)].map(({ scrollTop }) => scrollTop),
  });

  function returnTo({ unfolded, scrolled }, root) {
    for (const fold of root.querySelectorAll("details[id]")) fold.open = unfolded.includes(fold.id);
    root.querySelectorAll(SCROLLERS).forEach((each, number) => (each.scrollTop = scrolled[number] ?? 0));
  }

  /** The preferences and a campaign's drafts, which change a screen without a save. */
  function draftsOf(campaign) {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(`${frontierPrefix}${campaign}/`));
    return JSON.stringify([stored("prefs"), ...keys.sort().map((key) => localStorage.getItem(key))]);
  }

  // Keeping

  /** Give up the kept screen. It is the first thing to go when storage is full. */
  function discard() {
    try {
      localStorage.removeItem(KEY);
    } catch {
      // Storage is blocked, so it holds none.
    }
  }

  /** Of a screen that can't be kept, the address still is. */
  function keep() {
    const stamp = app().querySelector("#stamp")?.dataset;
    if (!changed || !stamp || !("ready" in html.dataset)) return;
    changed = false;
    const { campaign, revision, route } = stamp;
    try {
      const whole = JSON.stringify({
        campaign,
        route,
        revision,
        version: html.dataset.version,
        players: "players" in stamp,
        drafts: "busy" in html.dataset ? null : draftsOf(campaign), // A tap may be half done.
        place: placeIn(app()),
        markup,
      });
      const fit = "lasting" in stamp && whole.length <= MAX_CHARACTERS;
      localStorage.setItem(KEY, fit ? whole : JSON.stringify({ campaign, route }));
    } catch {
      discard();
    }
  }

  /** A hidden page may never get another task. */
  function keepSoon() {
    changed = true;
    clearTimeout(timer);
    if (document.hidden) queueMicrotask(keep);
    else timer = setTimeout(() => ("busy" in html.dataset ? keepSoon() : keep()), IDLE_MS);
  }

  // Recalling

  /** Whether Python would now open this screen's campaign, for the same reader. */
  function isForThisLaunch({ campaign, players }) {
    const playersNow = JSON.parse(stored("prefs"))?.players_view === true;
    return (stored("campaign") ?? campaign) === campaign && players === playersNow;
  }

  /**
   * The kept screen, unless it is plainly not this launch's. A bare address becomes the last one,
   * except on a player's phone, which Python opens on their sheet.
   */
  function recall() {
    try {
      const screen = JSON.parse(stored("screen"));
      if (!screen?.route.startsWith("#/")) return undefined;
      const bare = /^#?\/?$/.test(location.hash);
      const own = JSON.parse(stored(`${screen.campaign}/own-character`) || "{}").id;
      const opensHere = !own || screen.route === `#/party/${own}`;
      if (bare && opensHere && (stored("campaign") ?? screen.campaign) === screen.campaign) {
        history.replaceState(null, "", screen.route);
      }
      const usable = screen.version === html.dataset.version && screen.route === location.hash;
      return usable && isForThisLaunch(screen) ? screen : undefined;
    } catch {
      return undefined; // Storage is blocked, or holds something else.
    }
  }

  /** Compare a screen with what is stored: it is "current", "older", or "wrong" to show at all. */
  async function judge(screen) {
    try {
      const revisions = new Map(await frontierStore.readAcross("revision"));
      const exists = revisions.has(screen.campaign);
      if (!exists || !isForThisLaunch(screen) || screen.route !== location.hash) return "wrong";
      if ((revisions.get(screen.campaign) ?? "") === screen.revision) {
        return screen.drafts === draftsOf(screen.campaign) ? "current" : "older";
      }
      return screen.players ? "wrong" : "older"; // Somebody on it may have been hidden since.
    } catch {
      return "wrong";
    }
  }

  for (const type of ["scroll", "toggle"]) addEventListener(type, keepSoon, { capture: true, passive: true });
  new MutationObserver(keepSoon).observe(html, { attributeFilter: ["data-ready"] });
  addEventListener("pagehide", keep);
  document.addEventListener("visibilitychange", () => document.hidden && keep());

  window.frontierLastScreen = {
    recall,
    judge,
    discard,
    placeIn,
    returnTo,
    drawn(text) {
      markup = text;
      keepSoon();
    },
  };
})();
