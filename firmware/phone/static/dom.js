// Elements are only ever built here, from nodes and text. Nothing is parsed as HTML.

const ICONS = {
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  close: "M6 6l12 12M18 6L6 18",
  undo: "M8 5L3 10l5 5M3 10h11a5.500 5.500 0 010 11h-3",
  redo: "M16 5l5 5-5 5M21 10H10a5.500 5.500 0 000 11h3",
  why: "M12 2a10 10 0 100 20 10 10 0 000-20M9 9.500a3 3 0 114.500 2.600c-1 .6-1.500 1.200-1.500 2.100M12 17.500v.1",
  menu: "M4 6h16M4 12h16M4 18h16",
  sound: "M4 9v6h4l5 4V5L8 9zM16.500 9a4.500 4.500 0 010 6M19 6a8.500 8.500 0 010 12",
  lock: "M5 11h14v10H5zM8 11V7a4 4 0 018 0v4",
  phone: "M7 2h10v20H7zM11 18h2",
  download: "M12 3v12M7 10l5 5 5-5M4 20h16",
  minus: "M5 12h14",
  plus: "M5 12h14M12 5v14",
};

function build(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (value === true) node.setAttribute(name, "");
    else if (value !== false && value != null) node.setAttribute(name, value);
  }
  return fill(node, children);
}

/** Replaces the children. Lists are flattened, and whatever is falsy is left out. */
export function fill(node, ...children) {
  node.replaceChildren(...children.flat(Infinity).filter(Boolean));
  return node;
}

/** `el("p.note", {role: "status"}, "text")`. The attributes are optional. */
export function el(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const node = document.createElement(tag);
  node.classList.add(...classes);
  return build(node, children[0]?.constructor === Object ? children.shift() : {}, children);
}

export function svg(tag, attributes, ...children) {
  return build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

export function icon(name) {
  const attributes = { viewBox: "0 0 24 24", class: `icon ${name}`, "aria-hidden": "true" };
  return svg("svg", attributes, svg("path", { d: ICONS[name] }));
}

/** One of the icons that the panel has too: a character of the icon font, or outlines. */
export function emblem(data) {
  if (!data) return null;
  if (data.glyph) return el("span.emblem", { "aria-hidden": "true" }, data.glyph);
  const shapes = data.outlines.map((points) => svg("polygon", { points: points.join(" ") }));
  return svg("svg", { viewBox: "0 0 24 24", class: "emblem", "aria-hidden": "true" }, shapes);
}

/** For as long as `onclick` waits for the box, the button shows that and takes no other tap. */
export function button(classes, onclick, ...children) {
  const node = el(`button${classes}`, ...children);
  node.type = "button";
  node.addEventListener("click", async () => {
    if (node.matches("[aria-busy], [aria-disabled=true]")) return;
    const outcome = onclick();
    if (!(outcome instanceof Promise)) return;
    node.setAttribute("aria-busy", true);
    try {
      await outcome;
    } finally {
      node.removeAttribute("aria-busy");
    }
  });
  return node;
}

export function iconButton(name, label, onclick) {
  return button(".round", onclick, { "aria-label": label }, icon(name));
}

/** What follows a tab is set against the right edge. */
export function spread(text) {
  const [left, ...right] = text.split("\t");
  if (!right.length) return el("span", left);
  return el("span.spread", el("span", left), " ", el("span.value", right.join(" ")));
}

export function labelled(label, detail) {
  return el("span.labelled", spread(label), detail && el("small", detail));
}

/** A line of a menu. */
export function row(label, onclick, detail, attributes = {}, picture = null) {
  return button(".row", onclick, attributes, emblem(picture), labelled(label, detail), icon("next"));
}

export function group(heading, ...rows) {
  const list = el("div.rows", ...rows);
  return list.hasChildNodes() && el("section", heading && el("h3", heading), list);
}

export function saveAs(name, blob) {
  const href = URL.createObjectURL(blob);
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
