// Check the table: where the game was left, and each piece whose place the box knows.

import { ask } from "./box.js";
import { button, el, group, row } from "./dom.js";
import { give, send } from "./game.js";
import { items } from "./parts.js";
import { card } from "./prompts.js";
import { back, openLiveSheet } from "./sheets.js";
import { openCorrection } from "./status.js";
import { say } from "./words.js";

export function openTableCheck() {
  let news = null;
  async function correct(values) {
    ({ news } = await send("correct", values));
    await back();
  }
  return openLiveSheet(async () => {
    const { card: where, pieces } = await ask("check");
    const rows = pieces.map(({ key, label, shown, icon }) =>
      row(`${label}\t${shown}`, () => openCorrection(key, correct), null, { "data-stat": key }, icon),
    );
    const content = [
      news && el("section.news", el("h3", news.headline), items("ul", news.lines)),
      card(where),
      rows.length > 0 && el("p.hint", say("check_explained")),
      group(null, rows),
    ];
    const dock = button(".primary", () => give("go-on"), say("go_on"));
    return { title: say("check"), content, dock };
  });
}

export function offerToCheck() {
  return el(
    "section.news",
    el("h3", say("welcome_back")),
    button(".reply", openTableCheck, { "data-check": true }, say("check")),
  );
}
