// All that the box keeps track of, and putting it right.

import { ask } from "./box.js";
import { button, el, group, labelled, row } from "./dom.js";
import { give } from "./game.js";
import { formOf, promptParts } from "./prompts.js";
import { closeSheets, openSheet, toast } from "./sheets.js";
import { say } from "./words.js";

export function openStatus() {
  return openSheet(async () => {
    const { id, stats } = await ask("status");
    const rows = stats.map((stat) => {
      const label = `${stat.label}\t${stat.shown}`;
      if (!stat.field && !stat.choices) return el("div.row", labelled(label));
      return row(label, () => openCorrection(id, stat), null, { "data-stat": stat.key });
    });
    const content = [el("p.hint", say("tap_to_correct")), group(null, rows)];
    return { title: say("status"), content };
  });
}

function nameInput({ key, label, shown, longest_typed }) {
  const input = el("input", {
    ...{ name: key, value: shown, maxlength: longest_typed, required: true },
    ...{ autocomplete: "off", autocapitalize: "words", spellcheck: "false" },
    onfocus: () => input.select(),
  });
  return el("label.field", el("span.name", label), input);
}

function openCorrection(id, stat) {
  const correct = (value) => give("correct", { id, key: stat.key, ...value });
  const words = {
    headline: stat.label,
    assumes: [],
    lines: [],
    notes: [],
  };
  const fields = [{ ...stat.field, label: say("new_value") }];
  const { content, dock } = stat.field
    ? promptParts({ ...words, kind: "numbers", fields }, ([number]) => correct({ number }))
    : promptParts({ ...stat, ...words, kind: "pick" }, (choice) => correct({ choice }));
  if (!stat.longest_typed) return openSheet(() => ({ title: say("correct"), content, dock }));
  const send = () => form.reportValidity() && correct({ text: form.elements[stat.key].value });
  const form = formOf(send, group(null, nameInput(stat)));
  return openSheet(() => ({
    title: say("correct"),
    content: [form, group(say("or_choose"), [...content[1].children])],
    dock: button(".primary", send, say("save")),
  }));
}

export function openNames() {
  return openSheet(async () => {
    let { id, stats } = await ask("status");
    const named = stats.filter((stat) => stat.longest_typed);
    async function save() {
      if (!form.reportValidity()) return;
      let trouble;
      for (const { key, shown } of named) {
        const text = form.elements[key].value;
        if (text === shown) continue;
        const view = await ask("correct", { id, key, text });
        id = view.id;
        trouble ??= view.news?.lines.map((line) => line.words ?? line)[0];
      }
      closeSheets();
      if (trouble) toast(trouble);
    }
    const form = formOf(save, group(null, named.map(nameInput)));
    return { title: say("names"), content: form, dock: button(".primary", save, say("save")) };
  });
}
