/** The script on every page. */

import { Calculator } from "./calculator.js";
import { OfflineStatus, storeOffline } from "./offline.js";
import { KeepAwake, suitPhones } from "./phone.js";
import { python } from "./python.js";

customElements.define("hd-calculator", Calculator);
customElements.define("hd-offline", OfflineStatus);
customElements.define("hd-awake", KeepAwake);
suitPhones();
storeOffline();

Object.assign(hullDown, { python }); // For the tests and benchmarks.
