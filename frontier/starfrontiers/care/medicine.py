"""Treatment: a Medical check, with its criticals, and what success does for the patient."""

from collections import Counter
from dataclasses import replace

from frontier.engine import Ask, InputError, RollPurpose, Term
from frontier.engine.grade import Grade
from frontier.starfrontiers.actions import resolve_check
from frontier.starfrontiers.checks.check import Check
from frontier.starfrontiers.checks.subskills import CheckFactor
from frontier.starfrontiers.clock import DAY
from frontier.starfrontiers.effects.ailments import Eased
from frontier.starfrontiers.effects.care import FieldFailed, Paid, Preserved, Revived, WoundHealed
from frontier.starfrontiers.effects.conditions import Relieved, afflict
from frontier.starfrontiers.effects.doses import DosesUsed, drug_name
from frontier.starfrontiers.effects.effect import Effect, after
from frontier.starfrontiers.effects.harm import Healed, Killed
from frontier.starfrontiers.effects.story import Event, Happened
from frontier.starfrontiers.house_rules import HouseRules
from frontier.starfrontiers.people import revival
from frontier.starfrontiers.people.abilities import Ability, rounded_up
from frontier.starfrontiers.people.character import Character
from frontier.starfrontiers.people.conditions import Condition, State
from frontier.starfrontiers.people.penalties import resists
from frontier.starfrontiers.people.wounds import Keeping
from frontier.starfrontiers.results import Result

FIRST_AID_POINTS = 10
MINOR_SURGERY_POINTS = 20
STIMDOSE_POINTS = 10

THROW_OFF = RollPurpose("throw-off", "Stamina check", "cures", yes="It works", no="No better")


class Procedure(Term):
    """A medical treatment, with what it does and the subskill that it is checked with."""

    FIRST_AID = "first-aid", "First aid", "+10 Stamina; stops bleeding and pain", "first-aid"
    MINOR_SURGERY = (
        "minor-surgery",
        "Minor surgery",
        "up to +20 Stamina; takes 30 minutes",
        "minor-surgery",
    )
    MAJOR_SURGERY = (
        "major-surgery",
        "Major surgery",
        "saves a failing lung and heals all that is not permanent; takes an hour",
        "major-surgery",
    )
    STIMDOSE = (
        "stimdose",
        "Stimdose",
        "wakes, or +10 Stamina lost to poison or infection",
        "administer-drugs",
    )
    STAYDOSE = "staydose", "Staydose", "keeps the dead for 20 hours", "administer-drugs"
    FREEZE_FIELD = "freeze-field", "Freeze field", "keeps the dead for 200 hours", "freeze-field"
    ANTITOX = "antitox", "Antitox", "ends a poison", "neutralize-toxins"
    OMNIMYCIN = "omnimycin", "Omnimycin", "ends an infection", "control-infection"
    ANTIBODY = "antibody", "Antibody plus", "ends a disease", "cure-disease"

    def __init__(self, id: str, label: str = "", detail: str = "", subskill: str = "") -> None:
        super().__init__(id, label, detail)
        self.subskill = subskill


class TreatmentLimit(Event):
    """Why a treatment restores no more than it does."""

    SICKNESS = (
        "lost-to-sickness",
        "The {} Stamina lost to poison or infection needs rest or a stimdose",
    )
    HAD_BIOCORT = "had-biocort", "Restores no Stamina: biocort works once in 20 hours"
    LAST_BIOCORT = "last-biocort", "After this dose, biocort does nothing for 20 hours"


