/**
 * The worker: starts Python, then passes each request to it. It holds no state.
 *
 * It tells the page `{progress}`, then `{ready}` or `{failure, damaged}`, and answers each
 * `{id, request}` with `{id, reply}` or `{id, error}`. While a request waits for a game it sends
 * `{id, downloading}`, and `{id, failure}` if the game does not come.
 */

import { fresh, games } from "./launch.js"; // First, so that it runs before Pyodide.
import { Damaged } from "./downloads.js";
import { startPython } from "./python.js";

/** How long the reader must pause before anything is done that they did not ask for. */
const IDLE_MS = 250;
const REHEARSE_MS = 250;
/** A request slower than this is not repeated, since an edit might have to wait behind it. */
const SLOW_MS = 300;

/** @type {object} */
let status = { progress: 0 };
let lastRequest = 0;
let rehearsed = false;

/** @param {object} news */
function report(news) {
  if (!("progress" in status)) return; // Other downloads run on after one has failed.
  status = news;
  postMessage(news);
}

async function idle() {
  do {
    await new Promise((resume) => setTimeout(resume, lastRequest + IDLE_MS - performance.now()));
  } while (performance.now() < lastRequest + IDLE_MS);
}

/**
 * The browser optimises WebAssembly only once it has run for a while, which slows the first edits.
 * Answering changes nothing, so one request is answered again, unseen, in the reader's pauses.
 * @param {() => void} answer
 */
async function rehearse(answer) {
  rehearsed = true;
  for (let spent = 0; spent < REHEARSE_MS; ) {
    await idle();
    const start = performance.now();
    answer();
    spent += performance.now() - start;
  }
}

/**
 * @param {import("./games.js").Games} installed
 * @param {string} game
 * @param {number} id The request that needs it.
 * @returns {Promise<boolean>} Whether it came.
 */
async function waitForGame(installed, game, id) {
  const tell = () => postMessage({ id, downloading: true });
  installed.addEventListener("progress", tell);
  tell();
  try {
    await installed.install(game);
    return true;
  } catch (error) {
    postMessage({ id, failure: /** @type {Error} */ (error).message });
    return false;
  } finally {
    installed.removeEventListener("progress", tell);
  }
}

// The first failure is reported to the page; the rest are its echoes.
onunhandledrejection = (event) => event.preventDefault();

const starting = startPython(fresh, games, (progress) => report({ progress }));

starting.then(
  (python) => {
    lastRequest = performance.now();
    report({ ready: true });
    // A start that cannot be stored is only slower next time.
    python.store(idle).catch(console.warn);
  },
  (error) => report({ failure: String(error.message ?? error), damaged: error instanceof Damaged }),
);

onmessage = async ({ data }) => {
  // The page's script loads after this one, so it asks for what it missed.
  if (data === "status") return postMessage(status);
  const python = await starting;
  const answer = () => python.respond(data.request);
  const start = performance.now();
  try {
    let reply = answer();
    while (BUILD.games.includes(reply)) {
      if (!(await waitForGame(python.games, reply, data.id))) return;
      reply = answer();
    }
    postMessage({ id: data.id, reply, memory: python.memory() });
    lastRequest = performance.now();
    if (!rehearsed && lastRequest - start < SLOW_MS) rehearse(answer);
  } catch (error) {
    postMessage({ id: data.id, error: String(error) });
  }
};
