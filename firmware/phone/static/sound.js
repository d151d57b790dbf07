// The box's cues and a reading voice and a screen that stays on, as the phone's owner wants them.

import { keepAwake } from "./awake.js";
import { button, el, group, labelled } from "./dom.js";
import { game } from "./game.js";
import { openSheet } from "./sheets.js";
import { say } from "./words.js";

const LOUDNESS = 0.15;
const AT_FIRST = { awake: "on" };
let cues = {};
let audio;
let hasSpokenInATap = false;

export function learnCues(fromTheBox) {
  cues = fromTheBox;
}

const isOn = (setting) => (localStorage.getItem(setting) ?? AT_FIRST[setting]) === "on";

export function keepAwakeIfWanted() {
  keepAwake(Boolean(game.view?.conducts || (game.view?.game && isOn("awake"))));
}

// A browser makes no sound until it has been tapped. At a table, any phone may have to wake all.
addEventListener("click", () => {
  if (isOn("cues") || game.view?.seats.length) wakeAudio();
  if (isOn("voice") && !hasSpokenInATap) {
    hasSpokenInATap = true; // which iOS wants once on each load of the page
    speechSynthesis.speak(new SpeechSynthesisUtterance(""));
  }
});

export function wakeAudio() {
  if (navigator.audioSession) navigator.audioSession.type = "playback"; // even in silent mode
  audio ??= new AudioContext();
  audio.resume();
}

export function playCue(name) {
  if (!Object.hasOwn(cues, name)) return;
  wakeAudio();
  const gain = new GainNode(audio, { gain: LOUDNESS });
  gain.connect(audio.destination);
  let time = audio.currentTime;
  for (const [frequency, seconds] of cues[name]) {
    if (frequency) {
      const note = new OscillatorNode(audio, { type: "square", frequency });
      note.connect(gain);
      note.start(time);
      note.stop(time + seconds);
    }
    time += seconds;
  }
}

export function cue(name) {
  if (isOn("cues")) playCue(name);
}

export function readAloud(sentences) {
  if (!isOn("voice")) return;
  speechSynthesis.cancel();
  for (const sentence of sentences) {
    const speech = new SpeechSynthesisUtterance(sentence);
    speech.lang = document.documentElement.lang;
    speechSynthesis.speak(speech);
  }
}

function toggle(setting, label, detail, demonstrate) {
  const attributes = { role: "switch", "aria-checked": String(isOn(setting)) };
  const node = button(".row", flip, attributes, labelled(label, detail), el("span.switch"));
  function flip() {
    localStorage.setItem(setting, isOn(setting) ? "off" : "on");
    node.setAttribute("aria-checked", isOn(setting));
    demonstrate();
  }
  return node;
}

export function openSound() {
  return openSheet(() => ({
    title: say("sound"),
    content: group(
      null,
      "speechSynthesis" in window &&
        toggle("voice", say("voice"), say("voice_detail"), () => readAloud([say("voice")])),
      toggle("cues", say("cues"), say("cues_detail"), () => cue("result")),
      toggle("awake", say("awake"), say("awake_detail"), keepAwakeIfWanted),
    ),
  }));
}
