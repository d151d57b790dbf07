"""The link that logs a finished game in the app BG Stats. The box itself sends it nowhere."""

import json
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from urllib.parse import quote

from firmware.play.records import lowest_wins
from firmware.play.stopwatch import minutes_of
from firmware.store import SavedGame
from games.kit import Contestant, Past, say
from games.kit.game import AnyGame
from games.kit.rewording import Words

ADDRESS = "https://app.bgstatsapp.com/createPlay.html?data="


def link_to_log(saved: SavedGame, game: AnyGame | None, past: Past | None, words: Words) -> str:
    players = game.contestants(past) if game and game.contestants and past else _two_sides(saved)
    about = {
        "name": str(saved.title),
        "sourceGameId": saved.name,
        "bggId": game.bgg_id if game else None,
        "highestWins": not lowest_wins([saved]),
        "noPoints": all(each.score is None for each in players),
    }
    play = {
        "sourceName": "Automa Box",
        "sourcePlayId": f"{saved.seed}-{saved.ending}-{saved.ended_at or saved.id}",
        "playDate": _when(saved),
        "durationMin": minutes_of(saved.seconds) if saved.seconds else 0,
        "game": _known(about),
        "players": [_known(_player(each, words)) for each in players],
    }
    text = json.dumps(_known(play), separators=(",", ":"), ensure_ascii=False)
    return ADDRESS + quote(text, safe="")


def _two_sides(saved: SavedGame) -> Sequence[Contestant]:
    """A tie is a win for both."""
    you = Contestant(say("You"), saved.outcome in ("won", "tied"), saved.your_score)
    automa = Contestant(say("Automa"), saved.outcome in ("lost", "tied"), saved.automa_score)
    if saved.outcome != "played":
        return [you, automa]
    return [automa] if saved.your_score is None and saved.automa_score is not None else [you]


def _player(player: Contestant, words: Words) -> dict[str, object]:
    """Its id is its name in English, so that the app knows it again in any language."""
    return {
        "name": words(player.name),
        "sourcePlayerId": str(player.name),
        "winner": player.won,
        "startPlayer": player.started,
        "score": player.score,
    }


def _when(saved: SavedGame) -> str | None:
    """In UTC. Where only the day is known, it is that day's noon on the box's own clock."""
    with suppress(ValueError, OverflowError, OSError):
        moment = saved.ended_at or time.mktime(time.strptime(f"{saved.date} 12", "%Y-%m-%d %H"))
        return time.strftime("%Y-%m-%d %H:%M:%S", time.gmtime(moment))
    return None


def _known(values: Mapping[str, object]) -> dict[str, object]:
    return {key: value for key, value in values.items() if value is not None}
