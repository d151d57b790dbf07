// Says when a card or a form goes on below the edge. Until its orders and its fields have all been
// in view, the main button turns the page, as DRAW does on the box.

import { button } from "./dom.js";
import { noteNewControls } from "./taps.js";
import { say } from "./words.js";

const MUST_BE_SEEN = ".card > .lines, .card > .picture, form .field, [role=checkbox]";
const WORTH_SEEING = ".card, .field, [data-reply], [role=checkbox]";
const SLACK = 6;

/** For what is `within` the scroller of a frame. Call what it returns for each new card. */
export function signalMore(scroller, dock, within = scroller) {
  const frame = scroller.parentElement;
  const [onward, pill] = [".primary.onward", ".pill.more"].map((classes) =>
    button(classes, turnThePage, say("more_below")),
  );
  let seen = false;

  function turnThePage() {
    scroller.scrollBy(0, scroller.clientHeight * 0.8);
    check();
  }

  function check() {
    const [edge, outer] = [scroller, frame].map((node) => node.getBoundingClientRect());
    const isBelow = (node) => node.getBoundingClientRect().bottom > edge.bottom + SLACK;
    const anyBelow = (selector) => [...within.querySelectorAll(selector)].some(isBelow);
    const main = dock?.querySelector(".primary:not(.onward)");
    seen ||= !anyBelow(MUST_BE_SEEN);
    const waits = Boolean(main) && !seen;
    if (waits !== onward.isConnected) swap(main, waits);
    pill.hidden = waits || !anyBelow(WORTH_SEEING);
    pill.style.inset = `auto ${outer.right - edge.right + 12}px ${outer.bottom - edge.bottom + 6}px auto`;
  }

  function swap(main, waits) {
    const hadFocus = [main, onward].includes(document.activeElement);
    main.hidden = waits;
    if (waits) main.before(onward);
    else onward.remove();
    if (hadFocus) (waits ? onward : main).focus();
    noteNewControls();
  }

  function startAgain() {
    seen = false;
    scroller.scrollTop = 0;
    check();
  }

  frame.append(pill);
  scroller.addEventListener("scroll", check);
  scroller.addEventListener("turned-over", startAgain);
  const sizes = new ResizeObserver(() =>
    scroller.isConnected ? requestAnimationFrame(check) : sizes.disconnect(),
  );
  [scroller, ...scroller.children].forEach((node) => sizes.observe(node));
  return startAgain;
}
