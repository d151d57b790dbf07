// The editor's frame: its tabs, the preview beside them, and the buttons under both.

import { button, el, fill, iconButton } from "../dom.js";
import { draft as inTheBrowser } from "../drafts.js";
import { closeSheets, openSheet } from "../sheets.js";
import { say } from "../words.js";
import { cardsTab } from "./cards.js";
import { latestOnly } from "./draft.js";
import { findingsSheet, showFindings, slot, tabOf } from "./findings.js";
import { learnIcons } from "./icons.js";
import { openMenu, save } from "./keeping.js";
import { previewPane } from "./preview.js";
import { settingsTab } from "./settings.js";
import { symbolsTab } from "./symbols.js";
import { gridsTab, rulesTab } from "./toml.js";
import { tryOut } from "./trying.js";

const CHECK_AFTER = 1_200;
const OF_A_LEGEND = { symbols: symbolsTab, cards: cardsTab, settings: settingsTab };
const OF_TOML = { cards: gridsTab, rules: rulesTab };

/** What each tab is given. `focus` is the path of what is open, which the preview draws. */
class Editor {
  findings = [];
  #form = el("main.content.form");
  #tabs = el("nav.tabs");
  #title = el("h1");
  #preview = previewPane();
  #undo = iconButton("undo", say("undo"), () => this.draft.step("undo"));
  #checkTimer;

  constructor(screen, draft) {
    this.draft = draft;
    this.tabs = draft.values.rules ? OF_TOML : OF_A_LEGEND;
    this.place = inTheBrowser("maker place", draft.key);
    const first = draft.values.symbols.length ? this.#startOf("symbols") : ["grids", 0, 0];
    this.focus = this.place.value ?? (draft.values.grids.length ? first : ["written", 0]);
    const leave = () => draft.keep().finally(() => location.assign("/make"));
    const header = el(
      "header",
      iconButton("back", say("back"), leave),
      this.#title,
      this.#undo,
      iconButton("menu", say("menu"), () => openMenu(this)),
    );
    const dock = [
      button(".reply", () => this.ifSound(tryOut), say("try")),
      button(".primary", () => this.ifSound(save), say("save")),
    ];
    screen.classList.add("maker");
    fill(screen, header, this.#tabs, this.#preview.node, this.#form, el("footer", dock));
    draft.addEventListener("changed", () => this.#changed());
    draft.addEventListener("kept", () => this.#kept());
    draft.addEventListener("replaced", () => (this.redraw(), this.#changed(), this.#kept()));
    draft.addEventListener("conflict", () => this.#askWhichToKeep());
    draft.addEventListener("trouble", ({ detail }) =>
      fill(document.getElementById("alerts"), detail && el("p", detail)),
    );
    this.go(this.focus);
    this.#kept();
    learnIcons(draft.values.symbols).then((any) => any && !this.#isTyping && this.redraw());
  }

  get values() {
    return this.draft.values;
  }

  get #isTyping() {
    return this.#form.contains(document.activeElement);
  }

  /** Opens what is at that path. With `toType`, the cursor goes into its first field. */
  go(focus, { toType = false } = {}) {
    this.look(focus);
    this.redraw();
    const open = this.#form.querySelector(".open");
    if (open) open.scrollIntoView({ block: "start" });
    else this.#form.scrollTop = 0;
    if (toType) open?.querySelector("input, textarea")?.focus({ preventScroll: true });
  }

  /** Only the preview follows. */
  look(focus) {
    this.focus = focus;
    this.place.keep(focus);
    this.#draw();
  }

  redraw() {
    const [shown, scrolled] = [tabOf(this.focus), this.#form.scrollTop];
    const tabs = Object.keys(this.tabs).map((name) => {
      const attributes = { "aria-current": name === shown && "page", "data-tab": name };
      return button(".tab", () => this.openTab(name), attributes, say(name));
    });
    fill(this.#tabs, tabs);
    fill(this.#form, this.tabs[shown](this), slot([]));
    this.#form.scrollTop = scrolled;
    this.showFindings();
  }

  openTab(name) {
    this.go(this.#startOf(name));
  }

  /** An only card or symbol is open at once. */
  #startOf(tab) {
    const { symbols, grids, rules } = this.values;
    if (tab === "cards") return !rules && grids[0].rows.length === 1 ? ["grids", 0, 0] : ["grids"];
    return tab === "symbols" && symbols.length === 1 ? [tab, 0] : [tab];
  }

  showFindings() {
    showFindings(this.findings, this.#form, this.#tabs, tabOf(this.focus));
  }

  /** Does it if the draft has no problem, and otherwise lists those. */
  async ifSound(act) {
    const { findings } = await this.draft.ask("preview", { focus: this.focus });
    const known = act === save ? [...findings, ...this.findings] : findings;
    const problems = new Map(known.filter((f) => f.is_problem).map((f) => [f.place + f.cause, f]));
    return problems.size ? findingsSheet(this, [...problems.values()]) : act(this);
  }

  #changed() {
    clearTimeout(this.#checkTimer);
    this.checked = null;
    this.#undo.setAttribute("aria-disabled", false);
    this.#draw();
  }

  #kept() {
    const { title, can_undo } = this.draft.state;
    fill(this.#title, title);
    this.#undo.setAttribute("aria-disabled", !can_undo && this.draft.isKept);
    clearTimeout(this.#checkTimer);
    this.#checkTimer = setTimeout(this.#check, CHECK_AFTER);
  }

  #draw = latestOnly(async () => {
    const { focus } = this;
    const { findings, screens } = await this.draft.ask("preview", { focus });
    this.#preview.show(screens, focus.join());
    this.findings = this.checked ?? findings;
    this.showFindings();
  });

  #check = latestOnly(async () => {
    const { revision, findings } = await this.draft.check();
    if (revision !== this.draft.state.revision || !this.draft.isKept) return;
    this.findings = this.checked = findings;
    this.showFindings();
  });

  #askWhichToKeep() {
    if (document.querySelector("dialog[open] [data-conflict]")) return;
    const { draft } = this;
    const theirs = () => draft.useTheirs().then(closeSheets);
    const mine = async () => location.assign(`/make?draft=${await draft.keepAsCopy()}`);
    openSheet(() => ({
      title: draft.state.title,
      content: el("p.lead", { "data-conflict": true }, say("changed_elsewhere")),
      dock: [
        button(".primary", mine, say("keep_mine")),
        button(".reply", theirs, say("use_theirs")),
      ],
    }));
  }
}

export function showEditor(screen, draft) {
  return new Editor(screen, draft);
}
