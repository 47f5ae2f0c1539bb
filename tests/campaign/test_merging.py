"""Two copies of a character, merged by way of links."""

from dataclasses import fields, replace
from random import Random

import pytest

from frontier.campaign.core.merge import Changed, Keep
from frontier.campaign.exchange.handover import CharacterLink
from frontier.campaign.exchange.links import pack
from frontier.campaign.starfrontiers.arrivals import Kinship
from frontier.campaign.starfrontiers.care import PassTime
from frontier.campaign.starfrontiers.change import SheetChange
from frontier.campaign.starfrontiers.members import RemoveCharacter
from frontier.campaign.starfrontiers.samples import OPPONENTS, PARTY
from frontier.campaign.starfrontiers.sheet_merge import travelling
from frontier.campaign.starfrontiers.state import rules_of
from frontier.campaign.starfrontiers.versions import MAX_VERSIONS, KeptSheet, Lineage
from frontier.engine import InputError
from frontier.starfrontiers.clock import DAY
from frontier.starfrontiers.gear.armoury import WEAPONS
from frontier.starfrontiers.gear.defences import DEFENCES
from frontier.starfrontiers.gear.items import Item, Ware
from frontier.starfrontiers.gear.weapons import Carried, Fault
from frontier.starfrontiers.house_rules import HouseRules
from frontier.starfrontiers.people.conditions import Condition, State
from frontier.starfrontiers.people.species import OwnSpecies
from frontier.starfrontiers.people.wounds import Death, Location, Wound
from tests.campaign.devices import KESH, Device, pair
from tests.campaign.saves import EVERY_FIELD, entries, reloaded

MEDKIT = Item(id="medkit", name="Medkit", ware="medkit")


def news(device, link):
    arrival = device.preview(link)
    return arrival.words.news(arrival.differences)


def test_what_changed_on_one_side_is_taken_and_put_in_the_tables_words():
    referee, phone = pair()
    referee.edit(xp=3)
    link = phone.edit(hurt=12, credits=400, items=(*KESH.items, MEDKIT)).send()
    assert news(referee, link) == ["Stamina 45 to 33", "Bought a medkit", "Credits 900 to 400"]
    assert referee.take(link) == replace(phone.sheet, xp=3)


@pytest.mark.parametrize(("keep", "stamina"), [("mine", 33), ("theirs", 40), ("both", 28)])
def test_what_both_changed_waits_for_an_answer(keep, stamina):
    referee, phone = pair()
    referee.edit(hurt=12)
    link = phone.edit(hurt=5).send()
    with pytest.raises(InputError, match="One difference is still open"):
        referee.take(link)
    assert referee.take(link, keep).stamina == stamina
    assert phone.take(referee.send()).stamina == stamina


@pytest.mark.parametrize(("keep", "stamina"), [(None, 33), ("both", 21)])
def test_the_same_change_is_pointed_out_even_if_both_have_shown_a_code_since(keep, stamina):
    referee, phone = pair()
    referee.edit(hurt=12).send()
    link = phone.edit(hurt=12).send()
    assert [each.changed for each in referee.preview(link).differences] == [Changed.ALIKE]
    assert referee.take(link, keep).stamina == stamina


def test_the_same_wound_and_purchase_on_both_can_count_twice():
    referee, phone = pair()
    wound = Wound(Location.LEFT_ARM, DAY)
    for device in (referee, phone):
        device.edit(wounds=(wound,), items=(*KESH.items, MEDKIT))
    sheet = referee.take(phone.send(), "both")
    assert (sheet.wounds, sheet.count_of("medkit")) == ((wound, wound), 2)
    assert phone.take(referee.send()) == sheet


def test_links_that_cross_count_each_change_once():
    referee, phone = pair()
    down, up = referee.edit(hurt=12).send(), phone.edit(credits=400).send()
    phone.take(down)
    referee.take(up)
    link = phone.edit(credits=300).send()
    assert news(referee.edit(hurt=20), link) == ["Credits 400 to 300"]
    assert referee.take(link) == replace(KESH, hurt=20, credits=300)


