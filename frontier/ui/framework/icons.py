"""Line icons on a 24-unit grid, drawn inline."""

from functools import cache

from markupsafe import Markup

_PATHS = {
    "roll": "M12 2 3 10v4l9 8 9-8v-4zM12 2l-5 11 5 4 5-4zM3 14l4-1M21 14l-4-1M12 17v5",
    "party": "M9 4a3.5 3.5 0 1 0 .01 0M2 20c0-8 14-8 14 0M16 4.5c4 1 4 5 0 6M19 15c2 1 3 2 3 5",
    "fight": "M12 5a7 7 0 1 0 .01 0M12 2v6M12 16v6M2 12h6M16 12h6",
    "zones": "M3 4h7v7H3zM15 3h6v5h-6zM11 15h9v6h-9zM10 6h5M17 8v7M6 11v7h5",
    "odds": "M3 21h18M6 17v-5M10 17V4M14 17V8M18 17v-3",
    "rules": "M12 6C10 4 6 4 3 4v14c3 0 7 0 9 2 2-2 6-2 9-2V4c-3 0-7 0-9 2zM12 6v14",
    "log": "M8 6h13M8 12h13M8 18h13M3.5 6h.01M3.5 12h.01M3.5 18h.01",
    "settings": "M3 6h9M16 6h5M3 12h3M10 12h11M3 18h11M18 18h3M14 3.5v5M8 9.5v5M16 15.5v5",
    "scan": "M3 8V3h5M16 3h5v5M21 16v5h-5M8 21H3v-5M7 12h10",
    "undo": "M8 4 3 9l5 5M3 9h12a5.5 5.5 0 0 1 0 11h-5",
    "redo": "M16 4l5 5-5 5M21 9H9a5.5 5.5 0 0 0 0 11h5",
    "plus": "M12 5v14M5 12h14",
    "plus-minus": "M12 3v10M7 8h10M7 19h10",
    "minus": "M5 12h14",
    "close": "M6 6l12 12M18 6 6 18",
    "back": "M15 5l-7 7 7 7",
    "up": "M5 15l7-7 7 7",
    "down": "M5 9l7 7 7-7",
    "paste": "M9 3h6v4H9zM9 5H5v16h14V5h-4M9 12h6M9 16h6",
    "next": "M9 5l7 7-7 7",
    "check": "M4 13l5 5L20 7",
    "erase": "M9 5h12v14H9l-7-7zM12 9l6 6M18 9l-6 6",
    "warning": "M12 3 2 21h20zM12 10v5M12 18h.01",
    "edit": "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
    "more": "M5 11a1 1 0 1 0 .01 0M12 11a1 1 0 1 0 .01 0M19 11a1 1 0 1 0 .01 0",
    "eye": "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM12 9a3 3 0 1 0 .01 0",
    "share": "M12 15V3M8 7l4-4 4 4M7 11H4v10h16V11h-3",
    "download": "M12 3v12M8 11l4 4 4-4M4 16v5h16v-5",
    "medicine": "M9 3h6v6h6v6h-6v6H9v-6H3V9h6z",
    "claws": "M9 3C5 8 3 13 3 18M16 2c-5 6-7 13-7 20M21 6c-4 4-6 9-6 14",
    "robot": "M4 8h16v12H4zM12 8V4M10 4h4M9 12v1M15 12v1M9 17h6",
    "wound": "M12 3c-9 10-7 18 0 18s9-8 0-18z",
    "clock": "M12 3a9 9 0 1 0 .01 0M12 7v5l3 3",
    "print": "M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z",
    "hand": "M4 4h16v16H4zM8.5 8.5h.01M15.5 8.5h.01M12 12h.01M8.5 15.5h.01M15.5 15.5h.01",
    "critical": "M12 2l2.5 7.5L22 12l-7.5 2.5L12 22l-2.5-7.5L2 12l7.5-2.5z",
    "success": "M4 13l5 5L20 7",
    "failure": "M6 6l12 12M18 6 6 18",
    "fumble": "M12 3 2 21h20zM12 10v5M12 18h.01",
}


@cache
def icon(name: str) -> Markup:
    svg = '<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d="{}"/></svg>'
    return Markup(svg).format(_PATHS[name])
