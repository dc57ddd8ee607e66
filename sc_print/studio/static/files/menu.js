// The dialog for opening, starting and saving decks.

import { fill, h } from "../core/dom.js";
import { answerTo, ask, unanswered } from "../core/requests.js";
import { setup } from "../core/setup.js";
import { t } from "../core/words.js";
import { refusal } from "../deck/problems.js";
import { openExport } from "../export/dialog.js";
import { deckFile, hostName } from "../host.js";
import { button, chooseFile } from "../parts/controls.js";
import { askWhich, openDialog } from "../parts/dialog.js";
import { messageList } from "../parts/notices.js";
import { startFrom } from "../work/source.js";
import { state, unsaved } from "../work/store.js";
import { addFile, upload } from "./added.js";
import { downloadCopy, saveAs } from "./saving.js";

const DECK_FILES = ".yaml,.yml,.json,.txt,.csv,.tsv,.xlsx,.xls,.ods,.zip";

function showDeck(opened) {
  // "Only these cards" names cards of the deck that is left.
  const options = { ...state.options, game: { ...state.options.game, cards: undefined } };
  startFrom(opened, { view: "deck", part: "pieces", selected: null, options });
}

/** `afterwards` is called once the deck is on the page. */
function replaceDeck(opened, afterwards = () => {}) {
  const action = () => (showDeck(opened), afterwards());
  if (!opened.deck) return openDialog(t("file.not-opened"), (close) => refusal(opened, close));
  if (!unsaved() && !state.source.lost) return action();
  askWhich(t("file.discard-title"), t("file.discard-text"), [{ label: t("file.discard"), action }]);
}

/** Open a file from the computer. A page is given that one file, and not those beside it. */
export async function openCopy(file) {
  const opened = await upload("file/upload", file);
  replaceDeck(opened, () => askForThemeFiles(file, opened.wanted));
}

/** Ask for each of the `wanted` paths that the deck in `file` names, and open it with them. */
function askForThemeFiles(file, wanted) {
  if (!wanted.length) return;
  let beside = {};
  openDialog(t("deck.files"), (close) => {
    const [choices, messages] = [h(".choices.stacked"), h(".messages", { role: "alert" })];

    /** `chosen` has a file for each of some paths. */
    async function take(chosen) {
      const tried = { ...beside };
      for (const [path, each] of chosen) {
        const sent = await addFile(each);
        if (!sent.added) return fill(messages, messageList(sent.messages));
        tried[path] = sent.added;
      }
      const opened = await upload("file/upload", file, { beside: JSON.stringify(tried) });
      fill(messages, !opened.deck && messageList(opened.messages));
      if (!opened.deck) return;
      beside = tried;
      showDeck(opened);
      if (opened.wanted.length) offer(opened.wanted).focus();
      else close();
    }

    function offer(paths) {
      // Files are matched by name. One that is chosen alone is for its button, whatever its name.
      const match = (path, files) => (files[1] ? matchNames(paths, files) : [[path, files[0]]]);
      const choose = (path) => () =>
        chooseFile(undefined, (...files) => take(match(path, files)), true);
      const choice = (path) =>
        button(t("file.choose", { path }), choose(path), { picture: "upload", look: "primary" });
      fill(choices, paths.map(choice));
      return choices.firstChild;
    }

    offer(wanted).autofocus = true;
    const without = h(".actions", {}, button(t("file.without"), close));
    return [h("p", {}, t("file.wanted", { name: file.name })), choices, messages, without];
  });
}

/** Pair paths with the files of their names, except a name that two of the paths have. */
function matchNames(paths, files) {
  const nameOf = (path) => path.split("/").at(-1).normalize().toLowerCase();
  return files.flatMap((file) => {
    const named = paths.filter((path) => nameOf(path) === nameOf(file.name));
    return named.length === 1 ? [[named[0], file]] : [];
  });
}

async function expand() {
  replaceDeck(await ask("file/expansion", { deck: state.deck }).catch(unanswered));
}

async function reopen(file) {
  replaceDeck((await answerTo(() => deckFile.changes({ file, stamp: null }))).opened);
}

/** The decks that can be opened and saved to. The single file sees no folder. */
const decksInFolder = () => (hostName === "local" ? ask("file/list").catch(unanswered) : {});

const blank = () =>
  replaceDeck({ file: null, stamp: null, name: null, text: "", deck: setup.blank, messages: [] });

export async function openFileMenu() {
  const { files = [] } = await decksInFolder();
  if (document.querySelector("dialog")) return;
  openDialog(t("file.menu"), (close) => {
    const item = (label, action, picture) => button(label, () => (close(), action()), { picture });
    const bundled = ({ name, title }) =>
      item(title, async () => replaceDeck(await ask(`bundled/${name}`)));
    const own = files
      .filter((file) => file !== state.source.file || unsaved())
      .map((file) => item(file, () => reopen(file), "folder"));
    return [
      h(
        ".choices",
        {},
        item(t("file.open"), () => chooseFile(DECK_FILES, openCopy), "upload"),
        item(t("file.save-as"), saveAs, "folder"),
        item(t("file.download"), downloadCopy, "download"),
        item(t("export.open"), openExport, "picture"),
      ),
      own.length > 0 && [h("h3", {}, t("file.in-folder")), h(".choices", {}, own)],
      h("h3", {}, t("file.start-from")),
      h(
        ".choices",
        {},
        setup.bundled.map(bundled),
        item(t("file.blank"), blank, "plus"),
        item(t("file.expansion"), expand, "plus"),
      ),
    ];
  });
}
