"""The stable name of each type of record, and where commands are found.

The classes are named rather than imported, so that a launch imports only what the campaign holds.
"""

STAR_FRONTIERS_TYPES = {
    "rules": "frontier.starfrontiers.house_rules:HouseRules",
    "own-table": "frontier.campaign.starfrontiers.stored_rules:OwnTable",
    "table-uses": "frontier.campaign.starfrontiers.stored_rules:TableUses",
    "character": "frontier.campaign.starfrontiers.state:Member",
    "fight": "frontier.campaign.starfrontiers.combatants:Fight",
    "combatant": "frontier.campaign.starfrontiers.combatants:Combatant",
    "aftermath": "frontier.campaign.starfrontiers.combatants:Aftermath",
    "fallen": "frontier.campaign.starfrontiers.combatants:Fallen",
    "supplies": "frontier.campaign.starfrontiers.supplies:UsedStocks",
    "encounter": "frontier.campaign.starfrontiers.fight.encounters:Encounter",
    "creature": "frontier.campaign.starfrontiers.bestiary:Creature",
    "lineage": "frontier.campaign.starfrontiers.versions:Lineage",
    "version": "frontier.campaign.starfrontiers.versions:KeptSheet",
    "meeting": "frontier.campaign.starfrontiers.meetings:Meeting",
}

THE_FRONTIER_TYPES = {
    "battle": "frontier.campaign.zones.records:Battle",
    "fighter": "frontier.campaign.zones.records:Enlisted",
    "map": "frontier.campaign.zones.records:KeptMap",
    "tier-table": "frontier.zones.weapons:Weapon",
    "fill-ins": "frontier.zones.fill_ins:FillIns",
}

RECORD_TYPES = {
    "clock": "frontier.campaign.core.state:Clock",
    "account": "frontier.campaign.core.accounts:AccountPage",
    "games": "frontier.campaign.core.games:GameChoice",
    **STAR_FRONTIERS_TYPES,
    **THE_FRONTIER_TYPES,
}

FIRST_RECORDS = {"rules": {"counts_supplies": True}}
"""What a new campaign starts with, as plain data by key. Older ones go by the defaults."""

PACKED_TYPES = ("creature", "account", "fallen", "lineage", "version")
"""The types that are stored many to a row, and are not decoded at launch."""

ROW_EFFECT_READER = "frontier.starfrontiers.tables.notation:read_effect"
"""What reads the effects of a table's row, which are saved as text."""

COMMAND_PACKAGES = (
    "frontier.campaign.starfrontiers",
    "frontier.campaign.zones",
    "frontier.campaign.core",
)
"""Where to look for the command that a save names."""
