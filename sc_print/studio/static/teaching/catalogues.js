// Translations of the teacher's own, which then stand among the languages that a pupil may have.

import { fill, h, refill } from "../core/dom.js";
import { ask, downloadSent } from "../core/requests.js";
import { t } from "../core/words.js";
import { addFile } from "../files/added.js";
import { button, chooseFile } from "../parts/controls.js";
import { messageList } from "../parts/notices.js";
import { addCatalogue, ownCatalogues, removeCatalogue } from "./class-list.js";

export function cataloguesField(onAdded) {
  const [list, messages] = [h("ul"), h(".messages", { role: "alert" })];

  async function take(file) {
    const sent = await addFile(file);
    const answer = sent.added ? await ask("class/catalogue", sent.added) : sent;
    fill(messages, messageList(answer.messages));
    if (answer.refused) return;
    addCatalogue(sent.added);
    onAdded();
  }

  const small = (key, picture, action) => button(t(key), action, { picture, look: "small" });
  const add = small("pupils.add-translation", "upload", () => chooseFile(".json", take));
  const start = small("pupils.start-translation", "download", async () =>
    downloadSent(await ask("class/catalogue")),
  );
  const row = (file) =>
    h(
      "li",
      {},
      file.name,
      button(t("added.remove", file), () => (add.focus(), removeCatalogue(file)), {
        picture: "close",
        look: "bare quiet",
      }),
    );
  return {
    element: h(
      "details",
      { open: ownCatalogues().length > 0 },
      h("summary", {}, t("pupils.translations")),
      h(
        ".added-files",
        {},
        h("p.help", {}, t("pupils.translations-help")),
        list,
        start,
        add,
        messages,
      ),
    ),
    show() {
      list.hidden = !ownCatalogues().length;
      refill(list, ownCatalogues(), () => ownCatalogues().map(row));
    },
  };
}
