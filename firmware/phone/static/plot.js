// Results over time, with a dot for each game.

import { el, svg } from "./dom.js";
import { say } from "./words.js";

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [300, 150, 34, 10, 10, 26];

/** `games` holds each dot's game, with its `when` in words. */
export function plot({ title, dots: plotted }, games) {
  const byId = new Map(games.map((game) => [game.saved, game]));
  const dots = plotted.map(({ saved, value }) => ({ ...byId.get(saved), value }));
  if (!dots.length) return null;
  const values = dots.map((dot) => dot.value);
  const [low, high] = [Math.min(-1, ...values), Math.max(1, ...values)];
  const x = (index) =>
    LEFT + 8 + (WIDTH - LEFT - RIGHT - 8) * (dots.length > 1 ? index / (dots.length - 1) : 0.5);
  const y = (value) => TOP + ((HEIGHT - TOP - BOTTOM) * (high - value)) / (high - low);
  const label = (x, y, anchor, text) => svg("text", { x, y, "text-anchor": anchor }, text);
  const levels = [0, ...[low, high].filter((value) => Math.abs(y(value) - y(0)) > 12)];
  const r = dots.length > 40 ? 2 : 4;
  const drawing = svg(
    "svg",
    {
      class: "plot",
      viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
      role: "img",
      "aria-label": `${title}: ${values.join(", ")}`,
    },
    levels.map((value) => [
      svg("line", {
        class: value ? null : "zero",
        x1: LEFT,
        x2: WIDTH,
        y1: y(value),
        y2: y(value),
      }),
      label(LEFT - 5, y(value) + 4, "end", value > 0 ? `+${value}` : String(value)),
    ]),
    svg("polyline", { points: values.map((value, index) => `${x(index)},${y(value)}`).join(" ") }),
    dots.map(({ outcome, value }, index) =>
      outcome === "tied"
        ? svg("rect", { class: outcome, x: x(index) - r, y: y(value) - r, width: 2 * r, height: 2 * r })
        : svg("circle", { class: outcome, cx: x(index), cy: y(value), r }),
    ),
    dots.length > 1 && label(LEFT, HEIGHT - 4, "start", dots[0].when),
    label(WIDTH, HEIGHT - 4, "end", dots.at(-1).when),
  );
  return el("figure.card", el("h3", title), drawing, el("small", say("plot_key")));
}
