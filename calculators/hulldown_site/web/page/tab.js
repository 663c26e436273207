/** What one tab remembers of a calculator's page: it outlasts a reload, and no other tab sees it. */

import { SITE } from "./storage.js";

/** Safari throws after 100 changes of address in 30 seconds. */
const ADDRESS_MS = 350;

/** @typedef {{address: string, state: object, moves: import("./exchange.js").Move[]}} Kept */

export class Tab {
  #path = location.pathname;
  #guest = false;
  #timer = 0;
  #written = -Infinity;
  #key;
  #onAddress;

  /**
   * @param {string} name
   * @param {() => void} onAddress Called when the address has changed.
   */
  constructor(name, onAddress) {
    this.#key = `${SITE} ${name}`;
    this.#onAddress = onAddress;
  }

  /**
   * @param {boolean} guest
   * @returns {Kept | undefined}
   */
  #read(guest) {
    try {
      return JSON.parse(sessionStorage.getItem(`${this.#key} ${guest}`) ?? "") ?? undefined;
    } catch {
      return undefined;
    }
  }

  /**
   * An address that this tab wrote, and has come back to, resumes where it was.
   * Any other query is a link, and is read as one.
   * @returns {{kept?: Kept, query: string}}
   */
  recall() {
    const query = location.search;
    const [load] = /** @type {PerformanceNavigationTiming[]} */ (
      performance.getEntriesByType("navigation")
    );
    const followed = load?.type === "navigate" && load.name === location.href && !Tab.#used;
    Tab.#used = true;
    for (const guest of query && !followed ? [false, true] : []) {
      const kept = this.#read(guest);
      if (kept?.address === query) {
        this.#guest = guest;
        return { kept, query: "" };
      }
    }
    this.#guest = query !== "";
    const own = this.#read(false);
    return { kept: own && { ...own, moves: query ? [] : own.moves }, query };
  }

  static #used = false;

  /**
   * @param {object} state
   * @param {import("./exchange.js").Move[]} moves Those not yet answered.
   */
  keep(state, moves, guest = this.#guest) {
    this.#guest = guest;
    const address = location.pathname === this.#path ? location.search : "";
    const kept = { address, state, moves: moves.filter((move) => !move.file) };
    try {
      sessionStorage.setItem(`${this.#key} ${guest}`, JSON.stringify(kept));
    } catch {
      // The saved game says when storage is blocked or full.
    }
  }

  /** @param {string} query */
  show(query) {
    const write = () => {
      if (location.pathname !== this.#path || location.search === query) return;
      this.#written = performance.now();
      history.replaceState(history.state, "", this.#path + query + location.hash);
      this.#onAddress();
    };
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(write, this.#written + ADDRESS_MS - performance.now());
  }
}
