"""Play a whole fight many times, under simple tactics.

A Star Frontiers fight is played under each critical system. Progress goes to standard error.
"""

import sys
from argparse import Namespace
from dataclasses import asdict
from pathlib import Path

from frontier.campaign.core.state import Campaign
from frontier.campaign.scenarios import Scenario, scenarios
from frontier.cli import options as shared
from frontier.cli.campaign_check import open_backup
from frontier.cli.console import one_line
from frontier.cli.figures import print_json, print_table
from frontier.cli.parser import Parser
from frontier.cli.values import as_id, between, chosen
from frontier.engine.sampling import Estimate, Tally, sample
from frontier.starfrontiers.house_rules import System

MAX_RUNS = 1_000_000


def configure(parser: Parser) -> None:
    parser.add_argument("file", nargs="?", type=Path, metavar="FILE", help="a campaign's backup")
    samples = shared.ids(scenarios(Campaign()))
    parser.add_argument(
        "--encounter",
        metavar="NAME",
        help=f"a saved encounter's name; fight or battle for a running one; or {samples}. "
        "By default the first of these that there is",
    )
    shared.add_choice(parser, "--rules", "critical system", System, about="this system alone")
    parser.add_argument(
        "--runs",
        type=between(1, MAX_RUNS),
        default=1_000,
        metavar="N",
        help="for each system (default 1000)",
    )
    parser.add_argument(
        "--seed", type=between(0, 999_999_999), default=1, metavar="N", help="default 1"
    )
    parser.add_argument("--json", action="store_true", help="estimates with 95%% intervals")


def run(options: Namespace) -> None:
    scenario = _scenario(options)
    trials = scenario.trials
    if options.rules in trials:
        trials = {options.rules.id: trials[options.rules]}
    tallies: dict[str, Tally] = {}
    done, total = 0, options.runs * len(trials)
    for progress in sample(trials, options.runs, options.seed):
        if progress:
            tallies, done = progress, done + 1
            _show_progress(done, total)
    ordered = {name: tallies[name] for name in (*System, *tallies) if name in tallies}
    if options.json:
        print_json(_as_data(scenario, ordered, options))
    else:
        _print(scenario, ordered, options)


def _scenario(options: Namespace) -> Scenario:
    found = scenarios(open_backup(options.file).campaign if options.file else Campaign())
    if options.encounter is None:
        return next(iter(found.values()))()
    by_name = {as_id(option.label): build for option, build in found.items()}
    return chosen("encounter", options.encounter, by_name | {o.id: b for o, b in found.items()})()


def _show_progress(done: int, total: int) -> None:
    """Each percent on a terminal, in place; each tenth elsewhere."""
    live = sys.stderr.isatty()
    steps = 100 if live else 10
    if done * steps // total > (done - 1) * steps // total:
        end = "\r" if live and done < total else "\n"
        print(f"Played {done:,} of {total:,} fights", end=end, file=sys.stderr, flush=True)


def _as_data(scenario: Scenario, tallies: dict[str, Tally], options: Namespace) -> object:
    return {
        "encounter": scenario.title,
        "runs": options.runs,
        "seed": options.seed,
        "tactics": scenario.TACTICS,
        "results": {
            name: {
                "wins": [
                    {"side": side, **asdict(tally.wins(at))}
                    for at, side in enumerate(scenario.sides)
                ],
                "draw": asdict(tally.wins(None)),
                "length": asdict(tally.length),
                "characters": [
                    {
                        "name": who,
                        **{fate: asdict(tally.fate(id, fate)) for fate, _ in scenario.FATES},
                    }
                    for id, who in scenario.cast.items()
                ],
            }
            for name, tally in tallies.items()
        },
    }


def _print(scenario: Scenario, tallies: dict[str, Tally], options: Namespace) -> None:
    each = tallies.values()
    rows = [
        [f"{side} win", *(_share(t.wins(at)) for t in each)]
        for at, side in enumerate(scenario.sides)
    ]
    rows.append(["Draw", *(_share(tally.wins(None)) for tally in each)])
    lengths = (tally.length for tally in each)
    rows.append(
        [f"Mean {scenario.UNIT}s", *(f"{n.value:.1f} ({n.low:.1f}-{n.high:.1f})" for n in lengths)]
    )
    for fate, label in scenario.FATES:
        for id, who in scenario.cast.items():
            rows.append([f"{label}: {who}", *(_share(tally.fate(id, fate)) for tally in each)])
    print(one_line(scenario.title))
    print(f"Simulated {options.runs:,} times, seed {options.seed}, with 95% intervals\n")
    print_table(["", *tallies], rows)


def _share(estimate: Estimate) -> str:
    return f"{estimate.value:.1%} ({100 * estimate.low:.1f}-{100 * estimate.high:.1f})"
