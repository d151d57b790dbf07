// The menu of a game in play, and what can be read from it.

import { ask } from "./box.js";
import { button, el, group, row } from "./dom.js";
import { runFlow } from "./flows.js";
import { game, give } from "./game.js";
import { keepingRows } from "./home.js";
import { openNames } from "./names.js";
import { items } from "./parts.js";
import { card } from "./prompts.js";
import { openLiveSheet, openSheet } from "./sheets.js";
import { openStatus } from "./status.js";
import { say } from "./words.js";

const STEPS_AT_A_TIME = 40;

function openReading(title, linesNow) {
  return openLiveSheet(async () => ({
    title,
    content: el("article.card", items("ul.reading", await linesNow())),
  }));
}

export function openWhy() {
  return openReading(say("why"), () => (game.view.why.length ? game.view.why : [say("no_why")]));
}

function openCardsLeft() {
  return openReading(say("cards_left"), async () => (await ask("menu")).cards_left);
}

function openRules() {
  return openSheet(async () => ({
    title: say("rules"),
    content: el("div.stack.reference", (await ask("rules")).pages.map(card)),
  }));
}

function historyEntry(step) {
  const node = card(step);
  if (step.reply) node.append(el("p.hint", say("you_chose", { reply: step.reply })));
  return el("li", node);
}

function openHistory() {
  return openLiveSheet(async () => {
    const { steps } = await ask("history");
    const list = el("ol.stack.history");
    const more = button(".reply", showMore, say("earlier"));
    function showMore() {
      list.append(...steps.splice(0, STEPS_AT_A_TIME).map(historyEntry));
      more.hidden = !steps.length;
    }
    showMore();
    return { title: say("history"), content: [list, more] };
  });
}

export function openMenu() {
  return openLiveSheet(async () => {
    const leave = row(say("leave"), () => give("leave"), say("leave_detail"));
    if (game.view.kind === "broken") return { title: say("menu"), content: group(null, leave) };
    const { events, looks, cards_left, has_names } = await ask("menu");
    const happenings = events.map(({ key, label, icon }) =>
      row(label, () => give("event", { key }), null, { "data-event": key }, icon),
    );
    const content = [
      group(say("events"), happenings),
      group(
        say("this_game"),
        row(say("status"), openStatus, null, { "data-status": true }),
        has_names && row(say("names"), openNames),
        cards_left && row(say("cards_left"), openCardsLeft),
        looks.map((label, look) => row(label, () => runFlow(label, "look", { look }))),
        row(say("history"), openHistory),
        row(say("rules"), openRules),
        leave,
      ),
      group(say("the_box"), keepingRows()),
    ];
    return { title: say("menu"), content };
  });
}