_DRUGS = {
    Procedure.FIRST_AID: ("biocort",),
    Procedure.MINOR_SURGERY: ("anesthetic", "biocort"),
    Procedure.MAJOR_SURGERY: ("anesthetic", "biocort"),
    Procedure.STIMDOSE: ("stimdose",),
    Procedure.STAYDOSE: ("staydose",),
    Procedure.FREEZE_FIELD: (),
    Procedure.ANTITOX: ("antitox",),
    Procedure.OMNIMYCIN: ("omnimycin",),
    Procedure.ANTIBODY: ("antibody-plus",),
}
_CURES = {
    Procedure.ANTITOX: State.POISONED,
    Procedure.OMNIMYCIN: State.INFECTED,
    Procedure.ANTIBODY: State.DISEASED,
}
_SURGERY = (Procedure.MINOR_SURGERY, Procedure.MAJOR_SURGERY)
_FOR_WOUNDS = (Procedure.FIRST_AID, *_SURGERY)
_MOST_POINTS = {
    Procedure.FIRST_AID: FIRST_AID_POINTS,
    Procedure.MINOR_SURGERY: MINOR_SURGERY_POINTS,
}
_BESIDES_STAMINA = {
    Procedure.FIRST_AID: "stops bleeding and pain",
    Procedure.MINOR_SURGERY: "takes 30 minutes",
    Procedure.MAJOR_SURGERY: "mends a failing lung and wounds that can heal; takes an hour",
}
# Surgery gives back nothing that poison took, so a stimdose must be able to reach the frozen.
_FOR_THE_SLAIN = (Procedure.MAJOR_SURGERY, Procedure.STIMDOSE)
_FIRST_AID_ENDS = (State.BLEEDING, State.IN_PAIN)
_SURGERY_ENDS = (*_FIRST_AID_ENDS, State.DYING, State.LYING_STILL, State.KNOCKED_OUT)


def treatable(patient: Character) -> bool:
    return not all(obstacle(procedure, patient) for procedure in Procedure)


def obstacle(procedure: Procedure, patient: Character) -> str:
    """Why this can do nothing for this patient. Empty if it can."""
    if patient.is_robot:
        return "A robot needs repair, not medicine"
    if revival.beyond_help(patient):
        return "Beyond revival"
    if procedure in _CURES:
        state = _CURES[procedure]
        return "" if patient.has(state) else f"Not {state.label.lower()}"
    if patient.death:
        return _obstacle_for_the_dead(procedure, patient)
    if procedure in (Procedure.STAYDOSE, Procedure.FREEZE_FIELD):
        return "Only for the dead"
    if procedure is Procedure.STIMDOSE and patient.has(State.STIMULATED):
        return "One dose in 20 hours"
    if procedure is Procedure.FIRST_AID and patient.has(State.DOSED):
        return "" if _benefits(procedure, patient) else "One dose of biocort in 20 hours"
    return "" if _benefits(procedure, patient) else _nothing_to_treat(procedure, patient)


def _nothing_to_treat(procedure: Procedure, patient: Character) -> str:
    if patient.sick and procedure in _FOR_WOUNDS:
        return "Heals wounds, not what poison or infection took"
    if patient.sick and procedure is Procedure.STIMDOSE and _ailing(patient):
        return "The poison, infection or disease must end first"
    return "Nothing for it to treat"


def _obstacle_for_the_dead(procedure: Procedure, patient: Character) -> str:
    death = patient.death
    assert death
    frozen = death.keeping is Keeping.FREEZE_FIELD
    if procedure is Procedure.FREEZE_FIELD:
        if frozen:
            return "Already frozen"
        return "Too late" if revival.turns_for_field(patient) is None else ""
    if death.outright and not (frozen and procedure in _FOR_THE_SLAIN):
        return "Only a freeze field, then major surgery, can help"
    if procedure is Procedure.STAYDOSE:
        if death.keeping:
            return "Already kept"
        return "Too late" if revival.turns_for_staydose(patient) is None else ""
    if procedure in _SURGERY and not death.keeping:
        return "Needs a staydose or a freeze field first"
    if frozen and procedure is Procedure.FIRST_AID:
        return "Frozen until surgery"
    if not death.keeping and death.turns > revival.STAYDOSE_WINDOW:
        return "Too late"
    helps = _benefits(procedure, patient) or (procedure in _SURGERY and patient.stamina > 0)
    return "" if helps else _nothing_to_treat(procedure, patient)


