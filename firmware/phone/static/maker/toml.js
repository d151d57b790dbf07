// A pack that was written in TOML: its cards in grids, and its rules as text.

import { el, fill, iconButton, button } from "../dom.js";
import { say } from "../words.js";
import { catchingCells, pasteButton } from "./cards.js";
import { adding, bound, input } from "./fields.js";
import { slot } from "./findings.js";

/** `valueOf` gives the value of a cell. `place` is the path of the grid, and `act` has the buttons. */
function table(editor, place, { columns, rows }, valueOf, act) {
  const lines = rows.map((row, index) => {
    const onfocus = () => editor.look([...place, index]);
    const cells = columns.map((heading, column) => {
      const label = `${say("card_number", { number: index + 1 })}: ${heading}`;
      const size = Math.min(
        40,
        Math.max(4, heading.length, ...rows.map((each) => each[column].length)),
      );
      return el(
        "td",
        input(valueOf(index, column), "code", { "aria-label": label, size, onfocus }),
      );
    });
    const buttons = el(
      "div.beside",
      button(".link", () => act.copy(index), say("copy")),
      act.remove && iconButton("close", say("remove"), () => act.remove(index)),
    );
    return [
      el("tr", el("th", String(index + 1)), cells, el("td", buttons)),
      el("tr", el("td", { colspan: columns.length + 2 }, slot([...place, index]))),
    ];
  });
  const head = el(
    "tr",
    el("td"),
    columns.map((heading) => el("th", heading)),
  );
  return [el("div.grid-of-cards", el("table", head, lines)), adding(say("add_card"), act.add)];
}

function sheet(editor, grid, number) {
  const { rows, columns } = grid;
  function splice(...how) {
    rows.splice(...how);
    editor.draft.changed();
    editor.redraw();
  }
  const act = {
    add: () =>
      splice(
        rows.length,
        0,
        columns.map(() => ""),
      ),
    copy: (index) => splice(index + 1, 0, [...rows[index]]),
    remove: (index) => splice(index, 1),
  };
  const valueOf = (index, column) => bound(editor, rows[index], column);
  return catchingCells(
    editor,
    number,
    el("h3", [grid.file, grid.tab].filter(Boolean).join(", ")),
    table(editor, ["grids", number], grid, valueOf, act),
    pasteButton(editor, number),
  );
}

/** The box puts each edit into the text, so that everything else in it stays as it was written. */
function writtenCards(editor) {
  const node = el("div.stack");
  async function put(edit) {
    const grid = await editor.draft.ask("written", edit, (answer) => {
      editor.values.rules = answer.rules;
      return answer;
    });
    editor.draft.changed();
    return grid;
  }
  function show(grid) {
    const { rows } = grid;
    const act = {
      add: () =>
        put({ row: rows.length, cells: [say("card_number", { number: rows.length + 1 })] }).then(
          show,
        ),
      copy: (index) => put({ row: rows.length, cells: [], copy_of: index }).then(show),
    };
    const valueOf = (row, column) => ({
      get: () => rows[row][column],
      set(text) {
        rows[row][column] = text;
        put({ row, cells: rows[row] });
      },
    });
    if (rows.length) fill(node, table(editor, ["written"], grid, valueOf, act));
    else if (!editor.values.grids.length) fill(node, el("p.hint", say("card_count", { count: 0 })));
    editor.showFindings();
  }
  editor.draft.ask("written").then(show);
  return node;
}

export function gridsTab(editor) {
  return [
    writtenCards(editor),
    editor.values.grids.map((grid, number) => sheet(editor, grid, number)),
  ];
}

export function rulesTab(editor) {
  const numbers = el("pre", { "aria-hidden": "true" });
  function fit() {
    const { length } = editor.values.rules;
    text.rows = length + 1;
    numbers.textContent = Array.from({ length }, (_, index) => index + 1).join("\n");
  }
  function oninput() {
    editor.values.rules = text.value.split("\n");
    fit();
    editor.draft.changed();
  }
  const plain = { autocapitalize: "off", autocorrect: "off", spellcheck: "false", wrap: "off" };
  const text = el("textarea", { "aria-label": say("rules"), ...plain, oninput });
  text.value = editor.values.rules.join("\n");
  fit();
  return [el("div.rules", numbers, text), el("div.at-hand", slot(["rules"]))];
}
