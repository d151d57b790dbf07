// Trying a draft: one game by hand, or a hundred by the scripted player. Neither is saved.

import { button, el, group, row } from "../dom.js";
import { chips } from "../numbers.js";
import { items } from "../parts.js";
import { card, promptParts } from "../prompts.js";
import { back, openSheet, refreshSheet } from "../sheets.js";
import { say } from "../words.js";

const newSeed = () => Math.floor(Math.random() * 2 ** 31);

export async function tryOut(editor) {
  let game = { seed: newSeed(), options: {}, inputs: [] };
  let view = await editor.draft.ask("try", game);
  async function goOn(changed) {
    const from = game;
    const next = await editor.draft.ask("try", { ...game, ...changed });
    if (game !== from) return; // a second tap
    [game, view] = [{ ...game, ...changed }, next];
    return refreshSheet();
  }
  const give = (given) => goOn({ inputs: [...game.inputs, given] });
  const again = () => goOn({ seed: newSeed(), inputs: [] });
  const option = ({ key, label, value, choices }) =>
    el(
      "div.field",
      el("span.name", label),
      chips(choices, value, (chosen) => goOn({ options: { ...game.options, [key]: chosen } })),
    );
  return openSheet(() => {
    const hasBegun = game.inputs.length > 0;
    const parts = view.card.outcome
      ? { content: card(view.card), dock: button(".primary", again, say("start_again")) }
      : promptParts(view.card, give);
    const events = view.events.map(({ key, label }) => row(label, () => give(key)));
    return {
      title: say("try"),
      onBack: hasBegun ? () => goOn({ inputs: game.inputs.slice(0, -1) }) : back,
      content: [
        !hasBegun && view.options.map(option),
        parts.content,
        view.table.length > 0 && el("section.table", items("ul", view.table)),
        hasBegun && group(say("events"), events),
        group(
          null,
          hasBegun && !view.card.outcome && row(say("start_again"), again),
          row(say("many_games"), () => playMany(editor)),
        ),
      ],
      dock: parts.dock,
    };
  });
}

function figuresOf({ label, figures }) {
  const headings = [label, say("least"), say("usual"), say("most")];
  const line = ([name, ...numbers]) =>
    el(
      "tr",
      el("th", name),
      numbers.map((number) => el("td", String(number))),
    );
  return el(
    "table.figures",
    el(
      "tr",
      headings.map((each) => el("th", each)),
    ),
    figures.map(line),
  );
}

export async function playMany(editor) {
  const { games, cut_short, levels, never } = await editor.draft.askSlowly("games");
  const hasCards = editor.values.grids.some(({ rows }) => rows.length);
  return openSheet(() => ({
    title: say("many_games"),
    content: [
      el("p.hint", say("games_played", { count: games })),
      cut_short > 0 && el("p.hint", say("cut_short", { count: cut_short })),
      levels.map(figuresOf),
      never.length > 0
        ? el("section", el("h3", say("never")), items("ul.card", never))
        : hasCards && el("p.lead", say("all_came_up")),
    ],
  }));
}
