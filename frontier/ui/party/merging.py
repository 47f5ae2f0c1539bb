"""What a link would change on a sheet, and the questions that it raises."""

from dataclasses import dataclass, field

from frontier.campaign.core.merge import Changed, Divergence, Keep
from frontier.campaign.core.state import Campaign
from frontier.campaign.exchange.handover import CharacterLink
from frontier.campaign.starfrontiers.arrivals import Arrival, Kinship, ReceiveCharacter
from frontier.campaign.starfrontiers.sheet_words import SheetWords
from frontier.ui.framework.handlers import handler
from frontier.ui.framework.page import Scratch
from frontier.ui.framework.views import View


@dataclass
class MergeAnswers(Scratch):
    """The answers so far, for each version of a character. `rest` answers every other question."""

    given: dict[str, dict[str, Keep]] = field(default_factory=dict)
    rest: dict[str, Keep] = field(default_factory=dict)

    def receipt(self, link: CharacterLink, campaign: Campaign) -> ReceiveCharacter:
        """Make the command that takes a link in with these answers."""
        unanswered = link.receipt()
        about = _about(unanswered)
        answers = self.given.get(about, {})
        if rest := self.rest.get(about):
            answers = {each.key: rest for each in unanswered.preview(campaign).questions} | answers
        return unanswered.answered(answers)


@handler
def answer(about: str, key: str, keep: Keep, *, answers: MergeAnswers) -> None:
    answers.given.setdefault(about, {})[key] = keep


@handler
def answer_all(about: str, keep: Keep, *, answers: MergeAnswers) -> None:
    answers.given[about], answers.rest[about] = {}, keep


@dataclass(frozen=True)
class MergeOption:
    keep: Keep
    label: str
    value: str


@dataclass(frozen=True)
class MergeRow:
    """Something that both copies changed, and what can be made of it."""

    key: str
    title: str
    note: str
    options: list[MergeOption]
    kept: Keep | None

    @property
    def long(self) -> bool:
        """Whether the options are too wordy to stand side by side on a phone."""
        return sum(len(option.value) for option in self.options) > 40


@dataclass(frozen=True)
class MergeView(View):
    """The part of a page that says what taking a link in would do to the sheet that is here."""

    TEMPLATE = "party/merging.html"

    about: str
    name: str
    stale: str
    unrelated: bool
    news: list[str]
    questions: list[MergeRow]
    alike: list[MergeRow]
    unanswered: int


_STALE = {
    Kinship.SEEN: "This copy has all that is in this link already, so nothing changes.",
    Kinship.OLDER: "This link is older than the copy that is here, so nothing changes.",
}


def merge_view(receipt: ReceiveCharacter, arrival: Arrival) -> MergeView | None:
    """Word the preview of a receipt. There is nothing to merge for one who is new here."""
    if not (words := arrival.words):
        return None
    answers, found = receipt.answers, arrival.differences
    return MergeView(
        _about(receipt),
        words.mine.name,
        stale=_STALE.get(arrival.kinship, ""),
        unrelated=arrival.kinship is Kinship.UNRELATED,
        news=words.news(found),
        questions=[_question(each, words, answers.get(each.key)) for each in arrival.questions],
        alike=[_alike(d, words, answers.get(d.key)) for d in found if d.changed is Changed.ALIKE],
        unanswered=sum(each.key not in answers for each in arrival.questions),
    )


def _question(each: Divergence, words: SheetWords, kept: Keep | None) -> MergeRow:
    labels = {Keep.MINE: "Mine", Keep.THEIRS: "Theirs"}
    if each.both is not None:
        changed = each.was is not None and not isinstance(each.both, str)
        labels[Keep.BOTH] = "Both changes" if changed else "Both"
    options = [MergeOption(keep, label, words.option(each, keep)) for keep, label in labels.items()]
    return MergeRow(each.key, words.subject(each), words.earlier(each), options, kept)


def _alike(each: Divergence, words: SheetWords, kept: Keep | None) -> MergeRow:
    labels = {} if each.both is None else {Keep.MINE: "Once", Keep.BOTH: "Count it twice"}
    options = [MergeOption(keep, label, words.option(each, keep)) for keep, label in labels.items()]
    return MergeRow(each.key, words.change(each), "", options, kept or Keep.MINE)


def _about(receipt: ReceiveCharacter) -> str:
    return f"{receipt.version} {receipt.character.id}"
