// The sign that Python is at work, for any answer that takes more than a moment.

import { h } from "../core/dom.js";
import { connection } from "../core/requests.js";
import { t } from "../core/words.js";

const PATIENCE_MS = 500;

export function workingSign() {
  // As a popover it stands over dialogs too.
  const element = h(".working-sign", { popover: "manual", role: "status" }, t("working"));
  let timer;
  connection.addEventListener("busy", () => {
    timer = setTimeout(() => element.togglePopover?.(true), PATIENCE_MS);
  });
  connection.addEventListener("idle", () => {
    clearTimeout(timer);
    if (element.isConnected) element.togglePopover?.(false);
  });
  return element;
}
