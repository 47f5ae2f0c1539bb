"""Masses, which are kept in grams and are read and written in kilograms."""

import re
import unicodedata
from decimal import Decimal

from frontier.engine import InputError
from frontier.engine.text import quoted

_MOST_KG = 99_999


def kilograms(grams: int) -> str:
    """Write a mass, as "12 kg" or "0.25 kg"."""
    return f"{grams / 1_000:,.3f}".rstrip("0").rstrip(".") + "\xa0kg"


def grams_in(text: str) -> int:
    """Read a mass as it is typed: 2, 0.5 kg, 0,5, 1,200 or 250 g. Nothing at all is 0."""
    plain = "".join(unicodedata.normalize("NFKC", text).lower().split())
    plain = re.sub(r"^[1-9]\d{0,2}(,\d{3})+(?!\d)", lambda m: m[0].replace(",", ""), plain)
    if not (found := re.fullmatch(r"(\d+[.,]?\d*|[.,]\d+)(kgs?|g)?", plain or "0")):
        raise InputError(f"{quoted(text.strip(), 20)} is not a mass. Type kilograms, such as 0.5.")
    grams = Decimal(found[1].replace(",", ".")) * (1 if found[2] == "g" else 1_000)
    if grams > 1_000 * _MOST_KG:
        raise InputError(f"A thing can have a mass of at most {_MOST_KG:,} kg.")
    return round(grams)
