// The parts of a card and of the table view. Plain text is a part too.

import { el, emblem, spread } from "./dom.js";
import { picture } from "./pictures.js";
import { say } from "./words.js";

function line(kind, icon, ...words) {
  return el(`li.part.${kind}`, emblem(icon), el("div", words));
}

function change({ kind, icon, words, causes }) {
  return line(kind, icon, el("strong", words), causes && el("small", causes));
}

function gauge({ label, value, icon, out_of }) {
  const reading = out_of === null ? String(value) : `${value}/${out_of}`;
  const bar = out_of > 0 && el("meter", { min: 0, max: out_of, value, "aria-hidden": "true" });
  return el("div.gauge", el("b", emblem(icon), reading), el("small", label), bar);
}

export function assumption(words) {
  const mark = el("span.query", { role: "img", "aria-label": say("assumes") }, "?");
  return el("li.part.assumes", mark, el("div", words));
}

const PARTS = {
  deed: ({ icon, words, gain }) => line("deed", icon, spread(gain ? `${words}\t${gain}` : words)),
  order({ icon, words }) {
    const [keyWords, ...rest] = words.split("\n");
    return line("order", icon, el("strong", spread(keyWords)), " ", rest.join(" "));
  },
  change,
  kept: change,
  assumption: ({ words }) => assumption(words),
  belief: ({ icon, words }) => line("belief", icon, words),
  mat: ({ owner, gauges, holds }) =>
    el(
      "li.mat",
      owner && el("h4", owner),
      el("div.gauges", gauges.map(gauge)),
      holds.length > 0 && el("p", holds.join(", ")),
    ),
};

export function part(data) {
  if (typeof data === "string") return el("li", spread(data));
  return PARTS[data.kind]?.(data) ?? el("li", picture(data));
}

export function items(selector, lines, ...more) {
  return lines.length + more.length > 0 && el(selector, lines.map(part), more);
}
