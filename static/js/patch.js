// Brings the page into line with the markup that Python drew, and touches as little as it can.
//
// A template may put <!--part--> and <!--/part--> around an element whose first attribute is its
// id. Parts may nest. One whose text is as it was at the last draw is not even parsed, which makes
// a tap in a fight quicker: see docs/performance.md. A change to a part that doesn't begin with its
// id is drawn with the whole page.
(() => {
  "use strict";

  const EDGES = /<!--part-->(?:\s*<\w+ id="([^"]*)")?|(<!--\/part-->)/g;
  const FIELDS = "input, textarea, select, option";
  const parser = document.createElement("template");
  let drawn;
  /** The field that is being typed in, which keeps its text. */
  let kept;

  /** A tree of parts. In a part's `own` text, each of its `inner` parts is cut down to its id. */
  function cutIntoParts(markup) {
    const open = [{ whole: markup, own: "", inner: [] }];
    let at = 0;
    for (const { 1: id, 2: ends, index } of markup.matchAll(EDGES)) {
      const part = open.at(-1);
      part.own += markup.slice(at, index) + (id ?? "");
      at = index;
      if (!ends) {
        open.push({ id, start: index, own: "", inner: [] });
        part.inner.push(open.at(-1));
      } else {
        open.pop().whole = markup.slice(part.start, index);
      }
    }
    open[0].own += markup.slice(at);
    return open[0];
  }

  /** A field may hold a value that its markup doesn't show, so it is always looked at. */
  function differs(old, next) {
    if (!old.isEqualNode(next)) return true;
    return old instanceof Element && (old.matches(FIELDS) || old.querySelector(FIELDS) !== null);
  }

  function parse(markup) {
    parser.innerHTML = markup;
    return parser.content.firstElementChild;
  }

  function morph(element, next, morphStyle) {
    Idiomorph.morph(element, next, {
      morphStyle,
      callbacks: {
        beforeAttributeUpdated: (name, owner) => name !== "open" && (name !== "value" || owner !== kept),
        beforeNodeMorphed: differs,
      },
    });
  }

  /** A part that fills, empties or holds another thing, such as a new result, has nothing to keep. */
  function update(part, next) {
    const [old, fresh] = [part.firstElementChild, next.firstElementChild];
    if (old && fresh && (old.id === fresh.id || old.nextElementSibling)) morph(part, next, "outerHTML");
    else part.replaceWith(next);
  }

  /** The outermost parts whose own text has changed. */
  function changed(old, next) {
    if (old?.own !== next.own) return [next];
    return next.inner.flatMap((part, number) => changed(old.inner[number], part));
  }

  function patch(root, markup, typing) {
    kept = typing;
    const page = cutIntoParts(markup);
    const parts = changed(drawn, page);
    const elements = parts.map(({ id }) => id && document.getElementById(id));
    drawn = undefined;
    if (!elements.every(Boolean)) morph(root, parse(markup), "innerHTML");
    else parts.forEach(({ whole }, number) => update(elements[number], parse(whole)));
    drawn = page;
  }

  window.frontierPatch = {
    patch,
    /** The page no longer matches the last markup, since a field has been typed in. */
    forget: () => void (drawn = undefined),
  };
})();
