// What the check has found, each beside the field that it concerns.

import { el, fill, group, row } from "../dom.js";
import { closeSheets, openSheet } from "../sheets.js";
import { say } from "../words.js";

export function tabOf([kind]) {
  return ["grids", "written"].includes(kind) ? "cards" : kind;
}

/** Room for the findings about that path, and about whatever within it has no room of its own. */
export function slot(place) {
  return el("ul.findings", { "data-place": place.join("."), "aria-live": "polite" });
}

function inWords({ place: [kind, line], cause }) {
  const sentence = cause[0].toUpperCase() + cause.slice(1);
  return kind === "rules" && line ? `${say("line", { number: line })}: ${sentence}` : sentence;
}

export function showFindings(findings, form, tabs, shown) {
  const slots = new Map(
    [...form.querySelectorAll("[data-place]")].map((s) => [s.dataset.place, s]),
  );
  const found = new Map([...slots.values()].map((node) => [node, []]));
  for (const finding of findings) {
    const place = [...finding.place];
    if (place.length && tabOf(place) !== shown) continue;
    while (!slots.has(place.join("."))) place.pop();
    const item = el(finding.is_problem ? "li.problem" : "li.warning", inWords(finding));
    found.get(slots.get(place.join("."))).push(item);
  }
  for (const [node, items] of found) {
    if (node.textContent !== items.map((each) => each.textContent).join("")) fill(node, items);
  }
  for (const tab of tabs.children) {
    const own = findings.filter((each) => each.is_problem && tabOf(each.place) === tab.dataset.tab);
    tab.dataset.problems = own.length;
  }
}

function placeInWords({ symbols, settings }, [kind, index, card]) {
  if (kind === "symbols") return symbols[index]?.name || say("symbols");
  if (kind === "grids")
    return card == null ? say("cards") : say("card_number", { number: card + 1 });
  return kind === "settings" ? settings[index]?.value : null;
}

export function findingsSheet(editor, problems) {
  const rows = problems.map((problem) => {
    const { place } = problem;
    function go() {
      closeSheets();
      if (place.length) editor.go(place.slice(0, place[0] === "grids" ? 3 : 2));
    }
    return row(inWords(problem), go, placeInWords(editor.values, place));
  });
  return openSheet(() => ({ title: say("mend_first"), content: group(null, rows) }));
}
