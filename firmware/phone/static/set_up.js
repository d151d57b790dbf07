// Setting a game up: all its options on one sheet, and the owner's own cards.

import { ask } from "./box.js";
import { button, el, group, row } from "./dom.js";
import { draft } from "./drafts.js";
import { runFlow } from "./flows.js";
import { give } from "./game.js";
import { chips } from "./numbers.js";
import { back, confirm, openSheet, refreshSheet, toast } from "./sheets.js";
import { say } from "./words.js";

function optionField(game, option, change) {
  const { key, label, value, shown, choices } = option;
  if (!choices.length) {
    const keep = (answered) => {
      change(key, { value: answered.value, shown: answered.shown });
      return refreshSheet();
    };
    const kept = draft(`option ${game} ${key}`, value);
    return row(label, () => runFlow(label, "option", { game, key, value }, keep, kept), shown);
  }
  const detail = el("small");
  function explain(chosen) {
    detail.textContent = choices.find((choice) => choice.value === chosen)?.detail ?? "";
  }
  function choose(chosen) {
    change(key, { value: chosen });
    explain(chosen);
  }
  explain(value);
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
  const edit = () => runFlow(label, "edit", { game, editor }, tell, draft(`edit ${game} ${editor}`));
  return [
    row(label, edit, entered && say("entered")),
    entered && row(say("forget_entries"), askToForget, label),
  ];
}

export function unlessInProgress(inProgress, start) {
  return inProgress
    ? confirm(say("afresh"), say("afresh_explained"), say("start_new"), start)
    : start();
}

export async function openSetUp(game) {
  const changed = draft(`set-up ${game}`);
  const change = (key, now) => changed.keep({ ...changed.value, [key]: now });
  let onOffer;
  await openSheet(async () => {
    const { title, offer, options, editors, in_progress, warnings } = await ask("set-up", { game });
    onOffer = offer;
    const now = (option) => ({ ...option, ...changed.value?.[option.key] });
    const fields = (asked) =>
      options.filter((each) => each.asked === asked).map((o) => optionField(game, now(o), change));
    const start = () =>
      give("start", {
        game,
        options: Object.fromEntries(options.map((o) => [o.key, now(o).value])),
      }).then(changed.drop);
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
  if (onOffer) await runFlow(onOffer, "edit", { game, offer: true }, tell, draft(`offer ${game}`));
}
