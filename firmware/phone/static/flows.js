// A row of questions that is no part of the game: a look, an option, or one's own cards.

import { ask } from "./box.js";
import { NO_DRAFT } from "./drafts.js";
import { promptParts } from "./prompts.js";
import { back, openSheet, refreshSheet, toast } from "./sheets.js";
import { say } from "./words.js";

const NOT_AN_ANSWER = 400;

/** `finish` gets the outcome, and then the sheet underneath comes back. */
export async function runFlow(title, path, values, finish = () => {}, kept = NO_DRAFT) {
  // `typed` has what each form holds, even one that is unsent or has been stepped back from.
  let { answers, typed } = kept.value ?? { answers: [], typed: [] };
  let step = await ask(path, { ...values, answers }).catch((refusal) => {
    if (refusal.status !== NOT_AN_ANSWER || !answers.length) throw refusal;
    [answers, typed] = [[], []];
    return ask(path, { ...values, answers });
  });
  if (step.done) return finish(step.done);

  async function goTo(given, entries) {
    const from = answers;
    const next = await ask(path, { ...values, answers: given, entries });
    if (answers !== from) return; // a second tap
    [answers, step] = [given, next];
    if (!step.done) {
      kept.keep({ answers, typed });
      return refreshSheet();
    }
    kept.drop();
    await back();
    return finish(step.done);
  }

  function keep(entries) {
    typed[answers.length] = entries;
    kept.keep({ answers, typed });
  }

  await openSheet(() => {
    const submit = (answer) => goTo([...answers, answer]);
    const onBack = answers.length ? () => goTo(answers.slice(0, -1), answers.at(-1)) : back;
    const entered = { value: typed[answers.length], keep };
    return { title, onBack, ...promptParts(step.ask, submit, entered) };
  });
  if (answers.length) toast(say("carrying_on"));
}
