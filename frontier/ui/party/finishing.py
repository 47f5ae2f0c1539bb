"""The page that stands in for a sheet until its player has shifted points and picked skills."""

from dataclasses import dataclass, field, replace
from typing import Self

from frontier.campaign.core.journal import Entry
from frontier.campaign.core.state import Campaign
from frontier.campaign.starfrontiers.newcomers import FinishCharacter
from frontier.campaign.starfrontiers.state import Member, character_in, rules_of
from frontier.starfrontiers.gear.items import Ware
from frontier.starfrontiers.kit.toolkits import toolkit_for
from frontier.starfrontiers.people.abilities import Ability
from frontier.starfrontiers.people.character import Character
from frontier.starfrontiers.people.creation import (
    MAX_SHIFT,
    PAIRS,
    STARTING_SKILLS,
    CreationChoices,
    skills_on_offer,
)
from frontier.starfrontiers.people.species import Species
from frontier.starfrontiers.skills import AnySkill, Area
from frontier.ui.framework.drafts import Draft
from frontier.ui.framework.forms import Field, Form
from frontier.ui.framework.handlers import handler
from frontier.ui.framework.page import Page
from frontier.ui.framework.reader import Reader
from frontier.ui.framework.routes import SHOP, Route, Screen
from frontier.ui.framework.services import Commands
from frontier.ui.framework.views import View
from frontier.ui.party import block_words


@dataclass(frozen=True)
class ChoicesForm(Form):
    NAME = "choices"

    choices: CreationChoices = field(default_factory=CreationChoices)

    def fitted(self, campaign: Campaign) -> Self:
        """Drop a skill that has gone, and keep the Primary Skill Area on one of those picked."""
        offered, choices = skills_on_offer(rules_of(campaign).skills), self.choices
        skills = tuple(id for id in choices.skills if id in offered)
        areas = [offered[id].area for id in skills] or [choices.psa]
        psa = choices.psa if choices.psa in areas else areas[0]
        return replace(self, choices=replace(choices, skills=skills, psa=psa))


@dataclass(frozen=True)
class PairedScore:
    """One of a pair. `room` is how many more points it can take, and `sign` which way they go."""

    ability: Ability
    score: int
    change: int
    room: int
    sign: int
    shift: Field[int]


@dataclass(frozen=True)
class FinishingView(View):
    """`who` is the character as the choices so far would leave them."""

    TEMPLATE = "party/finishing.html"

    who: Character
    form: Field[ChoicesForm]
    choices: CreationChoices
    dice: Entry | None
    pairs: list[tuple[PairedScore, PairedScore]]
    bonuses: list[Ability]
    figures: list[tuple[str, str]]
    skills: dict[Area, list[AnySkill]]
    areas: list[Area]
    toolkits: list[Ware]
    warnings: list[str]


def view(*, route: Route, reader: Reader, draft: Draft[ChoicesForm]) -> FinishingView:
    rolled, rules = character_in(reader.campaign, route.page), rules_of(reader.campaign)
    draft = draft.about(rolled.id)
    choices, offered = draft.value.choices, skills_on_offer(rules.skills)
    who = choices.made_for(rolled, rules.skills)
    picked = [offered[id] for id in choices.skills]
    human = who.people is Species.HUMAN

    def side(first: Ability, ability: Ability) -> PairedScore:
        score, sign = who.abilities[ability], 1 if ability is first else -1
        room = MAX_SHIFT - sign * getattr(choices.shifts, first.id)
        shift = draft.fields["choices"]["shifts"][first.id]
        return PairedScore(ability, score, score - rolled.abilities[ability], room, sign, shift)

    latest = reader.latest
    return FinishingView(
        who,
        draft.fields,
        choices,
        dice=latest if latest and latest.concerns(Member, who.id) else None,
        pairs=[(side(first, first), side(first, second)) for first, second in PAIRS],
        bonuses=list(Ability) if human else [],
        figures=block_words.figures(who),
        skills={area: [each for each in offered.values() if each.area is area] for area in Area},
        areas=list(dict.fromkeys(skill.area for skill in picked)),
        toolkits=list(dict.fromkeys(filter(None, (toolkit_for(each, rules) for each in picked)))),
        warnings=_left_to_choose(choices, human=human),
    )


def _left_to_choose(choices: CreationChoices, *, human: bool) -> list[str]:
    left = ["a Human's +5"] if human and not choices.bonus else []
    if len(choices.skills) < STARTING_SKILLS:
        left.append("a second skill" if choices.skills else "two skills")
    return [f"Still to choose: {' and '.join(left)}."] if left else []


@handler
def pick(id: str, skill: str, *, draft: Draft[ChoicesForm]) -> None:
    """Pick a skill or drop it. A third takes the place of the second."""
    choices = draft.about(id).value.choices
    skills = tuple(each for each in choices.skills if each != skill)
    if skills == choices.skills:
        skills = (*skills[: STARTING_SKILLS - 1], skill)
    draft.about(id).put(ChoicesForm(replace(choices, skills=skills)))


@handler
def finish(id: str, *, draft: Draft[ChoicesForm], commands: Commands) -> None:
    """The draft stays, so that Undo comes back to the same choices."""
    commands.run(FinishCharacter(id, draft.about(id).valid().choices), quietly=True)


@handler
def shop(id: str, *, draft: Draft[ChoicesForm], commands: Commands, page: Page) -> None:
    finish(id, draft=draft, commands=commands)
    page.go(Screen.PARTY, SHOP + id)
