// A tap that lands just as the controls change was meant for those that were there before.

const DOUBLE_TAP = 300;
let changedAt = -Infinity;

export function noteNewControls() {
  changedAt = performance.now();
}

function dropIfTooSoon(event) {
  if (performance.now() - changedAt >= DOUBLE_TAP) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

addEventListener("click", dropIfTooSoon, { capture: true });