def test_a_link_seen_before_or_an_older_one_changes_nothing_and_is_not_logged():
    referee, phone = pair()
    older, newer = phone.edit(xp=1).send(), phone.edit(xp=2).send()
    referee.take(newer)
    rows = dict(referee.edit(xp=9).stored.rows.texts)
    assert [referee.preview(it).kinship for it in (newer, older)] == [Kinship.SEEN, Kinship.OLDER]
    assert referee.take(newer).xp == referee.take(older).xp == 9
    assert referee.stored.rows.texts == rows


def test_a_take_that_is_undone_can_be_made_again_even_after_it_was_sent_on():
    referee, phone = pair()
    link = phone.edit(xp=2).send()
    referee.edit(hurt=12).take(link)
    referee.send()
    referee.session.undo()
    assert referee.sheet == replace(KESH, hurt=12)
    assert referee.take(link) == replace(KESH, hurt=12, xp=2)


def test_an_unchanged_sheet_has_the_same_link_each_time():
    referee, phone = pair()
    referee.edit(hurt=1).take(phone.edit(xp=2).send())
    assert referee.send() == referee.send()


def test_own_gear_wares_species_skills_and_conditions_come_along():
    referee, phone = pair()
    rules = HouseRules(
        weapons=(replace(WEAPONS["knife"], id="own-sting", name="Sting"),),
        defences=tuple(replace(DEFENCES["skeinsuit"], id=f"own-{n}", name=n) for n in "abc"),
        wares=(Ware(id="own-map", name="Map"),),
        species=(OwnSpecies(id="own-ul", name="Ul"),),
        skills=(EVERY_FIELD.own_skills[0].skill,),
    )
    needless = replace(rules, wares=(*rules.wares, Ware(id="own-key", name="Key")))
    referee.commit(SheetChange(referee.campaign, "Set up").put(needless))
    referee.edit(
        weapons=(Carried("own-sting"),),
        suit="own-a",
        items=tuple(Item(id=id, name="Spare", ware=id) for id in ("own-b", "own-c", "own-map")),
        own_species=rules.species[0],
        own_skills=EVERY_FIELD.own_skills,
        conditions=(Condition(State.OWN, 30, name="Giddy", modifier=-5),),
    )
    before = rules_of(phone.campaign)
    assert phone.take(referee.send()) == referee.sheet
    assert replace(rules_of(phone.campaign), counts_supplies=False) == rules
    phone.session.undo()
    assert rules_of(phone.campaign) == before


def test_a_timed_wound_keeps_its_time_left_whatever_each_clock_says():
    referee, phone = pair()
    phone.session.run(PassTime(30 * DAY))
    referee.edit(wounds=(Wound(Location.LEFT_ARM, 5 * DAY),)).session.run(PassTime(2 * DAY))
    assert phone.take(referee.send()).wounds == (Wound(Location.LEFT_ARM, 3 * DAY),)
    phone.session.run(PassTime(DAY))
    link = phone.send()
    assert news(referee, link) == ["Left arm wound, time left: 3 days to 2 days"]
    assert referee.take(link).wounds == (Wound(Location.LEFT_ARM, 2 * DAY),)


def test_a_hold_stays_at_its_table_and_names_no_opponent_in_a_link():
    referee, phone = pair()
    exposed = Condition(State.EXPOSED, against="guard")
    assert phone.take(referee.edit(conditions=(exposed,)).send()).conditions == ()
    assert referee.take(phone.edit(xp=1).send()).conditions == (exposed,)


def test_two_wounds_that_are_fatal_together_kill_and_the_preview_says_so():
    referee, phone = pair()
    link = phone.edit(hurt=30).send()
    receipt = link.receipt({"hurt": Keep.BOTH})
    arrival = receipt.preview(referee.edit(hurt=20).campaign)
    assert arrival.words.news(arrival.differences) == ["Dead: no Stamina is left"]
    assert referee.take(link, "both").death


