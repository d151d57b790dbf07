// The cards of a legend: a list, in which one is open to have its symbols tapped in.

import { button, el } from "../dom.js";
import { back, openSheet } from "../sheets.js";
import { say } from "../words.js";
import { adding, field, input, item, key, more, stepper, toggle, type } from "./fields.js";
import { iconOf } from "./icons.js";
import { named } from "./symbols.js";

const AMOUNTS = ["1", "2", "3", "4", "5", "6"];
const HEADINGS = {
  title: "Title",
  symbols: "Symbols",
  text: "Text",
  count: "Count",
  level: "Level",
  reshuffle: "Reshuffle",
  once: "Once",
  deck: "Deck",
};

/** A column that the grid does not have yet is added as soon as something is put into it. */
function cell(editor, row, role, column = -1) {
  const [grid] = editor.values.grids;
  function set(text) {
    if (column < 0) {
      column = grid.columns.push(HEADINGS[role]) - 1;
      grid.roles.push(role);
      grid.rows.forEach((each) => each.push(""));
    }
    row[column] = text;
    editor.draft.changed();
  }
  return { get: () => row[column] ?? "", set };
}

/** A key for each symbol, and keys for its amount. They write what could also be typed. */
function keyboard(node, symbols) {
  const text = () => node.value.trim();
  const add = (name) =>
    type(node, text() + (!text() ? "" : text().endsWith("/") ? " " : ", ") + name);
  const isAfterASymbol = () => text() && !/[/,]$/.test(text());
  const endsInAName = () => symbols.some(({ name }) => text().endsWith(name.trim()));
  function amount(number) {
    if (!isAfterASymbol()) return;
    type(node, `${endsInAName() ? text() : text().replace(/ \d+$/, "")} ${number}`);
  }
  const rubOut = () => type(node, text().replace(/\s*(\/|,?[^,/]*)$/, ""));
  return [
    el(
      "div.chips",
      symbols.map((each) => key(each.name, () => add(each.name.trim()), iconOf(each))),
      key(say("or_else"), () => isAfterASymbol() && type(node, `${text()} /`), null, {
        "data-quiet": true,
      }),
    ),
    el(
      "div.chips.short",
      AMOUNTS.map((number) => key(number, () => amount(number))),
      key("⌫", rubOut, null, { "aria-label": say("rub_out") }),
    ),
  ];
}

/** Those of the game, or else those that its cards name. */
function levelsIn({ settings, grids: [{ roles, rows }] }) {
  const listed = settings.find(({ name }) => name === "Levels")?.value.trim();
  const names = (listed || rows.map((row) => row[roles.indexOf("level")]).join()).split(/[,;/]/);
  return [...new Set(names.map((each) => each.trim()).filter(Boolean))];
}

function levelKeys(node, levels) {
  const chosen = () => node.value.toLowerCase().split(/\s*,\s*/);
  const has = (level) => chosen().includes(level.toLowerCase());
  const keys = levels.map((level) =>
    key(level, () =>
      type(node, levels.filter((each) => has(each) !== (each === level)).join(", ")),
    ),
  );
  const mark = () => keys.forEach((each, n) => each.setAttribute("aria-pressed", has(levels[n])));
  node.addEventListener("input", mark);
  mark();
  return el("div.chips", keys);
}

function control(editor, index, role, column) {
  const { grids, symbols } = editor.values;
  const [value, place] = [
    cell(editor, grids[0].rows[index], role, column),
    ["grids", 0, index, column],
  ];
  const heading = grids[0].columns[column];
  const label = role && (!heading || heading === HEADINGS[role]) ? say(role) : heading;
  if (role === "count") return stepper(label, value, place);
  if (role === "reshuffle" || role === "once") return toggle(label, value, place);
  const placeholder = role === "title" && say("card_number", { number: index + 1 });
  const node = input(value, { text: "sentence", title: "line" }[role] ?? "code", { placeholder });
  if (role === "symbols")
    return field(label, node, {
      place,
      hint: index === 0 && say("keys_hint"),
      under: keyboard(node, named(symbols)),
    });
  if (role === "level")
    return field(label, node, {
      place,
      hint: say("level_hint"),
      under: levelKeys(node, levelsIn(editor.values)),
    });
  return field(label, node, { place });
}

