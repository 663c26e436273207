/**
 * `<hd-calculator>`: sends edits and taps to Python, and shows what comes back.
 *
 * One with `data-step-of` is a step of an example further up, which asks and paints for it.
 */

import { isThisBuild, keepKeys } from "../theme/material.js";
import { Address } from "./address.js";
import { watchHandles } from "./drag.js";
import { Keepsake, paintQuotes } from "./example.js";
import { exchange, newMove } from "./exchange.js";
import { download, readFile } from "./files.js";
import { edited, noteChanged, paint } from "./paint.js";
import { easeTyping, typeKey } from "./phone.js";
import { Fault, python } from "./python.js";
import { share } from "./share.js";
import { otherTabs, readAhead } from "./storage.js";

/** @typedef {import("../protocol.js").Move} Move */
/** @typedef {import("../protocol.js").Reply} Reply */
/** @typedef {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} Control */

const BLINK_MS = 200;

export class Calculator extends HTMLElement {
  /** @type {Move[]} */
  #moves = [];
  /** @type {Move | undefined} */
  #inFlight;
  #running = false;
  #staleTimer = 0;
  #lastAction = "";
  /** @type {{html?: Reply["html"], steps?: Reply["steps"], scroll?: string, tapped?: boolean}} */
  #unpainted = {};
  /** @type {Address | undefined} */
  #address;
  /** @type {Address | Keepsake | undefined} */
  #keeper;
  /** @type {Pick<import("../protocol.js").Request, "where" | "around"> & Pick<Reply, "state" | "wants">} */
  #start = JSON.parse(this.dataset.start ?? "{}");
  #dragged = false;
  #state = this.#start.state;
  #wants = this.#start.wants;
  #leaving = new AbortController();

  constructor() {
    super();
    this.addEventListener("input", ({ target }) => this.#lead.#input(/** @type {Control} */ (target)));
    this.addEventListener("click", (event) => this.#lead.#click(event));
    this.addEventListener("toggle", () => this.#noticeFolds(), true);
    watchHandles(this, (changes) => this.#lead.#drag(changes));
    this.addEventListener("submit", (event) => event.preventDefault());
    easeTyping(this);
    keepKeys(this);
  }

  connectedCallback() {
    if (this.dataset.state !== "static" || this.dataset.stepOf || !isThisBuild()) return;
    const { signal } = this.#leaving;
    if (this.hasAttribute("data-reads-link")) this.#address = new Address(this.#name);
    const { around } = this.#start;
    this.#keeper = around ? new Keepsake(this.id, around.fields) : this.#address;
    const kept = this.#keeper?.recall();
    const [first = newMove(), ...rest] = kept?.moves ?? [];
    this.#state = kept?.state ?? this.#state;
    this.#moves = [{ ...first, opening: true, query: location.search }, ...rest];
    for (const control of this.#boxes.flatMap((box) => [...box.querySelectorAll("input, select, textarea")]).filter(edited)) {
      this.#input(/** @type {Control} */ (control)); // Changed before this script arrived.
    }
    python.addEventListener("progress", () => this.#showProgress(), { signal });
    this.#followOtherTabs(signal);
    this.#noticeFolds();
    this.#run();
  }

  disconnectedCallback() {
    this.#leaving.abort();
    this.#address?.close();
  }

  /**
   * A tab that is out of sight catches up when it is next seen.
   * @param {AbortSignal} signal
   */
  #followOtherTabs(signal) {
    readAhead(this.#wants);
    let behind = false;
    const catchUp = () => {
      if (!behind || document.hidden) return;
      behind = false;
      this.#add({ behind: true });
    };
    const fallBehind = () => {
      behind = true;
      catchUp();
    };
    otherTabs.addEventListener("message", fallBehind, { signal });
    document.addEventListener("visibilitychange", catchUp, { signal });
  }

  /** @returns {Calculator} */
  get #lead() {
    return /** @type {Calculator} */ (document.getElementById(this.dataset.stepOf ?? "") ?? this);
  }

  /** @returns {HTMLElement[]} This element and its steps. */
  get #boxes() {
    const steps = this.#start.around?.steps ?? [];
    return [this, ...steps.flatMap(({ id }) => document.getElementById(id) ?? [])];
  }

  /**
   * @param {string} name
   * @param {boolean} isSet
   */
  #mark(name, isSet) {
    for (const box of this.#boxes) box.toggleAttribute(name, isSet);
  }

  /** @param {"loading" | "live" | "error"} state */
  #become(state) {
    for (const box of this.#boxes) box.dataset.state = state;
  }

  /** @param {Record<string, string>} edits */
  #drag(edits) {
    this.#dragged = true;
    this.#outdate();
    this.#add({ edits });
  }

  get #name() {
    return this.getAttribute("name") ?? "";
  }

  /**
   * Edits join the last move that has not been sent; each tap is a move of its own.
   * @param {Partial<Move>} change
   */
  #add({ edits, folds, ...rest }) {
    let move = this.#moves.at(-1);
    if (!move || move.action || move === this.#inFlight) this.#moves.push((move = newMove()));
    Object.assign(move, rest, { edits: { ...move.edits, ...edits }, folds: { ...move.folds, ...folds } });
    this.#keeper?.keep(this.#state, this.#moves);
    this.#run();
  }

  /** @param {Control} control */
  async #input(control) {
    if (control instanceof HTMLInputElement && control.type === "file") {
      const action = JSON.parse(control.dataset.action ?? "");
      for (const file of [...(control.files ?? [])]) {
        this.#add({ action, file: await readFile(file, control.dataset) });
      }
      control.value = "";
      return;
    }
    this.#dragged = false;
    if (control.type === "radio" && !control.matches(":checked")) return;
    const off = control instanceof HTMLInputElement && control.type === "checkbox" && !control.checked;
    if (!control.name.startsWith("_")) this.#outdate();
    this.#add({ edits: { [control.name]: off ? "" : control.value } });
  }

