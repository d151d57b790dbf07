// The players' names. Only those that were typed are sent, so everybody can type at once.

import { ask } from "./box.js";
import { button, el, group } from "./dom.js";
import { draft } from "./drafts.js";
import { game, send } from "./game.js";
import { formOf } from "./prompts.js";
import { closeSheets, openLiveSheet } from "./sheets.js";
import { say } from "./words.js";

export function textField(label, value, maxlength, onText = () => {}) {
  const input = el("input", {
    ...{ value, maxlength, required: true },
    ...{ autocomplete: "off", autocapitalize: "words", spellcheck: "false" },
    onfocus: () => input.select(),
    oninput: () => onText(input.value),
  });
  return el("label.field", el("span.name", label), input);
}

/** Gives {form, save}: of every seat, or of `only` one. `save` calls `first`, then sends them. */
export async function namesForm(only, first = () => {}) {
  const { saved } = game.view;
  const typed = draft(only ? `name ${only}` : "names", saved);
  const stats = (await ask("status")).stats.filter(
    ({ name_of }) => name_of && (!only || name_of === only),
  );
  const fields = stats.map(({ name_of, label, shown, longest_typed }) =>
    textField(only ? say("your_name") : label, typed.value?.[name_of] ?? shown, longest_typed, (text) =>
      typed.keep({ ...typed.value, [name_of]: text }),
    ),
  );
  async function save() {
    if (!form.reportValidity()) return;
    await first();
    if (typed.value) await send("names", { saved, names: typed.value });
    typed.drop();
    closeSheets();
  }
  const form = formOf(save, group(null, fields));
  return { form, save };
}

export function openNames() {
  return openLiveSheet(async () => {
    const { form, save } = await namesForm();
    return { title: say("names"), content: form, dock: button(".primary", save, say("save")) };
  });
}