function form(editor, index) {
  const { grids, symbols } = editor.values;
  const [{ roles, rows }] = grids;
  const lacking = Object.keys(HEADINGS).filter((role) => !roles.includes(role));
  const isWanted = {
    count: true,
    symbols: named(symbols).length > 0,
    level: levelsIn(editor.values).length > 0,
  };
  const isRare = (role, column) =>
    ["reshuffle", "once", "deck"].includes(role) && !rows[index][column];
  const controls = (keep) => [
    roles.map(
      (role, column) => keep(!isRare(role, column)) && control(editor, index, role, column),
    ),
    lacking.map((role) => keep(Boolean(isWanted[role])) && control(editor, index, role, -1)),
  ];
  function change(count, ...copies) {
    rows.splice(index + copies.length, count, ...copies);
    editor.draft.changed();
    editor.go(copies.length ? ["grids", 0, index + 1] : ["grids"]);
  }
  return [
    controls((isUsual) => isUsual),
    el(
      "div.beside.next",
      button(".reply", () => change(0, [...rows[index]]), say("copy")),
      adding(say("add_card"), () => addCard(editor)),
    ),
    more(
      false,
      controls((isUsual) => !isUsual),
      button(".reply.danger", () => change(1), say("remove")),
    ),
  ];
}

function addCard(editor) {
  const [{ rows, columns, roles }] = editor.values.grids;
  rows.push(columns.map(() => ""));
  editor.draft.changed();
  const toType = rows.some((row) => row[roles.indexOf("title")]);
  editor.go(["grids", 0, rows.length - 1], { toType });
}

function summary({ roles, columns }, row, index) {
  const own = (role) => row[roles.indexOf(role)]?.trim();
  const rest = row.map((text, n) => {
    if (!text.trim() || ["title", "count"].includes(roles[n])) return "";
    return ["text", "symbols", "level"].includes(roles[n]) ? text : `${columns[n]}: ${text}`;
  });
  const title = own("title") || say("card_number", { number: index + 1 });
  return { label: `${title}\t×${own("count") || 1}`, detail: rest.filter(Boolean).join(" · ") };
}

async function paste(editor, grid, text) {
  await editor.draft.ask("paste", { grid, text }, (filled) => (editor.values.grids[grid] = filled));
  editor.draft.changed();
  editor.go(["grids"]);
}

export function pasteButton(editor, grid) {
  function open() {
    const cells = el("textarea.cells", { "aria-label": say("paste"), wrap: "off" });
    const add = () => paste(editor, grid, cells.value).then(back);
    return openSheet(() => ({
      title: say("paste"),
      content: [el("p.hint", say("paste_hint")), cells],
      dock: button(".primary", add, say("add")),
    }));
  }
  return button(".link", open, say("paste"));
}

/** Several cells that are pasted into any one field become cards too. */
export function catchingCells(editor, grid, ...children) {
  function onpaste(event) {
    const text = event.clipboardData.getData("text/plain");
    if (!text.trim().includes("\t")) return;
    event.preventDefault();
    return paste(editor, grid, text);
  }
  return el("div.stack", { onpaste }, children);
}

export function cardsTab(editor) {
  const [grid] = editor.values.grids;
  const total = el("p.hint");
  function count() {
    const copies = (row) => parseInt(row[grid.roles.indexOf("count")] || 1) || 0;
    const all = grid.rows
      .filter((row) => row.some(Boolean))
      .reduce((sum, row) => sum + copies(row), 0);
    total.textContent = say("card_count", { count: all });
  }
  const items = grid.rows.map((row, index) =>
    item(editor, ["grids", 0, index], summary(grid, row, index), () => form(editor, index)),
  );
  const list = catchingCells(editor, 0, items);
  ["input", "click"].forEach((kind) => list.addEventListener(kind, count));
  count();
  return [
    list,
    editor.focus[2] !== grid.rows.length - 1 && adding(say("add_card"), () => addCard(editor)),
    total,
    pasteButton(editor, 0),
    button(".link", () => editor.openTab("settings"), say("on_to_game")),
  ];
}
