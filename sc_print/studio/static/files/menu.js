// The dialog for opening, starting and saving decks.

import { h } from "../core/dom.js";
import { ask } from "../core/server.js";
import { setup } from "../core/setup.js";
import { state, unsaved } from "../core/store.js";
import { t } from "../core/words.js";
import { button, chooseFile } from "../parts/controls.js";
import { openDialog } from "../parts/dialog.js";
import { messageList } from "../parts/notices.js";
import { adopt, ownFiles } from "./disk.js";
import { downloadCopy, saveAs } from "./saving.js";

function replaceDeck(opened) {
  const take = () => adopt(opened, { view: "deck", part: "pieces", selected: null });
  if (!opened.deck) return openDialog(t("file.not-opened"), () => messageList(opened.messages));
  if (!unsaved()) return take();
  openDialog(t("file.discard-title"), (close) => [
    h("p", {}, t("file.discard-text")),
    h(
      ".actions",
      {},
      button(t("cancel"), close),
      button(t("file.discard"), () => (close(), take()), { look: "primary" }),
    ),
  ]);
}

async function upload(file) {
  // One byte past the limit is enough for the server to refuse the file by name.
  replaceDeck(
    await ask("file/upload", file.slice(0, setup.limits.fileBytes + 1), { name: file.name }),
  );
}

async function reopen(file) {
  replaceDeck((await ask("file/changes", { file, stamp: null })).opened);
}

const blank = () =>
  replaceDeck({ file: null, stamp: null, name: null, text: "", deck: setup.blank, messages: [] });

export function openFileMenu() {
  openDialog(t("file.menu"), (close) => {
    const item = (label, action, picture) => button(label, () => (close(), action()), { picture });
    const bundled = ({ name, title }) =>
      item(title, async () => replaceDeck(await ask(`bundled/${name}`)));
    const others = [...ownFiles].filter((file) => file !== state.source.file || unsaved());
    const own = (file) => item(file, () => reopen(file), "folder");
    return [
      h(
        ".choices",
        {},
        item(t("file.open"), () => chooseFile(".yaml,.yml,.json,.txt", upload), "upload"),
        item(t("file.save-as"), saveAs, "folder"),
        item(t("file.download"), downloadCopy, "download"),
      ),
      h("h3", {}, t("file.start-from")),
      h(
        ".choices",
        {},
        others.map(own),
        setup.bundled.map(bundled),
        item(t("file.blank"), blank, "plus"),
      ),
    ];
  });
}
