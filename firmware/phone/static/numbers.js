// One number to enter: a row to tap where it has few values, and otherwise a list or a stepper.

import { button, el, emblem, iconButton } from "./dom.js";
import { say } from "./words.js";

const MOST_TO_TAP = 14;

export const isTapped = (field) => field.count <= MOST_TO_TAP;

/** The field with that value, if it can have it. */
export function startingFrom(value, field) {
  const index = (value - field.first) / field.step;
  const fits = Number.isInteger(value) && Number.isInteger(index);
  return fits && index >= 0 && index < field.count ? { ...field, value } : field;
}

function options({ first, step, count, labels }) {
  return Array.from({ length: count }, (_, index) => {
    const number = first + index * step;
    return [number, labels[index] ?? String(number)];
  });
}

/** A row of buttons of which one is chosen. `offered` holds [value, label] pairs. */
export function chips(offered, chosen, onChoice) {
  const buttons = offered.map(([value, label]) => {
    const attributes = { "aria-pressed": String(value === chosen), "data-value": value };
    const chip = button(".chip", choose, attributes, label);
    function choose() {
      buttons.forEach((each) => each.setAttribute("aria-pressed", each === chip));
      return onChoice(value);
    }
    return chip;
  });
  const short = offered.every(([, label]) => label.length <= 3);
  return el(short ? "div.chips.short" : "div.chips", buttons);
}

function list(field, onChange) {
  const entries = options(field).map(([value, label]) =>
    el("option", { value, selected: value === field.value }, label),
  );
  const onchange = (event) => onChange(Number(event.target.value));
  return el("select", { "aria-label": field.label, onchange }, entries);
}

function stepper({ label, value, first, step, count }, onChange) {
  const ends = [first, first + (count - 1) * step];
  const [min, max] = [Math.min(...ends), Math.max(...ends)];
  const input = el("input", {
    type: "number",
    inputmode: min < 0 ? null : "numeric", // that keypad has no minus sign
    required: true,
    "aria-label": label,
    ...{ value, min, max, step: Math.abs(step) },
    oninput: () => onChange(input.valueAsNumber),
    onfocus: () => input.select(),
  });
  const stepBy = (steps) => () => {
    input.stepUp(steps);
    onChange(input.valueAsNumber);
  };
  return el(
    "div.stepper",
    iconButton("minus", say("less", { label }), stepBy(-1)),
    input,
    iconButton("plus", say("more", { label }), stepBy(1)),
  );
}

export function numberField(field, onChange) {
  let control;
  if (isTapped(field)) control = chips(options(field), field.value, onChange);
  else control = (field.labels.length ? list : stepper)(field, onChange);
  const attributes = { role: "group", "aria-label": field.label };
  return el("div.field", attributes, el("span.name", emblem(field.icon), field.label), control);
}