def test_both_changes_never_overfill_a_clip_or_leave_an_empty_stack():
    referee, phone = pair(replace(KESH, weapons=(Carried("laser-pistol", loaded=2),)))
    for device in (referee, phone):
        device.edit(weapons=KESH.weapons, items=(replace(KESH.items[0], count=1),))
    assert referee.take(phone.send(), "both") == replace(KESH, items=())


def mixed(sheet, rng):
    """A sheet with a third of its fields taken from other people's."""
    others = [travelling(EVERY_FIELD)] * 4 + [KESH, *PARTY, *OPPONENTS]
    names = [each.name for each in fields(sheet) if each.name != "id" and rng.random() < 1 / 3]
    return replace(sheet, **{name: getattr(rng.choice(others), name) for name in names})


@pytest.mark.parametrize("seed", range(25))
def test_any_two_sheets_merge_into_one_that_can_be_worded_stored_and_sent(seed):
    rng = Random(seed)
    base = mixed(KESH, rng)
    referee, phone = pair(base) if seed % 5 else (Device(base), Device(base))
    for device in (referee, phone):
        device.commit(SheetChange(device.campaign, "Edited").update(mixed(base, rng)))
    link = phone.send()
    answers = {each.key: rng.choice(list(Keep)) for each in referee.preview(link).differences}
    referee.session.run(link.receipt(answers))
    sheet = referee.sheet
    assert CharacterLink.read(pack(referee.send())).character == sheet
    assert len({item.id for item in sheet.items}) == len(sheet.items)
    assert max(sheet.sick, sheet.burns) <= sheet.hurt
    for line in (line for it in entries(referee.stored)[-1].verdicts for line in it.lines):
        assert not any(mark in line.text for mark in ("None", "_", "True", "False", "<S")), line


def test_kept_versions_are_bounded_and_a_link_from_before_them_shows_the_differences():
    referee, phone = pair()
    late = phone.edit(xp=2).send()
    for hurt in range(1, MAX_VERSIONS + 5):
        link = referee.edit(hurt=hurt).send()
    assert len(referee.campaign.all(KeptSheet)) == MAX_VERSIONS
    assert len(link.version + link.ancestors) == 85
    for arrival in (referee.preview(late), phone.preview(link)):
        assert arrival.kinship is Kinship.UNRELATED
        assert [each.key for each in arrival.questions] == ["hurt", "xp"]
    referee.session.run(late.receipt({"xp": Keep.THEIRS, "hurt": Keep.MINE}))
    assert phone.take(referee.send()) == replace(KESH, xp=2, hurt=20)


def test_a_change_is_not_lost_when_a_link_has_no_room_to_name_an_ancestor():
    referee, phone = pair()
    down, up = referee.edit(hurt=12).send(), phone.edit(xp=1).send()
    referee.take(up)
    phone.take(down)
    referee.edit(hurt=0)
    for left in range(MAX_VERSIONS):
        link = referee.edit(credits=left).send()
    assert up.version in link.ancestors
    assert down.version not in link.ancestors
    assert phone.preview(link).kinship is Kinship.UNRELATED
    assert [each.key for each in phone.preview(link).questions] == ["hurt", "credits"]


def test_a_tablet_restored_from_an_old_backup_loses_nothing_and_then_merges_unasked():
    referee, phone = pair()
    restored = Device()
    restored.stored = reloaded(referee.stored)
    for hurt in (5, 9):
        phone.take(referee.edit(hurt=hurt).send())
    link = restored.edit(xp=3).send()
    assert [each.key for each in phone.preview(link).questions] == ["hurt", "xp"]
    phone.session.run(link.receipt({"hurt": Keep.MINE, "xp": Keep.THEIRS}))
    restored.take(phone.send(), "theirs")
    for fight in range(1, 4):
        phone.edit(credits=fight).take(restored.edit(hurt=fight).send())
        assert restored.take(phone.send()) == replace(KESH, xp=3, credits=fight, hurt=fight)


def test_a_late_link_that_came_by_way_of_another_is_not_counted_again():
    referee, phone = pair()
    friend = Device()
    friend.take(referee.send())
    late = phone.edit(xp=12).send()
    friend.take(late)
    friend.take(referee.edit(hurt=1).send())
    for left in range(MAX_VERSIONS):
        link = friend.edit(xp=0, credits=left).send()
    assert late.version not in link.ancestors
    assert referee.take(link).xp == 0
    assert "xp" in [each.key for each in referee.preview(late).questions]


