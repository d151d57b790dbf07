// The legend: each symbol's name, icon, sentence, what it adds, and what happens if it cannot.

import { button, el } from "../dom.js";
import { say } from "../words.js";
import { adding, bound, field, fillers, input, item, key, more, type } from "./fields.js";
import { iconField, iconOf } from "./icons.js";

const TEXTS = "name icon text adds only_if ask assumes reply cannot then picture meaning".split(" ");
const RARE = ["only_if", "ask", "assumes", "reply", "meaning"];
const MOMENTS = ["Set-up", "Each turn", "Round start", "Round end", "Game end"];
const ENDINGS = {
  shuffle: "shuffle",
  "draw again": "draw_again",
  stop: "stop",
  "end the round": "end_round",
  "end the game": "end_game",
};

export const named = (symbols) => symbols.filter((each) => each.name.trim());

function patternOf(names) {
  const escaped = names.map((name) => name.trim().replace(/[$()*+.?[\\\]^{|}]/g, "\\$&"));
  const longestFirst = escaped.sort((a, b) => b.length - a.length);
  return new RegExp(`(?<!\\p{L})(${longestFirst.join("|")})(?!\\p{L})`, "giu");
}

/** In every list of symbols that has it. A sentence that happens to have the word is left alone. */
function rename({ symbols, settings, grids: [grid] }, before, after) {
  const any = patternOf([before, ...named(symbols).map((each) => each.name)]);
  const isOld = (name) => name.toLowerCase() === before.toLowerCase();
  function renamed(text) {
    const isAList = !/\p{L}/u.test(text.replace(any, "").replace(/\b(or|else|and|then|x)\b/gi, ""));
    return isAList ? text.replace(any, (name) => (isOld(name) ? after : name)) : text;
  }
  for (const symbol of symbols) symbol.cannot = renamed(symbol.cannot);
  for (const each of settings) if (MOMENTS.includes(each.name)) each.value = renamed(each.value);
  grid.roles.forEach((role, column) => {
    if (role === "symbols") grid.rows.forEach((row) => (row[column] = renamed(row[column])));
    else if (!role && isOld(grid.columns[column].trim())) grid.columns[column] = after;
  });
}

/** The cards follow a new name key by key, unless it is empty or is another symbol's. */
function nameOf(editor, symbol) {
  let known = symbol.name.trim();
  const isTaken = (name) =>
    editor.values.symbols.some((s) => s !== symbol && s.name.trim().toLowerCase() === name.toLowerCase());
  if (isTaken(known)) known = "";
  function set(text) {
    const name = (symbol.name = text).trim();
    if (name && !isTaken(name)) {
      if (known) rename(editor.values, known, name);
      known = name;
    }
    editor.draft.changed();
  }
  return { get: () => symbol.name, set };
}

function form(editor, symbol, index) {
  const { symbols } = editor.values;
  const control = (name, kind) => input(bound(editor, symbol, name), kind);
  const entry = (name, node, extras) =>
    field(say(`symbol_${name}`), node, { place: ["symbols", index, name], ...extras });
  const name = input(nameOf(editor, symbol), "code");
  const [text, cannot, then] = [control("text", "sentence"), control("cannot"), control("then", "code")];
  const others = named(symbols).filter((each) => each !== symbol);
  const instead = [
    ["nothing", say("nothing")],
    ["draw again", say("draw_again")],
    ...others.map((each) => [each.name.trim(), each.name, iconOf(each)]),
  ];
  const endings = Object.entries(ENDINGS).map(([words, label]) => [words, say(label)]);
  const [value, d6] = ["{value}", "{d6}"];
  function insert(words) {
    text.setRangeText(words, text.selectionStart, text.selectionEnd, "end");
    type(text, text.value);
    text.focus();
  }
  function remove() {
    symbols.splice(index, 1);
    editor.draft.changed();
    editor.go(["symbols"]);
  }
  const inserts = el("div.chips", [value, d6].map((words) => key(words, () => insert(words))));
  const rare = (each) =>
    each === "only_if"
      ? entry(each, control(each, "code"), { hint: say("example", { example: "coins >= 3" }) })
      : entry(each, control(each));
  return [
    entry("name", name),
    iconField(bound(editor, symbol, "icon"), name, ["symbols", index, "icon"]),
    entry("text", text, { hint: say("text_hint", { value, d6 }), under: inserts }),
    entry("adds", control("adds", "code"), {
      hint: say("adds_hint", { example: "points +2, coins -value" }),
    }),
    entry("cannot", cannot, { hint: say("cannot_hint"), under: fillers(cannot, instead) }),
    more(
      ["then", ...RARE].some((each) => symbol[each]),
      entry("then", then, { under: fillers(then, endings) }),
      RARE.map(rare),
      button(".reply.danger", remove, say("remove")),
    ),
  ];
}

export function symbolsTab(editor) {
  const { symbols, grids } = editor.values;
  function add() {
    const blank = Object.fromEntries(TEXTS.map((name) => [name, ""]));
    symbols.push({ ...blank, translations: {}, row: 0 });
    editor.draft.changed();
    editor.go(["symbols", symbols.length - 1], { toType: true });
  }
  const items = symbols.map((symbol, index) => {
    const summary = { label: symbol.name || "…", detail: symbol.text, picture: iconOf(symbol) };
    return item(editor, ["symbols", index], summary, () => form(editor, symbol, index));
  });
  const [next, label] = grids[0].rows.length ? ["grids", "on_to_cards"] : ["settings", "on_to_game"];
  return [
    items,
    adding(say("add_symbol"), add),
    button(".link", () => editor.openTab([next]), say(label)),
  ];
}
