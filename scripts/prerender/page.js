// The thread that stands in for the page. It sends back its document once the first odds are in it.

import { setTimeout as wait } from "node:timers/promises";
import { parentPort, Worker, workerData } from "node:worker_threads";
import { GlobalRegistrator } from "@happy-dom/global-registrator";
import { Context, colourOf } from "./canvas.js";
import { start } from "./program.js";

/** The chart's size on a phone, which decides how many of its ticks have labels. */
const CHART = { width: 356, height: 150 };
/** The validator takes the two languages' landmarks for those of one page. */
const ALTERNATIVE =
  "<!--[html-validate-disable-block no-multiple-main, unique-landmark, no-unused-disable]-->";

const { site, language } = workerData;
const context = new Context();
/** The last request to the worker, and its reply. */
const exchange = { request: new Uint8Array(), reply: new Uint8Array() };

function newWorker() {
  const thread = new Worker(new URL("worker.js", import.meta.url), { workerData: site });
  const worker = {
    postMessage(/** @type {Uint8Array<ArrayBuffer>} */ message) {
      exchange.request = message;
      thread.postMessage(message);
    },
    onmessage: (/** @type {object} */ _) => {},
  };
  thread.on("message", (data) => {
    exchange.reply = data;
    worker.onmessage({ data });
  });
  return worker;
}

function simulateBrowser() {
  // The program's files are read with Node's own classes.
  const own = { Blob, MessageChannel, MessagePort, Response, URL, WritableStream };
  GlobalRegistrator.register({ url: `http://localhost/#lang=${language}` });
  Object.assign(globalThis, own, {
    Window: { [Symbol.hasInstance]: (/** @type {unknown} */ it) => it === globalThis },
    CanvasRenderingContext2D: Context,
    getComputedStyle: () => ({ getPropertyValue: colourOf }),
    fetchStyles: () => new Promise(() => {}),
    newWorker,
  });
  Object.defineProperties(HTMLCanvasElement.prototype, {
    clientWidth: { value: CHART.width },
    clientHeight: { value: CHART.height },
    getContext: { value: () => context },
  });
}

simulateBrowser();
await start(site, (path) => path.includes("/part-"));
while (!document.querySelector(".odds[aria-busy=false]")) await wait(10);

const { svg, place } = context.picture(CHART);
document.querySelector("canvas")?.insertAdjacentHTML("afterend", svg);
// Scripts wait for this to be false before they use the page.
document.querySelector(".odds")?.setAttribute("aria-busy", "true");
for (const button of document.querySelectorAll("button")) button.type = "button";
for (const field of document.querySelectorAll("textarea")) field.textContent = field.value;
for (const field of document.querySelectorAll("input")) field.setAttribute("value", field.value);

const { lang, dir } = document.documentElement;
const data = `data-title="${document.title}" data-exchange="${Buffer.concat(Object.values(exchange)).toString("base64")}"`;
const screen = document.body.innerHTML.replace(/<!--.*?-->/g, "");
parentPort?.postMessage({
  template: `<template lang="${lang}" dir="${dir}" ${data}>${ALTERNATIVE}${screen}</template>`,
  styles: `#first-screen .plot svg{${place}}`,
});
