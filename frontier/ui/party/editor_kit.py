"""The editor's fields for clips and a gas mask, which stand for items of the kit."""

from dataclasses import dataclass, field, replace
from typing import Self

from frontier.starfrontiers.gear.items import CLIPS, GAS_MASK, clip_for
from frontier.starfrontiers.gear.weapons import Amount
from frontier.starfrontiers.house_rules import HouseRules
from frontier.starfrontiers.kit.inventory import gathered, item_of, put, ware_of
from frontier.starfrontiers.people.character import Character

_MOST = 9_999
_CLIPS = ("powerclip", *CLIPS.values())


@dataclass(frozen=True)
class KitFields:
    """How many of each kind of clip somebody has with them, and whether they are `masked`."""

    clips: dict[str, Amount] = field(default_factory=dict)
    masked: bool = False

    @classmethod
    def of(cls, sheet: Character, rules: HouseRules) -> Self:
        sheet = gathered(sheet, rules)
        counts = {clip: min(_MOST, sheet.count_of(clip)) for clip in _CLIPS}
        return cls({clip: n for clip, n in counts.items() if n}, sheet.wears(GAS_MASK))

    def onto(self, sheet: Character, rules: HouseRules) -> Character:
        """Make a sheet agree with these fields. So a weapon that is removed leaves its clips."""
        now = self.of(sheet, rules)
        if self.masked != now.masked:
            sheet = _masked(sheet, self.masked)
        for clip in _CLIPS:
            if (more := self.clips.get(clip, 0) - now.clips.get(clip, 0)) > 0:
                sheet = put(sheet, rules, item_of(ware_of(clip, rules), more))
            elif more:
                sheet = gathered(sheet, rules).using_up(clip, -more)
        return sheet


def _masked(sheet: Character, on: bool) -> Character:
    """Take every mask off, or put one on: a mask of their own, if they have one."""
    masks = [item for item in sheet.items if item.ware == GAS_MASK]
    chosen = sorted(masks, key=lambda mask: mask.stowed)[:1] if on else masks
    items = tuple(
        replace(item, taken_off=not on, stowed=item.stowed and not on) if item in chosen else item
        for item in sheet.items
    )
    return replace(sheet, items=items, gas_mask=on and not masks)


def clip_names(sheet: Character, fields: KitFields, rules: HouseRules) -> dict[str, str]:
    """Name, by id, each clip that fits one of their weapons or that they have anyway."""
    fitting = (clip_for(rules.weapon(held.weapon)) for held in sheet.weapons if not held.plugged)
    return {clip: ware_of(clip, rules).name for clip in (*fitting, *fields.clips) if clip}
