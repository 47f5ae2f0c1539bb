"""Dice, tables, questions, recorded steps and exact odds. It knows no game."""

from frontier.engine.ask import Ask
from frontier.engine.chance import Chance, Modifier
from frontier.engine.dice import D5, D10, D100, Dice
from frontier.engine.errors import InputError
from frontier.engine.expression import Expression
from frontier.engine.odds import Enumeration, exact_odds
from frontier.engine.play import Given, Play, app_dice, play, unattended
from frontier.engine.questions import Answer, Described, Question, RollPurpose, Step
from frontier.engine.tables import Table
from frontier.engine.terms import Option, Term, counted, signed
from frontier.engine.text import fold, isolated

__all__ = [
    "D5",
    "D10",
    "D100",
    "Answer",
    "Ask",
    "Chance",
    "Described",
    "Dice",
    "Enumeration",
    "Expression",
    "Given",
    "InputError",
    "Modifier",
    "Option",
    "Play",
    "Question",
    "RollPurpose",
    "Step",
    "Table",
    "Term",
    "app_dice",
    "counted",
    "exact_odds",
    "fold",
    "isolated",
    "play",
    "signed",
    "unattended",
]
