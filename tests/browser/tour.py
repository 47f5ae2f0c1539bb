"""A way through every screen and dialog, empty and full."""

import json
from dataclasses import dataclass
from pathlib import Path

from frontier import HouseRules, read_table
from frontier.campaign.core.state import Campaign
from frontier.campaign.exchange.series import cut
from frontier.campaign.exchange.shared_creatures import creatures_envelope
from frontier.campaign.exchange.shared_rules import SharedRules
from frontier.campaign.starfrontiers.bestiary import Creature
from frontier.starfrontiers.people.character import Character

SAVES = Path(__file__).parents[1] / "saves"
LINKS = json.loads((SAVES / "format-2/links.json").read_text(encoding="utf-8"))
BACKUP = json.loads((SAVES / "format-1/backup.json").read_text(encoding="utf-8"))
LONG_BACKUP = json.dumps(BACKUP | {"journal": BACKUP["journal"] * 7, "pending": None})
GRIM = read_table("Grim criticals\n01-90 Deep cut [+1d10]\n91-00 Through the heart [dead]")
HOUSE_RULES = SharedRules.of(HouseRules().with_table(GRIM, "ranged-critical")).envelope("Volturnus")
RAT = Creature(Character(id="rat", name="Deck rat"))
CREATURES = creatures_envelope(Campaign({"creature/rat": RAT}), ["rat"], "Volturnus")
PIECE = str(cut(LINKS["fight"])[1])
HERO = "sample-human"


@dataclass(frozen=True)
class Spoil:
    """A step that damages a stored row of the first campaign."""

    row: str


def choose(field, id):
    return ["parts.fields.choose", field, id]


def enter(field, text):
    return ["parts.fields.enter", field, "This field", text]


def key_in(*rolls):
    for roll in rolls:
        yield ["parts.numbers.press", roll]
        yield ["shell.keypad.enter"]


CLOSE = ["shell.navigation.close"]
REAL_DICE = ["parts.fields.flip", "prefs.real_dice"]
PLAYERS_VIEW = ["parts.fields.flip", "prefs.players_view"]
FELL_A_PIRATE = [
    ["fight.combatant.change_side", "sample-pirate", "1"],
    ["party.harm.stamina", "sample-pirate"],
    ["parts.numbers.press", "60"],
    "Damage",
]
SCREENS = ("roll", "party", "fight", "zones", "odds", "rules", "log", "settings")

