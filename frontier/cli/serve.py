"""Build the app if needed, and serve it until Ctrl-C."""

from argparse import Namespace

from frontier.cli.parser import Parser
from frontier.cli.values import between
from frontier.engine import InputError


def configure(parser: Parser) -> None:
    parser.add_argument(
        "--port",
        type=between(0, 65_535),
        default=8000,
        metavar="N",
        help="default %(default)s; 0 takes any free port",
    )
    parser.add_argument(
        "--host",
        default="127.0.0.1",
        metavar="H",
        help="default %(default)s, which only this computer reaches; 0.0.0.0 lets phones in",
    )
    parser.add_argument("--no-browser", action="store_true", help="don't open a browser")


def run(options: Namespace) -> None:
    from frontier.site import serve

    # A socket takes an empty host for every interface, which an unset variable must not ask for.
    if not (host := options.host.strip()):
        raise InputError("--host can't be empty.")
    serve(host, options.port, open_browser=not options.no_browser)
