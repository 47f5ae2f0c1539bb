"""What holds for any patient, stretch of time and run of answers."""

from hypothesis import given
from hypothesis import strategies as st

from frontier.engine import play
from frontier.starfrontiers.care.medicine import Procedure, obstacle, treat
from frontier.starfrontiers.care.time import Care, pass_time
from frontier.starfrontiers.effects.effect import after
from frontier.starfrontiers.liebeling.prostheses import fit_prosthesis, prostheses_for
from frontier.starfrontiers.people.conditions import Condition, State
from frontier.starfrontiers.people.revival import beyond_help, prospects
from frontier.starfrontiers.people.species import Species
from frontier.starfrontiers.people.wounds import ARMS, LEGS, Death, Keeping, Location, Wound
from frontier.starfrontiers.results import Result
from frontier.starfrontiers.skills import Skill
from tests.starfrontiers.scenes import BOTH, DAY, Scene, Whimsy, ada, bob, check

one_of = st.sampled_from
few_turns = st.integers(1, 30)
spans = few_turns | st.integers(1, 4 * DAY)

conditions = st.one_of(
    st.just(Condition(State.BLEEDING)),
    st.builds(Condition, one_of([State.DYING, State.KNOCKED_OUT]), few_turns),
    st.builds(Condition, one_of([State.BURNING, State.PRONE]), st.integers(1, 3), st.booleans()),
    st.builds(Condition, one_of([State.LYING_STILL, State.DOSED]), st.none() | spans),
    st.builds(
        Condition, one_of([State.POISONED, State.INFECTED]), spans, strength=st.integers(1, 9)
    ),
)
wounds = st.builds(Wound, one_of([*ARMS, *LEGS]), st.none() | spans) | st.builds(
    Wound, one_of([Location.EYE, Location.HEAD, Location.LUNG]), loss=st.integers(1, 5)
)
deaths = st.builds(Death, st.booleans(), st.integers(0, 17), failed_fields=st.integers(0, 1))
kept = st.builds(Death, st.booleans(), keeping=one_of(Keeping), kept_for=spans)


@st.composite
def patients(draw):
    death = draw(st.one_of(st.none(), st.none(), deaths, kept))
    hurt = draw(st.integers(60, 95) if death and not death.outright else st.integers(0, 40))
    return bob(
        species=draw(one_of([Species.HUMAN, Species.DRALASITE, Species.ROBOT])),
        stamina=60,
        hurt=hurt,
        sick=draw(st.integers(0, hurt)),
        death=death,
        wounds=tuple(draw(st.lists(wounds, max_size=3))),
        conditions=tuple(draw(st.lists(conditions, max_size=4, unique_by=lambda c: c.state))),
    )


def later(character, turns, face, **options):
    """With every die showing the same face."""
    played = play(
        lambda ask: pass_time(ask, character, turns, **options),
        then=lambda question: question.rolled(face * question.dice.count),
    )
    return after(character, played.finished())


@given(patients(), spans, spans, st.integers(1, 5), st.integers(0, DAY))
def test_passing_a_plus_b_turns_is_passing_a_and_then_b(patient, a, b, face, clock):
    in_two = later(later(patient, a, face, clock=clock), b, face, clock=clock + a)
    assert later(patient, a + b, face, clock=clock) == in_two


@given(patients(), st.integers(1, 40), st.integers(1, 5))
def test_many_turns_at_once_are_as_many_single_turns(patient, turns, face):
    stepped = patient
    for clock in range(5_980, 5_980 + turns):
        stepped = later(stepped, 1, face, clock=clock)
    assert later(patient, turns, face, clock=5_980) == stepped


@given(patients(), st.integers(1, 6), one_of(Care), st.integers(0, DAY))
def test_many_days_of_care_at_once_are_as_many_single_days(patient, days, care, clock):
    stepped = patient
    for day in range(days):
        stepped = later(stepped, DAY, 2, care=care, clock=clock + day * DAY)
    assert later(patient, days * DAY, 2, care=care, clock=clock) == stepped


def choices(patient):
    """A rule for each thing that can be done for this patient."""
    for procedure in Procedure:
        if not obstacle(procedure, patient):
            test = check(procedure.subskill, ada(skills={Skill.MEDICAL: 3}), other=patient)
            yield lambda ask, test=test, procedure=procedure: treat(ask, test, procedure, BOTH)
    for at, wound in enumerate(patient.wounds):
        for part in prostheses_for(wound):
            yield lambda ask, at=at, part=part: fit_prosthesis(ask, patient, at, part, pay=False)
    for turns, care in ((7, Care.NONE), (DAY, Care.REST), (999 * DAY, Care.HOSPITAL)):
        yield lambda ask, turns=turns, care=care: Result(
            "", effects=tuple(pass_time(ask, patient, turns, care=care))
        )


@given(patients(), st.randoms(use_true_random=True))
def test_any_course_of_care_ends_replays_reads_and_leaves_a_sound_sheet(patient, rng):
    for _ in range(5):
        rule = rng.choice(list(choices(patient)))
        played = play(rule, then=Whimsy(rng.random()))
        assert play(rule, played.answers) == played
        scene = Scene.of((played.finished(),), played.steps, [ada(), patient])
        now = scene["bob"]
        tallies = [effect.tally(now) for effect in played.result.effects]
        for words in (*scene.told, *tallies, prospects(now)):
            assert "{}" not in words
            assert "None" not in words
        assert 0 <= now.sick <= now.hurt
        assert now.death or now.stamina > 0
        assert not (patient.death and patient.death.final) or beyond_help(now)
        patient = now
