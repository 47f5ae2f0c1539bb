import base64
from dataclasses import replace
from random import Random

import pytest

from frontier.campaign.exchange.series import MOST_CODES, QR_VERSION, Piece, Series, cut
from frontier.engine import InputError
from frontier.ui.parts.codes import qr_code

ADDRESS = "https://example.org/frontier/"


def link_of(size, address=ADDRESS):
    letters = base64.urlsafe_b64encode(Random(size).randbytes(size)).decode().rstrip("=")
    return f"{address}#/party/link/{letters}"


def pieces_of(link):
    return [Piece.read(code.digits) for code in cut(link)]


def joined(first, *others):
    series = Series.begun_by(first)
    for piece in others:
        assert series.takes(piece)
        series.add(piece)
    return series


def test_a_link_that_fits_in_one_code_stays_a_plain_link():
    link = link_of(2_000)[:858]
    (code,) = cut(link)
    assert str(code) == link
    assert qr_code(code).version == QR_VERSION
    assert cut(link + "A")[0].digits


@pytest.mark.parametrize("size", [700, 1_500, 1_501, 1_502, 6_500, 19_000])
def test_a_series_is_read_in_any_order_and_with_repeats(size):
    pieces = pieces_of(link_of(size)) * 2
    Random(1).shuffle(pieces)
    assert ADDRESS + joined(*pieces).route() == link_of(size)


@pytest.mark.parametrize("route", ["#/odds/" + "a.b%20~" * 300, "#/rules/" + "é" * 900, "#" * 900])
def test_any_route_comes_back_as_it_was(route):
    assert joined(*pieces_of(ADDRESS + route)).route() == route


@pytest.mark.parametrize("address", ["", ADDRESS, ADDRESS + "x" * 170, ADDRESS + "x" * 900])
def test_the_fullest_codes_are_of_the_stated_version(address):
    sizes = range(1_200, 1_700)
    fullest = max(size for size in sizes if len(cut(link_of(size, address))) == 2)
    assert [qr_code(code).version for code in cut(link_of(fullest, address))] == [QR_VERSION] * 2


def test_eight_codes_hold_6600_bytes():
    assert len(cut(link_of(6_600))) == 8


def test_each_code_of_a_short_series_is_a_link_to_the_scanner():
    assert {code.text for code in cut(link_of(3_000))} == {f"{ADDRESS}#/party/scan/"}


def test_a_link_past_the_limit_has_no_codes():
    assert len(cut(link_of(19_800))) == MOST_CODES
    assert cut(link_of(20_000)) == []


def test_a_series_says_what_is_missing_and_knows_its_own():
    first, _, third, _ = pieces_of(link_of(3_000))
    assert joined(third, first).missing == [2, 4]
    assert not joined(first).takes(pieces_of(link_of(3_001))[1])


def test_any_wrong_or_missing_digit_is_noticed():
    digits = cut(link_of(700))[0].digits
    for at in range(len(digits)):
        for bad in (digits[:at], f"{digits[:at]}{(int(digits[at]) + 1) % 10}{digits[at + 1 :]}"):
            with pytest.raises(InputError, match=r"damaged or cut off"):
                Piece.read(bad)


@pytest.mark.parametrize(
    ("digits", "reason"),
    [
        ("1" * 1_000_000, "too long"),
        ("12²", "damaged"),
        (Piece(1, 200, 0, b"x").digits, "has 200 codes, and the limit is 24"),
        (Piece(0, 2, 0, b"x").digits, "damaged"),
        (Piece(3, 2, 0, b"x").digits, "damaged"),
    ],
    ids=range(5),
)
def test_a_code_that_we_never_made_is_refused(digits, reason):
    with pytest.raises(InputError, match=reason):
        Piece.read(digits)


def test_pieces_that_do_not_add_up_are_refused():
    first, second = pieces_of(link_of(1_500))
    with pytest.raises(InputError, match="don't fit together"):
        joined(first, replace(second, content=b"other")).route()
