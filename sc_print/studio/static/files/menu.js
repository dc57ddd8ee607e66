// The dialog for opening, starting and saving decks.

import { h } from "../core/dom.js";
import { answerTo, ask } from "../core/requests.js";
import { setup } from "../core/setup.js";
import { t } from "../core/words.js";
import { openExport } from "../export/dialog.js";
import { deckFile } from "../host.js";
import { button, chooseFile } from "../parts/controls.js";
import { askWhich, openDialog } from "../parts/dialog.js";
import { messageList } from "../parts/notices.js";
import { ownFiles } from "../work/session.js";
import { startFrom } from "../work/source.js";
import { state, unsaved } from "../work/store.js";
import { upload } from "./added.js";
import { downloadCopy, saveAs } from "./saving.js";

const DECK_FILES = ".yaml,.yml,.json,.txt,.csv,.tsv,.xlsx,.xls,.ods,.zip";

function replaceDeck(opened) {
  const action = () => startFrom(opened, { view: "deck", part: "pieces", selected: null });
  if (!opened.deck) return openDialog(t("file.not-opened"), () => messageList(opened.messages));
  if (!unsaved() && !state.source.lost) return action();
  askWhich(t("file.discard-title"), t("file.discard-text"), [{ label: t("file.discard"), action }]);
}

const openCopy = async (file) => replaceDeck(await upload("file/upload", file));

async function reopen(file) {
  replaceDeck((await answerTo(() => deckFile.changes({ file, stamp: null }))).opened);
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
        item(t("file.open"), () => chooseFile(DECK_FILES, openCopy), "upload"),
        item(t("file.save-as"), saveAs, "folder"),
        item(t("file.download"), downloadCopy, "download"),
        item(t("export.open"), openExport, "picture"),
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
