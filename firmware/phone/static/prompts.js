// A prompt as a card and its form. `dock` stays under the thumb, at the foot of the screen.

import { button, el, emblem, fill, icon, labelled, spread } from "./dom.js";
import { NO_DRAFT } from "./drafts.js";
import { isTapped, numberField, startingFrom } from "./numbers.js";
import { assumption, items } from "./parts.js";
import { faceOf, picture } from "./pictures.js";
import { noteNewControls } from "./taps.js";
import { say } from "./words.js";

const CHECKLIST_FROM = 5;

export function card(prompt) {
  const [headline, ...tag] = prompt.headline.split("\t");
  const sentences = prompt.lines.filter((line) => line.includes?.("\t") === false);
  const lines = sentences.length >= CHECKLIST_FROM ? "ul.lines.checklist" : "ul.lines";
  return el(
    "article.card",
    { "data-outcome": prompt.outcome },
    headline &&
      el(
        "div.title",
        emblem(prompt.icon),
        el("h2", headline),
        tag.length > 0 && el("span.tag", tag.join(" ")),
      ),
    prompt.picture && prompt.kind !== "dice" && picture(prompt.picture),
    items(lines, prompt.lines, ...prompt.assumes.map(assumption)),
    items("ul.notes", prompt.notes),
    prompt.cue && el("p.cue", prompt.cue),
  );
}

function reply(classes, index, submit, ...label) {
  return button(classes, () => submit(index), { "data-reply": index }, ...label);
}

/** Each reply's node, with a heading before the first of each group. */
function inGroups(choices, draw) {
  return choices.map((choice, index) => [
    choice.group && choice.group !== choices[index - 1]?.group && el("h3.group", choice.group),
    draw(choice, index),
  ]);
}

function done(label, onclick) {
  return button(".primary", onclick, { "data-done": true }, label);
}

function ticking(prompt, submit, entered, draw) {
  const fits = entered.value?.every?.((index) => index in prompt.choices);
  const ticked = new Set(fits ? entered.value : prompt.ticked);
  const toggles = prompt.choices.map((choice, index) => {
    const toggle = draw(choice, index, () => {
      if (!ticked.delete(index)) ticked.add(index);
      toggle.setAttribute("aria-checked", ticked.has(index));
      entered.keep([...ticked]);
    });
    toggle.setAttribute("role", "checkbox");
    toggle.setAttribute("aria-checked", ticked.has(index));
    return toggle;
  });
  return [toggles, done(prompt.done, () => submit([...ticked].sort((a, b) => a - b)))];
}

// Each gives what follows the card, and the dock.
const FORMS = {
  card({ replies: [usual], choices: [, ...others] }, submit) {
    const buttons = inGroups(others, ({ label, icon }, index) =>
      reply(".reply", index + 1, submit, emblem(icon), spread(label)),
    );
    const main = reply(".primary", 0, submit, spread(usual));
    return [others.length > 0 && el("div.replies", buttons), main];
  },
  ballot: ({ replies }, submit) => [
    el(
      "div.ballot",
      replies.map((label, index) => reply(".reply", index, submit, spread(label))),
    ),
  ],
  pick({ choices, selected }, submit) {
    const rows = inGroups(choices, ({ label, detail, icon }, index) => {
      const classes = index === selected ? ".row.usual" : ".row";
      return reply(classes, index, submit, emblem(icon), labelled(label, detail));
    });
    return [el("div.rows", rows)];
  },
  ticks(prompt, submit, entered) {
    const [rows, dock] = ticking(prompt, submit, entered, ({ label, detail }, _, toggle) =>
      button(".row", toggle, el("span.tick"), labelled(label, detail)),
    );
    return [el("div.rows", rows), dock];
  },
  dice(prompt, submit, entered) {
    const [dice, dock] = ticking(prompt, submit, entered, ({ label }, index, toggle) =>
      button(".die", toggle, { "aria-label": label }, faceOf(prompt.picture, index)),
    );
    return [[el("div.picture.dice", dice), el("p.hint", say("tap_dice"))], dock];
  },
  numbers(prompt, submit, entered) {
    const fields = prompt.fields.map((field, index) => startingFrom(entered.value?.[index], field));
    const numbers = fields.map((field) => field.value);
    const send = () => form.reportValidity() && submit([...numbers]);
    const oneTap = fields.length === 1 && isTapped(fields[0]);
    const rows = fields.map((field, index) =>
      numberField(field, (number) => {
        numbers[index] = number;
        entered.keep(numbers);
        return oneTap && send();
      }),
    );
    const form = formOf(send, el("div.rows", rows));
    return [form, done(say("done"), send)];
  },
};

/** A form that the keyboard's Enter sends. */
export function formOf(send, ...children) {
  const onsubmit = (event) => {
    event.preventDefault();
    return send();
  };
  return el("form", { onsubmit }, children, el("input", { type: "submit", hidden: true }));
}

/** Gives {content, dock}. `submit` gets the answer, and a form starts from the draft `entered`. */
export function promptParts(prompt, submit, entered = NO_DRAFT) {
  if (prompt.kind === "secret") return covered(prompt, submit);
  const [form, dock] = FORMS[prompt.kind]?.(prompt, submit, entered) ?? [];
  return { content: [card(prompt), form], dock };
}

/** The hidden part is in the page only while it is asked for. Covering it never needs the box. */
function covered(secret, submit) {
  const [content, dock] = [el("div.stack.secret"), el("div.stack")];
  function turnOver(above, below) {
    const hadFocus = [content, dock].some((part) => part.contains(document.activeElement));
    fill(content, above);
    fill(dock, below);
    if (hadFocus) dock.querySelector("button").focus();
    content.dispatchEvent(new Event("turned-over", { bubbles: true }));
    if (content.isConnected) noteNewControls();
  }
  function cover() {
    const reveal = button(".primary", uncover, { "data-reveal": true }, icon("lock"), secret.reveal);
    turnOver(card(secret), reveal);
  }
  function answer(given) {
    cover();
    return given === secret.given || submit(given);
  }
  function uncover() {
    const parts = promptParts(secret.hidden, answer, { ...NO_DRAFT, value: secret.given });
    const mayCover = !parts.dock || secret.replies.length > 1;
    turnOver(parts.content, [parts.dock, mayCover && button(".reply", cover, say("cover"))]);
    const chosen = content.querySelector(`[data-reply="${secret.given}"]`);
    chosen?.setAttribute("aria-current", true);
    chosen?.append(el("small", say("your_choice")));
    document.addEventListener("visibilitychange", cover, { once: true });
  }
  cover();
  return { content, dock };
}
