"""A player's phone: saying whose it is."""

from dataclasses import replace

from frontier.campaign.core.state import Campaign
from frontier.campaign.starfrontiers.state import character_in
from frontier.ui.framework.drafts import Drafts
from frontier.ui.framework.handlers import handler
from frontier.ui.framework.page import Page
from frontier.ui.framework.prefs import OwnCharacter
from frontier.ui.roll.form import RollForm


@handler
def claim(id: str, *, campaign: Campaign, drafts: Drafts, page: Page) -> None:
    name = character_in(campaign, id).name
    play_as(id, drafts)
    page.notice = f"This phone now opens on {name}, and rolls as them"


@handler
def give_up(*, drafts: Drafts, page: Page) -> None:
    drafts.of(OwnCharacter).discard()
    page.notice = "This phone now has no character of its own"


def play_as(id: str, drafts: Drafts) -> None:
    """Make this the phone's own character, and the one who attacks and makes checks."""
    drafts.of(OwnCharacter).put(OwnCharacter(id))
    roll = drafts.of(RollForm)
    form = roll.value
    attack = replace(form.attack, attacker=replace(form.attack.attacker, id=id))
    check = replace(form.check, who=replace(form.check.who, id=id))
    roll.revise(replace(form, attack=attack, check=check))
