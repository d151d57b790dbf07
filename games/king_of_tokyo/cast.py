"""Who plays what: a class for every power card, and for every kind of monster."""

from games.king_of_tokyo.classic import Classic
from games.king_of_tokyo.mind import Mind
from games.king_of_tokyo.person import Person
from games.king_of_tokyo.powers import POWERS
from games.king_of_tokyo.scene import Cast, Scene
from games.king_of_tokyo.state import Kind, Table


def _mind_for(kind: Kind) -> type[Mind]:
    if kind == "expert":
        from games.king_of_tokyo.expert.mind import Expert

        return Expert
    return Person if kind == "human" else Classic


_CAST = Cast(POWERS, _mind_for)


def scene_at(table: Table) -> Scene:
    return Scene(table, _CAST)
