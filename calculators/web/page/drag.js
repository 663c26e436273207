/** Handles in pictures. Python lists where each can stop, and what a stop sets; this picks one. */

import { noteChanged } from "./paint.js";

/** @typedef {[x: number, y: number, changes: Record<string, string>]} Stop */

const STEPS = new Map([
  ["ArrowLeft", -1],
  ["ArrowDown", -1],
  ["ArrowRight", 1],
  ["ArrowUp", 1],
  ["PageDown", -5],
  ["PageUp", 5],
  ["Home", -Infinity],
  ["End", Infinity],
]);

/** @param {Event} event */
const handleOf = ({ target }) => /** @type {HTMLElement | null} */ (/** @type {Element} */ (target).closest(".hd-handle"));

/** @type {(handle: HTMLElement) => Stop[]} */
const stopsOf = (handle) => JSON.parse(handle.dataset.stops ?? "");

/**
 * Handles can overlap, so a press takes the one whose middle is nearest.
 * @param {HTMLElement} pressed
 * @param {PointerEvent} at
 */
function meant(pressed, at) {
  const handles = [.../** @type {Element} */ (pressed.parentElement).querySelectorAll(".hd-handle")];
  const far = handles.map((handle) => {
    const { left, top, width, height } = handle.getBoundingClientRect();
    return Math.hypot(left + width / 2 - at.clientX, top + height / 2 - at.clientY);
  });
  return /** @type {HTMLElement} */ (handles[far.indexOf(Math.min(...far))]);
}

/**
 * The stops stay as they were when the drag began, so a picture that rescales cannot run away.
 * @param {HTMLElement} box
 * @param {HTMLElement} handle
 * @param {PointerEvent} start
 * @param {(changes: Record<string, string>) => void} set
 */
function drag(box, handle, start, set) {
  const stops = stopsOf(handle);
  const picture = /** @type {Element} */ (handle.parentElement).getBoundingClientRect();
  const grip = handle.getBoundingClientRect();
  const left = picture.left + start.clientX - (grip.left + grip.width / 2);
  const top = picture.top + start.clientY - (grip.top + grip.height / 2);
  /** @param {PointerEvent} at */
  const nearest = (at) => {
    const far = stops.map(([x, y]) => Math.hypot(left + x * picture.width - at.clientX, top + y * picture.width - at.clientY));
    return far.indexOf(Math.min(...far));
  };
  let last = nearest(start);
  const ended = new AbortController();
  const { signal } = ended;
  /** @param {PointerEvent} event */
  const follow = (event) => {
    const next = event.pointerId === start.pointerId ? nearest(event) : last;
    if (next !== last) set(stops[(last = next)][2]);
  };
  box.setPointerCapture(start.pointerId);
  box.addEventListener("pointermove", follow, { signal });
  box.addEventListener("lostpointercapture", ({ target }) => target === box && ended.abort(), { signal });
}

/**
 * @param {HTMLElement} box
 * @param {(changes: Record<string, string>) => void} set
 */
export function watchHandles(box, set) {
  box.addEventListener("pointerdown", (event) => {
    const handle = handleOf(event);
    if (handle && event.button === 0) drag(box, meant(handle, event), event, set);
  });
  box.addEventListener("keydown", (event) => {
    const [handle, step] = [handleOf(event), STEPS.get(event.key)];
    if (!handle || !step) return;
    event.preventDefault();
    const stops = stopsOf(handle);
    const next = Math.min(Math.max(Number(handle.getAttribute("aria-valuenow")) + step, 0), stops.length - 1);
    handle.setAttribute("aria-valuenow", String(next));
    noteChanged(handle);
    set(stops[next][2]);
  });
}
