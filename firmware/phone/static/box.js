// Talking to the box, and keeping in touch with it.

import { say } from "./words.js";

const LONGEST_SILENCE = 25_000; // the box sends a beat every ten seconds
const LONGEST_WAIT = 30_000;
const RETRY_AFTER = 1_500;

export class Refusal extends Error {
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

/** The response, or a Refusal. */
export async function request(path, body, patience = LONGEST_WAIT) {
  const options = { signal: AbortSignal.timeout(patience) };
  if (body !== undefined) {
    options.method = "POST";
    options.body = body instanceof Blob ? body : JSON.stringify(body);
  }
  const response = await fetch(`/api/${path}`, options).catch(() => null);
  if (response?.ok) return response;
  const reason = await response?.json().catch(() => null);
  throw new Refusal(reason?.error ?? say("no_answer"), response?.status);
}

export async function ask(path, body, patience) {
  return (await request(path, body, patience)).json();
}

/** Follows the game until the phone is no longer paired. It rests while the page is hidden. */
export function watch({ onView, onTouch, onUnpaired }) {
  const listening = new AbortController();
  let source, timer;

  function plan(work, delay) {
    clearTimeout(timer);
    timer = setTimeout(work, delay);
  }

  function rest() {
    source?.close();
    clearTimeout(timer);
  }

  function connect() {
    rest();
    if (document.hidden) return;
    source = new EventSource("/api/views");
    source.onerror = lost;
    source.addEventListener("beat", () => plan(lost, LONGEST_SILENCE));
    source.onmessage = (event) => {
      plan(lost, LONGEST_SILENCE);
      onTouch(true);
      onView(JSON.parse(event.data));
    };
    plan(lost, 3 * RETRY_AFTER);
  }

  async function lost() {
    rest();
    onTouch(false);
    plan(connect, RETRY_AFTER);
    if ((await request("view").catch((refusal) => refusal)).status === 401) {
      rest();
      listening.abort();
      onTouch(true);
      onUnpaired();
    }
  }

  const { signal } = listening;
  document.addEventListener("visibilitychange", connect, { signal });
  addEventListener("online", connect, { signal });
  addEventListener("offline", lost, { signal });
  connect();
}
