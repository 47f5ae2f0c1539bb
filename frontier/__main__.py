"""`python -m frontier` is the `frontier` command."""

from frontier.cli.main import main

if __name__ == "__main__":
    raise SystemExit(main())
