// The legend: each symbol's name, icon, sentence, what it adds, and what happens if it cannot.

import { button, el } from "../dom.js";
import { say } from "../words.js";
import { adding, bound, field, fillers, input, item, key, more, type } from "./fields.js";
import { iconField, iconOf } from "./icons.js";

const TEXTS = "name icon text adds only_if ask assumes reply cannot then picture meaning".split(
  " ",
);
const RARE = ["only_if", "ask", "assumes", "reply", "meaning"];
const MOMENTS = ["Set-up", "Each turn", "Round start", "Round end", "Game end"];
const BETWEEN = /\b(or|else|and|then|x)\b/gi;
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

/**
 * Where the symbol is named, each as [holder, key, what stands before the list, the list].
 * A sentence that has the word is no such place.
 */
function usesOf(symbol, { symbols, settings, grids: [grid] }, any) {
  const name = symbol.name.trim().toLowerCase();
  const inColumns = grid.roles.flatMap((role, column) => {
    if (role === "symbols") return grid.rows.map((row) => [row, column]);
    return role ? [] : [[grid.columns, column]];
  });
  const places = [
    ...symbols.filter((each) => each !== symbol).map((each) => [each, "cannot"]),
    ...settings.filter((each) => MOMENTS.includes(each.name)).map((each) => [each, "value"]),
    ...inColumns,
  ].map(([holder, key]) => [holder, key, "", holder[key]]);
  const inEvents = settings
    .filter((each) => each.name === "Event")
    .map((each) => [each, "value", ...each.value.match(/^([^:]*:?)(.*)$/s).slice(1)]);
  const isAList = (text) => !/\p{L}/u.test(text.replace(any, "").replace(BETWEEN, ""));
  const hasIt = (text) => text.match(any)?.some((each) => each.toLowerCase() === name);
  return [...places, ...inEvents].filter(([, , , list]) => hasIt(list) && isAList(list));
}

/** The cards follow a new name key by key, unless it is empty or is another symbol's. */
function nameOf(editor, symbol) {
  const { values } = editor;
  const before = symbol.name.trim().toLowerCase();
  const others = named(values.symbols).filter((each) => each !== symbol);
  const isFree = (name) => name && others.every((each) => each.name.trim().toLowerCase() !== name);
  const any = patternOf(named(values.symbols).map((each) => each.name));
  const uses = isFree(before) ? usesOf(symbol, values, any) : [];
  function set(text) {
    const name = (symbol.name = text).trim();
    const renamed = (each) => (each.toLowerCase() === before ? name : each);
    if (isFree(name.toLowerCase()))
      for (const [holder, key, lead, list] of uses) holder[key] = lead + list.replace(any, renamed);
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
  const [text, cannot, then] = [
    control("text", "sentence"),
    control("cannot"),
    control("then", "code"),
  ];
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
  const inserts = el(
    "div.chips",
    [value, d6].map((words) => key(words, () => insert(words))),
  );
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
    const rule = (name) => symbol[name] && `${say(`symbol_${name}`)}: ${symbol[name]}`;
    const detail = [rule("only_if"), symbol.text, symbol.adds, rule("cannot")]
      .filter(Boolean)
      .join(" · ");
    const summary = { label: symbol.name || "…", detail, picture: iconOf(symbol) };
    return item(editor, ["symbols", index], summary, () => form(editor, symbol, index));
  });
  const [next, label] = grids[0].rows.length
    ? ["cards", "on_to_cards"]
    : ["settings", "on_to_game"];
  return [
    items,
    adding(say("add_symbol"), add),
    button(".link", () => editor.openTab(next), say(label)),
  ];
}
