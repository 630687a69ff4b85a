// The arcade's loop. It hands input to web/arcade.py, a frame at a time, and rests when it can.

import { isSoundAllowed, openMixer, switchSound } from "./audio.js";
import { openPainter } from "./canvas.js";
import { listenForFiles } from "./files.js";
import { listen, pollGamepads } from "./input.js";
import { keyNames, letterOn, setTyping } from "./keyboard.js";
import { copyLink, copyText, download, readClipboard } from "./page.js";
import { loadNumpy } from "./python.js";
import { DataFolder } from "./storage.js";

const [WIDTH, HEIGHT] = [1280, 720];
const STEPS = 80; // a scale is a whole number of 80ths, so that both sides are whole pixels
const [LEAST_SCALE, MOST_SCALE] = [0.375, 2]; // past these, the picture is stretched
const FRAME = 1 / 60; // seconds
const STILL_FRAME = 100; // milliseconds between a still screen's looks at the clock
const SETTLE = 150; // milliseconds for which a new size must hold, as the art is then drawn again
const LARGEST_FILE = 128; // megabytes, which is the most that a save may be
// These also reach a tab that nobody is using, so they do not take the turn from one in use.
const PASSIVE_EVENTS = ["MouseMoved", "Interrupted", "LayoutChanged", "PadPlugged"];

/**
 * Show the first frame, and run from then on.
 * @param {any} pyodide @param {HTMLCanvasElement} canvas which fills its parent, with its shape kept
 * @param {{home: string, route?: string}} options
 */
