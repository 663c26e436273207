/** The script on every page. */

import { Calculator } from "./calculator.js";
import { OfflineStatus, storeOffline } from "./offline.js";
import { KeepAwake, suitPhones } from "./phone.js";
import { answered, python } from "./python.js";

customElements.define("hd-calculator", Calculator);
customElements.define("hd-offline", OfflineStatus);
customElements.define("hd-awake", KeepAwake);
suitPhones();
storeOffline();
answered.then(hullDown.startSearch);
const search = document.querySelector(".md-search__input");
search?.addEventListener("focus", hullDown.startSearch);
if (search === document.activeElement) hullDown.startSearch();

Object.assign(hullDown, { python }); // For the tests and benchmarks.
