// The recap of a finished game: all its cards at once, its slip, and the link that logs it.

import { ask } from "./box.js";
import { el, group, icon, labelled, row } from "./dom.js";
import { card } from "./prompts.js";
import { openSheet, toast } from "./sheets.js";
import { say } from "./words.js";

export function recapParts({ saved, outcome, cards: [result, ...others], link }) {
  const print = async () => toast((await ask("print-recap", { saved })).message);
  const log = el(
    "a.row",
    { href: link, target: "_blank", rel: "noreferrer" },
    labelled(say("log_play"), say("log_play_detail")),
    icon("next"),
  );
  return [
    el("div.stack.reference", card({ ...result, outcome }), others.map(card)),
    group(null, row(say("print_recap"), print), log),
  ];
}

export function openRecap(saved) {
  return openSheet(async () => ({
    title: say("recap"),
    content: recapParts(await ask("recap", { saved })),
  }));
}
