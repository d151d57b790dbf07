// What becomes of a draft: a pack on the box, a file, or cards on paper.

import { button, el, emblem, fill, group, row, saveAs } from "../dom.js";
import { picture } from "../pictures.js";
import { closeSheets, confirm, openSheet, toast } from "../sheets.js";
import { say } from "../words.js";
import { playMany } from "./trying.js";

const printout = document.body.appendChild(el("div.printout"));

export async function save(editor, replace = false) {
  const { replaces } = await editor.draft.askSlowly("save", { replace });
  if (replaces)
    return confirm(say("save"), say("replaces", { title: replaces }), say("save"), () =>
      save(editor, true),
    );
  closeSheets();
  toast(say("pack_added"));
}

async function download(editor, workbook) {
  const { name, data } = await editor.draft.askSlowly("download", { workbook });
  const bytes = Uint8Array.from(atob(data), (letter) => letter.charCodeAt(0));
  saveAs(name, new Blob([bytes], { type: "application/octet-stream" }));
}

function paperCard(deck, card) {
  const line = ({ icon, words, instead }) =>
    el(instead ? "li.instead" : "li", emblem(icon), el("span", words));
  const length = [...card.lines.map(({ words }) => words), ...card.fields].join().length;
  return el(
    length > 600 ? "article.tiny" : length > 250 ? "article.small" : "article",
    el("h4", emblem(card.icon), card.title),
    card.picture && picture(card.picture),
    el("ul", card.lines.map(line)),
    el(
      card.lines.length ? "ul.fields" : "ul",
      card.fields.map((each) => el("li", each)),
    ),
    el("small", [deck, ...card.corner].join(" · ")),
  );
}

async function printDeck(editor) {
  const { title, cards } = await editor.draft.ask("deck");
  const copies = () =>
    cards.map((card) => Array.from({ length: card.count }, () => paperCard(title, card)));
  fill(printout, el("div.paper-cards", copies()));
  const count = cards.reduce((sum, card) => sum + card.count, 0);
  return openSheet(() => ({
    title: say("print_deck"),
    content: [el("p.hint", say("card_count", { count })), el("div.paper-cards", copies())],
    dock: count > 0 && button(".primary", () => print(), say("print_deck")),
  }));
}

export function openMenu(editor) {
  const { draft } = editor;
  const ifSound = (act) => () => editor.ifSound(act);
  async function remove() {
    await draft.askSlowly("delete");
    location.assign("/make");
  }
  const askToRemove = () =>
    confirm(draft.state.title, say("delete_explained"), say("delete_draft"), remove);
  return openSheet(() => ({
    title: draft.state.title,
    content: [
      group(
        null,
        draft.state.can_redo && row(say("redo"), () => draft.step("redo").then(closeSheets)),
        row(say("many_games"), ifSound(playMany)),
        row(
          say("download_pack"),
          ifSound(() => download(editor, false)),
          ".zip",
        ),
        !draft.values.rules && row(say("download_workbook"), () => download(editor, true), ".xlsx"),
        row(say("print_deck"), ifSound(printDeck)),
      ),
      group(null, row(say("delete_draft"), askToRemove)),
    ],
  }));
}
