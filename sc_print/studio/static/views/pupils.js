// The list of a class's names, pasted or uploaded. It is kept in this tab and nowhere else.

import { fill, h } from "../core/dom.js";
import { recall, remember } from "../core/memory.js";
import { ask } from "../core/server.js";
import { setup } from "../core/setup.js";
import { change } from "../core/store.js";
import { t } from "../core/words.js";
import { button, chooseFile, labelled } from "../parts/controls.js";
import { messageList } from "../parts/notices.js";

export function pupilsField() {
  const names = h("textarea", {
    rows: 4,
    spellcheck: "false",
    placeholder: t("pupils.hint"),
    oninput: changed,
  });
  const messages = h(".messages", { role: "alert" });
  names.value = recall("pupils") ?? "";

  function changed() {
    remember("pupils", names.value, { tabOnly: true });
    fill(messages);
    change({});
  }

  async function read(file) {
    const answer = await ask("names", file.slice(0, setup.limits.fileBytes + 1), {
      name: file.name,
    });
    if (!answer.refused) {
      names.value = answer.text;
      changed();
    }
    fill(messages, messageList(answer.messages));
  }

  const upload = button(t("pupils.upload"), () => chooseFile(".csv,.tsv,.txt", read), {
    picture: "upload",
    look: "small",
  });
  return {
    element: labelled(t("pupils.names"), names, upload, messages),
    value: () => ({ names: names.value }),
  };
}
