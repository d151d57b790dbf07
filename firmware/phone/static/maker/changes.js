// The changes that turn one value into another, in the form that the box applies them.

export const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);

/** `[path, value]` sets a value, and `[path, at, count, items]` replaces a run of a list. */
export function difference(before, after, path = []) {
  if (same(before, after)) return [];
  if (Array.isArray(before) && Array.isArray(after)) {
    if (before.length === after.length) return entryByEntry([...after.keys()], before, after, path);
    const shorter = Math.min(before.length, after.length);
    let [head, tail] = [0, 0];
    while (head < shorter && same(before[head], after[head])) head++;
    while (head + tail < shorter && same(before.at(-1 - tail), after.at(-1 - tail))) tail++;
    return [[path, head, before.length - head - tail, after.slice(head, after.length - tail)]];
  }
  const isTable = (value) => value?.constructor === Object;
  if (isTable(before) && isTable(after) && same(Object.keys(before), Object.keys(after)))
    return entryByEntry(Object.keys(after), before, after, path);
  return [[path, after]];
}

function entryByEntry(keys, before, after, path) {
  return keys.flatMap((key) => difference(before[key], after[key], [...path, key]));
}
