"""The attack that is lined up: its line above the dock, its dialog, and rolling it."""

from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

from frontier.campaign.core.session import Session
from frontier.campaign.starfrontiers.attacks import AttackOrder
from frontier.campaign.starfrontiers.care import TendWeapon
from frontier.campaign.starfrontiers.combatants import line_up
from frontier.campaign.starfrontiers.fight.movement import SetMovement
from frontier.campaign.starfrontiers.fight.turns import MakeManoeuvre
from frontier.campaign.storage.store import CampaignStore
from frontier.engine import InputError
from frontier.starfrontiers.care.upkeep import needed_first
from frontier.starfrontiers.combat.attack import Attack
from frontier.starfrontiers.combat.manoeuvres import Manoeuvre
from frontier.starfrontiers.combat.situation import TargetMove
from frontier.starfrontiers.odds.turn import chance_to_drop
from frontier.starfrontiers.people.character import Character
from frontier.starfrontiers.people.conditions import State
from frontier.starfrontiers.people.creatures import CreatureWeapon, Threat
from frontier.ui.fight.form import FightForm, NextTap, aimed_at
from frontier.ui.framework.drafts import Draft
from frontier.ui.framework.forms import Field
from frontier.ui.framework.handlers import dialog, handler
from frontier.ui.framework.jobs import Jobs
from frontier.ui.framework.reader import Reader
from frontier.ui.framework.services import Commands
from frontier.ui.framework.views import View
from frontier.ui.framework.wording import percent
from frontier.ui.parts.attack import AttackPreview
from frontier.ui.parts.rolling import send


@dataclass(frozen=True)
class Aim:
    """The attack that is lined up, as the screen tells it.

    `drop` is the chance to drop the first target, and `first` what the weapon needs before it can
    be used. `drop` leaves out what poison takes as the turn ends, which matters if `poison` is at
    work. Of a `hidden` attacker, only the weapon's name is shown.
    """

    shot: AttackPreview
    targets: list[str]
    takes_more: bool
    drop: str
    poison: bool
    first: str
    hidden: bool


def aim_of(form: FightForm, reader: Reader, jobs: Jobs | None) -> Aim:
    """Work out the aim. The chance to drop follows when it is known, if there are `jobs`."""
    shot = AttackPreview(form.order, reader.whole, form.shots_wanted)
    attack, rules = shot.attack, shot.rules
    targets = [target.character for target in attack.targets] if form.targets else []
    hidden, drop = form.attacker in reader.hidden, ""
    if targets and not (hidden or targets[0].id in reader.hidden or targets[0].down):
        count = partial(chance_to_drop, attack, rules)
        with suppress(InputError):  # Too large to count, and the attack needs no odds.
            odds = jobs.result("drop", (attack, rules), count) if jobs else None
            drop = "…" if odds is None else percent(odds)
    return Aim(
        shot=shot,
        targets=[target.name for target in targets],
        takes_more=bool(targets) and shot.most_targets > 1 and form.step is not NextTap.ATTACKER,
        drop=drop,
        poison=bool(drop) and _poison_follows(attack),
        first=Manoeuvre.PICK_UP.label if _dropped(attack) else needed_first(attack),
        hidden=hidden,
    )


def _poison_follows(attack: Attack) -> bool:
    """Whether the first target has a poison that works each turn, or would catch one from a hit."""
    victim = attack.targets[0].character
    ailment = attack.weapon.ailment if isinstance(attack.weapon, CreatureWeapon) else None
    if ailment and ailment.drains and not ailment.slow:
        return not victim.natural_defences.stops(Threat.POISON)
    return any(each.state is State.POISONED and not each.slow for each in victim.conditions)


def _dropped(attack: Attack) -> bool:
    return attack.attacker.has(State.DISARMED) and not attack.weapon.kind.bodily


@handler
def attack(*, draft: Draft[FightForm], commands: Commands, session: Session) -> None:
    """Roll the attack. It stays lined up for a repeat, but a tap on a row picks a new attacker."""
    form = draft.valid()
    if not form.targets:
        raise InputError("Tap a target first.")
    send(form.order, draft, commands, session)
    draft.put(replace(draft.value, step=NextTap.ATTACKER))


@handler
def make_ready(*, draft: Draft[FightForm], reader: Reader, commands: Commands) -> None:
    """Do what the attack has to wait for."""
    form = draft.value
    if not form.attacker:
        raise InputError("Tap an attacker first.")
    attack = form.order.declare(reader.whole)
    if _dropped(attack):
        commands.roll(MakeManoeuvre(form.attacker, Manoeuvre.PICK_UP))
    else:
        commands.roll(
            TendWeapon(form.attacker, attack.weapon.id, in_fight=True, item=attack.used_id)
        )
    draft.put(replace(form, step=NextTap.ATTACKER))


@handler
def set_movement(
    id: str,
    movement: TargetMove,
    *,
    draft: Draft[FightForm],
    store: CampaignStore,
    commands: Commands,
) -> None:
    """Mark how someone moves. The weapons of an attack that is being lined up stay on show."""
    lining_up = draft.value.seen == store.head.entries
    commands.run(SetMovement(id, movement))
    if lining_up:
        draft.put(replace(draft.value, seen=store.head.entries))


@dataclass(frozen=True)
class AttackOptionsView(View):
    """Every choice of an attack. `others` are all who could be its `targets`."""

    TEMPLATE = "fight/attack_options.html"

    order: Field[AttackOrder]
    shot: AttackPreview
    targets: list[str]
    others: list[Character]


@dialog
def options(*, draft: Draft[FightForm], reader: Reader) -> AttackOptionsView:
    form = draft.value
    if not form.attacker:
        raise InputError("Tap an attacker first.")
    if form.attacker in reader.hidden:
        raise InputError("An opponent's attack is not set up in the players' view.")
    others = [who for who, _ in line_up(reader.whole) if who.id != form.attacker]
    shot = AttackPreview(form.order, reader.whole, form.shots_wanted)
    return AttackOptionsView(draft.fields.order, shot, form.targets, others)


@handler
def retarget(id: str, *, draft: Draft[FightForm], reader: Reader) -> None:
    """Aim at anyone, an ally too."""
    draft.put(aimed_at(draft.value, id, reader.whole))
