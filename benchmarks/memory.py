"""The tab's memory after launch, and as actions on the sample campaign add up.

Each figure is taken after collecting garbage. The exit status is 1 if proxies are left behind.
"""

import sys
from argparse import ArgumentParser

from playwright.sync_api import Page

from benchmarks.harness import phones
from tests.browser.pages import go_to, reload, tap

_ATTACK = """
    async (count) => {
        const html = document.documentElement;
        const answered = () => new Promise((resolve) => {
            const observer = new MutationObserver(() => {
                if (!("busy" in html.dataset)) resolve(observer.disconnect());
            });
            observer.observe(html, { attributeFilter: ["data-busy"] });
        });
        const choice = () => document.querySelector("dialog :is(.suggested, .sheet-foot .primary)");
        for (let done = 0; done < count; done++) {
            for (let button = document.querySelector(".dock .primary"); button; button = choice()) {
                button.click();
                await answered();
            }
        }
    }
"""

_PYTHON = """
    async () => {
        const { whenDefined } = await import(new URL("pyscript/core.js", location.href));
        const { interpreter } = await whenDefined("py");
        return JSON.parse(interpreter.runPython(`
            import gc, json, sys
            from frontier.ui.framework.app import App
            gc.unfreeze()  # Or all that the launch built would go unlisted.
            gc.collect()
            objects = gc.get_objects()
            app = next(each for each in objects if type(each) is App)
            figures = [app.services.store.head.entries, len(objects)]
            del objects
            json.dumps(figures)
        `)).concat(interpreter._module.HEAP8.length, interpreter._module._hiwire_num_refs());
    }
"""


def measure(page: Page) -> dict[str, float]:
    session = page.context.new_cdp_session(page)
    session.send("HeapProfiler.collectGarbage")
    entries, objects, wasm, references = page.evaluate(_PYTHON)
    heap = session.send("Runtime.getHeapUsage")
    return {
        "Log entries": entries,
        "Wasm MB": wasm / 1e6,
        "JS heap MB": heap["usedSize"] / 1e6,
        "Buffers MB": heap["backingStorageSize"] / 1e6,
        "Py objects": objects,
        "JS proxies": references,
        "DOM nodes": session.send("Memory.getDOMCounters")["nodes"],
    }


def main() -> int:
    parser = ArgumentParser(prog="python -m benchmarks.memory", description=__doc__)
    parser.add_argument("--actions", type=int, default=2_000)
    quarter = parser.parse_args().actions // 4
    with phones() as open_app:
        page = open_app()
        go_to(page, "Party")
        tap(page, "Load the sample party")
        go_to(page, "Roll")
        reload(page)
        rows = [measure(page)]
        print(*(f"{title:>12}" for title in rows[0]))
        for number in range(5):
            if number:
                page.evaluate(_ATTACK, quarter)
                rows.append(measure(page))
            print(*(f"{round(value, 1):>12,}" for value in rows[-1].values()), flush=True)
    return 0 if rows[-1]["JS proxies"] - rows[1]["JS proxies"] < quarter / 10 else 1


if __name__ == "__main__":
    sys.exit(main())
