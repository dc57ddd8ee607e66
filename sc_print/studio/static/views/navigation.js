// Gives each view, and each handout, its own entry in the browser's history.

import { change, pick, watch } from "../work/store.js";

const place = () => pick("view", "handout");

export function followBackButton() {
  const start = place();
  // A handout that opens with the page has the gallery behind it too.
  if (!history.state && start.view === "handouts")
    history.replaceState({ ...start, handout: null }, "");
  else history.replaceState(start, "");
  watch(() => {
    if (JSON.stringify(history.state) !== JSON.stringify(place())) history.pushState(place(), "");
  });
  addEventListener("popstate", (event) => {
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    if (event.state) change(event.state);
  });
}