export async function startArcade(pyodide, canvas, { home, route }) {
  const room = /** @type {HTMLElement} */ (canvas.parentElement);
  const painting = openPainter(canvas);
  const data = new DataFolder(pyodide.FS, home);
  const pulling = data.takeTurn();
  const python = pyodide.pyimport("fourcade.web.arcade");
  const runFrame = python.frame;
  const page = {
    painter: await painting,
    keyNames,
    letterOn,
    setTyping,
    openMixer,
    setFullScreen,
    copyLink,
    copyText,
    paste: async () => send(["Typed", (await readClipboard()).toWellFormed()]),
    offerFile: (/** @type {string} */ name, /** @type {any} */ bytes) =>
      download(name, bytes.toJs()),
    showCodePage: () => location.assign("#code"),
    showLicences: () => location.assign("licences.html"),
    chooseFile: listenForFiles(room, openFile),
    goBack: () => history.back(),
  };

  /** @type {unknown[][]} */
  const events = [];
  /** @type {"busy" | "still" | "waiting" | "failed"} */
  let state = "busy";
  let scale = fit(canvas, room);
  let lastFrame = 0;
  let trouble = ""; // with storage, as the player was last told
  let [isPaused, isStopped, hasNumpy, hasSound] = [false, false, false, false];
  let [request, timer, settling] = [0, 0, 0];

  /** Call Python. If it fails, say so, and never call it again. @param {() => void} call */
  function guarded(call) {
    try {
      if (state !== "failed") call();
    } catch (error) {
      fail("Fourcade has stopped because of a fault. Reload the page to go on.", error);
    }
  }

  /** @param {string} message @param {unknown} error */
  function fail(message, error) {
    state = "failed";
    console.error(error);
    switchSound(false);
    showMessage(room, "alert", `${message}\n\n${String(error).trim().split("\n").at(-1)}`);
  }

  /** @param {number} seconds */
  function frame(seconds) {
    guarded(() => {
      if (hasNumpy && !hasSound && isSoundAllowed()) hasSound = python.open_sound();
      const wasWaiting = state === "waiting";
      if (data.trouble && data.trouble !== trouble) python.show_notice(data.trouble);
      trouble = data.trouble;
      state = runFrame(JSON.stringify(data.isWaiting ? [] : events.splice(0)), seconds);
      if (wasWaiting !== (state === "waiting")) {
        showMessage(room, "status", wasWaiting ? "" : "Loading…");
      }
    });
  }

  /** @param {number} now in milliseconds */
  function tick(now) {
    const hasPads = pollGamepads(send);
    const isWoken = state === "waiting" || (state === "still" && events.length > 0);
    if (state === "busy" || isWoken || now - lastFrame >= STILL_FRAME - 1) {
      frame(isWoken ? FRAME : Math.max(now - lastFrame, 0) / 1000); // a rest is not played
      lastFrame = now;
    }
    request = 0;
    if (state === "busy" || hasPads) wake();
    else if (state === "still") timer = setTimeout(() => tick(performance.now()), STILL_FRAME);
  }

  function wake() {
    clearTimeout(timer);
    if (isRunning() && !isStopped) request ||= requestAnimationFrame(tick);
  }

  function rest() {
    clearTimeout(timer);
    cancelAnimationFrame(request);
    request = 0;
  }

  function isRunning() {
    return !isPaused && !document.hidden && state !== "failed";
  }

  /** Ask Python for something that the next frame will show. @param {() => void} call */
  function ask(call) {
    guarded(() => {
      call();
      if (state === "still") state = "busy";
      lastFrame = performance.now();
    });
    wake();
  }

  /** @param {unknown[]} event the name of a class in cabinet/input/raw.py, and then its fields */
  function send(event) {
    if (state === "failed") return;
    if (!PASSIVE_EVENTS.includes(String(event[0]))) data.takeTurn().then(wake);
    events.push(event);
    switchSound(isRunning()); // Safari stops the sound by itself, and resumes only for input
    wake();
  }

  /** @param {File} file */
  async function openFile(file) {
    try {
      if (file.size > LARGEST_FILE * 2 ** 20) throw new Error(`It is over ${LARGEST_FILE} MB.`);
      pyodide.FS.writeFile(`/tmp/${file.name}`, new Uint8Array(await file.arrayBuffer()));
      send(["FileDropped", `/tmp/${file.name}`]);
    } catch (error) {
      const cause = /** @type {Error} */ (error).message;
      ask(() => python.show_notice(`Cannot open ${file.name}. ${cause}`));
    }
    canvas.focus();
  }

  function followVisibility() {
    switchSound(isRunning());
    if (isRunning()) {
      data.takeTurn();
      return ask(() => {});
    }
    rest();
    guarded(python.interrupt);
  }

  function followSize() {
    const wanted = fit(canvas, room);
    clearTimeout(settling);
    if (wanted === scale || !room.clientWidth) return;
    settling = setTimeout(() => {
      scale = wanted;
      ask(() => python.rescale(scale));
      frame(0); // now, as a resized canvas is blank
    }, SETTLE);
  }

  function followFullScreen() {
    ask(() => python.note_full_screen(Boolean(document.fullscreenElement)));
  }

  /** @param {boolean} wanted */
  async function setFullScreen(wanted) {
    try {
      if (!wanted) return await document.exitFullscreen();
      if (!navigator.userActivation.isActive) await fingerLifted(); // only that gives leave
      await document.documentElement.requestFullscreen();
      await /** @type {any} */ (navigator).keyboard?.lock(["Escape"]); // so that it still goes back
    } catch {
      setTimeout(followFullScreen); // it was refused, as on an iPhone
    }
  }

  await pulling;
  python.start(page, home, scale);
  data.beforeTurnEnds = () => {
    if (events.length > 0) frame(0);
    ask(python.interrupt);
  };
  if (route) python.open_route(route);
  frame(FRAME);

  const loaded = loadNumpy(pyodide).then(
    () => {
      hasNumpy = true;
      ask(python.allow_numpy);
    },
    (error) => fail("Part of Fourcade could not be loaded. Reload the page to try again.", error),
  );
  listen(canvas, send, isRunning);
  addEventListener("gamepadconnected", wake);
  addEventListener("resize", followSize); // for a move to a screen with finer pixels
  new ResizeObserver(followSize).observe(room);
  document.addEventListener("visibilitychange", followVisibility);
  document.addEventListener("fullscreenchange", followFullScreen);
  ask(() => {});

  return {
    send,
    loaded,
    data,
    chooseFile: page.chooseFile,
    painter: page.painter,
    /** @param {string} route "GAME" or "GAME/MODE" for a title, or "" for the menu */
    open: (route) => ask(() => python.open_route(route)),
    /** @param {Uint8Array} replay @param {[number, string][]} prints */
    watch: (replay, prints = []) => ask(() => python.watch(replay, JSON.stringify(prints))),
    pause() {
      isPaused = true;
      followVisibility();
    },
    resume() {
      isPaused = isStopped = false;
      followVisibility();
    },
    /** Stop the clock but go on listening, so that a test can `step`. */
    stop() {
      isStopped = true;
      rest();
    },
    step(frames = 1, seconds = FRAME) {
      for (let count = 0; count < frames; count++) {
        pollGamepads(send);
        frame(seconds);
      }
      return state;
    },
  };
}

/**
 * Size the canvas to fill its room, and return the scale to draw at: that of the screen's own
 * pixels.
 * @param {HTMLCanvasElement} canvas @param {HTMLElement} room
 */
function fit(canvas, room) {
  const most = Math.min(room.clientWidth / WIDTH, room.clientHeight / HEIGHT) * devicePixelRatio;
  const stepped = Math.floor(most * STEPS + 0.05) / STEPS;
  const scale = Math.min(Math.max(stepped, LEAST_SCALE), MOST_SCALE);
  const shown = (scale === stepped ? scale : most) / devicePixelRatio;
  canvas.style.width = `${WIDTH * shown}px`;
  canvas.style.height = `${HEIGHT * shown}px`;
  return scale;
}

/** Wait until a finger lifts, or for a second. */
function fingerLifted() {
  return new Promise((done) => {
    addEventListener("pointerup", done, { once: true });
    setTimeout(done, 1000);
  });
}

/** Show words over the picture, or with none take them away.
 * @param {HTMLElement} room @param {"alert" | "status"} role @param {string} words */
function showMessage(room, role, words) {
  room.querySelector(".arcade-message")?.remove();
  if (!words) return;
  const message = document.createElement("p");
  Object.assign(message, { className: "arcade-message", role, textContent: words });
  room.append(message);
}
