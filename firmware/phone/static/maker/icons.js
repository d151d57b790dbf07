// Finding an icon by a word, and remembering those that have been seen.

import { ask } from "../box.js";
import { el, emblem, fill } from "../dom.js";
import { say } from "../words.js";
import { latestOnly } from "./draft.js";
import { field, key } from "./fields.js";

const seen = new Map();

export const iconOf = (symbol) => seen.get(symbol.icon);

async function search(words, names = []) {
  const { found, icons } = await ask("maker/icons", { words, names });
  Object.entries(icons).forEach(([name, picture]) => seen.set(name, picture));
  return found;
}

/** True if there were any to learn. */
export async function learnIcons(symbols) {
  const names = [...new Set(symbols.map((each) => each.icon).filter(Boolean))];
  return names.length > 0 && Boolean(await search("", names));
}

/** Until a word is typed into it, it searches for the symbol's own `name`, which is an input. */
export function iconField(value, name, place) {
  const [offered, chosen] = [el("div.chips.icons"), el("span.chosen")];
  let found = [];

  function show() {
    const keys = found.map((each) => {
      const attributes = {
        "aria-label": each,
        title: each,
        "aria-pressed": String(each === value.get()),
      };
      return key("", () => choose(each), seen.get(each), attributes);
    });
    fill(offered, keys);
    fill(chosen, emblem(seen.get(value.get())));
  }
  function choose(each) {
    value.set(each === value.get() ? "" : each);
    show();
  }
  const look = latestOnly(async () => {
    found = await search(words.value || name.value, [value.get()]);
    if (value.get() && !found.includes(value.get())) found.unshift(value.get());
    show();
  });
  const attributes = { type: "search", autocapitalize: "off", placeholder: say("icon_hint") };
  const words = el("input", { ...attributes, oninput: look });
  name.addEventListener("input", () => words.value || look());
  if (name.value || value.get()) look();
  return field(say("symbol_icon"), el("span.beside", words, chosen), { under: offered, place });
}
