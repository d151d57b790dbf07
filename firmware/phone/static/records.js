// Finished games, and files to take away.

import { Refusal, ask, request } from "./box.js";
import { button, el, fill, group, icon, labelled, row, saveAs } from "./dom.js";
import { give } from "./game.js";
import { chips } from "./numbers.js";
import { plot } from "./plot.js";
import { items } from "./parts.js";
import { card } from "./prompts.js";
import { openRecap } from "./recap.js";
import { unlessInProgress } from "./set_up.js";
import { closeSheets, confirm, openLiveSheet, openSheet, toast } from "./sheets.js";
import { say } from "./words.js";

const LARGEST_SAVES = 32 * 1024 * 1024;

/** Fetched first, so that a refusal is shown and not saved as the file. */
async function download(what, values = {}) {
  const response = await request(`download/${what}`, values);
  const [, name] = response.headers.get("content-disposition").split('"');
  saveAs(name, await response.blob());
}

function downloadRow(label, detail, what, values) {
  return button(".row", () => download(what, values), labelled(label, detail), icon("download"));
}

/** The box checks the whole file and says what it would do, before anything is changed. */
async function load(file) {
  if (file.size > LARGEST_SAVES) throw new Refusal(say("too_large", { limit: LARGEST_SAVES / 1024 }));
  const { headline, lines, reply } = await ask("saves/check", file);
  return confirm(headline, lines, reply, async () => {
    const { message } = await ask("saves/use", file);
    closeSheets();
    toast(message);
  });
}

function loadingRow() {
  const input = el("input", { type: "file", hidden: true, onchange });
  const node = row(say("load_saves"), () => input.click(), say("load_saves_detail"));
  async function onchange() {
    node.setAttribute("aria-busy", true);
    try {
      await load(input.files[0]);
    } finally {
      node.removeAttribute("aria-busy");
      input.value = "";
    }
  }
  return [group(null, node), input];
}

export function openDownloads() {
  return openLiveSheet(async () => {
    const { waiting, set_aside } = await ask("games");
    const games = [...waiting, ...set_aside].map(({ saved, title, progress }) =>
      downloadRow(title, progress, "game", { saved }),
    );
    const all = group(
      null,
      downloadRow(say("backup"), say("backup_detail"), "backup"),
      downloadRow(say("results"), say("results_detail"), "results"),
    );
    const content = [all, loadingRow(), group(say("unfinished_games"), games)];
    return { title: say("downloads"), content };
  });
}

function dated(game) {
  const day = new Date(`${game.date}T12:00`);
  const format = new Intl.DateTimeFormat(document.documentElement.lang, { dateStyle: "medium" });
  return { ...game, when: isNaN(day) ? `#${game.saved}` : format.format(day) };
}

function openLook({ label, pages }) {
  return openSheet(() => ({ title: label, content: el("div.stack.reference", pages.map(card)) }));
}

function openResult(
  { title, in_progress },
  { saved, verdict, when, level, lines, outcome, has_steps, has_rematch, looks },
) {
  const start = (how) => () => unlessInProgress(in_progress, () => give(how, { saved }));
  const notes = items("ul.notes", [level, when].filter(Boolean));
  return openSheet(() => ({
    title,
    content: [
      el(
        "article.card",
        { "data-outcome": outcome },
        el("h2", verdict),
        items("ul.lines", lines),
        notes,
      ),
      group(
        null,
        row(say("recap"), () => openRecap(saved)),
        row(say("play_again"), start("play-again"), say("play_again_detail")),
        has_rematch && row(say("rematch"), start("rematch"), say("rematch_detail")),
        ...looks.map((look) => row(look.label, () => openLook(look))),
        has_steps && downloadRow(say("download_game"), null, "game", { saved }),
      ),
    ],
  }));
}

function openTitle(title) {
  let chosen = 0;
  const levels = [{ ...title, label: say("all_levels") }, ...title.levels];
  const results = el("div.stack");
  function show(index) {
    chosen = index;
    const games = title.games
      .filter(({ level }) => !index || level === levels[index].label)
      .map(dated);
    const rows = games.map((game) =>
      row(`${game.verdict}\t${game.when}`, () => openResult(title, game), game.scores || game.lines[0]),
    );
    fill(
      results,
      el("p.lead", levels[index].tally),
      items("ul.notes", levels[index].figures),
      plot(levels[index].trend, games),
      group(say("latest_first"), rows),
    );
  }
  return openSheet(() => {
    show(chosen);
    const choice = chips(
      levels.map(({ label }, index) => [index, label]),
      chosen,
      show,
    );
    const filter = el("div", { role: "group", "aria-label": say("level") }, choice);
    return { title: title.title, content: [title.levels.length > 1 && filter, results] };
  });
}

export function openRecords() {
  return openLiveSheet(async () => {
    const { titles } = await ask("records");
    const rows = titles.map((title) => row(title.title, () => openTitle(title), title.tally));
    return { title: say("records"), content: group(null, rows) || el("p.lead", say("no_records")) };
  });
}