STOPS = [
    *([f"#/{screen}"] for screen in SCREENS),
    # Characters
    ["#/party", "Load the sample party"],
    ["Add character"],
    [["party.adding.rolling"]],
    [["party.adding.roll_up"]],
    ["Undo", f"#/party/{HERO}", ["party.sheet_checks.roll", HERO, "logic"]],
    [["party.sheet_checks.ask", HERO, "open-locks"]],
    [["party.sheet_checks.ask", HERO, "first-aid"]],
    ["#/party", ["party.editor.new"]],
    ["#/party", ["party.editor.edit", HERO]],
    [enter(f"sheet:{HERO}.name", "Marit the Unsaved"), "#/party"],
    [["party.editor.new_block", "opponent", "false"]],
    [["party.editor.new_block", "creature", "false"], "Add a named attack"],
    ["#/party/sample-beast"],
    ["#/party/adventure"],
    ["#/party/paste"],
    [
        enter("pasted-blocks.text", "Raider (RW 45, M 30, IM 5, RS 45, STA 50) owes Vey money."),
        ["party.paste.correct", "1 Raider", "printed.melee", "lots"],
    ],
    # Rolls
    ["#/roll", ["party.sheet.attack", HERO, "laser-rifle"], REAL_DICE, "Roll attack"],
    [*key_in("03", "20")],
    [["shell.keypad.pick", "eye"], ["shell.keypad.throw_the_rest"]],
    ["#/roll", ["parts.pickers.weapons", "roll.attack.weapon"]],
    ["#/roll", "Attacker:"],
    ["#/roll", choose("roll.tab", "check"), choose("roll.family", "computer")],
    [choose("roll.tab", "blast")],
    [choose("roll.tab", "dice"), enter("roll.dice.expression", "1d0")],
    # Harm and care
    [f"#/party/{HERO}", ["party.harm.stamina", HERO], ["parts.numbers.press", "30"]],
    ["Damage", ["party.harm.wound", HERO], choose("wound.location", "eye")],
    [["party.harm.add_wound", HERO], ["party.harm.condition", HERO]],
    [["party.harm.add_condition", HERO]],
    [["party.ailments.ailment", HERO], "S6/D8"],
    [["party.ailments.add", HERO], ["party.care.begin_treatment", HERO]],
    [["party.care.begin_fitting", HERO, "eye-1-of-1"]],
    [["party.doses.begin", HERO]],
    [["party.hazards.begin", HERO]],
    [choose("hazard.cause", "crash"), choose("hazard.crash.vehicle", "aircraft")],
    [choose("hazard.cause", "explosion")],
    [["party.wrestling.options", HERO]],
    [["party.own_conditions.compose", HERO]],
    [["party.experience.lessons", HERO]],
    [["party.experience.award", HERO, "2"], ["party.accounts.history", HERO]],
    [["party.giving.begin", HERO], "Powerclip"],
    [["party.awards.begin", "false"], "Kesh"],
    [["party.handover.send", HERO]],
    [["party.items.begin_adding", HERO]],
    [enter("new-item.name", "water"), "Add Water pack"],
    [["party.items.begin_typing", HERO]],
    [["party.items.begin", HERO, "item/powerclip"], "Stowed"],
    ["#/party", "Pass time", "Days"],
    [LINKS["character"]],
    ["#/party/link/broken"],
    ["#/party", "Send the party"],
    [LINKS["party"]],
    ["Kesh"],
    [f"#/party/{HERO}", "This is my character"],
    ["Not my character"],
    ["#/party", "Scan", ["shell.scanner.camera_failed", "refused"], ["shell.scanner.seen", PIECE]],
    # The shop
    [f"#/party/shop/{HERO}", "Add Laser pistol", "Add Heavy laser"],
    ["Basket"],
    [CLOSE, choose(f"shop:{HERO}.tab", "sell"), "Sell Laser rifle"],
    [CLOSE, choose(f"shop:{HERO}.tab", "restock")],
    ["Restock for"],
    ["Undo", choose(f"shop:{HERO}.tab", "prices"), "Add an item"],
    # The bestiary
    ["#/party/bestiary"],
    ["New creature"],
    ["#/party/bestiary/stock-thunder-kite"],
    ["Make a copy", "Send"],
    [CLOSE, "Edit"],
    ["Discard", PLAYERS_VIEW],
    [PLAYERS_VIEW, f"#/party/link/creatures/{CREATURES.link_code()}"],
    [["settings.backup.bring"], ["settings.backup.paste", CREATURES.file_text()], "Read pasted"],
    # A fight
    ["#/fight", "Try the sample ambush"],
    [["fight.sides.surprise"]],
    [CLOSE, "Add combatants"],
    [CLOSE, "Fight menu"],
    ["Add a side"],
    [["fight.encounters.naming"], enter("encounter.name", "The ambush")],
    ["Save", ["fight.combatant.actions", HERO]],
    [["fight.notes.notes", HERO]],
    [["fight.combatant.begin_check", HERO]],
    [["fight.group.begin", "1"]],
    [CLOSE, REAL_DICE, ["fight.screen.next_turn"], ["fight.screen.select", "sample-yazirian"]],
    [
        enter("condition.state", "dying"),
        enter("condition.lasts", "9"),
        ["party.harm.add_condition", "sample-vrusk"],
    ],
    [["fight.aiming.options"]],
    [["parts.result.dice"]],
    ["#/log", PLAYERS_VIEW],
    ["#/party"],
    ["#/fight"],
    [PLAYERS_VIEW, *FELL_A_PIRATE, "Fight menu", "End the fight"],
    ["Treat Marit", "First aid"],
    ["#/fight/loot"],
    # The Frontier
    ["#/zones"],
    [["settings.games.choice"]],
    ["Both games", "Sample battle"],
    [["zones.turn.actions"]],
    [["zones.battle.menu"]],
    [["zones.kept_maps.ask_name"], enter("keep-map.name", "The docks")],
    ["Keep", ["zones.fighters.edit", "sample-scout"]],
    [["zones.map.start_editing"], ["zones.map.add"]],
    [["zones.map.link_editor", "airlock", "crates"]],
    [["zones.turn.deselect"], REAL_DICE, ["zones.turn.attack"], *key_in("22", "10")],
    [["zones.turn.attack"], *key_in("27")],
    ["Cancel", ["zones.battle.end", "heroes"]],
    [
        "Sample: a boss",
        *(["zones.turn.obey", f"sample-{id}", "wait", ""] for id in ("scout", "bruiser", "gunner")),
    ],
    [["zones.battle.end", "heroes"]],
    ["The numbers we filled in"],
    ["#/zones/weapons"],
    [["zones.gear.edit_weapon", "flamer"]],
    # Odds
    ["#/odds", choose("odds.topic", "drop")],
    [choose("odds.topic", "choice"), choose("odds.attack.weapon", "auto-rifle")],
    [
        enter("odds.runs", "10"),
        choose("odds.scenario", "sample-pirates"),
        choose("odds.topic", "fight"),
    ],
    [["odds.screen.copy_by_hand", "#/odds/link"]],
    [LINKS["drop"]],
    # Rules, the log and settings
    ["#/rules", enter("rules.query", "laser rifle")],
    ["#/rules/L9"],
    ["#/rules/F8"],
    ["#/rules/edit/ranged-critical", ["rules.editor.open_row", "ranged-critical", "1"]],
    [enter("table:ranged-critical.rows.1.high", "50"), "Add an effect", "Condition"],
    [
        "#/rules/paste",
        enter("pasted-table.text", "Loot\n1-5 2d10 Cr [prone]\n6-10 A trap [loses 1d10]"),
    ],
    ["Keep", "Roll on this table", ["shell.keypad.throw_the_rest"]],
    ["Choose whom it befalls"],
    [["shell.navigation.close"], "Give it to"],
    ["Use it", "#/rules", enter("rules.query", "")],
    [["rules.rolling.tables"]],
    ["#/rules/screen"],
    ["#/log"],
    ["#/settings/gear"],
    ["Laser rifle"],
    [CLOSE, "Albedo screen"],
    ["#/settings/peoples"],
    [["settings.peoples.start_from", "own-humma"]],
    [CLOSE, "Add a skill", "Add a subskill"],
    ["#/settings", "Send the house rules"],
    ["#/settings/link/broken"],
    [f"#/settings/link/{HOUSE_RULES.link_code()}"],
    [
        "#/settings",
        ["settings.backup.paste", HOUSE_RULES.file_text()],
        ["settings.backup.read_pasted"],
    ],
    ["Play by these rules", choose("odds.topic", "shot"), "#/odds"],
    ["#/settings", ["settings.backup.bring"]],
    [["settings.backup.paste", LONG_BACKUP], ["settings.backup.read_pasted"]],
    ["Add as a new campaign", "#/log", "Clear older"],
    ["#/settings", ["settings.campaigns.browse"]],
    ["Delete"],
    [["settings.campaigns.browse"], "New campaign"],
    [Spoil("head"), ["settings.campaigns.switch", "first"]],
]
"""Each is the steps from the last stop: an address, a button's name, or a tap as it is sent."""
