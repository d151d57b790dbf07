// Setting a game up: all its options on one sheet, and the owner's own cards.

import { ask } from "./box.js";
import { button, el, group, row } from "./dom.js";
import { runFlow } from "./flows.js";
import { give } from "./game.js";
import { chips } from "./numbers.js";
import { back, confirm, openSheet, refreshSheet, toast } from "./sheets.js";
import { say } from "./words.js";

function optionField(game, option, changed) {
  const { key, label, value, shown, choices } = option;
  if (!choices.length) {
    const keep = (answered) => {
      changed[key] = answered;
      return refreshSheet();
    };
    return row(label, () => runFlow(label, "option", { game, key, value }, keep), shown);
  }
  const detail = el("small");
  function choose(chosen) {
    changed[key] = { ...option, value: chosen };
    detail.textContent = choices.find((choice) => choice.value === chosen)?.detail ?? "";
  }
  choose(value);
  const control = chips(
    choices.map((choice) => [choice.value, choice.label]),
    value,
    choose,
  );
  const attributes = { role: "group", "aria-label": label };
  return el("div.field", attributes, el("span.name", label), control, detail);
}

function editorRows(game, { label, entered }, editor) {
  async function tell({ message }) {
    await refreshSheet();
    toast(message);
  }
  async function forget() {
    const { message } = await ask("forget-entries", { game, editor });
    await back();
    toast(message);
  }
  const askToForget = () => confirm(label, say("forget_explained"), say("forget_entries"), forget);
  return [
    row(label, () => runFlow(label, "edit", { game, editor }, tell), entered && say("entered")),
    entered && row(say("forget_entries"), askToForget, label),
  ];
}

export function unlessInProgress(inProgress, start) {
  return inProgress
    ? confirm(say("afresh"), say("afresh_explained"), say("start_new"), start)
    : start();
}

export async function openSetUp(game) {
  const changed = {};
  let onOffer;
  await openSheet(async () => {
    const { title, offer, options, editors, in_progress, warnings } = await ask("set-up", { game });
    onOffer = offer;
    const now = (option) => changed[option.key] ?? option;
    const fields = (asked) =>
      options.filter((each) => each.asked === asked).map((o) => optionField(game, now(o), changed));
    const start = () =>
      give("start", {
        game,
        options: Object.fromEntries(options.map((o) => [o.key, now(o).value])),
      });
    return {
      title,
      content: [
        warnings.map((warning) => el("p.news", warning)),
        options.length === 0 && el("p.lead", say("no_options")),
        group(null, fields(true)),
        group(say("more_options"), fields(false)),
        group(
          say("own_cards"),
          editors.map((each, index) => editorRows(game, each, index)),
        ),
      ],
      dock: button(".primary", () => unlessInProgress(in_progress, start), say("start")),
    };
  });
  const tell = ({ message }) => message && toast(message);
  if (onOffer) await runFlow(onOffer, "edit", { game, offer: true }, tell);
}
