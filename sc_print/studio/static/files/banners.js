// Across the top of the page: a lost server, and a file that is broken, changed or has warnings.

import { h, refill } from "../core/dom.js";
import { link } from "../core/server.js";
import { change, state } from "../core/store.js";
import { t } from "../core/words.js";
import { button } from "../parts/controls.js";
import { messageText, notice, someOf } from "../parts/notices.js";
import { takeDisk } from "./disk.js";
import { saveAs } from "./saving.js";

const action = (key, run) => button(t(key), run, { look: "small" });
const heading = (key, values) => h("p", {}, h("b", {}, t(key, values)));

function fileBanner({ disk, source }) {
  const lines = (messages) =>
    h(
      ".lines",
      { tabindex: 0, role: "group", "aria-label": t("messages") },
      someOf(messages, messageText),
    );
  if (disk && !disk.deck)
    return notice("error", heading("disk.broken", disk), lines(disk.messages));
  if (disk) {
    return notice(
      "warning",
      heading("disk.changed", disk),
      action("disk.take", takeDisk),
      action("disk.keep", saveAs),
    );
  }
  const dismiss = action("dismiss", () => change({ source: { ...state.source, messages: [] } }));
  return source.messages.length > 0 && notice("warning", lines(source.messages), dismiss);
}

export function banners() {
  const element = h(".banners", { role: "alert", tabindex: -1 });
  let trouble = null;

  function troubleBanner() {
    const dismiss = trouble === "failed" && action("dismiss", () => become(null));
    return trouble && notice("error", heading(`server.${trouble}`), dismiss);
  }

  function show() {
    const key = [trouble, state.disk?.stamp, state.source.messages];
    const focused = element.contains(document.activeElement);
    refill(element, key, () => [troubleBanner(), fileBanner(state)]);
    if (focused && !element.contains(document.activeElement)) element.focus();
  }

  function become(next) {
    trouble = next;
    show();
  }

  link.addEventListener("lost", () => become("lost"));
  link.addEventListener("failed", () => become("failed"));
  link.addEventListener("found", () => trouble === "lost" && become(null));
  return { element, show };
}
