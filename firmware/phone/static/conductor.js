// Calls a part of the game with sounds, as a box with a buzzer does, then gives the usual reply.

import { countdown } from "./countdown.js";
import { el } from "./dom.js";
import { game, give, noteNewCard, unlessTooSoon } from "./game.js";
import { promptParts } from "./prompts.js";
import { closeSheets, openSheet, refreshSheet } from "./sheets.js";
import { playCue, readAloud } from "./sound.js";
import { say } from "./words.js";

export function conduct({ id, conducted }) {
  let index = 0;
  function goOn() {
    if (game.view.id !== id) return closeSheets();
    index += 1;
    return conducted[index] ? refreshSheet() : give("answer", { id, answer: 0 });
  }
  return openSheet(() => {
    const card = conducted[index];
    const { content, dock } = promptParts(card, unlessTooSoon(goOn));
    noteNewCard();
    playCue(card.sound);
    readAloud([card.headline, ...card.lines.map((line) => line.words ?? line), ...card.notes]);
    const timer = card.timer > 0 && countdown(card.timer, goOn);
    return { title: say("conduct"), content: [content, timer, el("p.hint", say("stay_on"))], dock };
  });
}
