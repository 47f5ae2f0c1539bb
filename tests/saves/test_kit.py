"""Format 1 knew spare clips, packs and gas masks. They are all in the inventory now."""

import json

import pytest

from frontier.campaign.exchange.backup import read_backup
from frontier.campaign.starfrontiers.inventory import ChangeItem
from frontier.campaign.starfrontiers.state import character_in, rules_of
from frontier.campaign.storage.recovery import open_rows
from frontier.starfrontiers.kit.inventory import belongings
from tests.saves.kept import BACKUP, ROWS


def owned(stored, id):
    campaign = stored.campaign
    lines = belongings(character_in(campaign, id), rules_of(campaign))
    return {line.name: line.count for line in lines.values()}


@pytest.mark.parametrize("opened", [lambda: read_backup(BACKUP), lambda: open_rows(ROWS)])
def test_each_weapon_s_spares_are_clips_of_its_kind_and_the_pack_is_an_item(opened):
    kesh, marit = (owned(opened(), id) for id in ("sample-yazirian", "sample-human"))
    assert (kesh["Rifle bulletclip"], kesh["Powerclip"]) == (4, 1)
    assert (marit["Powerclip"], marit["Power beltpack"]) == (3, 1)


def test_a_gas_mask_is_an_item_that_is_still_worn_after_the_kit_is_changed():
    backup = json.loads(BACKUP) | {"pending": None}
    backup["records"]["character/sample-yazirian"]["character"]["gas_mask"] = True
    stored = read_backup(json.dumps(backup))
    before = owned(stored, "sample-yazirian")
    stored.session.run(ChangeItem("sample-yazirian", "item/gas-mask", note="Cracked"))
    assert (before["Gas mask"], owned(stored, "sample-yazirian")) == (1, before)
    assert character_in(stored.campaign, "sample-yazirian").wears("gas-mask")
