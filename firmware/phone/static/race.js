// Numbers over time. Each track has a colour and a stroke of its own, which its key repeats.

import { el, svg } from "./dom.js";

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [300, 170, 38, 8, 10, 24];
const STROKES = 6;

function stroke(number, points) {
  return svg("polyline", { class: `track-${number % STROKES}`, points: points.join(" ") });
}

/** Gives the words for a screen reader, and the parts. */
export function race({ tracks, label, first, last, unit, span: [low, high] }) {
  const x = (share) => LEFT + (WIDTH - LEFT - RIGHT) * share;
  const y = (value) => TOP + ((HEIGHT - TOP - BOTTOM) * (high - value)) / (high - low);
  const text = (x, y, anchor, words) => svg("text", { x, y, "text-anchor": anchor }, words);
  const levels = [...new Set([low, Math.round((low + high) / 2), high])];
  const drawing = svg(
    "svg",
    { class: "plot", viewBox: `0 0 ${WIDTH} ${HEIGHT}` },
    levels.map((value) => [
      svg("line", { x1: LEFT, x2: x(1), y1: y(value), y2: y(value) }),
      text(LEFT - 5, y(value) + 4, "end", `${value}${unit}`),
    ]),
    tracks.map(({ values }, number) =>
      stroke(
        number,
        values.map((value, index) => [x(index / Math.max(values.length - 1, 1)), y(value)]),
      ),
    ),
    first > 0 && text(LEFT, HEIGHT - 4, "start", `${label} ${first}`),
    text(x(1), HEIGHT - 4, "end", `${label} ${last}`),
  );
  const key = tracks.map(({ label, values }, number) =>
    el(
      "span",
      svg("svg", { class: "plot", viewBox: "0 0 28 8" }, stroke(number, ["0,4", "28,4"])),
      `${label} `,
      el("b", `${values.at(-1)}${unit}`),
    ),
  );
  const words = tracks.map(({ label, values }) => `${label}: ${values.join(" ")}`);
  return [words, [drawing, el("p.key", key)]];
}
