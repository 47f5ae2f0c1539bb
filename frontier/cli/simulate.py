"""Play a whole fight many times, under simple tactics.

A Star Frontiers fight is played under each critical system. Progress goes to standard error.
"""

import sys
from argparse import Namespace
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import asdict, replace
from pathlib import Path

from frontier.campaign.core.state import Campaign
from frontier.campaign.scenarios import Scenario, names_in, scenarios
from frontier.campaign.starfrontiers.stored_rules import records_for, rules_of
from frontier.cli import options as shared
from frontier.cli.console import one_line
from frontier.cli.figures import print_json, print_table
from frontier.cli.files import open_fights
from frontier.cli.own_tables import add_tables, with_tables
from frontier.cli.parser import Parser
from frontier.cli.values import as_id, between, chosen
from frontier.engine import InputError, isolated, noise
from frontier.engine.sampling import Estimate, Tally, sample
from frontier.engine.text import quoted
from frontier.starfrontiers.house_rules import System
from frontier.starfrontiers.skirmish import Skirmish

MAX_RUNS = 1_000_000


def configure(parser: Parser) -> None:
    about = "a campaign's backup, or a file that holds the link to a fight"
    parser.add_argument("file", nargs="?", type=Path, metavar="FILE", help=about)
    samples = shared.ids(scenarios(Campaign()))
    parser.add_argument(
        "--encounter",
        metavar="NAME",
        help=f"a saved encounter's name or id; fight or battle for a running one; or {samples}. "
        "By default the first of these that there is",
    )
    shared.add_choice(parser, "--rules", "critical system", System, about="this system alone")
    add_tables(parser)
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
    source = open_fights(options.file) if options.file else Campaign()
    if isinstance(source, Campaign):
        rules = with_tables(rules_of(source), options)
        return _encounter(source.after(records_for(rules, source)), options.encounter)
    if options.encounter:
        raise InputError("A link holds one fight: leave out --encounter.")
    if isinstance(source, Skirmish):
        return replace(source, rules=with_tables(source.rules, options))
    return source


def _encounter(campaign: Campaign, typed: str | None) -> Scenario:
    found = scenarios(campaign)
    builders = {option.id: build for option, build in found.items()}
    names = {option.id: option.label for option in found}
    if typed is None:
        first = next(iter(names))
        ids = [id for id, name in names.items() if name == names[first]]
    else:
        ids = _meant(typed, names)
    if len(ids) > 1:
        raise InputError(
            f"{len(ids)} encounters are called {quoted(names[ids[0]])}. "
            f"Give --encounter the id of one: {_told_apart({id: builders[id] for id in ids})}."
        )
    return builders[ids[0]]()


def _meant(typed: str, names: Mapping[str, str]) -> list[str]:
    """Find the encounters that a text may mean: by id, else by exact name, else by loose name."""
    for id in (typed, as_id(typed)):
        if id in names:
            return [id]
    alike: dict[str, list[str]] = {}
    for id, name in names.items():
        alike.setdefault(as_id(name), []).append(id)
    exact = [id for id, name in names.items() if name == typed]
    return exact or chosen("encounter", typed, {id: [id] for id in names} | alike)


def _told_apart(builders: Mapping[str, Callable[[], Scenario]]) -> str:
    """List encounters by id, each with a few of those who are not in all of them."""
    casts: dict[str, list[str]] = {id: [] for id in builders}
    for id, build in builders.items():
        with suppress(InputError):  # One that can't be played is still listed.
            casts[id] = list(build().cast.values())
    everywhere = set.intersection(*map(set, casts.values()))
    listed = []
    for id, cast in casts.items():
        own = [isolated(name) for name in cast if name not in everywhere]
        listed.append(f"{id} (with {', '.join(own[:3])})" if own else id)
    return "; ".join(listed)


def _show_progress(done: int, total: int) -> None:
    """Report progress: each percent on a terminal, in place, and each tenth elsewhere."""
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
                "deaths": asdict(tally.deaths()),
                "deaths_by_side": [
                    {"side": side, **asdict(tally.deaths(at))}
                    for at, side in enumerate(scenario.sides)
                ],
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
        "differences": {
            figure: [
                {"more": gap.more, "less": gap.less, **asdict(gap.size), "clear": gap.clear}
                for gap in noise.gaps(tallies, measure)
            ]
            for figure, measure in (("deaths", noise.deaths), ("wins", noise.wins))
        },
    }


def _print(scenario: Scenario, tallies: dict[str, Tally], options: Namespace) -> None:
    each = tallies.values()
    rows = [
        [f"{isolated(side)} win", *(_share(t.wins(at)) for t in each)]
        for at, side in enumerate(scenario.sides)
    ]
    rows.append(["Draw", *(_share(tally.wins(None)) for tally in each)])
    lengths = (tally.length for tally in each)
    rows.append(
        [f"Mean {scenario.UNIT}s", *(f"{n.value:.1f} ({n.low:.1f}-{n.high:.1f})" for n in lengths)]
    )
    rows.append(["Mean deaths", *(_deaths(tally.deaths()) for tally in each)])
    for at, side in enumerate(scenario.sides):
        rows.append([f"Mean deaths: {isolated(side)}", *(_deaths(t.deaths(at)) for t in each)])
    for fate, label in scenario.FATES:
        for id, who in names_in(scenario).items():
            rows.append([f"{label}: {isolated(who)}", *(_share(t.fate(id, fate)) for t in each)])
    print(isolated(one_line(scenario.title)))
    print(f"Simulated {options.runs:,} times, seed {options.seed}, with 95% intervals\n")
    print_table(["", *tallies], rows)
    if len(tallies) > 1:
        print()
        for line in _comparison(scenario.sides[0], tallies):
            print(one_line(line))


def _comparison(side: str, tallies: dict[str, Tally]) -> Iterator[str]:
    """Say where the systems are shown to differ. None is called best: that is a matter of taste."""
    deaths, wins = noise.gaps(tallies, noise.deaths), noise.gaps(tallies, noise.wins)
    if not deaths:
        yield f"Too few runs to tell the systems apart: it takes {noise.FEWEST_TO_COMPARE} or more."
        return
    if apart := _widest(deaths):
        most, fewest = (f"{name} ({tallies[name].deaths().value:.2f} a fight)" for name in apart)
        yield f"More die under {most} than under {fewest}."
    yield from _within_the_noise(deaths, "deaths", "{:.2f} a fight")
    if apart := _widest(wins):
        most, fewest = (f"{name} ({tallies[name].wins(0).value:.1%})" for name in apart)
        yield f"{isolated(side)} win more often under {most} than under {fewest}."
    yield from _within_the_noise(wins, f"how often {isolated(side)} win", "{:.1%}")


def _widest(gaps: list[noise.Gap]) -> tuple[str, str] | None:
    return next(((gap.more, gap.less) for gap in gaps if gap.clear), None)


def _within_the_noise(gaps: list[noise.Gap], what: str, figure: str) -> Iterator[str]:
    if not any(gap.clear for gap in gaps):
        hidden = figure.format(max(gap.size.high for gap in gaps))
        yield f"The differences in {what} are within the noise, which could hide up to {hidden}."
    elif close := [f"{gap.more} and {gap.less}" for gap in gaps if not gap.clear]:
        yield f"Within the noise in {what}: {'; '.join(close)}."


def _deaths(mean: Estimate) -> str:
    return f"{mean.value:.2f} ({mean.low:.2f}-{mean.high:.2f})"


def _share(estimate: Estimate) -> str:
    return f"{estimate.value:.1%} ({100 * estimate.low:.1f}-{100 * estimate.high:.1f})"
