// Saving the deck: over its own file, as a new one, or as a download.

import { fill, h } from "../core/dom.js";
import { ask } from "../core/server.js";
import { setup } from "../core/setup.js";
import { change, fingerprint, LISTS, state } from "../core/store.js";
import { deckText, t } from "../core/words.js";
import { refusal } from "../deck/problems.js";
import { button, download, labelled } from "../parts/controls.js";
import { openDialog } from "../parts/dialog.js";
import { inTurn, noticeChange, ownFiles } from "./disk.js";

/** Every save starts from the text that was opened, so an undone deletion gets its lines back. */
const request = () => ({ deck: owned(state.deck), text: state.source.text });

/** In a file, a bundled deck is an ordinary one, with the words that the page showed. */
function owned(deck) {
  if (!deck.bundled) return deck;
  const said = (text) => text && deckText(deck, text);
  const [pieces, starters] = LISTS.map((list) =>
    deck[list].map((piece) => ({ ...piece, name: said(piece.name) })),
  );
  return {
    ...deck,
    bundled: null,
    name: said(deck.name),
    notes: said(deck.notes),
    pieces,
    starters,
  };
}

async function write(route, fields) {
  const sent = request();
  const answer = await ask(route, { ...sent, ...fields });
  if (answer.opened) noticeChange(answer.opened);
  else if (!answer.refused) {
    ownFiles.add(answer.file);
    const source = { ...state.source, ...answer, messages: [] };
    change({ source, deck: owned(state.deck), saved: fingerprint(sent.deck), disk: null });
  }
  return answer;
}

function explain(answer) {
  openDialog(t("file.not-saved"), (close) => refusal(answer, close));
}

export async function save() {
  if (!state.source.file || state.disk) return saveAs();
  const answer = await inTurn(() =>
    write("file/save", { file: state.source.file, stamp: state.source.stamp }),
  );
  if (answer.refused) explain(answer);
}

const suggestion = () =>
  state.source.name?.replace(/\.\w+$/, "") ?? deckText(state.deck, state.deck.name);

export function saveAs() {
  openDialog(t("file.save-as"), (close) => {
    const name = h("input", {
      type: "text",
      required: true,
      autofocus: true,
      autocomplete: "off",
      value: suggestion(),
    });
    const messages = h(".messages", { role: "alert" });
    async function onsubmit(event) {
      event.preventDefault();
      const answer = await inTurn(() => write("file/create", { name: name.value }));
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
      field,
      messages,
      h(".actions", {}, button(t("cancel"), close), submit),
    );
  });
}

export async function downloadCopy() {
  const answer = await ask("file/text", { ...request(), name: suggestion() });
  if (answer.refused) explain(answer);
  else download(answer.file, new Blob([answer.text], { type: "application/yaml" }));
}
