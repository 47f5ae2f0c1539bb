"""An evening by the page, which leaves a tablet and a phone with many kinds of record."""

import html
import re

from tests.ui.driver import AppDriver

ADVENTURE = "#/party/adventure"
GRIM = "Grim criticals\n01-50 Deep cut [+5]\n51-00 Rings the skull [knockout]"


def taps(device, *names):
    for name in names:
        device.tap(name)
    return device


def enter(device, field, text):
    return device.enter(re.search(rf'id="([^"]*\.{field})"', device.front)[1], text)


def sent(device, button):
    """The address that a Send dialog offers, from its `#` on."""
    link = html.unescape(re.search(r'frontier/(#[^"<]*)', device.tap(button).front)[1])
    device.tap("Close")
    return link


def evening():
    """Give the tablet, the phone, and links. The phone's last has not reached the tablet."""
    tablet, phone = (taps(AppDriver(route="#/party"), "Real dice") for _ in range(2))
    enter(taps(phone, "Add character", "Roll one up"), "name", "Vex")
    taps(phone, "Vrusk", "Roll").key_in(53, 71, "00", 10, 42)
    enter(taps(phone, "Medical", "Gyrojet", "Finish and shop"), "query", "gyrojet pistol")
    taps(phone, "Add Gyrojet pistol", "Add Pistol jetclip", "Pay")
    sheet = f"#/party/{phone['Vex'].id}"
    tablet.go(sent(phone.go(sheet).tap("This is my character"), "Send")).tap("Add to my party")

    tablet.go("#/settings").tap("Both games")
    taps(tablet.go(ADVENTURE), "Paste this table", "Keep")
    enter(tablet.go("#/rules/paste/ranged-critical"), "text", GRIM).tap("Keep")
    taps(tablet.go(ADVENTURE), "Paste these stat blocks: 3", "Fight them", "Roll initiative")
    taps(tablet.key_in(9, 1), "Vex", "Captain", "Attack").key_in(10, 7, 80, 40)
    taps(tablet, "Wrecker", "Vex", "Attack").key_in(11, 9)
    taps(tablet, "Fight menu", "End the fight", "Treat Vex", "Minor surgery").key_in(77)
    taps(tablet, "+5 XP").go("#/party")
    taps(tablet, "Pass time", "Minutes", "Let")
    links = {"party": sent(tablet, "Send the party")}
    links["creatures"] = sent(tablet.go("#/party/bestiary"), "Send")

    phone.go(links["party"]).tap("Take it in").go(sheet).tap("Edit")
    enter(phone, "notes", "Owes Ash 20 Cr").tap("Save")
    return tablet, phone, links | {"character": sent(phone.go(sheet), "Send")}
