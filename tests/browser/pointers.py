"""A finger and a mouse whose input carries its own time, so that no test depends on the clock."""

import time

QUICK = 0.12
"""Seconds between the taps of a double tap."""


def centre(control):
    control.scroll_into_view_if_needed()
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


class Finger:
    def __init__(self, page):
        self.page = page
        self._devtools = page.context.new_cdp_session(page)
        self._time = 0

    def tap(self, point, *, after=None, wait=True):
        """Tap now, or `after` so many seconds from the last tap. Unless told not to, `wait` until
        Python has drawn the result: then the next tap meets whatever has come under the finger.
        """
        self._time = time.time() if after is None else self._time + after
        self.page.evaluate(
            """() => {
                window.clicked = false;
                addEventListener("click", () => (clicked = true), { capture: true, once: true });
            }"""
        )
        self._press(*point, again=after is not None and after <= QUICK)
        self.page.wait_for_function("() => clicked")
        if wait:
            self.page.evaluate(
                "new Promise((resolve) => setTimeout(resolve)).then(frontierTaps.idle)"
            )

    def double_tap(self, control):
        point = centre(control)
        self.tap(point)
        self.tap(point, after=QUICK)

    def _press(self, x, y, again):
        for kind, points in (("touchStart", [{"x": x, "y": y}]), ("touchEnd", [])):
            touch = {"type": kind, "touchPoints": points, "timestamp": self._time}
            self._devtools.send("Input.dispatchTouchEvent", touch)


class Mouse(Finger):
    def _press(self, x, y, again):
        click = {"x": x, "y": y, "button": "left", "clickCount": 1 + again, "timestamp": self._time}
        for kind in ("mousePressed", "mouseReleased"):
            self._devtools.send("Input.dispatchMouseEvent", click | {"type": kind})
