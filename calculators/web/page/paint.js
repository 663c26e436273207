/** Morphs Python's HTML into a calculator, leaving focus and what is being typed alone. */

import { Idiomorph } from "idiomorph";

/**
 * What each region was last given. An edit leaves most of them as they were.
 * @type {WeakMap<Element, string>}
 */
const painted = new WeakMap();

/**
 * @param {Element} calculator
 * @param {Record<string, string>} regions
 * @param {boolean} tapped A tap may change the field that has the focus; typing must not.
 */
export function paint(calculator, regions, tapped) {
  const focus = document.activeElement;
  const typing = !tapped && focus?.matches('input[type="text"], textarea') && focus;
  for (const [name, html] of Object.entries(regions)) {
    const region = /** @type {Element} */ (calculator.querySelector(`[data-region=${name}]`));
    if (painted.get(region) !== html) morph(region, html, Boolean(typing));
    painted.set(region, html);
    if (typing && region.contains(typing)) painted.delete(region); // Its field was left as it was.
    // The morph skips markup that is unchanged, though the reader may have changed what it shows.
    for (const control of region.querySelectorAll("input, select, textarea")) {
      if (control !== typing && edited(control)) reset(control);
    }
  }
}

/**
 * Call this when anything but `paint` changes an element's markup.
 * @param {Element} element
 */
export function noteChanged(element) {
  painted.delete(element.closest("[data-region]") ?? element);
}

/**
 * @param {Element} region
 * @param {string} html
 * @param {boolean} isTyping
 */
function morph(region, html, isTyping) {
  const fresh = document.createElement("template");
  fresh.innerHTML = html;
  Idiomorph.morph(region, [...fresh.content.childNodes], {
    morphStyle: "innerHTML",
    ignoreActiveValue: isTyping,
    callbacks: { beforeNodeMorphed: (old, next) => !old.isEqualNode(next) },
  });
}

/** @param {Element} control */
function reset(control) {
  if (control instanceof HTMLSelectElement) {
    for (const option of control.options) option.selected = option.defaultSelected;
  } else if (control instanceof HTMLTextAreaElement) {
    control.value = control.defaultValue;
  } else if (control instanceof HTMLInputElement) {
    control.checked = control.defaultChecked;
    if (control.type === "text") control.value = control.defaultValue;
  }
}

/**
 * Whether a control differs from its markup.
 * @param {Element} control
 */
export function edited(control) {
  if (control instanceof HTMLSelectElement) {
    return control.selectedOptions[0]?.defaultSelected === false;
  }
  const input = /** @type {HTMLInputElement} */ (control);
  return input.checked !== input.defaultChecked || input.value !== input.defaultValue;
}