def treat(ask: Ask, check: Check, procedure: Procedure, rules: HouseRules = HouseRules()) -> Result:
    """Play one treatment: the check, what it does for the patient, and the supplies it uses.

    `check.other` is the patient. One who is raised above 0 Stamina in time lives again.
    """
    patient = check.other
    if patient is None or check.test.id != procedure.subskill:
        raise InputError(f"{procedure.label} needs a patient, and a {procedure.subskill} check.")
    if reason := obstacle(procedure, patient):
        raise InputError(f"{procedure.label} for {patient.name}: {reason.lower()}.")
    result = resolve_check(ask, check, rules)
    if result.grade and result.grade.succeeds:
        effects = _benefits(procedure, patient, CheckFactor.HOSPITAL in check.circumstances)
        effects += _revival(procedure, after(patient, effects))
        effects += _limits(procedure, patient)
    else:
        effects = _failure(procedure, after(patient, result.effects))
    used = _supplies(procedure, check.character, effects, counted=rules.counts_supplies)
    return replace(result, effects=(*effects, *used, *result.effects))


def forecast(procedure: Procedure, patient: Character) -> list[str]:
    """Say what a treatment would do for this patient if it works, and why it would do no more."""
    points = _points(_benefits(procedure, patient))
    if procedure is Procedure.STIMDOSE:
        return [f"+{points} Stamina lost to poison or infection" if points else "wakes the patient"]
    if procedure not in _FOR_WOUNDS:
        return [procedure.detail]
    gain = f"+{points} Stamina{', all that was lost' * (points == patient.hurt)}; " * bool(points)
    limits = [each.tell(patient) for each in _limits(procedure, patient)]
    return [gain + _BESIDES_STAMINA[procedure], *limits]


def _limits(procedure: Procedure, patient: Character) -> list[Effect]:
    """Tell what keeps first aid or surgery from restoring more, now or later."""
    if procedure not in _FOR_WOUNDS or not patient.hurt:
        return []
    first_aid, points = procedure is Procedure.FIRST_AID, _points(_benefits(procedure, patient))
    if first_aid and patient.has(State.DOSED):
        return [Happened(patient.id, TreatmentLimit.HAD_BIOCORT)]
    limits: list[Effect] = []
    if patient.sick and points < _MOST_POINTS.get(procedure, patient.hurt):
        limits.append(Happened(patient.id, TreatmentLimit.SICKNESS, patient.sick))
    if first_aid and points:
        limits.append(Happened(patient.id, TreatmentLimit.LAST_BIOCORT))
    return limits


def _points(effects: list[Effect]) -> int:
    return sum(effect.amount for effect in effects if isinstance(effect, Healed))


def injections(patient: Character) -> list[Procedure]:
    """List the cures that may work with no diagnosis. They need a living patient."""
    return [] if patient.death else [cure for cure in _CURES if not obstacle(cure, patient)]


def inject(
    ask: Ask,
    cure: Procedure,
    medic: Character,
    patient: Character,
    *,
    in_hospital: bool = False,
    counted: bool = False,
) -> Result:
    """Give a cure with no diagnosis: it works if the patient passes a check of current Stamina.

    If it is `counted`, the dose comes out of the medic's kit.
    """
    if cure not in injections(patient):
        raise InputError(f"{cure.label} alone can do nothing for {patient.name}.")
    used = _supplies(cure, medic, [], counted=counted)
    if not resists(ask, THROW_OFF, patient, Ability.STAMINA):
        return Result("Failure", Grade.FAILURE, tuple(used), roll=ask.deciding_roll())
    effects = (*_benefits(cure, patient, in_hospital), *used)
    return Result("Success", Grade.SUCCESS, effects, roll=ask.deciding_roll())


def doses_for(procedure: Procedure, patient: Character) -> dict[str, int]:
    """Count the doses, by ware, that a treatment uses if it works."""
    return _doses(procedure, _benefits(procedure, patient))


def shortages(medic: Character, patient: Character, procedures: list[Procedure]) -> list[str]:
    """Warn of whatever the medic has too little of, for any of these treatments."""
    most = Counter[str]()
    for procedure in procedures:
        most |= Counter(doses_for(procedure, patient))
    if Procedure.FREEZE_FIELD in procedures:
        most["freeze-field"] = 1
    return [
        f"{medic.name} has {f'only {had}' if had else 'no'} {drug_name(ware)}."
        for ware, count in most.items()
        if (had := medic.count_of(ware)) < count
    ]


def _doses(procedure: Procedure, effects: list[Effect]) -> dict[str, int]:
    """Count the doses that a treatment has used, to have these effects.

    Surgery and cures use their doses even if they fail. The rest use one only if it works.
    """
    healed = _points(effects)
    doses = dict.fromkeys(_DRUGS[procedure], 1)
    if procedure in _SURGERY:
        return doses | {"biocort": rounded_up(healed, 10) or 1}
    given = healed if procedure is Procedure.FIRST_AID else procedure in _CURES or effects
    return doses if given else {}


