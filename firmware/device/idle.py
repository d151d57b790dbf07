"""What a box does when it is left alone."""

from firmware.device.loop import EventLoop, Work
from firmware.device.panel_output import PanelOutput
from firmware.play.stopwatch import LONG_PAUSE

DIM_AFTER = 2 * 60
SLEEP_AFTER = 15 * 60
TIDY_SAVES_AFTER = 30
EPAPER_SLEEP_AFTER = 10
EPAPER_CONCEAL_AFTER = 15
EPAPER_REFRESH_AFTER = 24 * 60 * 60  # the maker's advice against burn-in


class IdlePlan:
    def __init__(
        self, loop: EventLoop, panel: PanelOutput, conceal: Work, tidy: Work, take_a_break: Work
    ) -> None:
        self._loop = loop
        self._panel = panel
        self._take_a_break = take_a_break
        self._delays: dict[Work, int] = {tidy: TIDY_SAVES_AFTER, self._break: LONG_PAUSE}
        if panel.is_epaper:
            self._delays |= {panel.rest: EPAPER_SLEEP_AFTER, conceal: EPAPER_CONCEAL_AFTER}
            self._delays[self._refresh] = EPAPER_REFRESH_AFTER
        else:
            self._delays |= {conceal: DIM_AFTER, panel.dim: DIM_AFTER, panel.rest: SLEEP_AFTER}

    def start_again(self) -> None:
        now = self._loop.clock()
        for work, delay in self._delays.items():
            self._loop.set_alarm(work, now + delay)

    def _break(self) -> None:
        self._take_a_break()
        if self._panel.is_epaper:  # a new screen has woken it
            self._loop.set_alarm(self._panel.rest, self._loop.clock() + EPAPER_SLEEP_AFTER)

    def _refresh(self) -> None:
        self._panel.show_again(clean=True)
        self._loop.set_alarm(self._refresh, self._loop.clock() + EPAPER_REFRESH_AFTER)
