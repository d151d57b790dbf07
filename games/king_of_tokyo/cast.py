"""Who plays what: a class for every power card, and for every kind of monster."""

from games.king_of_tokyo.classic import Classic
from games.king_of_tokyo.expert.mind import Expert
from games.king_of_tokyo.person import Person
from games.king_of_tokyo.powers import POWERS
from games.king_of_tokyo.scene import Cast, Scene
from games.king_of_tokyo.state import Table

_CAST = Cast(POWERS, {"human": Person, "classic": Classic, "expert": Expert})


def scene_at(table: Table) -> Scene:
    return Scene(table, _CAST)