  /** @param {MouseEvent} event */
  #click({ target, detail }) {
    const button = /** @type {Element} */ (target).closest("button");
    if (button?.dataset.action) {
      // The first of two taps may put another button under the thumb, so the second is let pass.
      const repeats = "repeats" in button.dataset && button.dataset.action === this.#lastAction;
      if (detail > 1 && !repeats) return;
      this.#lastAction = button.dataset.action;
      this.#outdate();
      const early = !this.hasAttribute("data-answered");
      this.#add({ action: JSON.parse(button.dataset.action), early });
    } else if (button?.hasAttribute("data-retry")) {
      for (const each of document.querySelectorAll("hd-calculator[data-failed]")) {
        python.restart(true);
        /** @type {Calculator} */ (each).#run();
      }
    } else if (button?.dataset.key) {
      typeKey(button);
    } else if (button?.closest(".hd-share")) {
      share(button);
    }
  }

  /** Marks the answer as out of date, unless a new one will be there in a blink. */
  #outdate() {
    const mark = () => this.#mark("data-stale", true);
    if (python.loaded) this.#staleTimer ||= window.setTimeout(mark, BLINK_MS);
    else mark();
  }

  #noticeFolds() {
    for (const fold of this.querySelectorAll("details")) {
      if (fold.open !== Boolean(fold.dataset.shown)) {
        fold.dataset.shown = fold.open ? "yes" : "";
        noteChanged(fold);
        this.#add({ folds: { [fold.dataset.fold ?? ""]: fold.open } });
      }
    }
  }

  #showProgress() {
    this.style.setProperty("--progress", String(python.progress));
    if (this.dataset.state === "loading") this.#say(`Loading ${Math.floor(python.progress * 100)}%`);
  }

  /** @param {string} words */
  #say(words) {
    for (const box of this.#boxes) /** @type {Element} */ (box.querySelector(".hd-state")).textContent = words;
  }

  /** @param {string} [reason] */
  #showTrouble(reason) {
    const trouble = /** @type {HTMLElement} */ (this.querySelector(".hd-trouble"));
    const [text, retry] = /** @type {HTMLCollectionOf<HTMLElement>} */ (trouble.children);
    if (trouble.hidden && !reason) return;
    trouble.hidden = !reason;
    retry.hidden = !python.canRun;
    text.textContent = reason ?? "";
    this.toggleAttribute("data-failed", Boolean(reason));
  }

  async #run() {
    if (this.#running) return;
    this.#running = true;
    this.#showTrouble();
    this.#become("loading");
    if (!python.loaded) this.#showProgress();
    try {
      await python.ready;
      while (this.#moves.length && (this.isConnected || !this.#moves[0].opening)) await this.#send();
    } catch (error) {
      if (error instanceof Fault) delete this.#inFlight?.action;
      this.#showTrouble(/** @type {Error} */ (error).message);
      this.#say("Not live");
      this.#become("error");
    } finally {
      this.#running = false;
      this.#inFlight = undefined;
    }
  }

  async #send() {
    const move = (this.#inFlight = this.#moves[0]);
    const where = { ...this.#start.where, root: hullDown.root };
    const { around } = this.#start;
    const reply = await exchange({ name: this.#name, where, around, state: this.#state, move }, this.#wants);
    this.#moves.shift();
    [this.#state, this.#wants] = [reply.state, reply.wants];
    if (reply.address !== undefined) this.#address?.show(reply.address);
    this.#keeper?.keep(this.#state, this.#moves);
    if (reply.download) download(new Blob([reply.download], { type: "application/json" }), "json");
    this.#show(reply, Boolean(move.action));
  }

  /**
   * A reply that the reader has already typed past is not shown, and what it changed waits.
   * A drag is never over for long enough, so each of its replies is shown.
   * @param {Reply} reply
   * @param {boolean} wasTapped
   */
  #show(reply, wasTapped) {
    this.#noticeFolds();
    const earlier = this.#unpainted;
    const merged = Object.entries(reply.steps ?? {}).map(([id, regions]) => [id, { ...earlier.steps?.[id], ...regions }]);
    const { html, steps, tapped, scroll } = (this.#unpainted = {
      html: { ...earlier.html, ...reply.html },
      steps: Object.fromEntries(merged),
      tapped: earlier.tapped || wasTapped || this.#dragged,
      scroll: earlier.scroll || reply.scroll,
    });
    if (this.#moves.length && !this.#dragged) return;
    this.#unpainted = {};
    for (const box of this.#boxes) paint(box, box === this ? html : steps[box.id], tapped);
    if (reply.quotes) paintQuotes(this.id, reply.quotes);
    clearTimeout(this.#staleTimer);
    this.#staleTimer = 0;
    this.#mark("data-stale", Boolean(reply.stale));
    if (this.#moves.length) return;
    this.#dragged = false;
    this.toggleAttribute("data-card", Boolean(reply.card));
    this.toggleAttribute("data-awaiting", false);
    this.#say("Live");
    this.#become(reply.ok ? "live" : "error");
    this.#mark("data-answered", true);
    if (scroll) (this.querySelector(`[data-fold="${scroll}"]`) ?? this).scrollIntoView();
  }
}
