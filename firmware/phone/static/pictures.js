// The kinds of picture that a card can have.

import { el, emblem, svg } from "./dom.js";
import { race } from "./race.js";
import { say } from "./words.js";

const SYMBOLS = ["heart", "bolt", "claw"];
const upTo = (count) => Array.from({ length: count }, (_, index) => index);
const square = (marked) => el(marked ? "span.square.marked" : "span.square");
const nameOf = (face) => (SYMBOLS.includes(face) ? say(face) : face);

export function faceOf({ faces, icons }, index) {
  return Object.hasOwn(icons, faces[index]) ? emblem(icons[faces[index]]) : faces[index];
}

function faces({ faces, marked }, draw) {
  const names = faces.map((face, index) =>
    marked.includes(index) ? say("marked", { face: nameOf(face) }) : nameOf(face),
  );
  const nodes = faces.map(draw);
  marked.forEach((index) => nodes[index]?.classList.add("marked"));
  return [names.filter(Boolean), nodes];
}

function playingCard(face) {
  if (!face) return el("span.gap");
  return el(/[♥♦]/.test(face) ? "span.playing-card.red" : "span.playing-card", face);
}

// Each gives the words for a screen reader, and the parts.
const DRAWINGS = {
  artwork({ width, rows, label }) {
    const runs = rows.flatMap((row, y) => {
      const bits = BigInt(`0x${row}`).toString(2).padStart(width, "0");
      return [...bits.matchAll(/1+/g)].map((run) => `M${run.index} ${y}h${run[0].length}v1H${run.index}z`);
    });
    const frame = { viewBox: `0 0 ${width} ${rows.length}`, "shape-rendering": "crispEdges" };
    return [[label], svg("svg", frame, svg("path", { d: runs.join("") }))];
  },
  race,
  dice: (dice) => faces(dice, (_, index) => el("span.die", faceOf(dice, index))),
  spaces: (spaces) => faces(spaces, (face) => el("span.die.space", face)),
  cards: (cards) => faces(cards, playingCard),
  grid({ rows, columns, marked }) {
    const isMarked = (row, column) => marked.some(([r, c]) => r === row + 1 && c === column + 1);
    return [
      marked.map(([row, column]) => say("square", { row, column })),
      upTo(rows).map((row) =>
        el(
          "div",
          upTo(columns).map((c) => square(isMarked(row, c))),
        ),
      ),
    ];
  },
  slots({ rows }) {
    const taken = rows.filter(([, , marked]) => marked !== null);
    return [
      taken.map(([label, count, marked]) => say("slot", { label, count, number: marked + 1 })),
      rows.map(([label, count, marked]) => [
        el("span", label),
        el(
          "div",
          upTo(count).map((slot) => square(slot === marked)),
        ),
      ]),
    ];
  },
};

export function picture(data) {
  const [words, parts] = DRAWINGS[data.kind](data);
  return el(`div.picture.${data.kind}`, { role: "img", "aria-label": words.join(", ") }, parts);
}
