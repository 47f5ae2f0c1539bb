"""The critical systems that a table can choose among."""

from frontier.starfrontiers.critical_system import RULEBOOK
from frontier.starfrontiers.house_rules import System
from frontier.starfrontiers.liebeling.system import with_liebeling
from frontier.starfrontiers.verreault.system import with_verreault

SYSTEMS = {
    System.BASE: RULEBOOK,
    System.LIEBELING: with_liebeling(RULEBOOK),
    System.VERREAULT: with_verreault(RULEBOOK),
    System.BOTH: with_liebeling(with_verreault(RULEBOOK)),
}
