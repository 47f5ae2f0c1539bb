"""The sample battle is short and in doubt, and spending matters."""

from benchmarks.sample_battle import figures


def test_the_heroes_usually_win_in_a_handful_of_rounds_but_only_if_they_spend():
    (wins, rounds), (wins_without, _) = figures(60, spending=True), figures(60, spending=False)
    assert 0.65 <= wins <= 0.92
    assert 4 <= rounds <= 7
    assert wins_without < 0.5