def used_on_a_stranger(check: Check, *, worked: bool) -> list[Effect]:
    """Take the least that a Medical check can use, when no sheet says what the patient needs.

    A check to administer drugs takes nothing, since it doesn't say which.
    """
    fitting = [procedure for procedure in Procedure if procedure.subskill == check.test.id]
    if len(fitting) != 1:
        return []
    return _supplies(fitting[0], check.character, [Healed("", 1)] if worked else [], counted=True)


def _supplies(
    procedure: Procedure, medic: Character, effects: list[Effect], *, counted: bool
) -> list[Effect]:
    doses = _doses(procedure, effects)
    return [DosesUsed(medic.id, tuple(doses.items()), counted)] if doses else []


def _benefits(procedure: Procedure, patient: Character, in_hospital: bool = False) -> list[Effect]:
    """List what a successful treatment does.

    Biocort and surgery heal wounds only, not what poison or infection has taken.
    """
    who, wounds = patient.id, patient.hurt - patient.sick
    match procedure:
        case Procedure.FIRST_AID:
            points = 0 if patient.has(State.DOSED) else min(FIRST_AID_POINTS, wounds)
            dosed = afflict(patient, Condition(State.DOSED, DAY)) if points else []
            return [*_ends(patient, *_FIRST_AID_ENDS), *_heals(who, points), *dosed]
        case Procedure.MINOR_SURGERY:
            return _heals(who, min(MINOR_SURGERY_POINTS, wounds))
        case Procedure.MAJOR_SURGERY:
            mended = [WoundHealed(who, wound) for wound in patient.wounds if not wound.permanent]
            return [*_heals(who, wounds), *mended, *_ends(patient, *_SURGERY_ENDS)]
        case Procedure.STIMDOSE:
            effects = _stimulated(patient)
            return effects and effects + afflict(patient, Condition(State.STIMULATED, DAY))
        case Procedure.STAYDOSE:
            return [Preserved(who, Keeping.STAYDOSE, revival.STAYDOSE_HOLDS)]
        case Procedure.FREEZE_FIELD:
            return [Preserved(who, Keeping.FREEZE_FIELD, revival.FREEZE_HOLDS)]
        case Procedure.ANTIBODY if not in_hospital and any(c.fatal for c in patient.conditions):
            return [Eased(who)]
    return _ends(patient, _CURES[procedure])


def _stimulated(patient: Character) -> list[Effect]:
    if patient.has(State.KNOCKED_OUT) and not patient.death:
        return _ends(patient, State.KNOCKED_OUT)
    useless = _ailing(patient) or patient.has(State.STIMULATED)
    points = 0 if useless else min(STIMDOSE_POINTS, patient.sick)
    return [Healed(patient.id, points, sickness=True)] if points else []


def _ailing(patient: Character) -> bool:
    return any(map(patient.has, _CURES.values()))


def _revival(procedure: Procedure, treated: Character) -> list[Effect]:
    death = treated.death
    if not death or treated.stamina <= 0:
        return []
    if death.outright and procedure is not Procedure.MAJOR_SURGERY:
        return []
    if death.keeping is Keeping.FREEZE_FIELD:
        return [Revived(treated.id), Paid(treated.id, revival.THAW_CREDITS, "lifting the field")]
    return [Revived(treated.id)]


def _failure(procedure: Procedure, patient: Character) -> list[Effect]:
    """List what a failed treatment does.

    A failed field is final if it is the second, or leaves no time for anything else.
    """
    if procedure is not Procedure.FREEZE_FIELD or not patient.death or patient.death.final:
        return []
    failed = FieldFailed(patient.id)
    if patient.death.failed_fields or revival.beyond_help(failed.apply(patient)):
        return [Killed(patient.id, final=True)]
    return [failed]


def _heals(who: str, points: int) -> list[Effect]:
    return [Healed(who, points)] if points else []


def _ends(patient: Character, *states: State) -> list[Effect]:
    return [Relieved(patient.id, state) for state in states if patient.has(state)]
