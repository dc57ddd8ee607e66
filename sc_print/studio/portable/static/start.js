// Starts Python behind the first screen, and then gives way to the studio's page.

import { remember, TAB } from "../../static/core/memory.js";
import { prepareToPlay, start } from "./host.js";

const { welcome } = window;
const progress = document.getElementById("progress");

async function open() {
  const chosen = new Promise((resolve) => {
    welcome.onChoice = resolve;
    if (welcome.view || welcome.returning) resolve();
  });
  await start((share) => (progress.value = share));
  // These modules ask Python for the page's words as they load.
  await import("../../static/core/setup.js");
  const { change, state, watch } = await import("../../static/work/store.js");
  progress.value = 1;
  welcome.say("ready");

  await chosen;
  const choice = welcome.view ? { view: welcome.view } : {};
  Object.assign(state, choice);
  await import("../../static/main.js");
  remember("started", true, TAB);
  watch(() => state.view === "playtest" && prepareToPlay());
  // The page has brought back the view of the last visit, if there was one.
  change(choice);
  const { openCopy } = await import("../../static/files/menu.js");
  if (welcome.file) openCopy(welcome.file);
}

welcome.reached = true;
if (welcome.usable)
  open().catch((failure) => {
    welcome.fail(failure.message === "too-old" ? "too-old" : "failed");
    throw failure;
  });
