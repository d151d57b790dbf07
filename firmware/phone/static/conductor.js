// Calls a part of the game with sounds, as a box with a buzzer does, then gives the usual reply.
// It is no sheet, so no stray touch closes it. However it is stopped, its last sound is played.

import { countdown } from "./countdown.js";
import { button, el } from "./dom.js";
import { game, give } from "./game.js";
import { card } from "./prompts.js";
import { confirm, holdBack, toast } from "./sheets.js";
import { playCue, readAloud, wakeAudio } from "./sound.js";
import { say } from "./words.js";

let askedAt, timer;
/** While this phone calls: its place among the cards, and whether it has been through them all. */
let calling = null;

export function conduct({ id }) {
  wakeAudio();
  askedAt = id;
  return give("conduct", { id });
}

export function followConducting(view, before) {
  if (view.conducts && view.id === askedAt && !calling) call(0);
  if (view.conducting || !before?.conducting) return;
  const wasBrokenOff = calling ? !calling.isOver : view.id === before.id;
  if (wasBrokenOff && before.conducted.some((each) => each.timer)) {
    playCue(before.conducted.at(-1).sound);
    readAloud([say("broken_off")]);
    toast(say("broken_off"));
  }
  clearTimeout(timer);
  [calling, askedAt] = [null, null];
  holdBack(false);
}

function call(index) {
  const { sound, headline, lines, notes, timer: seconds } = game.view.conducted[index];
  calling = { index };
  holdBack(true);
  playCue(sound);
  readAloud([headline, ...lines.map((line) => line.words ?? line), ...notes]);
  if (seconds) timer = setTimeout(goOn, seconds * 1000);
}

function goOn() {
  const { id, conducted } = game.view;
  if (conducted[calling.index + 1]) call(calling.index + 1);
  else calling.isOver = true;
  dispatchEvent(new Event("redraw"));
  return calling.isOver && give("answer", { id, answer: 0 });
}

/** What tells one of the conductor's screens from the next. */
export const placeInCalling = () => calling;

/** Gives {content, dock}, on every phone. */
export function conductorParts({ conducting, conducted }) {
  const stop = () => give("stop-conducting");
  const askToStop = () => confirm(say("stop_it"), say("stop_explained"), say("stop_it"), stop);
  const stopButton = button(".reply", askToStop, say("stop_it"));
  if (!calling) {
    const note = { headline: say("listen"), lines: [conducting], assumes: [], notes: [] };
    return { content: card(note), dock: stopButton };
  }
  const now = conducted[calling.index];
  const isTimed = now.timer > 0 && !calling.isOver;
  return {
    content: [card(now), isTimed && countdown(now.timer), el("p.hint", say("stay_on"))],
    dock: [!isTimed && button(".primary", goOn, now.replies[0]), stopButton],
  };
}

addEventListener("beforeunload", (event) => calling && event.preventDefault());
