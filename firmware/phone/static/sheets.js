// What lies over the game: a stack of sheets, and a few words that go away by themselves.

import { Refusal } from "./box.js";
import { button, el, fill, iconButton } from "./dom.js";
import { signalMore } from "./more_below.js";
import { noteNewControls } from "./taps.js";
import { say } from "./words.js";

const TOAST_LASTS = 5_000;
const dialog = document.getElementById("sheet");
let stack = [];
let asMade, toastOnShow;
let backIsHeld = false;
let leavingHistory = false;

dialog.addEventListener("close", () => dialog.open || closeSheets());
dialog.addEventListener("click", (event) => event.target === dialog && closeSheets());

/** `make` gives {title, content, dock}. It is called again whenever the sheet is returned to. */
export async function openSheet(make) {
  await show([...stack, { make }]);
}

/** One that is also made again whenever something changes on the box. */
export async function openLiveSheet(make) {
  await show([...stack, { make, isLive: true }]);
}

export async function back() {
  if (stack.length > 1) await show(stack.slice(0, -1));
  else closeSheets();
}

export async function refreshSheet() {
  if (stack.length) await show(stack);
}

export function closeSheets() {
  if (dialog.open) noteNewControls();
  stack = [];
  dialog.close();
  fill(dialog);
  matchHistory();
}

/** It leaves a sheet alone while somebody types in it, or if it would look the same. */
export async function followTheBox() {
  const sheets = stack;
  if (!sheets.at(-1)?.isLive) return;
  const frame = await frameOf(sheets).catch((error) => {
    if (!(error instanceof Refusal)) throw error;
  });
  const isTyping = dialog.contains(document.activeElement) && document.activeElement.form;
  if (!frame || stack !== sheets || isTyping || frame.isEqualNode(asMade)) return;
  const controls = () => [...dialog.querySelectorAll("h2, button")];
  const [scrolled, focused] = [scroller().scrollTop, controls().indexOf(document.activeElement)];
  put(frame);
  scroller().scrollTop = scrolled;
  controls()[focused]?.focus({ preventScroll: true });
}

const scroller = () => dialog.querySelector(".content");

async function show(sheets) {
  const before = stack;
  const frame = await frameOf(sheets);
  if (stack !== before) return; // a second tap, or closed meanwhile
  stack = [...sheets];
  put(frame);
  frame.querySelector("h2").focus();
  matchHistory();
}

async function frameOf(sheets) {
  const { title, content, dock, onBack = back } = await sheets.at(-1).make();
  const header = el(
    "header",
    (sheets.length > 1 || onBack !== back) && iconButton("back", say("back"), onBack),
    el("h2", { id: "sheet-title", tabindex: -1 }, title),
    iconButton("close", say("close"), closeSheets),
  );
  return el("div.frame", header, el("div.content", content), dock && el("footer", dock));
}

function put(frame) {
  asMade = frame.cloneNode(true);
  fill(dialog, frame);
  if (!dialog.open) dialog.showModal();
  signalMore(scroller(), frame.querySelector("footer"))();
  noteNewControls();
}

/** While it is held, the browser's Back does not leave the page. */
export function holdBack(isHeld) {
  backIsHeld = isHeld;
  matchHistory();
}

/** One entry of the browser's history stands for all the sheets, and Back uses it up. */
function matchHistory() {
  const wanted = dialog.open || backIsHeld;
  if (leavingHistory || wanted === Boolean(history.state)) return;
  leavingHistory = !wanted;
  if (wanted) history.pushState("sheet", "");
  else history.back();
}

addEventListener("popstate", async () => {
  const byThePlayer = !leavingHistory;
  leavingHistory = false;
  try {
    if (byThePlayer) await back();
  } finally {
    matchHistory();
  }
});

// Android's Back, and Escape.
dialog.addEventListener("cancel", (event) => {
  if (event.target !== dialog) return; // a file chooser's
  event.preventDefault();
  return back();
});

export function confirm(title, lines, label, act, ...others) {
  return openSheet(() => ({
    title,
    content: [lines].flat().map((line) => el("p.lead", line)),
    dock: [button(".primary", act, label), others, button(".reply", back, say("cancel"))],
  }));
}

export function toast(text) {
  toastOnShow?.remove();
  const node = el("p.toast", { role: "status" }, text);
  (dialog.open ? dialog : document.body).append(node);
  setTimeout(() => node.remove(), TOAST_LASTS);
  toastOnShow = node;
}

// No handler needs a catch of its own: whatever the box refuses ends up here.
addEventListener("unhandledrejection", (event) => {
  if (!(event.reason instanceof Refusal)) return;
  event.preventDefault();
  toast(event.reason.message);
});
