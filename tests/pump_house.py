"""A page of a module of our own."""

PAGE = """\
THE PUMP HOUSE

Raider (RW 50, M 40, PS 3, IM 5, RS 45, STA 40) with a
needler pistol.

Glass Adder
TYPE: Small carnivore
NUMBER: 1
MOVE: Slow
IM/RS: 6/60
STAMINA: 30
ATTACK: 60
DAMAGE: 1d10 bite
SPECIAL ATTACK: Poison S5/T3
SPECIAL DEFENSE: None
NATIVE WORLD: Orrery - salt pans

17

2) Slagback
(MV Slow; IM 3; RS 30; STA 120; ATT 45; DM
3d10 tail; SD immune to needlers, half damage
from lasers)

Pump Warden
Level: 2
Body Type: Standard
STA: 100
Attack: 50
IM: 5
Equipment: laser pistol, skeinsuit

Overseer Morrow
STR/STA 50/60 PS +3
DEX/RS 60/50 IM +5
INT/LOG 45/45
PER/LDR 55/65
Skills: Beam Weapons 2, Melee Weapons 1
Equipment: laser rifle, albedo suit, a ring of brass keys
"""
"""Five layouts, as a PDF gives them: one line, a creature, a key, a robot and a full sheet."""
