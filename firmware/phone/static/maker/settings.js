// The game as a whole, as forms: set-up, levels, counters, rounds and the score.

import { button, el } from "../dom.js";
import { say } from "../words.js";
import { field, fillers, input, more, toggle } from "./fields.js";
import { slot } from "./findings.js";

const COUNTER =
  /^([^=,]*?)\s*(?:=\s*([^,]*?))?\s*(?:,\s*max\s+([^,]*))?((?:,\s*(?:min|icon|quiet|hidden)\b[^,]*)*)$/;

/** Makes the controls, and knows afterwards which rows of the settings have had one. */
class Form {
  shown = new Set();

  constructor(editor) {
    this.editor = editor;
    this.settings = editor.values.settings;
  }

  /** Those of that name, or else one that joins the settings once something is typed into it. */
  rows(name) {
    this.shown.add(name);
    const own = this.settings.filter((each) => each.name === name);
    return own.length ? own : [{ name, value: "", translations: {}, row: 0 }];
  }

  /** Gives its value, and the room for its findings. */
  bind(setting) {
    const place = () => ["settings", this.settings.indexOf(setting)];
    const findings = slot(place());
    const set = (text) => {
      if (!this.settings.includes(setting)) this.settings.push(setting);
      setting.value = text;
      findings.dataset.place = place().join(".");
      this.editor.draft.changed();
    };
    return [{ get: () => setting.value, set }, findings];
  }

  text(name, label, { kind = "code", example, hint, offered, numeric } = {}) {
    return this.rows(name).map((setting) => {
      const [value, findings] = this.bind(setting);
      const node = input(value, kind, {
        inputmode: numeric && /^\d*$/.test(value.get()) && "numeric",
      });
      const under = [offered && fillers(node, offered), findings];
      const entry = field(label, node, {
        hint: example ? say("example", { example }) : hint,
        under,
      });
      entry.classList.toggle("open", this.settings[this.editor.focus[1]] === setting);
      entry.classList.toggle(
        "keys-only",
        Boolean(offered && [[""], ...offered].some(([text]) => text === value.get())),
      );
      return entry;
    });
  }

  toggle(name, label) {
    return this.rows(name).map((setting) => {
      const [value, findings] = this.bind(setting);
      if (!/^(yes|no|)$/i.test(value.get()))
        return field(label, input(value, "code"), { under: findings });
      return [toggle(label, value), findings];
    });
  }

  /** A button that gives a setting one more row. */
  another(name, label) {
    const add = () => {
      const blank = () => this.settings.push({ name, value: "", translations: {}, row: 0 });
      if (this.settings.every((each) => each.name !== name)) blank();
      blank();
      this.editor.draft.changed();
      this.editor.go(["settings", this.settings.length - 1], { toType: true });
    };
    return button(".link", add, { "aria-label": `${say("add")}: ${label}` }, `+ ${say("add")}`);
  }

  several(name, label, options) {
    return [this.text(name, label, options), this.another(name, label)];
  }

  /** `coins = 3, max 9` as three fields. A row that says more than they can is shown as it is. */
  counter(setting) {
    const [value, findings] = this.bind(setting);
    const parts = COUNTER.exec(value.get())
      ?.slice(1)
      .map((each) => each ?? "");
    if (!parts) return field(say("counters"), input(value, "code"), { under: findings });
    const part = (label, index) => {
      function set(text) {
        parts[index] = text.trim();
        const [name, start, most, rest] = parts;
        value.set(name && name + (start && ` = ${start}`) + (most && `, max ${most}`) + rest);
      }
      return field(label, input({ get: () => parts[index], set }, "code"));
    };
    const labels = [say("symbol_name"), say("counter_start"), say("counter_most")];
    const isOpen = this.settings[this.editor.focus[1]] === setting;
    return el(isOpen ? "div.open" : "div", el("div.beside.counter", labels.map(part)), findings);
  }
}

function section(heading, ...fields) {
  return el("section", heading && el("h3", heading), el("div.item.fields", fields));
}

export function settingsTab(editor) {
  const form = new Form(editor);
  const moment = { kind: "sentence", hint: say("moment_hint") };
  const hasCards = editor.values.grids[0].rows.length > 0;
  const eachTurn = form.text("Each turn", say("each_turn"), moment);
  const winners = ["tie", "you", "automa"].map((each) => [each, say(each)]);
  const sections = [
    section(
      null,
      form.text("Title", say("title"), { kind: "line" }),
      form.several("Set-up", say("set_up"), { kind: "sentence" }),
      !hasCards && eachTurn,
      form.text("Levels", say("levels"), { example: "easy, hard" }),
    ),
    section(
      say("counters"),
      el("small", say("counters_hint")),
      form.rows("Counter").map((setting) => form.counter(setting)),
      form.another("Counter", say("counters")),
    ),
    section(
      say("rounds"),
      el(
        "div.beside",
        form.text("Rounds", say("rounds"), { numeric: true }),
        form.text("Turns per round", say("turns_per_round"), { numeric: true }),
      ),
      form.toggle("You start", say("you_start")),
      form.toggle("Shuffle each round", say("shuffle_each_round")),
      form.text("Round start", say("round_start"), moment),
      form.text("Round end", say("round_end"), moment),
    ),
    section(
      say("the_end"),
      form.text("Score", say("score"), { example: "points + coins / 3" }),
      form.text("Ties", say("ties"), { offered: winners }),
      form.text("You lose if", say("you_lose_if"), { example: "points >= 20" }),
    ),
  ];
  const known = new Set(form.shown);
  const rare = [
    form.text("You win if", say("you_win_if")),
    form.toggle("Lowest wins", say("lowest_wins")),
    form.text("Your highest score", say("your_highest_score"), { numeric: true }),
    form.text("Game end", say("game_end"), moment),
    hasCards && eachTurn,
    form.several("By level", say("by_level"), { example: "bonus = 0/2" }),
    form.several("Option", say("option"), { example: "map = A, B" }),
    form.several("Event", say("events"), { example: "Raid: lose 2" }),
    form.several("Example", say("test"), { example: "1 with coins = 5 gives points = 3" }),
    ["About", "Author", "Version", "Licence"].map((name) =>
      form.text(name, say(name.toLowerCase()), { kind: "line" }),
    ),
    [...new Set(form.settings.map(({ name }) => name))].map(
      (name) => !form.shown.has(name) && form.text(name, name),
    ),
  ];
  if (hasCards) known.delete("Each turn");
  const isInUse = form.settings.some(({ name }) => !known.has(name));
  return [sections, el("div.item.fields", more(isInUse, rare))];
}
