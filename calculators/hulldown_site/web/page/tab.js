/** What one tab remembers of a calculator's page: it outlasts a reload, and no other tab sees it. */

import { SITE } from "./storage.js";

/** Safari throws after 100 changes of address in 30 seconds. */
const ADDRESS_MS = 350;
const MOST_ADDRESSES = 30;

/**
 * @typedef {object} Kept
 * @property {object} state
 * @property {import("./exchange.js").Move[]} moves Those not yet answered.
 * @property {string} [address] The query for `state`, which the address bar may not have yet.
 */

/** Where a reload, Back or Forward last led. Any other way to an address is following a link. */
const [load] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
let returnedTo = load?.type === "navigate" ? "" : (load?.name ?? "");
addEventListener("popstate", () => (returnedTo = location.href));

export class Tab {
  #path = location.pathname;
  #guest = false;
  /** @type {string | undefined} */
  #address;
  #timer = 0;
  #written = -Infinity;
  #key;

  /** @param {string} name */
  constructor(name) {
    this.#key = `${SITE} ${name}`;
  }

  /** @param {boolean | "addresses"} part */
  #read(part) {
    try {
      return JSON.parse(sessionStorage.getItem(`${this.#key} ${part}`) ?? "") ?? undefined;
    } catch {
      return undefined;
    }
  }

  /**
   * @param {boolean | "addresses"} part
   * @param {object | null} value
   */
  #write(part, value) {
    try {
      sessionStorage.setItem(`${this.#key} ${part}`, JSON.stringify(value));
    } catch {
      // The saved game says when storage is blocked or full.
    }
  }

  /**
   * The queries that this page has shown, and whether as a link. A browser can come back to one
   * that has since been replaced, so the last alone is not enough.
   * @returns {[query: string, guest: boolean][]}
   */
  #shown() {
    return this.#read("addresses") ?? [];
  }

  #noteAddress(shown = this.#shown()) {
    if (location.pathname !== this.#path) return;
    const others = shown.filter(([query]) => query !== location.search);
    this.#write("addresses", [...others, [location.search, this.#guest]].slice(-MOST_ADDRESSES));
  }

  /**
   * Coming back to an address that this tab has shown resumes where it was.
   * Any other query is a link, and is read as one.
   * @returns {{kept?: Kept, query: string}}
   */
  recall() {
    const query = location.search;
    const returned = query && returnedTo.split("#")[0] === location.href.split("#")[0];
    returnedTo = "";
    const known = returned ? this.#shown().find(([each]) => each === query) : undefined;
    /** @type {Kept | undefined} */
    const kept = known && this.#read(known[1]);
    if (known && kept) {
      this.#guest = known[1];
      this.#address = kept.address;
      this.#showAddress();
      return { kept, query: "" };
    }
    this.#guest = query !== "";
    /** @type {Kept | undefined} */
    const own = this.#read(false);
    if (!query) return { kept: own, query };
    // Only one link is kept, so the one before is forgotten.
    this.#write(true, null);
    this.#noteAddress(this.#shown().filter(([, guest]) => !guest));
    return { kept: own && { ...own, moves: [] }, query };
  }

  /**
   * @param {object} state
   * @param {import("./exchange.js").Move[]} moves
   * @param {{guest?: boolean, address?: string | null}} [reply] The one that `state` came in.
   */
  keep(state, moves, { guest = this.#guest, address } = {}) {
    if (guest !== this.#guest) {
      this.#guest = guest;
      this.#noteAddress();
    }
    if (typeof address === "string") {
      this.#address = address;
      this.#showAddress();
    }
    this.#write(guest, { state, moves: moves.filter((move) => !move.file), address: this.#address });
  }

  /** Leaves the address bar to whatever has taken this page's place. */
  close() {
    this.#path = "";
  }

  #showAddress() {
    const write = () => {
      const query = this.#address ?? location.search;
      if (location.pathname !== this.#path || location.search === query) return;
      this.#written = performance.now();
      history.replaceState(history.state, "", this.#path + query + location.hash);
      this.#noteAddress();
    };
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(write, this.#written + ADDRESS_MS - performance.now());
  }
}
