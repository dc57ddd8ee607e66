// Puts the page together, and shows the chosen view whenever anything changes.

import { fill, h } from "./core/dom.js";
import { purgeFiles } from "./core/file-store.js";
import { Unanswered } from "./core/requests.js";
import { loadTypeface, setup } from "./core/setup.js";
import { shortcutOf } from "./core/shortcuts.js";
import { t } from "./core/words.js";
import { keepDeckFiles } from "./files/added.js";
import { banners } from "./files/banners.js";
import { followDisk } from "./files/disk.js";
import { save } from "./files/saving.js";
import { workingSign } from "./parts/working.js";
import { classList, named, undoClass } from "./teaching/class-list.js";
import { classIsOpen, downloadClass } from "./teaching/editor.js";
import { themeView } from "./theme/view.js";
import { deckView } from "./views/deck.js";
import { handoutsView } from "./views/handouts.js";
import { header } from "./views/header.js";
import { followBackButton } from "./views/navigation.js";
import { playtestView } from "./views/playtest.js";
import { printView } from "./views/print.js";
import { keepReviewed } from "./work/review.js";
import { gatherOldTabs, resume } from "./work/session.js";
import { change, redo, state, undo, watch } from "./work/store.js";

// A banner already says so when the server does not answer.
addEventListener(
  "unhandledrejection",
  (event) => event.reason instanceof Unanswered && event.preventDefault(),
);

/** Among the handouts, what there is to save is the class. */
function saveWhatIsShown() {
  const hasClass = classIsOpen() || named(classList().pupils).length > 0;
  return state.view === "handouts" && hasClass ? downloadClass() : save();
}

addEventListener("keydown", (event) => {
  const inDialog = document.querySelector("dialog:not(.catalogue, .class)");
  const typing = event.target.matches(":is(.job, .filters, .class) :is(textarea, [type=text])");
  const history = classIsOpen() ? { z: undoClass } : { z: event.shiftKey ? redo : undo, y: redo };
  const action = { s: saveWhatIsShown, ...(!typing && history) }[shortcutOf(event)];
  if (inDialog || !action) return;
  event.preventDefault();
  action();
});

await Promise.all([resume(), loadTypeface()]);
const views = {
  deck: deckView(),
  theme: themeView(),
  print: printView(),
  playtest: playtestView(),
  handouts: handoutsView(),
};
const waiting = { element: h("p.nothing", {}, t("disk.waiting")), show() {} };
const [bar, alerts, view] = [header(Object.keys(views)), banners(), h(".view")];

watch(() => {
  const neverRead = state.source.text === null && state.view !== "handouts";
  const chosen = neverRead ? waiting : (views[state.view] ?? views.deck);
  if (view.firstChild !== chosen.element) fill(view, chosen.element);
  for (const part of [bar, alerts, chosen]) part.show();
});

document.documentElement.lang = setup.language;
fill(document.body, bar.element, h("main", {}, alerts.element, view, workingSign()));
keepReviewed();
keepDeckFiles();
followBackButton();
change({});
gatherOldTabs();
followDisk();
purgeFiles();
