// Starts the page, and shows whichever screen the box's view calls for.

import { ask, request, watch } from "./box.js";
import { followConducting } from "./conductor.js";
import { el, fill } from "./dom.js";
import { game } from "./game.js";
import { learnLanguages, showHome } from "./home.js";
import { showPairing } from "./pairing.js";
import { showGame } from "./play.js";
import { followSeats } from "./seats.js";
import { closeSheets, followTheBox } from "./sheets.js";
import { keepAwakeIfWanted, learnCues } from "./sound.js";
import { learn, say } from "./words.js";

const UNPAIRED = 401;
const WRONG_CODE = [403, 429];
const screen = document.getElementById("screen");
const alerts = document.getElementById("alerts");

function showAlerts() {
  const text = !game.inTouch
    ? say("out_of_touch")
    : game.view?.saving === false
      ? say("not_saving")
      : "";
  if (alerts.textContent !== text) fill(alerts, text && el("p", text));
  document.body.classList.toggle("out-of-touch", !game.inTouch);
}

/** Whether what has come must be seen, or has made any open sheet pointless. */
function clearsTheSheets(view, before) {
  const changed = (key) => view[key] !== before?.[key];
  if (changed("saved") || changed("game") || changed("conducting")) return true;
  return (before.seat != null && changed("seat")) || changed("round");
}

function onView(view) {
  if (view.language !== language) return location.reload();
  const before = game.view;
  game.view = view;
  if (clearsTheSheets(view, before)) closeSheets();
  followSeats(view);
  followConducting(view, before);
  keepAwakeIfWanted();
  screen.dataset.view = view.id;
  showAlerts();
  if (view.game) showGame(screen, view);
  else showHome(screen);
  return followTheBox();
}

function onTouch(now) {
  game.inTouch = now;
  showAlerts();
}

function onUnpaired(refused = false) {
  game.view = null;
  closeSheets();
  keepAwakeIfWanted();
  showPairing(screen, { refused, onPaired: follow });
}

function follow() {
  watch({ onView, onTouch, onUnpaired });
}

/** True if the page's address has a code, and that is refused. */
async function pairByAddress() {
  const [, code] = location.pathname.split("/P/");
  try {
    if (code) await ask("pair", { code });
    return false;
  } catch (refusal) {
    if (!WRONG_CODE.includes(refusal.status)) throw refusal;
    return true;
  }
}

const { language, languages, words, cues } = await ask("words");
learn(language, words);
learnLanguages(languages);
learnCues(cues);
const refused = await pairByAddress();
history.replaceState(null, "", "/");
if ((await request("view").catch((refusal) => refusal)).status === UNPAIRED) onUnpaired(refused);
else follow();
