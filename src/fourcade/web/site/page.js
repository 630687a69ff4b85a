// Small helpers for the page around the arcade.

/**
 * Returns an element of index.html.
 * @param {string} id
 */
export function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * Puts a file among the user's downloads.
 * @param {string} name
 * @param {Uint8Array | string} data
 */
export function download(name, data) {
  const file = new Blob([/** @type {BlobPart} */ (data)], { type: "application/octet-stream" });
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000); // Safari asks the user first
}

/**
 * Puts text on the clipboard, or if that is forbidden, shows it.
 * @param {string} text
 * @param {string} words to show beside it
 */
export async function copyText(text, words = "Copy this:") {
  await whenAllowed();
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    prompt(words, text);
  }
}

/** Copies a link to one of the site's routes. @param {string} route */
export function copyLink(route) {
  return copyText(new URL(`#${route}`, location.href).href, "Copy this link:");
}

/** Returns the clipboard's text, or if that is forbidden, asks for it. */
export async function readClipboard() {
  await whenAllowed();
  try {
    return await navigator.clipboard.readText();
  } catch {
    return prompt("Paste it here:") ?? "";
  }
}

/** Some things are allowed only just after a key or a click, and a tap counts when it ends. */
export async function whenAllowed() {
  if (navigator.userActivation.isActive) return;
  await new Promise((done) => {
    addEventListener("pointerup", done, { once: true });
    setTimeout(done, 1000);
  });
}
