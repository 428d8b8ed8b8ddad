// Shows the first screen that the build rendered, until the program has built the real one. What is
// typed or tapped meanwhile is then done again there. The build puts this script in the page.

import { handOver } from "./hand-over.js";
import { record } from "./record.js";

/** The screen for this visit, unless a link or anything stored may ask for another roll. */
function template() {
  const link = new URLSearchParams(location.hash.slice(1));
  const isBare = [...link.keys()].every((key) => key === "lang");
  if (!isBare || history.state || localStorage.getItem("nard") !== null) return null;
  const all = [...document.querySelectorAll("template")];
  const inLanguage = (/** @type {string} */ tag) =>
    all.find(({ lang }) => lang === tag.toLowerCase().split(/[-_]/)[0]);
  return [...link.values(), ...navigator.languages].map(inLanguage).find(Boolean) || all[0];
}

/** @param {HTMLTemplateElement} template */
function show({ content, lang, dir, dataset }) {
  const screen = Object.assign(document.createElement("div"), { id: "first-screen" });
  screen.append(content);
  document.body.prepend(screen);
  Object.assign(document.documentElement, { lang, dir });
  document.title = String(dataset.title);
  const firstExchange = Uint8Array.from(atob(String(dataset.exchange)), (byte) =>
    byte.charCodeAt(0),
  );
  Object.assign(window, { firstExchange });
  const { steps, forgetDrafts } = record(screen);

  const withdraw = () => {
    stop();
    screen.remove();
  };
  const mounting = new MutationObserver(() => {
    if (!document.querySelector("body > main")) return;
    stop();
    handOver(screen, steps);
  });
  const stop = () => {
    forgetDrafts();
    mounting.disconnect();
    removeEventListener("hashchange", withdraw);
  };
  mounting.observe(document.body, { childList: true });
  addEventListener("hashchange", withdraw);
}

// From an offline copy, the program comes too soon for the placeholder to be worth drawing.
document.documentElement.toggleAttribute(
  "data-copied",
  Boolean(navigator.serviceWorker?.controller),
);

try {
  const chosen = template();
  if (chosen) show(chosen);
} catch (_) {
  // Storage is blocked, and the page waits for its program as it does for a link.
}
