/** The saved game in IndexedDB. What its documents mean is Python's business. */

import { openDB } from "idb";

/** @typedef {import("../protocol.js").Span} Span */
/** @typedef {import("../protocol.js").Stored} Stored */
/** @typedef {import("../protocol.js").Write} Write */

/** Version 1 kept its log in a store of its own, which is read until it has been upgraded. */
const STORES = ["records", "log"];
const OLD_LOG = "log/";

/** @type {Promise<import("idb").IDBPDatabase> | undefined} */
let opening;
let hasOpened = false;
let askedToPersist = false;

/** Why the game cannot be saved, as `protocol.py` has it. Until it can, this tab holds the changes. */
let trouble = "";
/** @type {Map<string, Write>} Each `was` is the revision that was last read from the database. */
const unsaved = new Map();

/** Another tab has changed something that this tab holds an unsaved change to. */
class Overtaken extends Error {}

/** Sends "message" when another tab has changed the game. */
export const otherTabs = new BroadcastChannel(hullDown.storage);

/**
 * What the next request wants is read ahead, so that an edit need not wait for it. If word from
 * another tab comes late, the revision check on writing still catches it.
 * @type {{key: string, found: Promise<Stored[]>} | undefined}
 */
let ahead;
otherTabs.addEventListener("message", () => (ahead = undefined));

/** @param {IDBTransactionMode} mode */
async function begin(mode) {
  opening ??= openDB(hullDown.storage, 1, {
    upgrade(database) {
      for (const name of STORES) database.createObjectStore(name, { keyPath: "id" });
    },
    terminated: () => (opening = undefined),
  });
  try {
    const transaction = (await opening).transaction(STORES, /** @type {"readwrite"} */ (mode));
    hasOpened = true;
    return transaction;
  } catch (error) {
    opening = undefined;
    throw error;
  }
}

/** @param {unknown} error */
function noteTrouble(error) {
  if (error instanceof Overtaken) trouble = "overtaken";
  else trouble = error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "blocked";
}

/**
 * @param {Awaited<ReturnType<typeof begin>>} transaction
 * @param {Span} span
 * @returns {Promise<Stored[]>}
 */
async function readSpan(transaction, [start, end, most]) {
  const range = IDBKeyRange.bound(start, end, false, true);
  const found = [];
  for (const name of range.includes(`${OLD_LOG}0`) ? STORES : STORES.slice(0, 1)) {
    const store = transaction.objectStore(name);
    let oldest = most ? await store.openKeyCursor(range, "prev") : null;
    if (most > 1) oldest = (await oldest?.advance(most - 1)) ?? null;
    found.push(await store.getAll(oldest ? IDBKeyRange.bound(oldest.key, end, false, true) : range));
  }
  return found.flat();
}

/** @param {Span[]} spans */
async function readOnce(spans) {
  const transaction = await begin("readonly");
  transaction.done.catch(() => {});
  const real = spans.filter(([start, end]) => start < end);
  return (await Promise.all(real.map((span) => readSpan(transaction, span)))).flat();
}

/**
 * A phone can close the database of a tab in the background, so a read is tried twice. A game that
 * has been there must never be taken for an empty one.
 * @param {Span[]} spans
 */
async function read(spans) {
  try {
    return await readOnce(spans).catch(() => readOnce(spans));
  } catch (error) {
    if (hasOpened) throw new Error("Your saved game could not be read just now.", { cause: error });
    noteTrouble(error);
    return [];
  }
}

/** @param {Span[]} spans */
export function readAhead(spans) {
  const key = JSON.stringify(spans);
  if (ahead?.key !== key) {
    ahead = { key, found: read(spans) };
    ahead.found.catch(() => (ahead = undefined));
  }
  return ahead.found;
}

/**
 * @param {Span[]} spans
 * @returns {Promise<import("../protocol.js").Saved>}
 */
export async function readGame(spans) {
  const found = new Map((await readAhead(spans)).map((stored) => [stored.id, stored]));
  for (const { id, rev, data } of unsaved.values()) {
    if (!data) found.delete(id);
    else if (spans.some(([start, end]) => start <= id && id < end)) found.set(id, { id, rev, data });
  }
  return { spans, found: [...found.values()], trouble };
}

/**
 * Writes all or nothing, with whatever could not be saved before.
 * @param {Write[]} writes
 * @returns {Promise<string[]>} The ids that another tab has changed since they were read.
 */
async function write(writes) {
  const transaction = await begin("readwrite");
  transaction.done.catch(() => {});
  /** @param {string} id */
  const storeOf = (id) => transaction.objectStore(id.startsWith(OLD_LOG) ? "log" : "records");
  try {
    const firsts = [...unsaved.values(), ...writes.filter(({ id }) => !unsaved.has(id))];
    const now = await Promise.all(firsts.map(({ id }) => storeOf(id).get(id)));
    const conflicts = firsts.filter(({ was }, index) => (now[index]?.rev ?? "") !== was);
    if (conflicts.some(({ id }) => unsaved.has(id))) throw new Overtaken();
    if (conflicts.length) return conflicts.map(({ id }) => id);
    const done = [...unsaved.values(), ...writes].map(async ({ id, rev, data }) =>
      data ? storeOf(id).put({ id, rev, data }) : storeOf(id).delete(id),
    );
    await Promise.all([...done, transaction.done]);
    return [];
  } catch (error) {
    try {
      transaction.abort();
    } catch {
      // It has aborted already.
    }
    throw error instanceof Overtaken ? error : (transaction.error ?? error);
  }
}

/**
 * @param {Write[]} writes
 * @param {string} told The trouble that the reply already speaks of.
 * @returns {Promise<string[] | undefined>} Set if the request must be made again, with those ids.
 */
export async function writeGame(writes, told) {
  ahead = undefined;
  try {
    const conflicts = await write(writes);
    if (conflicts.length) return conflicts;
  } catch (error) {
    noteTrouble(error);
    if (told !== trouble) return [];
    for (const each of writes) unsaved.set(each.id, { ...each, was: unsaved.get(each.id)?.was ?? each.was });
    return undefined;
  }
  trouble = "";
  unsaved.clear();
  otherTabs.postMessage("changed");
  if (!askedToPersist && writes.some(({ id }) => id.startsWith("entry/"))) {
    askedToPersist = true;
    navigator.storage?.persist?.().catch(() => {});
  }
  return undefined;
}
