// The controls that the forms share. Each edits one value in place, and then tells the draft.

import { button, el, emblem, icon, iconButton, labelled } from "../dom.js";
import { say } from "../words.js";
import { slot } from "./findings.js";

const YES = /^(yes|y|x|true|1|✓|✔)$/i;

/** One value of the draft, to read and to set. */
export function bound(editor, holder, key) {
  return {
    get: () => holder[key] ?? "",
    set(text) {
      holder[key] = text;
      editor.draft.changed();
    },
  };
}

/** `kind` is "line", "code" or "sentence". Only a sentence is spelt and capitalised for you. */
export function input(value, kind = "line", attributes = {}) {
  const isLong = kind === "sentence" || value.get().includes("\n");
  const plain = kind === "code" && {
    autocapitalize: "off",
    autocorrect: "off",
    spellcheck: "false",
  };
  const oninput = () => value.set(node.value);
  const node = el(isLong ? "textarea" : "input", {
    autocomplete: "off",
    ...plain,
    ...attributes,
    oninput,
  });
  node.value = value.get();
  return node;
}

/** Changes what an input holds, as typing would. */
export function type(node, text) {
  node.value = text;
  node.dispatchEvent(new Event("input"));
}

export function field(label, control, { hint, place, under } = {}) {
  return el(
    "div.entry",
    el("label", el("span.name", label), control),
    hint && el("small", hint),
    under,
    place && slot(place),
  );
}

export function key(label, onclick, picture = null, attributes = {}) {
  return button(".chip", onclick, attributes, emblem(picture), label);
}

/** Keys that fill an input, or empty it again. `offered` holds [text, label, picture]. */
export function fillers(node, offered) {
  const keys = offered.map(([text, label, picture]) =>
    key(label, () => type(node, node.value === text ? "" : text), picture),
  );
  const mark = () =>
    keys.forEach((k, n) => k.setAttribute("aria-pressed", node.value === offered[n][0]));
  node.addEventListener("input", mark);
  mark();
  return el("div.chips", keys);
}

export function toggle(label, value, place) {
  const isOn = () => YES.test(value.get().trim());
  function flip() {
    value.set(isOn() ? "" : "yes");
    node.setAttribute("aria-checked", isOn());
  }
  const attributes = { role: "switch", "aria-checked": String(isOn()) };
  const node = button(".row", flip, attributes, labelled(label), el("span.switch"));
  return el("div.entry", node, place && slot(place));
}

/** For a number of copies, which is 1 while it is empty. */
export function stepper(label, value, place) {
  const node = input(value, "code", {
    inputmode: "numeric",
    placeholder: "1",
    "aria-label": label,
  });
  const step = (by) => () => type(node, String(Math.max(0, (parseInt(node.value || 1) || 0) + by)));
  const control = el(
    "div.stepper",
    iconButton("minus", say("less", { label }), step(-1)),
    node,
    iconButton("plus", say("more", { label }), step(1)),
  );
  return el("div.entry", el("div.beside", el("span.name", label), control), slot(place));
}

export function more(isOpen, ...fields) {
  return el("details", { open: isOpen }, el("summary", say("more_options")), fields);
}

/** One of a list, of which only the one at the editor's focus is open. */
export function item(editor, place, { label, detail, picture }, form) {
  if (place.join() === editor.focus.join()) return el("section.item.open", form(), slot(place));
  const parts = [emblem(picture), labelled(label, detail), icon("next")];
  return el(
    "section.item",
    button(".row", () => editor.go(place), parts),
    slot(place),
  );
}

export function adding(label, onclick) {
  return button(".reply", onclick, icon("plus"), label);
}
