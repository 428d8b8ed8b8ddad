// Starts the app, or says why it cannot start.

/** @param {string} id */
function explain(id) {
  document.getElementById("loading")?.remove();
  document.getElementById(id)?.removeAttribute("hidden");
}

async function start() {
  const script = document.querySelector("script[data-app]");
  const app = await import(script?.getAttribute("data-app") ?? "");
  await app.default({ module_or_path: script?.getAttribute("data-wasm") });
}

if (typeof WebAssembly === "object") {
  start().catch((error) => {
    explain(error instanceof WebAssembly.CompileError ? "unsupported" : "unloaded");
    throw error;
  });
} else {
  explain("unsupported");
}
