"""Where a comparison comes from: an attack or a fight that is set up here, or a link."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from frontier.campaign.core.games import Games
from frontier.campaign.exchange.comparison import Comparison, Topic
from frontier.campaign.scenarios import RUNNING_FIGHT, Builders, ScenarioOption, scenarios
from frontier.campaign.starfrontiers.state import Member, rules_of
from frontier.engine import Option
from frontier.starfrontiers.rulesets import rulesets
from frontier.starfrontiers.skirmish import Skirmish
from frontier.ui.framework.drafts import Draft
from frontier.ui.framework.forms import Field
from frontier.ui.framework.reader import Reader
from frontier.ui.framework.views import View
from frontier.ui.framework.wording import number
from frontier.ui.odds.columns import Column, columns
from frontier.ui.odds.form import OddsForm
from frontier.ui.parts import glance
from frontier.ui.parts.attack import AttackPreview
from frontier.zones.clash import Clash

_RUN_COUNTS = tuple(Option(str(runs), f"{runs:,}") for runs in (200, 1_000, 10_000))
_KINDS_SHOWN = {
    Games.BOTH: (Skirmish, Clash),
    Games.STAR_FRONTIERS: (Skirmish,),
    Games.THE_FRONTIER: (Clash,),
}
_MOST_NAMES = 3

read_link = lru_cache(maxsize=1)(Comparison.read)


@dataclass(frozen=True)
class AttackSetupView(View):
    TEMPLATE = "odds/attack_setup.html"

    form: Field[OddsForm]
    shot: AttackPreview
    columns: list[Column]
    own: str
    charted: str
    has_characters: bool
    under_senders_rules: bool
    wide: bool


@dataclass(frozen=True)
class ScenarioRow:
    """A scenario in the list. The `note` of a saved encounter says who is in it."""

    id: str
    label: str
    note: str


@dataclass(frozen=True)
class FightSetupView(View):
    TEMPLATE = "odds/fight_setup.html"

    form: Field[OddsForm]
    rows: list[ScenarioRow]
    chosen: ScenarioRow
    saved: bool
    several_systems: bool
    wide: bool
    run_counts: tuple[Option, ...] = _RUN_COUNTS


@dataclass(frozen=True)
class SharedSetupView(View):
    TEMPLATE = "odds/shared_setup.html"

    lines: list[str]


class OwnSetup:
    """The form, read against the campaign and the games that it plays."""

    def __init__(self, draft: Draft[OddsForm], reader: Reader, games: Games) -> None:
        self._draft, self._form = draft, draft.value
        self._reader, self._games = reader, games

    @property
    def has_topics(self) -> bool:
        """Whether attacks are on offer too. The Frontier has only fights to compare."""
        return self._games is not Games.THE_FRONTIER or self._form.senders_rules is not None

    @property
    def topic(self) -> Topic:
        return self._form.topic if self.has_topics else Topic.FIGHT

    def comparison(self) -> Comparison:
        """Give what is to be compared. A fight that can't be played raises an `InputError`."""
        form, campaign = self._form, self._reader.campaign
        if self.topic is Topic.FIGHT:
            offered = self._offered()
            return Comparison.of_fight(offered[self._chosen(offered)](), form.runs, form.seed)
        return Comparison.of_attack(
            form.topic, form.attack, form.attack_campaign(campaign), form.system
        )

    @property
    def under_senders_rules(self) -> bool:
        return self.topic is not Topic.FIGHT and self._form.senders_rules is not None

    def view(self, *, wide: bool) -> View:
        return self._fight_view(wide) if self.topic is Topic.FIGHT else self._attack_view(wide)

    def _attack_view(self, wide: bool) -> AttackSetupView:
        form = self._form
        campaign = form.attack_campaign(self._reader.campaign)
        rules = rules_of(campaign)
        compared = rulesets(rules, [form.attack.weapon_in(campaign)])
        own = next(iter(compared))
        return AttackSetupView(
            self._draft.fields,
            AttackPreview(form.attack, campaign),
            list(columns(compared, senders=self.under_senders_rules).values()),
            own=own,
            charted=form.system or own,
            has_characters=bool(campaign.all(Member)),
            under_senders_rules=self.under_senders_rules,
            wide=wide,
        )

    def _fight_view(self, wide: bool) -> FightSetupView:
        offered = self._offered()
        chosen, rows = self._chosen(offered), _rows(list(offered))
        return FightSetupView(
            self._draft.fields,
            list(rows.values()),
            rows[chosen],
            saved=chosen.opponents is not None,
            several_systems=chosen.kind is Skirmish,
            wide=wide,
        )

    def _offered(self) -> Builders:
        """List the scenarios. The players' copy of a running fight has no other side to meet."""
        found = scenarios(self._reader.campaign, healed=self._form.healed)
        if self._reader.players:
            found.pop(RUNNING_FIGHT, None)
        kinds = _KINDS_SHOWN[self._games]
        return {option: build for option, build in found.items() if option.kind in kinds}

    def _chosen(self, offered: Iterable[ScenarioOption]) -> ScenarioOption:
        options = list(offered)
        return next((each for each in options if each.id == self._form.scenario), options[0])


def _rows(options: list[ScenarioOption]) -> dict[ScenarioOption, ScenarioRow]:
    """Word the list, with those of one name numbered."""
    namesakes, seen = Counter(option.label for option in options), Counter[str]()
    rows = {}
    for option in options:
        label, names = option.label, option.opponents or ()
        seen[label] += 1
        if namesakes[label] > 1:
            label += f" ({seen[label]} of {namesakes[label]})"
        more = f" and {len(names) - _MOST_NAMES} more" if len(names) > _MOST_NAMES else ""
        rows[option] = ScenarioRow(option.id, label, ", ".join(names[:_MOST_NAMES]) + more)
    return rows


def shared_setup(comparison: Comparison) -> SharedSetupView:
    """Say what a link is about."""
    if comparison.topic is Topic.FIGHT:
        assert comparison.scenario
        return SharedSetupView([comparison.scenario.title])
    assert comparison.attack
    shot = AttackPreview(comparison.attack, comparison.campaign)
    target = shot.attack.targets[0].character
    facts = [target.people.label, f"{target.stamina} Stamina"]
    facts += glance.defences(target, shot.rules)
    return SharedSetupView(
        [f"{shot.brief}, chance {number(shot.chance.total)}.", f"At: {', '.join(facts)}."]
    )
