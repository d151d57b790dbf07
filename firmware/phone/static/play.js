// The screen of a game in play: the card, its form, the table view, and the tools under them.

import { conduct, conductorParts, placeInCalling } from "./conductor.js";
import { countdown } from "./countdown.js";
import { button, el, fill, icon, iconButton } from "./dom.js";
import { draft } from "./drafts.js";
import { game, give } from "./game.js";
import { openMenu, openWhy } from "./menu.js";
import { signalMore } from "./more_below.js";
import { openNames } from "./names.js";
import { items } from "./parts.js";
import { promptParts } from "./prompts.js";
import { recapParts } from "./recap.js";
import { openBallot, seatStrip, whileWaiting } from "./seats.js";
import { confirm } from "./sheets.js";
import { cue, openSound, readAloud } from "./sound.js";
import { openStatus } from "./status.js";
import { offerToCheck } from "./table_check.js";
import { noteNewControls } from "./taps.js";
import { say } from "./words.js";

const TOOLS = { undo: () => step("undo"), redo: () => step("redo"), why: openWhy, menu: openMenu };
const [top, asked, aside] = [el("div.stack.top"), el("div.stack.asked"), el("aside")];
const [title, dock, tools] = [el("h1"), el("div.stack.dock"), el("nav.tools")];
const under = el("div.stack.under");
const main = el("main.content.play", top, asked, under, aside);
let cardOnShow, showFromTheTop;

addEventListener("redraw", () => showGame(main.parentElement, game.view));

export function showGame(screen, view) {
  if (!main.isConnected) {
    const header = el("header", title, iconButton("sound", say("sound"), openSound));
    fill(screen, header, main, el("footer", dock, fill(tools, Object.keys(TOOLS).map(tool))));
    showFromTheTop = signalMore(main, dock, asked);
    cardOnShow = null;
  }
  const cardWasAt = asked.offsetTop;
  fill(title, view.title);
  const notices = [view.after_a_break && offerToCheck(), view.news && news(view.news)];
  refill(top, !view.conducting && [seatStrip(view), notices]);
  refill(under, whileWaiting(view));
  refill(aside, !view.conducting && !view.recap && view.table.length > 0 && tableView(view.table));
  // A button that is disabled outright would lose the keyboard's focus.
  tools.children[0].setAttribute("aria-disabled", !view.can_undo);
  tools.children[1].setAttribute("aria-disabled", !view.can_redo);
  tools.hidden = Boolean(view.conducting);
  const card = JSON.stringify(whatTellsTheCard(view));
  const isNew = card !== cardOnShow;
  if (isNew) showCard(view);
  if ((isNew || asked.offsetTop !== cardWasAt) && !document.querySelector("dialog[open]"))
    noteNewControls();
  cardOnShow = card;
}

/** A half-filled form, or an open ballot, stays as it is while only others act. */
function whatTellsTheCard(view) {
  if (view.conducting) return [view.id, placeInCalling()];
  if (view.round) return [view.round, view.for_seat, view.given, view.headline];
  return [view.id, view.lines, view.notes];
}

/** The keyboard's focus keeps its place. */
function refill(node, ...children) {
  const focused = [...node.querySelectorAll("button")].indexOf(document.activeElement);
  fill(node, children).querySelectorAll("button")[focused]?.focus({ preventScroll: true });
}

function showCard(view) {
  const parts = view.conducting ? conductorParts(view) : cardParts(view);
  const hadFocus = [asked, dock].some((part) => part.contains(document.activeElement));
  fill(asked, parts.content);
  fill(dock, parts.dock);
  main.classList.toggle("table-first", view.shows_table);
  showFromTheTop();
  if (hadFocus)
    (dock.querySelector("button") ?? asked.querySelector("button"))?.focus({ preventScroll: true });
  if (!view.conducting) announce(view);
}

function cardParts(view) {
  if (view.recap) {
    const close = button(".primary", () => give("undo"), say("done"));
    return { content: recapParts(view.recap), dock: close };
  }
  const { id, for_seat: seat, renames } = view;
  const submit = (answer) =>
    answer === renames ? openNames() : give("answer", { id, seat, answer });
  const parts = promptParts(view, submit, draft("card", id));
  const content = [
    view.conducted?.length > 0 &&
      button(".reply", () => conduct(view), icon("sound"), say("conduct")),
    view.timer > 0 && countdown(view.timer, () => cue("timer")),
    parts.content,
  ];
  return { content, dock: parts.dock };
}

/** Undo or Redo. It asks before it touches another seat's secret choice. */
function step(way) {
  const { view } = game;
  const warning = view.warnings?.[way];
  const go = () => give(way, { id: view.id });
  if (!warning || warning.seats.every((seat) => seat === view.seat)) return go();
  if (view.given == null) return confirm(say(way), warning.line, say(way), go);
  const anyway = button(".reply", go, say(way));
  return confirm(say(way), warning.line, say("change_mine"), () => openBallot(view), anyway);
}

/** A secret's cover is all that is ever spoken of it. */
function announce(view) {
  const sentences = [
    ...(view.news ? [view.news.headline, ...view.news.lines.map((l) => l.words ?? l)] : []),
    ...(view.spoken ?? [view.headline]),
  ].filter(Boolean);
  fill(
    document.getElementById("spoken"),
    sentences.map((each) => el("p", each)),
  );
  if (cardOnShow === null) return;
  readAloud(sentences);
  cue(view.sound);
}

function news({ headline, lines }) {
  return el("section.news", el("h3", headline), items("ul", lines));
}

function tableView(lines) {
  const heading = el(
    "div.heading",
    el("h3", say("table")),
    button(".link", openStatus, say("correct")),
  );
  return el("section.table", heading, items("ul", lines));
}

function tool(name) {
  return button(".tool", TOOLS[name], { "data-tool": name }, icon(name), say(name));
}
