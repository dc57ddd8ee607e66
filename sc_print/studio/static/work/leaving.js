// Leaving the page, and asking first if work would be lost by it.

import { state } from "./store.js";

let staysInStudio = false;

/** Have the browser ask before the tab is closed, whenever `wouldLose()` says so. */
export function askBeforeLeaving(wouldLose) {
  addEventListener(
    "beforeunload",
    (event) => !staysInStudio && wouldLose() && event.preventDefault(),
  );
}

/** Load the studio anew in this tab, which keeps all its work. With no address, from the same. */
export function goTo(address) {
  staysInStudio = state.kept;
  if (address) location.replace(address);
  else location.reload();
}
