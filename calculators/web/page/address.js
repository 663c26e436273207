/**
 * A calculator page's address, and what this tab keeps of the page through a reload.
 *
 * The address says whose it is: the reader's own has a draft's token, and a link has none.
 */

import { watchOwnPage } from "../theme/material.js";
import { draftIn, noteDraft } from "./drafts.js";

/** A change of address is slow, and Safari throws after 100 in 30 seconds, so it waits for a pause. */
const PAUSE_MS = 350;

/**
 * @typedef {object} Kept
 * @property {import("../protocol.js").State} state
 * @property {import("../protocol.js").Move[]} moves Those not yet answered.
 * @property {string[]} queries The address as it was shown, and as it was about to be.
 */

/**
 * Whether an address is for the page that had `queries`. A bare one is the reader's own game.
 * @param {string} query
 * @param {string[]} queries
 */
function isFor(query, queries) {
  if (queries.includes(query)) return true;
  const tokens = queries.map(draftIn).filter(Boolean);
  return query ? tokens.includes(draftIn(query)) : tokens.length > 0;
}

function wasReloaded() {
  const [load] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  return load?.type === "reload";
}

export class Address {
  #path = location.pathname;
  #wanted = location.search;
  #timer = 0;
  #closing = new AbortController();
  #name;

  /** @param {string} name */
  constructor(name) {
    this.#name = name;
    watchOwnPage(() => this.#moved(), this.#closing.signal);
  }

  get #key() {
    return `${hullDown.storage} page ${this.#name}`;
  }

  get #here() {
    return location.pathname === this.#path && !this.#closing.signal.aborted;
  }

  /** Leaves the address bar to whatever has taken this page's place. */
  close() {
    this.#closing.abort();
  }

  /** @returns {Kept | undefined} */
  recall() {
    try {
      const kept = JSON.parse(sessionStorage.getItem(this.#key) ?? "");
      // A reload may have set off before the address changed. A link that is followed again has not.
      return isFor(location.search, wasReloaded() ? kept.queries : kept.queries.slice(-1)) ? kept : undefined;
    } catch {
      return undefined;
    }
  }

  /**
   * @param {Kept["state"]} state
   * @param {Kept["moves"]} moves
   */
  keep(state, moves) {
    const queries = this.#here ? [location.search, this.#wanted] : [this.#wanted];
    try {
      sessionStorage.setItem(this.#key, JSON.stringify({ state, moves, queries }));
    } catch {
      // The saved game says when storage is blocked or full.
    }
  }

  /** @param {string} query */
  show(query) {
    const changesHands = draftIn(query) !== draftIn(this.#wanted);
    if (draftIn(query) || !query) noteDraft(this.#name, draftIn(query));
    this.#wanted = query;
    clearTimeout(this.#timer);
    if (changesHands) this.#write();
    else this.#timer = window.setTimeout(() => this.#write(), PAUSE_MS);
  }

  #write() {
    if (!this.#here || location.search === this.#wanted) return;
    history.replaceState(history.state, "", this.#path + this.#wanted + location.hash);
  }

  /** Another history entry of this same page has come up, without a load. */
  #moved() {
    if (!this.#here) return;
    if (isFor(location.search, [this.#wanted])) this.#write();
    else location.reload();
  }
}
