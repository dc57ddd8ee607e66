// Saving the deck: over its own file, as a new one, or as a download.

import { fill, h } from "../core/dom.js";
import { answerTo, ask, downloadSent, unanswered } from "../core/requests.js";
import { setup } from "../core/setup.js";
import { deckText, t } from "../core/words.js";
import { refusal } from "../deck/problems.js";
import { deckFile } from "../host.js";
import { button, labelled } from "../parts/controls.js";
import { askWhich, openDialog } from "../parts/dialog.js";
import { withLists } from "../work/compare.js";
import {
  noteSaved,
  settleMissedChanges,
  withMissedChanges,
  wouldWriteOver,
} from "../work/source.js";
import { state } from "../work/store.js";
import { inTurn, noticeChange } from "./disk.js";

const request = () => ({
  deck: asOwnDeck(state.deck),
  text: state.source.text,
  file: state.source.file,
  stamp: state.source.stamp,
});

/** In a file, a bundled deck is an ordinary one, with the words that the page showed. */
function asOwnDeck(deck) {
  if (!deck.bundled) return deck;
  const said = (text) => text && deckText(deck, text);
  const named = (items) => items?.map((item) => ({ ...item, name: said(item.name) }));
  const texts = Object.fromEntries(["name", "notes", "tagline"].map((k) => [k, said(deck[k])]));
  return withLists({ ...deck, ...texts, bundled: null, squares: named(deck.squares) }, named);
}

/** `how` is the host's function that saves. */
function write(how, fields) {
  return inTurn(async () => {
    const [sent, { opening }] = [request(), state.source];
    const answer = await answerTo(() => how({ ...sent, ...fields })).catch(unanswered);
    if (opening !== state.source.opening) return answer;
    if (answer.opened) noticeChange(answer.opened);
    if (answer.saved?.deck) noteSaved(sent.deck, answer.saved, asOwnDeck(state.deck));
    else if (answer.saved) noticeChange(answer.saved);
    return answer;
  });
}

function explain(answer) {
  openDialog(t("file.not-saved"), (close) => refusal(answer, close));
}

/** A field that is left drops a value that it could not take, so the page shows what is saved. */
function finishTyping() {
  const field = document.activeElement;
  field.blur();
  field.focus();
}

function askAboutMissedChanges() {
  const saveWith = (deck) => () => (settleMissedChanges(deck()), save());
  askWhich(t("disk.missed-title"), t("disk.missed-text", state.source), [
    { label: t("disk.only-mine"), action: saveWith(() => state.deck) },
    { label: t("disk.keep-both"), action: saveWith(withMissedChanges) },
  ]);
}

export async function save() {
  finishTyping();
  if (!state.source.file || state.source.foreign || state.broken) return saveAs();
  if (wouldWriteOver()) return askAboutMissedChanges();
  const { takenBack } = state;
  const answer = await write(deckFile.save);
  if (answer.refused) return explain(answer);
  if (!answer.opened) return;
  // The file had just changed. If that took nothing from the page, both sets of changes are saved.
  if (state.takenBack === takenBack) await save();
}

const suggestion = () =>
  state.source.name?.replace(/\.\w+$/, "") ?? deckText(state.deck, state.deck.name);

export async function saveAs() {
  if (!deckFile.asksName) return askForName();
  const answer = await write(deckFile.create, { name: suggestion() });
  if (answer.refused) explain(answer);
}

function askForName() {
  openDialog(t("file.save-as"), (close) => {
    const name = h("input", {
      type: "text",
      required: true,
      autofocus: true,
      autocomplete: "off",
      value: suggestion(),
      oninput: () => fill(messages),
    });
    const messages = h(".messages", { role: "alert" });
    async function onsubmit(event) {
      event.preventDefault();
      const answer = await write(deckFile.create, { name: name.value });
      if (answer.refused) fill(messages, refusal(answer, close));
      else close();
    }
    name.addEventListener("focus", () => name.select(), { once: true });
    const field = labelled(
      t("file.name"),
      name,
      h("p.help", {}, t("file.name-hint", { folder: setup.folder })),
    );
    const submit = h("button.button.primary", { type: "submit" }, t("file.save"));
    return h(
      "form.form",
      { onsubmit },
      state.source.foreign && h("p", {}, t("file.foreign", state.source)),
      field,
      messages,
      h(".actions", {}, button(t("cancel"), close), submit),
    );
  });
}

export async function downloadCopy() {
  const answer = await ask("file/copy", { ...request(), name: suggestion() }).catch(unanswered);
  if (answer.refused) explain(answer);
  else downloadSent(answer);
}
