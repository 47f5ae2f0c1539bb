"""Which of the keypad's keys a person taps for a roll."""

_TOP_FACES = {("1d10", "10"): "0", ("1d100", "100"): "00", ("1d1000", "1000"): "000"}


def keys_for(roll, dice):
    """Each key's `data-key`, for the dice that the keypad names. Enter is not among them."""
    if "+" in roll:
        return ["+", *("0" if die == "10" else die for die in roll.split("+"))]
    kind = dice.partition("+")[0].partition("-")[0]
    return list(_TOP_FACES.get((f"1{kind}" if kind[0] == "d" else kind, roll), roll))
