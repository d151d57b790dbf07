// The screen while no game is on show.

import { ask } from "./box.js";
import { el, fill, group, row } from "./dom.js";
import { game, give } from "./game.js";
import { openPacks } from "./packs.js";
import { openDownloads, openRecords } from "./records.js";
import { openSetUp } from "./set_up.js";
import { openSound } from "./sound.js";
import { say } from "./words.js";

export function keepingRows() {
  return [
    row(say("records"), openRecords),
    row(say("packs"), openPacks),
    row(say("downloads"), openDownloads),
    row(say("sound"), openSound),
  ];
}

export function masthead() {
  return el("header", el("img.logo", { src: "/static/icon.svg", alt: "" }), el("h1", say("name")));
}

async function showLists(main) {
  const { games, waiting, set_aside } = await ask("games");
  const resume = ({ saved, title, level, icon }) =>
    row(title, () => give("resume", { saved }), level, {}, icon);
  fill(
    main,
    group(say("continue"), waiting.map(resume)),
    group(
      say("new_game"),
      games.map(({ name, title, icon }) => row(title, () => openSetUp(name), null, {}, icon)),
    ),
    group(say("the_box"), keepingRows()),
    group(say("set_aside"), set_aside.map(resume)),
  );
}

export function showHome(screen) {
  const main = el("main.content.home");
  fill(screen, masthead(), main);
  return showLists(main);
}

addEventListener("packs-changed", () => {
  if (!game.view.game) showLists(document.querySelector("main.home"));
});
