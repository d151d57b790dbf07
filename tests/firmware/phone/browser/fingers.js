// Gives answers through the page's own controls, and counts the taps that a person would need.
// One call an answer costs far less than Playwright's clicks, which the shorter tests use.

let hurry = 0;
const now = performance.now.bind(performance);
performance.now = () => now() + hurry; // so that a test need not wait out the double-tap guard

if (location.host) localStorage.awake ??= "off"; // a video in every tab would cost too much

function until(find) {
  return new Promise((resolve, reject) => {
    const check = () => find() && (observer.disconnect(), resolve(find()));
    const observer = new MutationObserver(check);
    observer.observe(document, { subtree: true, childList: true, attributes: true });
    setTimeout(() => reject(new Error(`${find} in ${document.body.innerText}`)), 15_000);
    check();
  });
}

const screen = () => document.querySelector("#screen");
const top_ = () => document.querySelector("dialog[open]") ?? screen();
const all = (selector) => [...top_().querySelectorAll(selector)];
const find = (selector) => until(() => all(selector)[0]);
let taps;

function tap(node) {
  hurry += 1000;
  taps += 1;
  node.click();
}

function readOn() {
  for (let pages = 0; pages < 30 && all(".onward")[0]; pages++) tap(all(".onward")[0]);
}

function enter(field, number) {
  const chip = field.querySelector(`[data-value="${number}"]`);
  if (chip) return chip.ariaPressed === "true" ? false : (tap(chip), true);
  const input = field.querySelector("input, select");
  if (input.value === String(number)) return false;
  taps += 1 + (input.type === "number" ? String(number).length : 1);
  input.value = number;
  ["input", "change"].forEach((type) => input.dispatchEvent(new Event(type)));
  return false;
}

function answer(given) {
  readOn();
  if (!Array.isArray(given)) return tap(all(`[data-reply="${given}"]`)[0]);
  const fields = all(".field");
  all("[role=checkbox]").forEach((box, index) => {
    if ((box.ariaChecked === "true") !== given.includes(index)) tap(box);
  });
  const tapped = fields.map((field, index) => enter(field, given[index]));
  if (!(fields.length === 1 && tapped[0])) tap(all("[data-done]")[0]);
}

const ACTS = {
  answer,
  async secret(given) {
    const reveal = await find("[data-reveal]");
    readOn();
    tap(reveal);
    answer(given);
  },
  async event(key) {
    tap(await find("[data-tool=menu]"));
    tap(await find(`[data-event="${key}"]`));
  },
  async correct({ key, given }) {
    tap(await find("[data-tool=menu]"));
    tap(await find("[data-status]"));
    tap(await find(`[data-stat="${key}"]`));
    await find(".card");
    answer(given);
  },
};

window.fingers = {
  readOn,
  rest: () => (hurry += 1000),
  shows: (id) => until(() => screen()?.dataset.view === String(id)).then(() => null),
  async acceptTheRest(most = Infinity) {
    for (let usual; most-- && (usual = all(".usual, [data-done]")[0]);) {
      tap(usual);
      await until(() => !usual.isConnected);
    }
  },
  async give(id, act, value) {
    await this.shows(id);
    await until(() => screen().ariaBusy !== "true" && !document.querySelector("dialog[open]"));
    taps = 0;
    await ACTS[act](value);
    await until(() => screen().dataset.view !== String(id));
    return taps;
  },
};

const play = HTMLMediaElement.prototype.play;
HTMLMediaElement.prototype.play = function () {
  fingers.video = this;
  return play.call(this);
};
