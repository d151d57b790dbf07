"""Draco's Attribute tracks, at the highest difficulty."""

from games.emberheart.components import TRACKS
from games.emberheart.decisions import Advance
from games.emberheart.state import Table
from games.emberheart.wording.replies import track_full


def advance(table: Table, shown: int | None = None) -> Advance:
    """One step on the track `shown`, or else on the highest one that has room."""
    state = table.state
    told = [track for track in TRACKS if track_full(track).fact in table.objections]
    state.full_tracks = sorted({*state.full_tracks, *told})
    with_room = [track for track in TRACKS if track not in state.full_tracks]
    highest = max(with_room, key=lambda track: state.tracks[track - 1], default=None)
    if track := shown if shown in with_room else highest:
        state.tracks[track - 1] += 1
        table.trace("advance", round=state.round, track=track, space=state.tracks[track - 1])
    return Advance(track, None if track == shown else shown)
