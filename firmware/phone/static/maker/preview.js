// The card as the box draws it: on its panel, on a phone and as a slip.

import { el, fill } from "../dom.js";
import { chips } from "../numbers.js";
import { card } from "../prompts.js";
import { say } from "../words.js";

const SURFACES = ["panel", "phone", "slip"];

/** Ink is opaque and the rest is clear, so that the style sheet gives the ground. */
function dots({ width, height, bits }, shade, label) {
  const canvas = el("canvas", { width, height, role: "img", "aria-label": label });
  const [bytes, stride] = [atob(bits), Math.ceil(width / 8)];
  const image = new ImageData(width, height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const isInk = bytes.charCodeAt(y * stride + (x >> 3)) & (128 >> (x & 7));
      if (isInk) image.data.set([shade, shade, shade, 255], (y * width + x) * 4);
    }
  }
  canvas.getContext("2d").putImageData(image, 0, 0);
  return canvas;
}

const DRAWINGS = {
  panel: ({ panel }) => panel.map((page) => dots(page, 240, say("panel"))),
  phone: ({ phone }) => [
    card(phone),
    phone.replies.length > 1 && el("p.hint", phone.replies.join(" · ")),
  ],
  slip: ({ slip }) =>
    el(
      "div.paper",
      slip.map((strip) => dots(strip, 20, say("slip"))),
    ),
};

export function previewPane() {
  const drawn = el("div.drawn");
  let drawnFor = null;
  const choose = (surface) => void (node.dataset.surface = surface);
  const offered = SURFACES.map((surface) => [surface, say(surface)]);
  const node = el(
    "aside.preview",
    { "data-surface": "panel" },
    drawn,
    chips(offered, "panel", choose),
  );

  /** While a slip in typing leaves nothing to draw, the last drawing of the same thing stays. */
  function show(screens, about) {
    const stays = !screens.length && about === drawnFor;
    drawn.classList.toggle("stale", stays);
    if (stays) return;
    drawnFor = screens.length ? about : null;
    const surfaces = SURFACES.map((surface) =>
      el(
        `section.on-${surface}`,
        el("h3", say(surface)),
        el("div", screens.map(DRAWINGS[surface])),
      ),
    );
    fill(drawn, screens.length ? surfaces : el("p.hint", say("no_preview")));
  }

  show([]);
  return { node, show };
}
