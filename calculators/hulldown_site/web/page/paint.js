/** Morphs Python's HTML into a calculator, leaving focus and what is being typed alone. */

import { Idiomorph } from "idiomorph";

/**
 * @param {Element} calculator
 * @param {Record<string, string>} regions
 * @param {boolean} tapped A tap may change the field that has the focus; typing must not.
 */
export function paint(calculator, regions, tapped) {
  for (const [name, html] of Object.entries(regions)) {
    const region = /** @type {Element} */ (calculator.querySelector(`[data-region=${name}]`));
    const fresh = document.createElement("template");
    fresh.innerHTML = html;
    Idiomorph.morph(region, [...fresh.content.childNodes], {
      morphStyle: "innerHTML",
      ignoreActiveValue: !tapped && document.activeElement instanceof HTMLInputElement,
      callbacks: { beforeNodeMorphed: (old, next) => !old.isEqualNode(next) },
    });
  }
  // Its markup was left behind, so it could later match a reply while showing something else.
  const typing = document.activeElement;
  if (typing instanceof HTMLInputElement && edited(typing)) typing.dataset.edited = "";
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
  if (input.type === "radio") return input.checked && !input.defaultChecked;
  return input.checked !== input.defaultChecked || input.value !== input.defaultValue;
}
