// Starts the maker's page: the list to start from, or the draft that its address names.

import { Refusal, ask } from "../box.js";
import { el, fill, group, iconButton, row } from "../dom.js";
import { openSheet } from "../sheets.js";
import { learn, say } from "../words.js";
import { openDraft } from "./draft.js";
import { showEditor } from "./editor.js";

const UNPAIRED = 401;
const NOT_FOUND = 404;
const SHAPES = ["symbols", "plain", "priorities", "die"];
const screen = document.getElementById("screen");

const open = (draft) => location.assign(`/make?draft=${draft}`);
const start = (source, name) =>
  ask("maker/start", { source, name }).then(({ draft }) => open(draft));

async function showShelf() {
  const shelf = await ask("maker/shelf", {});
  const list = (source) => () =>
    openSheet(() => ({
      title: say(source),
      content: group(
        null,
        shelf[source].map(([name, title]) => row(title, () => start(source, name))),
      ),
    }));
  const shapes = SHAPES.map((name) =>
    row(say(`shape_${name}`), () => start("shapes", name), say(`shape_${name}_detail`)),
  );
  const drafts = shelf.drafts.map(([draft, title]) => row(title || "…", () => open(draft)));
  fill(
    screen,
    el(
      "header",
      iconButton("back", say("back"), () => location.assign("/")),
      el("h1", say("make")),
    ),
    el(
      "main.content.narrow",
      group(say("drafts"), drafts),
      group(
        say("start_from"),
        shapes,
        shelf.examples.length > 0 && row(say("examples"), list("examples")),
        shelf.packs.length > 0 && row(say("packs"), list("packs"), say("on_this_box")),
      ),
    ),
  );
}

function styled() {
  return new Promise((onload, onerror) =>
    document.head.append(
      el("link", { rel: "stylesheet", href: "/static/maker/maker.css", onload, onerror }),
    ),
  );
}

// A page that Back brings out of the browser's cache would show an old list, or an old draft.
addEventListener("pageshow", (event) => event.persisted && location.reload());

const address = new URLSearchParams(location.search);
const [{ language, words }] = await Promise.all([ask("words"), styled()]);
learn(language, words);
try {
  if (address.has("code")) await ask("pair", { code: address.get("code") }).catch(() => {});
  address.delete("code");
  history.replaceState(null, "", address.has("draft") ? `/make?${address}` : "/make");
  learn(language, { ...words, ...(await ask("maker/words")) });
  if (address.has("draft")) showEditor(screen, await openDraft(address.get("draft")));
  else await showShelf();
} catch (error) {
  if (!(error instanceof Refusal) || ![UNPAIRED, NOT_FOUND].includes(error.status)) throw error;
  location.replace(error.status === UNPAIRED ? "/" : "/make");
}
