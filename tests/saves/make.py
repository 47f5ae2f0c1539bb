"""Play a short game and an evening, and keep what they save as the samples of the present format.

Run `python -m tests.saves.make` once, just before a new format is released.
"""

import json
from dataclasses import replace
from pathlib import Path
from random import Random

from frontier.campaign.core.patch import Patch
from frontier.campaign.exchange.comparison import Comparison, Topic
from frontier.campaign.exchange.handover import CharacterLink
from frontier.campaign.exchange.links import pack
from frontier.campaign.exchange.party_link import PartyLink
from frontier.campaign.exchange.shared_rules import SharedRules
from frontier.campaign.scenarios import scenarios
from frontier.campaign.starfrontiers.actors import Actor
from frontier.campaign.starfrontiers.attacks import AttackOrder, Mark
from frontier.campaign.starfrontiers.fight.encounters import SaveEncounter, StartEncounter
from frontier.campaign.starfrontiers.fight.ending import EndFight
from frontier.campaign.starfrontiers.fight.roster import AddCopies, StartFight
from frontier.campaign.starfrontiers.fight.turns import StartNextTurn
from frontier.campaign.starfrontiers.gear import MakeGear
from frontier.campaign.starfrontiers.health import TakeDamage
from frontier.campaign.starfrontiers.members import EditCharacter
from frontier.campaign.starfrontiers.samples import LoadSamples
from frontier.campaign.starfrontiers.state import character_in, rules_of
from frontier.campaign.storage.layout import APP, FORMAT
from frontier.campaign.storage.stored import StoredCampaign
from frontier.campaign.zones.battles import SampleFoes, StartSampleBattle
from frontier.campaign.zones.maps import KeepMap
from frontier.starfrontiers.gear.armoury import WEAPONS
from frontier.starfrontiers.gear.weapons import Carried
from tests.campaign.saves import backup_of
from tests.saves.evening import evening

MARIT, KESH, GUARD = "sample-human", "sample-yazirian", "guard-1"


def shot(campaign):
    return AttackOrder(Actor(MARIT), "laser-rifle", (Mark(Actor(GUARD)),)).fitted(campaign)


def played():
    """Play until a hit for 12, in a fight beside a battle, is having its damage changed."""
    stored = StoredCampaign.new("Dock Nine", rng=Random(1), now=lambda: "2026-12-27T20:00:00+01:00")
    session = stored.session

    def run(command, *rolls):
        session.run(command, real_dice=True)
        for roll in rolls:
            session.answer(lambda question, roll=roll: question.rolled(roll))

    run(LoadSamples())
    pistol, kesh = WEAPONS["laser-pistol"], character_in(stored.campaign, KESH)
    run(
        MakeGear("sting", pistol.id, Patch.between(pistol, replace(pistol, name="Sting", to_hit=5)))
    )
    armed = replace(kesh, name="Kesh <Zoë> 🦇", weapons=(*kesh.weapons, Carried("sting", 20)))
    run(EditCharacter(KESH, Patch.between(kesh, armed), None))
    run(TakeDamage(KESH, 24))
    run(StartSampleBattle("docks", SampleFoes.RAIDERS))
    run(KeepMap("docks", "The docks"))
    run(StartFight())
    run(AddCopies("sample-guard", 1, 1, "first"))
    run(SaveEncounter("patrol", "Patrol"))
    run(EndFight())
    run(StartEncounter("patrol", "guard"))
    run(StartNextTurn(), 7, 2)
    run(shot(stored.campaign), 22, 12)
    session.reopen(session.history.latest.throws[1].key)
    return stored


def links(stored):
    campaign = stored.campaign
    rules = rules_of(campaign)
    fight, battle, *_ = scenarios(campaign).values()
    comparisons = {
        "drop": Comparison.of_attack(Topic.DROP, shot(campaign), campaign),
        "fight": Comparison.of_fight(fight(), runs=500, seed=7),
        "battle": Comparison.of_fight(battle(), runs=100, seed=9),
    }
    character = pack(CharacterLink.of(character_in(campaign, KESH), rules))
    house_rules = SharedRules.of(rules).envelope("Sample").link_code()
    return {
        "character": f"#/party/link/{character}",
        "rules": f"#/settings/link/{house_rules}",
        **{name: f"#/odds/{pack(comparison)}" for name, comparison in comparisons.items()},
        "party": f"#/party/link/everyone/{pack(PartyLink.to_send(campaign, stored.head))}",
    }


def main():
    stored, folder = played(), Path(__file__).parent / f"format-{FORMAT}"
    folder.mkdir()  # Samples that are there already are never made again.
    tablet, phone, sent = evening()
    (folder / "backup.json").write_text(backup_of(stored), encoding="ascii")
    (folder / "tablet-backup.json").write_text(backup_of(tablet.store.stored), encoding="ascii")
    for name, data in (
        ("rows.json", {"app": APP, "rows": stored.rows.texts}),
        ("links.json", links(stored)),
        ("phone-rows.json", {"app": APP, "rows": phone.store.stored.rows.texts}),
        ("evening-links.json", sent),
    ):
        (folder / name).write_text(json.dumps(data, indent=1) + "\n", encoding="ascii")


if __name__ == "__main__":
    main()
