// The screen of a game in play: the card, its form, the table view, and the tools under them.

import { conduct } from "./conductor.js";
import { countdown } from "./countdown.js";
import { button, el, fill, icon, iconButton } from "./dom.js";
import { give, noteNewCard, unlessTooSoon } from "./game.js";
import { openMenu, openWhy } from "./menu.js";
import { items } from "./parts.js";
import { promptParts } from "./prompts.js";
import { seatBar } from "./seats.js";
import { cue, openSound, readAloud } from "./sound.js";
import { openStatus } from "./status.js";
import { say } from "./words.js";

const [top, asked, aside] = [el("div.stack.top"), el("div.stack.asked"), el("aside")];
const [title, dock, tools] = [el("h1"), el("div.stack.dock"), el("nav.tools")];
const main = el("main.content.play", top, asked, aside);
let cardOnShow;

// A form that goes on below the edge of the screen says so.
const more = button(".pill.more", () =>
  main.scrollBy({ top: main.clientHeight * 0.7, behavior: "smooth" }),
);
const lastControl = new IntersectionObserver(
  (entries) => {
    const { intersectionRatio, boundingClientRect, rootBounds } = entries.at(-1);
    more.hidden = intersectionRatio >= 0.5 || boundingClientRect.top < rootBounds.top;
  },
  { root: main, threshold: 0.5 },
);

addEventListener("uncovered", noteNewCard);

export function showGame(screen, view) {
  if (!main.isConnected) {
    const header = el("header", title, iconButton("sound", say("sound"), openSound));
    fill(screen, header, main, el("footer", fill(more, say("more_below")), dock, tools));
    cardOnShow = null;
  }
  fill(title, view.title);
  fill(top, seatBar(view), view.news && news(view.news));
  fill(aside, view.table.length > 0 && tableView(view.table));
  fill(
    tools,
    tool(
      "undo",
      unlessTooSoon(() => give("undo")),
      view.can_undo,
    ),
    tool(
      "redo",
      unlessTooSoon(() => give("redo")),
      view.can_redo,
    ),
    tool("why", openWhy, true),
    tool("menu", openMenu, true),
  );
  // A half-filled form, or an open ballot, stays as it is while only others act.
  const card = JSON.stringify(view.round ?? [view.id, view.lines, view.notes]);
  if (card !== cardOnShow) showCard(view);
  cardOnShow = card;
}

function showCard(view) {
  const submit = unlessTooSoon((answer) => give("answer", { id: view.id, answer }));
  const parts = promptParts(view, submit);
  const hadFocus = [asked, dock].some((part) => part.contains(document.activeElement));
  fill(
    asked,
    view.conducted?.length > 0 &&
      button(".reply", () => conduct(view), icon("sound"), say("conduct")),
    view.timer > 0 && countdown(view.timer, () => cue("timer")),
    parts.content,
  );
  fill(dock, parts.dock);
  main.classList.toggle("table-first", view.shows_table);
  main.scrollTop = 0;
  watchLastControl();
  if (hadFocus)
    (dock.querySelector("button") ?? asked.querySelector("button"))?.focus({ preventScroll: true });
  noteNewCard();
  announce(view);
}

function watchLastControl() {
  const last = [...asked.querySelectorAll(".card ~ * :is(button, select)")].at(-1);
  more.hidden = true;
  lastControl.disconnect();
  if (last) lastControl.observe(last);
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

function tool(name, onclick, enabled) {
  return button(".tool", onclick, { disabled: !enabled, "data-tool": name }, icon(name), say(name));
}
