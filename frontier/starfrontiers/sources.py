"""Whose rules these are."""

ALPHA_DAWN = "Star Frontiers: Alpha Dawn (TSR, 1982)"
LIEBELING = (
    "Helmut Liebeling, “Critical Hits in Star Frontiers”, translated by Tom Stephens, "
    "Frontier Explorer 12 (2015)"
)
VERREAULT = "Tom Verreault, “Condition Critical”, Frontier Explorer 12 (2015)"
OURS = "A ruling of ours"
