"""Death, treatment and rest."""

from frontier.engine.reference import Grid
from frontier.starfrontiers.care import medicine
from frontier.starfrontiers.care.medicine import Procedure
from frontier.starfrontiers.care.time import HOSPITAL_CREDITS_A_DAY, Care
from frontier.starfrontiers.checks.subskills import SUBSKILLS
from frontier.starfrontiers.clock import HOUR, TEN_HOURS
from frontier.starfrontiers.effects.doses import LOAN_LASTS, REST_AFTER_LOAN, drug_name
from frontier.starfrontiers.gear.price_list import WARES
from frontier.starfrontiers.people import revival
from frontier.starfrontiers.reference.section import Section

_entry = Section("Wounds and healing").entry

_PROCEDURES = Grid.of(
    ("Treatment", "Chance"),
    ((f"{p.label}: {p.detail}", SUBSKILLS[p.subskill].formula) for p in Procedure),
)

_MEDKIT = ", ".join(f"{count} {drug_name(id)}" for id, count in WARES["medkit"].contents)

ENTRIES = (
    _entry(
        "death",
        "Wounds, death and revival",
        f"""With half of Stamina gone, attacks are at −10. At 0 the character is dead, but can be
        brought back from as low as −{-revival.LOWEST_REVIVABLE} if a medic acts in time. A
        staydose must come within {revival.STAYDOSE_WINDOW} turns, works once, and keeps the body
        for a day or so.""",
        ruling=f"""A staydose holds for {revival.STAYDOSE_HOLDS // HOUR} hours; the book also says
        24. Surgery on the dead needs a staydose or a freeze field first. First aid or a stimdose
        needs neither in the first {revival.STAYDOSE_WINDOW} turns. Whoever is treated to above 0
        Stamina lives again. The dead neither bleed nor burn, poison and infection take nothing
        from them, and their wounds don't heal.""",
    ),
    _entry(
        "freeze-field",
        "Freeze field",
        f"""A field takes {revival.FREEZE_TAKES} turns to start, must be running within
        {revival.FREEZE_WINDOW} turns of death, and keeps the body for
        {revival.FREEZE_HOLDS // HOUR} hours. If it fails with {revival.FREEZE_RETRY_NEEDS} turns
        to spare, the medic may give a staydose or try once more; a second failure is final. A
        hospital removes a field for {revival.THAW_CREDITS} Cr.""",
        ruling=f"""A field must be started by turn {revival.FREEZE_WINDOW - revival.FREEZE_TAKES},
        and a second try by turn {revival.FREEZE_WINDOW - revival.FREEZE_RETRY_NEEDS}. A staydose
        stops that count, so a field can follow it hours later. Surgery and drugs reach the
        frozen, but first aid doesn't. The patient pays for its removal on being revived.""",
    ),
    _entry(
        "treatment",
        "First aid, surgery and drugs",
        f"""First aid restores {medicine.FIRST_AID_POINTS} Stamina with a dose of biocort, once in
        20 hours. Minor surgery restores up to {medicine.MINOR_SURGERY_POINTS} more, and major
        surgery all of it. Surgery takes a dose of anesthetic, and one of biocort for every 10
        points or part of 10; a failure wastes one of each. It mends only wounds. Antitox stops a
        poison, omnimycin an infection and antibody plus a disease. After that, a stimdose gives
        back {medicine.STIMDOSE_POINTS} of what they took, once in 20 hours.""",
        ruling="""Treatment doesn't move the clock. First aid stops bleeding and pain even when no
        more biocort can be given. A stimdose that wakes restores nothing. The referee says how
        often surgery may be tried on the same wounds.""",
        grid=_PROCEDURES,
    ),
    _entry(
        "doses",
        "Toolkits and doses",
        f"""Technician brings a free techkit, Medical a medkit, Robotics and Computer† a robcomkit,
        and Environmental† an envirokit. A full medkit holds {_MEDKIT}†. The freeze field is bought
        separately†.""",
        ruling="""While supplies are counted, treatment takes its doses from what the medic
        carries, even in a hospital. A doctor with no sheet never runs short. An empty kit or a
        missing toolkit brings a warning, and changes no chance. Tracking, stealth and concealment
        need no toolkit. A patient with no sheet takes the least that the treatment can use. A
        freeze field can be used again. A skill learnt later brings its toolkit too.""",
    ),
    _entry(
        "pack-doses",
        "A dose without a medic",
        f"""The standard equipment pack has a stimdose and a staydose, which anyone can give. The
        stimdose wakes the unconscious, or lends up to {medicine.STIMDOSE_POINTS} Stamina for
        {LOAN_LASTS // HOUR} hours, after which the patient must rest for {REST_AFTER_LOAN // HOUR}.
        It does nothing at 0 Stamina or less.""",
        ruling="""It takes no roll, and is the giver's action in a fight. The dose is the giver's,
        or the patient's if the giver has none. Lent Stamina goes when the time is up, whatever has
        been healed since, but the last point stays. A patient who doesn't rest gets a warning and
        no penalty. It counts as the one stimdose in 20 hours.""",
    ),
    _entry(
        "infection",
        "Infection",
        f"An infection takes its strength in Stamina every {TEN_HOURS // HOUR} hours.",
        ruling="""The hours are counted on the campaign's clock, so the first loss may come sooner
        than that.""",
    ),
    _entry(
        "recovery",
        "Rest and hospital",
        f"""A day of rest heals {Care.REST.stamina} Stamina. A day in hospital heals up to
        {Care.HOSPITAL.stamina}, and costs {HOSPITAL_CREDITS_A_DAY} Cr plus 1 Cr for each
        point.""",
        ruling="""Only whole days count, passed in one stretch. A hospital bills every day of the
        stay, and credits may go into debt. A patient may leave once their Stamina is full, since
        wounds heal as quickly outside. Neither rest nor a hospital bed stops bleeding or a failing
        lung, or helps a robot or the dead.""",
    ),
)
