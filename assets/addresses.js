// The addresses of the site's files, which the build writes into the page.

/** @param {string} attribute Of the one element that has it. */
export function address(attribute, selector = `[${attribute}]`) {
  const element = /** @type {Element} */ (document.querySelector(selector));
  return String(element.getAttribute(attribute));
}

/** @param {string} name Of a `meta` element. */
export function named(name) {
  return address("content", `meta[name=${name}]`);
}
