// All that the box keeps track of, and putting it right.

import { ask } from "./box.js";
import { button, el, group, labelled, row } from "./dom.js";
import { draft } from "./drafts.js";
import { game, give } from "./game.js";
import { openNames, textField } from "./names.js";
import { formOf, promptParts } from "./prompts.js";
import { openLiveSheet } from "./sheets.js";
import { say } from "./words.js";

export function openStatus() {
  return openLiveSheet(async () => {
    const rows = (await ask("status")).stats.map((stat) => {
      const label = `${stat.label}\t${stat.shown}`;
      if (!stat.field && !stat.choices) return el("div.row", labelled(label));
      const open = stat.name_of ? openNames : () => openCorrection(stat.key);
      return row(label, open, null, { "data-stat": stat.key });
    });
    const content = [el("p.hint", say("tap_to_correct")), group(null, rows)];
    return { title: say("status"), content };
  });
}

/** `send` takes the corrected value. By default, the game then comes back on show. */
export function openCorrection(key, send = (values) => give("correct", values)) {
  return openLiveSheet(async () => {
    const stat = (await ask("status")).stats.find((each) => each.key === key);
    const isGone = !stat?.field && !stat?.choices;
    const parts = isGone ? { content: el("p.lead", say("moved_on")) } : correctionParts(stat, send);
    return { title: say("correct"), ...parts };
  });
}

function correctionParts(stat, sendValues) {
  const entered = draft("correction", `${game.view.id} ${stat.key}`);
  const correct = (value) => sendValues({ key: stat.key, ...value });
  const words = { headline: stat.label, assumes: [], lines: [], notes: [] };
  if (stat.field) {
    const fields = [{ ...stat.field, label: say("new_value") }];
    const submit = ([number]) => correct({ number });
    return promptParts({ ...words, kind: "numbers", fields }, submit, entered);
  }
  const list = promptParts({ ...stat, ...words, kind: "pick" }, (choice) => correct({ choice }));
  if (!stat.longest_typed) return list;
  const send = () => form.reportValidity() && correct({ text: form.elements[0].value });
  const field = textField(stat.label, entered.value ?? stat.shown, stat.longest_typed, entered.keep);
  const form = formOf(send, group(null, field));
  return {
    content: [form, group(say("or_choose"), [...list.content[1].children])],
    dock: button(".primary", send, say("save")),
  };
}
