"""Devices that pass one character about in links."""

from dataclasses import replace

from frontier.campaign.core.merge import Keep
from frontier.campaign.exchange.handover import CharacterLink, note_sent
from frontier.campaign.exchange.links import pack
from frontier.campaign.starfrontiers.change import SheetChange
from frontier.campaign.starfrontiers.members import enrol
from frontier.campaign.starfrontiers.state import Role, character_in
from frontier.campaign.storage.stored import StoredCampaign
from frontier.starfrontiers.gear.items import Item
from frontier.starfrontiers.gear.weapons import Carried
from frontier.starfrontiers.people.character import Character
from tests.campaign.saves import commit

KESH = Character(
    id="kesh",
    name="Kesh",
    credits=900,
    weapons=(Carried("laser-pistol", loaded=20),),
    items=(Item(id="biocort", name="Biocort", ware="biocort", count=2),),
    notes="Owes Vey a favour",
)


class Device:
    def __init__(self, character=None):
        self.stored = StoredCampaign.new("Volturnus")
        if character:
            self.commit(enrol(SheetChange(self.campaign, "Added"), [character], Role.PARTY))

    @property
    def session(self):
        return self.stored.session

    @property
    def campaign(self):
        return self.stored.campaign

    @property
    def sheet(self):
        return character_in(self.campaign, KESH.id)

    def commit(self, change):
        commit(self.stored, change)

    def edit(self, **fields):
        self.commit(SheetChange(self.campaign, "Edited").update(replace(self.sheet, **fields)))
        return self

    def send(self):
        link = CharacterLink.to_send(self.campaign, KESH.id)
        note_sent(self.session.history, [link])
        return CharacterLink.read(pack(link))

    def preview(self, link):
        return link.receipt().preview(self.campaign)

    def take(self, link, keep=None):
        """Take a link in, with one answer to all that both sides changed."""
        found = self.preview(link).differences if keep else ()
        self.session.run(link.receipt({each.key: Keep(keep) for each in found}))
        return self.sheet


def pair(character=KESH):
    """A referee's tablet, and a phone that has been sent the character from it."""
    referee, phone = Device(character), Device()
    phone.take(referee.send())
    return referee, phone
