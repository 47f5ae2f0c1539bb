"""A fight's summary, and the experience that it earns."""

from frontier.starfrontiers.people.abilities import Abilities
from frontier.starfrontiers.people.conditions import Condition, State
from frontier.starfrontiers.people.wounds import Death


def test_experience_goes_to_those_who_fought_even_if_they_fled(setup):
    setup.taps("Kesh", "Roll initiative").rolls(9, 1).taps("More for Oolo", "Leave the fight")
    setup.taps("Fight menu", "End the fight", "+3 XP", "+1 XP")
    assert [setup[name].xp for name in ("Marit", "Kesh", "Oolo", "Tzik-Ka")] == [18, 9, 15, 12]


def test_the_summary_stays_beside_a_treatment(fight):
    fight.give("Kesh", hurt=12).taps("Fight menu", "End the fight", "Treat Kesh", "First aid")
    fight.rolls(55)
    for told in ("Regains 10 Stamina", "Over after 1 turn", "Lost 12 Stamina", "+3 XP"):
        assert told in fight.text


def test_a_maximum_lowered_on_the_sheet_is_no_stamina_lost(fight):
    fight.give("Kesh", abilities=Abilities(stamina=35)).taps("Fight menu", "End the fight")
    assert "Kesh Maximum Stamina lowered from 45 to 35 35 of 35 left Oolo" in fight.result


def test_the_dead_have_no_failing_lung(fight):
    fight.give("Kesh", Condition(State.DYING, 5), hurt=50, death=Death())
    assert "failing" not in fight.text
    assert "failing" not in fight.taps("Fight menu", "End the fight").result
