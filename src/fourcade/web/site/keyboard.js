// Keys, known by their places as SDL names them, and the text that they type.

/** @typedef {(event: unknown[]) => void} Send */

const LETTERS = [..."abcdefghijklmnopqrstuvwxyz"];
const CONTROLS = "a, button, input, dialog, #menu"; // which keep their keys
const DIGITS = [..."0123456789"];
const SAME = "Space Tab Escape Backspace Delete Insert Home End PageUp PageDown CapsLock Pause";

/** The keys that have a character on them: each one's code, its name, and an American's character. */
const PRINTED = [
  ...LETTERS.map((letter) => [`Key${letter.toUpperCase()}`, letter, letter]),
  ...DIGITS.map((digit) => [`Digit${digit}`, digit, digit]),
  ["Minus", "minus", "-"],
  ["Equal", "equals", "="],
  ["BracketLeft", "leftbracket", "["],
  ["BracketRight", "rightbracket", "]"],
  ["Backslash", "backslash", "\\"],
  ["IntlBackslash", "nonusbackslash", "\\"],
  ["Semicolon", "semicolon", ";"],
  ["Quote", "apostrophe", "'"],
  ["Backquote", "grave", "`"],
  ["Comma", "comma", ","],
  ["Period", "period", "."],
  ["Slash", "slash", "/"],
];

/** Each key's name, by its code. The browser keeps the others, such as F5. @type {Record<string, string>} */
const NAMES = {
  ...Object.fromEntries([
    ...PRINTED,
    ...SAME.split(" ").map((code) => [code, code.toLowerCase()]),
    ...["Left", "Right", "Up", "Down"].map((way) => [`Arrow${way}`, way.toLowerCase()]),
    ...DIGITS.map((digit) => [`Numpad${digit}`, `kp_${digit}`]),
  ]),
  Enter: "return",
  F11: "f11",
  ShiftLeft: "lshift",
  ShiftRight: "rshift",
  ControlLeft: "lctrl",
  ControlRight: "rctrl",
  AltLeft: "lalt",
  AltRight: "ralt",
  NumpadEnter: "kp_enter",
  NumpadAdd: "kp_plus",
  NumpadSubtract: "kp_minus",
  NumpadMultiply: "kp_multiply",
  NumpadDivide: "kp_divide",
  NumpadDecimal: "kp_period",
};

export const keyNames = Object.values(NAMES);

const letters = new Map(PRINTED.map(([, name, letter]) => [name, letter]));
let isTyping = false;

// Accents and input methods need a real text field, so there is one out of sight.
const field = document.createElement("input");
Object.assign(field, { ariaLabel: "Type here", autocomplete: "off", inputMode: "none" });
field.style.cssText = "position: fixed; left: 50%; top: 50%; width: 1px; opacity: 0; z-index: -1";

/** Return the character that is printed on a key, if there is one. @param {string} name */
export function letterOn(name) {
  return letters.get(name);
}

/** @param {boolean} wanted */
export function setTyping(wanted) {
  isTyping = wanted;
  if (wanted) {
    document.body.append(field);
    field.focus();
  } else field.remove();
}

/** @param {Send} send @param {() => boolean} isListening */
export function listenToKeys(send, isListening) {
  /** @param {string} code @param {string} character */
  function learn(code, character) {
    const name = NAMES[code];
    if (letters.has(name) && [...character].length === 1 && letters.get(name) !== character) {
      letters.set(name, character);
      send(["LayoutChanged"]);
    }
  }

  // Only Chromium tells us the layout, and not inside a frame. Elsewhere, each press teaches us.
  /** @type {any} */ (navigator).keyboard?.getLayoutMap().then(
    (/** @type {Map<string, string>} */ layout) => {
      for (const [code, key] of layout) learn(code, key);
    },
    () => {},
  );

  addEventListener("keydown", (event) => {
    if (!isListening()) return;
    const name = NAMES[event.code];
    if (isEditingShortcut(event)) {
      event.preventDefault();
      learn(event.code, event.key.toLowerCase());
      // Both come up at once, since a Mac never reports a key coming up under Command.
      for (const key of ["lctrl", name]) send(["KeyChanged", key, true]);
      for (const key of [name, "lctrl"]) send(["KeyChanged", key, false]);
      return;
    }
    if (isForThePage(event)) return;
    const isText = isTyping && (event.key.length === 1 || event.key === "Dead");
    if (isText) field.focus();
    else if (name) event.preventDefault();
    if (!name || event.repeat) return;
    if (!event.shiftKey && !event.altKey && !event.getModifierState("AltGraph")) {
      learn(event.code, event.key.toLowerCase());
    }
    send(["KeyChanged", name, true]);
  });

  addEventListener("keyup", ({ code }) => {
    if (isListening() && NAMES[code]) send(["KeyChanged", NAMES[code], false]);
  });

  function sendText() {
    if (field.value) send(["Typed", field.value.toWellFormed()]);
    field.value = "";
  }
  field.addEventListener("input", (event) => {
    if (!(/** @type {InputEvent} */ (event).isComposing)) sendText();
  });
  field.addEventListener("compositionend", sendText);

  // A click on the picture takes the focus from the field, so a paste may land anywhere.
  addEventListener("paste", (event) => {
    if (!isTyping || !isListening()) return;
    event.preventDefault();
    send(["Typed", (event.clipboardData?.getData("text") ?? "").toWellFormed()]);
  });
}

/** Whether it is Ctrl or Command with S, Y or Z, for the level editor. @param {KeyboardEvent} event */
function isEditingShortcut({ ctrlKey, metaKey, altKey, key, code, target }) {
  const letter = /^[ -~]$/.test(key) ? key : NAMES[code]; // by its place, if it is not Latin
  const isOnArcade = target === field || !(target instanceof Element && target.closest(CONTROLS));
  return (ctrlKey || metaKey) && !altKey && code in NAMES && /^[syz]$/i.test(letter) && isOnArcade;
}

/** Whether a key is a browser's shortcut, or works a control of the page. @param {KeyboardEvent} event */
function isForThePage(event) {
  const hasCtrl = event.ctrlKey && event.key !== "Control" && !event.getModifierState("AltGraph");
  const leavesTheGame = event.key === "Tab" && event.shiftKey;
  const control = event.target instanceof Element && event.target.closest(CONTROLS);
  const isOnControl = control && control !== field;
  return hasCtrl || event.metaKey || event.isComposing || leavesTheGame || isOnControl;
}
