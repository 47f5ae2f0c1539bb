"""A character whose link takes three QR codes."""

from random import Random

from frontier import HouseRules
from frontier.campaign.exchange.handover import CharacterLink
from frontier.campaign.exchange.links import pack
from frontier.starfrontiers.people.character import Character

_DIARIST = Character(id="diarist", name="Diarist", notes=Random(1).randbytes(1_500).hex())
LONG_LINK = f"#/party/link/{pack(CharacterLink.of(_DIARIST, HouseRules()))}"
