/** What a phone at the table needs: a screen that stays on, and a verdict clear of the keyboard. */

let wanted = false;
/** @type {WakeLockSentinel | undefined} */
let lock;

async function holdScreen() {
  await lock?.release();
  lock = undefined;
  if (wanted && !document.hidden) lock = await navigator.wakeLock.request("screen");
}

export class KeepAwake extends HTMLElement {
  connectedCallback() {
    const tick = /** @type {HTMLInputElement} */ (this.querySelector("input"));
    tick.disabled = !navigator.wakeLock;
    tick.checked = wanted;
    tick.onchange = () => {
      wanted = tick.checked;
      holdScreen().catch(() => (tick.checked = wanted = false));
    };
  }
}

export function suitPhones() {
  // The lock is dropped whenever the page is hidden.
  document.addEventListener("visibilitychange", () => holdScreen().catch(() => {}));
  document.documentElement.classList.toggle("hd-can-share", "share" in navigator);

  // Safari lays the keyboard over the page instead of resizing it.
  const view = window.visualViewport;
  const lift = () => {
    const covered = view?.scale === 1 ? innerHeight - view.height - view.offsetTop : 0;
    document.documentElement.style.setProperty("--keyboard", `${Math.max(0, covered)}px`);
  };
  view?.addEventListener("resize", lift);
  view?.addEventListener("scroll", lift);
}
