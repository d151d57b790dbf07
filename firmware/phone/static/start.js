// Loads the page. If any of it fails to arrive, it waits for the box and loads it again.

const RETRY_AFTER = 2_000;

async function retry() {
  const response = await fetch("/").catch(() => null);
  if (response?.ok) location.reload();
  else setTimeout(retry, RETRY_AFTER);
}

import(location.pathname === "/make" ? "./maker/main.js" : "./main.js").catch(() =>
  setTimeout(retry, RETRY_AFTER),
);
