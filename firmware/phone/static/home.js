// The screen while no game is on show.

import { Refusal, ask } from "./box.js";
import { el, fill, group, row } from "./dom.js";
import { give } from "./game.js";
import { openPacks } from "./packs.js";
import { openDownloads, openRecords } from "./records.js";
import { openSetUp } from "./set_up.js";
import { confirm, openSheet } from "./sheets.js";
import { openSound } from "./sound.js";
import { noteNewControls } from "./taps.js";
import { say } from "./words.js";

const RETRY_AFTER = 1_500;
const main = el("main.content.home");
let languages = {};
let retry;

export function learnLanguages(fromTheBox) {
  languages = fromTheBox;
}

function openLanguages() {
  const choice = ([language, name]) => {
    const isChosen = language === document.documentElement.lang;
    const attributes = { lang: language, "aria-current": isChosen && "true" };
    return row(name, () => give("language", { language }), null, attributes);
  };
  return openSheet(() => ({
    title: say("language"),
    content: [
      el("p.hint", say("language_detail")),
      group(null, Object.entries(languages).map(choice)),
    ],
  }));
}

export function keepingRows() {
  return [
    row(say("records"), openRecords),
    row(say("packs"), openPacks),
    row(say("downloads"), openDownloads),
    row(say("sound"), openSound),
    row(say("language"), openLanguages),
  ];
}

export function masthead() {
  return el("header", el("img.logo", { src: "/static/icon.svg", alt: "" }), el("h1", say("name")));
}

async function showLists() {
  const { games, waiting, set_aside } = await ask("games");
  function resume({ saved, title, level, progress, sets_aside, icon }) {
    const open = () => give("resume", { saved });
    const onTap = sets_aside ? () => confirm(title, sets_aside, say("bring_back"), open) : open;
    return row(title, onTap, [progress, level].filter(Boolean).join(", "), {}, icon);
  }
  const lists = el(
    "div",
    group(say("continue"), waiting.map(resume)),
    group(
      say("new_game"),
      games.map(({ name, title, icon }) => row(title, () => openSetUp(name), null, {}, icon)),
    ),
    group(say("the_box"), keepingRows()),
    group(say("set_aside"), set_aside.map(resume)),
  );
  const saves = [...waiting, ...set_aside].map(({ saved }) => saved).join();
  if (lists.textContent === main.textContent && saves === main.dataset.saves) return;
  main.dataset.saves = saves;
  fill(main, [...lists.children]);
  if (!document.querySelector("dialog[open]")) noteNewControls();
}

export async function showHome(screen) {
  if (!main.isConnected) fill(screen, masthead(), fill(main));
  clearTimeout(retry);
  try {
    await showLists();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    fill(main, el("p.lead", { role: "status" }, say("out_of_touch")));
    retry = setTimeout(() => main.isConnected && showHome(screen), RETRY_AFTER);
  }
}
