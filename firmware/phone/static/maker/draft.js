// A draft as it is typed, kept in step with the box's copy. Until then, this browser keeps it.

import { Refusal, ask } from "../box.js";
import { draft as inTheBrowser } from "../drafts.js";
import { difference, same } from "./changes.js";

const KEEP_AFTER = 400;
const RETRY_AFTER = 3_000;
const MOST_UNSENT = 8_000;
const LONG_WAIT = 100_000;
const CONFLICT = 409;
const NOT_TAKEN = [400, 413];

/** It tells of being "changed", "kept" and "replaced", of a "conflict", and of "trouble". */
class Draft extends EventTarget {
  #kept; // the box's copy, as of `state.revision`
  #sent;
  #queue = Promise.resolve();
  #timer;

  constructor(key, opened) {
    super();
    this.key = key;
    this.unsent = inTheBrowser("maker " + key);
    const mine = this.unsent.value;
    this.#take(opened);
    if (!mine || same(mine.values, this.values)) return;
    this.values = mine.values;
    this.isInConflict = mine.revision !== opened.revision && !same(mine.sent, this.#kept);
    this.#plan(0);
  }

  /** Call it after any change to `values`. */
  changed() {
    this.#note();
    this.#plan(KEEP_AFTER);
    this.#tell("changed");
  }

  get isKept() {
    return same(this.#kept, this.values);
  }

  /** About the draft as it is typed. `use` gets the answer before any other request is sent. */
  ask(action, values = {}, use = (answer) => answer) {
    return this.#inTurn(async () => {
      if (JSON.stringify(difference(this.#kept, this.values)).length > MOST_UNSENT)
        await this.#keep();
      const changes = difference(this.#kept, this.values);
      return use(await this.#ask(action, { ...values, changes }));
    });
  }

  /** For work that takes a while. Typing and its preview go on meanwhile. */
  async askSlowly(action, values = {}) {
    await this.keep();
    return this.#ask(action, values, LONG_WAIT);
  }

  /** The whole of `pack check`, on whatever the box has. */
  check() {
    return ask("maker/check", { draft: this.key }, LONG_WAIT);
  }

  keep() {
    return this.#inTurn(() => this.#keep());
  }

  /** "undo" or "redo". Undo also drops a change that the box would not take. */
  step(way) {
    return this.#inTurn(async () => {
      const refusal = await this.#keep().catch((error) => error);
      if (refusal && !NOT_TAKEN.includes(refusal.status)) throw refusal;
      this.#replace(await this.#ask(refusal ? "open" : way));
    });
  }

  async useTheirs() {
    this.#replace(await ask("maker/open", { draft: this.key }));
  }

  /** Gives the key of a new draft that is as this one is here. */
  async keepAsCopy() {
    const { draft } = await ask("maker/start", { source: "drafts", name: this.key });
    const { revision, values } = await ask("maker/open", { draft });
    await ask("maker/keep", { draft, revision, changes: difference(values, this.values) });
    this.unsent.drop();
    return draft;
  }

  #take({ values, ...state }) {
    [this.state, this.#kept, this.values] = [state, values, structuredClone(values)];
    this.isInConflict = false;
  }

  #replace(opened) {
    this.#take(opened);
    this.#note();
    this.#tell("trouble", "");
    this.#tell("replaced");
  }

  #note() {
    if (this.isKept) return this.unsent.drop();
    if (this.isInConflict) return;
    this.unsent.keep({ revision: this.state.revision, values: this.values, sent: this.#sent });
  }

  #plan(delay) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.keep().catch((error) => this.#failed(error)), delay);
  }

  #failed(error) {
    if (!(error instanceof Refusal)) throw error;
    if (error.status === CONFLICT) return;
    this.#tell("trouble", error.message);
    if (!NOT_TAKEN.includes(error.status)) this.#plan(RETRY_AFTER);
  }

  async #keep() {
    if (this.#sent) await this.#learnWhatArrived();
    if (this.isKept && !this.isInConflict) return;
    const sent = (this.#sent = structuredClone(this.values));
    this.#note();
    this.state = await this.#ask("keep", { changes: difference(this.#kept, sent) });
    [this.#kept, this.#sent] = [sent, undefined];
    this.#note();
    this.#tell("trouble", "");
    this.#tell("kept");
  }

  /** The box may have kept a change whose answer was lost, and that is no conflict. */
  async #learnWhatArrived() {
    const { values, ...state } = await ask("maker/open", { draft: this.key });
    if (same(values, this.#sent)) [this.state, this.#kept] = [state, values];
    this.#sent = undefined;
    this.#tell("trouble", "");
  }

  async #ask(action, values = {}, patience = undefined) {
    if (this.#sent && action !== "keep" && !patience) await this.#learnWhatArrived();
    const revision = this.isInConflict ? -1 : this.state.revision;
    try {
      return await ask(`maker/${action}`, { draft: this.key, revision, ...values }, patience);
    } catch (error) {
      if (error.status === CONFLICT) this.#tell("conflict");
      throw error;
    }
  }

  #inTurn(work) {
    const outcome = this.#queue.then(work);
    this.#queue = outcome.catch(() => {});
    return outcome;
  }

  #tell(what, detail) {
    this.dispatchEvent(new CustomEvent(what, { detail }));
  }
}

export async function openDraft(key) {
  return new Draft(key, await ask("maker/open", { draft: key }));
}

/** One run at a time. Calls that come during a run make one more. A refusal ends it quietly. */
export function latestOnly(work) {
  let [isRunning, isWanted] = [false, false];
  return async () => {
    isWanted = true;
    if (isRunning) return;
    isRunning = true;
    try {
      while (isWanted) {
        isWanted = false;
        await work();
      }
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    } finally {
      isRunning = false;
    }
  };
}
