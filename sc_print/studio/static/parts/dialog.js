// A window over the page. Escape closes it, and the focus goes back to where it was.

import { h, newId } from "../core/dom.js";
import { t } from "../core/words.js";
import { button } from "./controls.js";

/** `content` is given the function that closes the dialog. `onClose` may be called twice. */
export function openDialog(title, content, look = "", onClose = () => {}) {
  const id = newId();
  const close = () => {
    dialog.close();
    dialog.remove();
    onClose();
  };
  const dialog = h(
    "dialog",
    { class: look, "aria-labelledby": id, onclose: close },
    h(
      ".dialog-head",
      {},
      h("h2", { id }, title),
      button(t("close"), close, { picture: "close", look: "bare quiet" }),
    ),
    h(".dialog-body", {}, content(close)),
  );
  document.body.append(dialog);
  dialog.showModal();
}

/** A question with Cancel and `choices`, each `{label, action}`. The last is the one to advise. */
export function askWhich(title, text, choices) {
  openDialog(title, (close) => [
    h("p", {}, text),
    h(
      ".actions.wrapping",
      {},
      button(t("cancel"), close),
      choices.map(({ label, action }, n) =>
        button(label, () => (close(), action()), {
          look: n === choices.length - 1 ? "primary" : "",
        }),
      ),
    ),
  ]);
}
