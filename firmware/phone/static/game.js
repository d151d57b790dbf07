// The view on show, and the inputs that are given to it.

import { Refusal, ask } from "./box.js";
import { closeSheets } from "./sheets.js";
import { say } from "./words.js";

export const game = { view: null, inTouch: true };

/** Its outcome arrives as the next view. `values` may name the older view that it was made from. */
export async function send(input, values = {}) {
  if (!game.inTouch) throw new Refusal(say("out_of_touch"));
  return ask(input, { id: game.view.id, ...values });
}

/** One at a time. Once the box has taken it, the game is on show again. */
export async function give(input, values = {}) {
  const screen = document.getElementById("screen");
  if (screen.getAttribute("aria-busy") === "true") return;
  screen.setAttribute("aria-busy", true);
  try {
    await send(input, values);
    closeSheets();
  } finally {
    screen.setAttribute("aria-busy", false);
  }
}
