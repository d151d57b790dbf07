// The menu of a game in play, and what can be read from it.

import { ask } from "./box.js";
import { button, el, group, row } from "./dom.js";
import { runFlow } from "./flows.js";
import { game, give } from "./game.js";
import { keepingRows } from "./home.js";
import { openNames } from "./names.js";
import { items } from "./parts.js";
import { card } from "./prompts.js";
import { closeSheets, confirm, openLiveSheet, openSheet } from "./sheets.js";
import { openStatus } from "./status.js";
import { openTableCheck } from "./table_check.js";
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

function historyEntry(step, isOnShow) {
  const node = card(step);
  if (step.reply) node.append(el("p.hint", say("you_chose", { reply: step.reply })));
  const goBack = () => give("go-back", { step: step.step });
  const askFirst = () => confirm(say("history"), say("go_back_explained"), say("go_back"), goBack);
  if (!isOnShow) node.append(button(".link", askFirst, { "data-back-to": step.step }, say("go_back")));
  return el("li", node);
}

function openHistory() {
  return openLiveSheet(async () => {
    const { steps } = await ask("history");
    const list = el("ol.stack.history");
    const more = button(".reply", showMore, say("earlier"));
    const [onShow] = steps;
    function showMore() {
      const next = steps.splice(0, STEPS_AT_A_TIME);
      list.append(...next.map((step) => historyEntry(step, step === onShow)));
      more.hidden = !steps.length;
    }
    showMore();
    return { title: say("history"), content: [list, more] };
  });
}

function askTheCoach() {
  return runFlow(say("coach"), "coach", { id: game.view.id }, closeSheets);
}

export function openMenu() {
  return openLiveSheet(async () => {
    const leave = row(say("leave"), () => give("leave"), say("leave_detail"));
    if (game.view.kind === "broken") return { title: say("menu"), content: group(null, leave) };
    const { events, looks, cards_left, has_coach, has_names } = await ask("menu");
    const happenings = events.map(({ key, label, icon }) =>
      row(label, () => give("event", { key }), null, { "data-event": key }, icon),
    );
    const content = [
      group(say("events"), happenings),
      group(
        say("this_game"),
        has_coach && row(say("coach"), askTheCoach, say("coach_detail")),
        row(say("check"), openTableCheck),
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
