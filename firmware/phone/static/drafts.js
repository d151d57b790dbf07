// What has been entered and not yet sent. It outlasts a closed sheet and a reload.

/** One value in `slot`, which counts only for as long as it is `about` the same thing. */
export function draft(slot, about = null) {
  const key = `draft ${slot}`;
  return {
    get value() {
      const kept = JSON.parse(localStorage.getItem(key));
      return kept?.about === about ? kept.value : undefined;
    },
    keep: (value) => localStorage.setItem(key, JSON.stringify({ about, value })),
    drop: () => localStorage.removeItem(key),
  };
}

export const NO_DRAFT = { keep() {}, drop() {} };
