// Taking a seat in a game with secrets, seeing one's own, and hearing what became of the others.

import { button, el, group, icon, labelled, row } from "./dom.js";
import { draft } from "./drafts.js";
import { game, give, send } from "./game.js";
import { namesForm, openNames } from "./names.js";
import { card, promptParts } from "./prompts.js";
import { closeSheets, confirm, openLiveSheet, openSheet } from "./sheets.js";
import { say } from "./words.js";

const PASSED_ROUND = 0;

/** The seating as this phone last saw it, so that it learns what happened while it was away. */
const lastSeen = (view) => draft("seating", view.saved);

export function followSeats(view) {
  if (!view.seats.length) return;
  const { seat, asked_for, passed_round } = view;
  const before = lastSeen(view).value;
  const claimed = view.seats.filter((each) => each.claimed).map((each) => each.number);
  const news = before ? [...new Set([...before.news, ...newsSince(before, view)])] : [];
  lastSeen(view).keep({ seat, asked_for, passed_round, claimed, news });
}

function* newsSince(before, view) {
  if (view.seat == null && before.seat != null) yield say("your_seat_freed");
  if (view.seat == null && view.asked_for == null && before.asked_for != null)
    yield say("not_allowed");
  if (view.passed_round && !before.passed_round && view.seat !== PASSED_ROUND)
    yield say("now_passed_round");
  for (const { number, name, claimed } of view.seats) {
    const isOwn = [view.seat, before.seat].includes(number);
    if (isOwn || claimed === before.claimed.includes(number)) continue;
    if (!claimed) yield say("seat_freed", { name });
    else if (view.guarded) yield say("seat_taken", { name });
  }
}

/** All that stands above the card. */
export function seatStrip(view) {
  if (!view.seats.length) return null;
  const { news } = lastSeen(view).value;
  function dismiss() {
    lastSeen(view).keep({ ...lastSeen(view).value, news: [] });
    dispatchEvent(new Event("redraw"));
  }
  return [
    news.length > 0 && banner(news, say("ok"), dismiss),
    view.asked_for != null
      ? banner([say("confirm_on_the_box")], say("cancel"), () => give("withdraw"))
      : seatBar(view),
  ];
}

function banner(lines, label, act) {
  const words = el("div", { role: "status" }, ...lines.map((line) => el("p", line)));
  return el("section.news.banner", words, button(".link", act, label));
}

function seatBar({ seats, seat, secret, offers }) {
  const own = seats.find(({ number }) => number === seat);
  const label = own ? say("you_are", own) : seat === PASSED_ROUND ? say("is_passed_round") : null;
  const classes = label ? ".pill" : ".pill.inviting";
  return el(
    "div.seat-bar",
    button(classes, openSeats, { "data-seats": true }, icon("phone"), label ?? say("take_seat")),
    secret && button(".pill", () => openSecret(secret), icon("lock"), say("my_secret")),
    offers.map(({ key, label, detail }) =>
      button(".pill.inviting", () => confirm(label, detail, label, () => give("take-offer", { key })), label),
    ),
  );
}

function openSeats() {
  return openLiveSheet(() => {
    const { seats, seat, passed_round } = game.view;
    const isFree = seat == null;
    const rows = seats.map(({ number, name, claimed }) => {
      if (!claimed && isFree) return row(name, () => askToClaim(number, name));
      const where = number === seat ? "this_phone" : claimed ? "on_a_phone" : "on_the_box";
      return el("div.row", labelled(`${name}\t${say(where)}`));
    });
    const passRound = () => askTheBox(say("pass_round"), PASSED_ROUND);
    const others = group(
      null,
      row(say("names"), openNames),
      isFree && !passed_round && row(say("pass_round"), passRound, say("pass_round_detail")),
    );
    const lead = el("p.hint", say(isFree ? "seat_explained" : "seat_is_kept"));
    return { title: say("seats"), content: [lead, group(null, rows), others] };
  });
}

function askTheBox(title, seat) {
  return confirm(title, say("needs_the_box"), say("ask_the_box"), () => give("claim", { seat }));
}

function askToClaim(seat, name) {
  if (game.view.guarded) return askTheBox(say("are_you", { name }), seat);
  return openSheet(async () => {
    const { form, save } = await namesForm(seat, () => send("claim", { seat }));
    return {
      title: say("seat_number", { number: seat }),
      content: [form, el("p.hint", say("seat_is_kept"))],
      dock: button(".primary", save, say("take_this_seat")),
    };
  });
}

function openSecret(secret) {
  const content = el("div.secret", card(secret));
  const cover = () => content.isConnected && closeSheets();
  document.addEventListener("visibilitychange", cover, { once: true });
  return openSheet(() => ({
    title: say("my_secret"),
    content,
    dock: button(".reply", closeSheets, say("cover")),
  }));
}

/** A seat's ballot in a sheet, for one who wants to choose again. */
export function openBallot(secret) {
  const submit = (answer) => give("answer", { id: secret.round, seat: secret.for_seat, answer });
  return openSheet(() => ({ title: secret.headline, ...promptParts(secret, submit) }));
}

/** What stands under the card while several seats answer. */
export function whileWaiting({ kind, waiting, changeable = [] }) {
  return [
    kind === "secret" && waiting && el("p.hint", waiting),
    group(null, changeable.map((each) => row(say("change_vote_of", each), () => openBallot(each)))),
  ];
}
