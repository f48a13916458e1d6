// Keeps a page up to date. An element with data-refresh is taken afresh from the same page, and a chat with data-live grows.

import { pageOf, request } from "./requests.js";

const every = (milliseconds, work) => setInterval(() => document.hidden || work().catch(() => {}), milliseconds);

export async function refreshParts(selector) {
  const page = await pageOf(await request("GET", location.pathname + location.search));
  for (const part of document.querySelectorAll(selector)) {
    const fresh = page.getElementById(part.id);
    if (fresh && fresh.innerHTML !== part.innerHTML) part.replaceChildren(...fresh.childNodes);
  }
}

// Only what is new is added, so that a selection survives and a screen reader hears it once.
export async function refreshChat(log) {
  const page = await pageOf(await request("GET", log.dataset.live));
  const fresh = [...page.body.children].filter((node) => !document.getElementById(node.id));
  log.append(...fresh);
  if (fresh.length) log.scrollTop = log.scrollHeight;
}

for (const log of document.querySelectorAll("[data-live]")) {
  refreshChat(log);
  every(1500, () => refreshChat(log));
}
if (document.querySelector("[data-refresh]")) every(2500, () => refreshParts("[data-refresh], [data-count]"));