def test_a_table_that_meets_after_every_fight_is_never_asked():
    referee, phone = pair()
    for fight in range(1, 3 * MAX_VERSIONS):
        phone.edit(xp=fight).take(referee.edit(hurt=fight % 7).send())
        link = phone.send()
        if fight % 5 == 0:
            assert referee.take(link) == replace(KESH, xp=fight, hurt=fight % 7)


def test_versions_go_with_their_character_and_come_back_with_an_undo():
    referee, phone = pair()
    referee.session.run(RemoveCharacter(KESH.id))
    assert not referee.campaign.all(KeptSheet)
    assert not referee.campaign.all(Lineage)
    referee.session.undo()
    assert news(referee, phone.edit(xp=2).send()) == ["XP 0 to 2"]


def test_a_copy_still_merges_after_a_reload():
    referee, phone = pair()
    referee.stored = reloaded(referee.edit(hurt=12).stored)
    assert referee.take(phone.edit(xp=2).send()) == replace(KESH, hurt=12, xp=2)


def clips(count):
    clip = Item(id="clip", name="Pistol bulletclip", ware="pistol-bulletclip")
    return {"items": (replace(clip, count=count),) if count else ()}


def grenades(count):
    return {"weapons": (Carried("frag-grenade", count),) if count else ()}


@pytest.mark.parametrize("pile", [clips, grenades])
@pytest.mark.parametrize(
    ("was", "here", "there", "both"), [(1, 0, 3, 2), (1, 3, 0, 2), (3, 0, 1, 0), (0, 1, 2, 3)]
)
def test_both_changes_to_a_pile_add_up_even_where_it_is_gone(pile, was, here, there, both):
    referee, phone = pair(replace(KESH, **pile(was)))
    referee.edit(**pile(here))
    assert referee.take(phone.edit(**pile(there)).send(), "both") == replace(KESH, **pile(both))
    assert phone.take(referee.send()) == referee.sheet


def test_a_gun_that_was_fired_here_and_sold_there_is_no_pile():
    referee, phone = pair(replace(KESH, weapons=(Carried("laser-pistol", 10),)))
    referee.edit(weapons=(Carried("laser-pistol", 20),))
    arrival = referee.preview(phone.edit(weapons=()).send())
    (question,) = arrival.questions
    assert (question.both, arrival.words.earlier(question)) == (None, "10 loaded")


def pistol(*state, **more):
    return {"weapons": (Carried("laser-pistol", *state, **more),)}


@pytest.mark.parametrize(
    ("was", "now", "line"),
    [
        (grenades(1), {"weapons": (Carried("frag-grenade", 0),)}, "Frag grenade 1 to 0"),
        (grenades(0), grenades(3), "Gained frag grenade ×3"),
        (pistol(20), pistol(17), "Laser pistol, SEU left 20 to 17"),
        (pistol(), pistol(fault=Fault.JAMMED), "Laser pistol: jammed"),
        (pistol(fault=Fault.JAMMED), pistol(), "Laser pistol: working"),
        ({"hurt": 9}, {"sick": 5}, "Poison or infection took 5 Stamina"),
        ({"hurt": 9, "burns": 5}, {"burns": 1}, "Regained 4 Stamina that fire or acid took"),
        ({}, {"conditions": (Condition(State.DOSED, DAY),)}, "Had biocort: no more for 1 day"),
        ({"death": Death()}, {"death": Death(final=True)}, "The body: beyond revival"),
        (clips(0), {**clips(2), "credits": 896}, "Bought pistol bulletclip ×2"),
        (clips(0), {**clips(3), "credits": 896}, "Gained pistol bulletclip ×3"),
    ],
)
def test_a_change_is_told_as_the_table_would_tell_it(was, now, line):
    referee, phone = pair(replace(KESH, **was))
    assert news(referee, phone.edit(**now).send())[0] == line
