// Checking, adding and removing the owner's own decks.

import { Refusal, ask } from "./box.js";
import { button, el, group, row } from "./dom.js";
import { items } from "./parts.js";
import { back, openSheet, refreshSheet, toast } from "./sheets.js";
import { say } from "./words.js";

function inBase64(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve([file.name, reader.result.split(",")[1] ?? ""]);
    reader.onerror = () => reject(new Refusal(reader.error.message));
    reader.readAsDataURL(file);
  });
}

function report(ok, heading, lines) {
  const classes = ok ? "article.card.report.good" : "article.card.report.bad";
  return el(classes, el("h3", heading), items("ul.reading", lines));
}

async function check(chosen, largest) {
  if (chosen.reduce((sum, file) => sum + file.size, 0) > largest) {
    throw new Refusal(say("too_large", { limit: largest / 1024 }));
  }
  const files = Object.fromEntries(await Promise.all(chosen.map(inBase64)));
  let verdict = await ask("packs/check", { files });
  async function add() {
    verdict = await ask("packs/add", { files });
    if (!verdict.ok) return refreshSheet();
    await back();
    toast(say("pack_added"));
  }
  return openSheet(() => ({
    title: chosen[0].name,
    content: report(
      verdict.ok,
      say(verdict.ok ? "pack_is_sound" : "pack_has_problems"),
      verdict.lines,
    ),
    dock: verdict.ok && button(".primary", add, say("add_pack")),
  }));
}

function openPack({ name, title, problems, has_earlier }) {
  const remove = () => ask("packs/remove", { name }).then(back);
  const bringBack = () => ask("packs/add", { earlier: name }).then(back);
  return openSheet(() => ({
    title,
    content: [
      problems.length > 0 && report(false, name, problems),
      has_earlier && group("", [row(say("bring_back_pack"), bringBack, say("bring_back_detail"))]),
      el("p.lead", say("remove_explained")),
    ],
    dock: button(".reply.danger", remove, say("remove")),
  }));
}

export function openPacks() {
  return openSheet(async () => {
    const { packs, largest } = await ask("packs");
    const input = el("input", { type: "file", multiple: true, hidden: true, onchange });
    const choose = button(".primary", () => input.click(), say("choose_files"));
    async function onchange() {
      choose.textContent = say("checking");
      try {
        await check([...input.files], largest);
      } finally {
        choose.textContent = say("choose_files");
        input.value = "";
      }
    }
    const rows = packs.map((pack) => row(pack.title, () => openPack(pack), pack.problems[0]));
    return {
      title: say("packs"),
      content: [
        group(null, row(say("make"), () => location.assign("/make"), say("make_detail"))),
        el("p.hint", say("packs_explained")),
        group(say("on_this_box"), rows),
        input,
      ],
      dock: choose,
    };
  });
}
