"""A finished roll in words: the verdict, its consequences, then the steps."""

from collections.abc import Iterable, Iterator, Sequence

from frontier.campaign.starfrontiers.change import narrate
from frontier.engine import Chance, Step, signed
from frontier.starfrontiers.people.character import Character
from frontier.starfrontiers.results import Result


def print_results(results: Sequence[Result], cast: Iterable[Character]) -> None:
    """Print each result, against the characters as the one before has left them."""
    by_id = {character.id: character for character in cast}
    for number, result in enumerate(results, start=1):
        print(f"{number}. {result.headline}" if len(results) > 1 else result.headline)
        for line in narrate(result.effects, by_id):
            print(f"  {line}")


def print_steps(steps: Sequence[Step]) -> None:
    part = None
    for step in steps:
        if step.question.part != part:
            part = step.question.part
            print(f"\nSteps: {part.lower()}" if part else "\nSteps")
        print(f"  {step}")
        for detail in _details(step):
            print(f"    {detail}")


def _details(step: Step) -> Iterator[str]:
    question, answer = step.question, step.answer
    if question.chance and len(question.chance.lines) > 1:
        yield _sum(question.chance)
    if len(answer.faces) > 1:
        yield " + ".join(map(str, answer.faces))
    others = [option.id for option in question.options if option.id not in answer.picked]
    if others and not question.dice:
        yield f"Other options: {', '.join(others)}"


def _sum(chance: Chance) -> str:
    base, *lines = chance.lines
    modifiers = (
        f"{line.label} {signed(line.value)}" + ("" if line.counts else " (not counted)")
        for line in lines
    )
    return ", ".join([f"{base.label} {base.value}", *modifiers])
