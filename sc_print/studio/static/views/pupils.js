// The list of a class's names, pasted or uploaded. It is kept in this tab and nowhere else.

import { fill, h } from "../core/dom.js";
import { recall, remember, TAB } from "../core/memory.js";
import { t } from "../core/words.js";
import { upload } from "../files/added.js";
import { button, chooseFile, labelled } from "../parts/controls.js";
import { messageList } from "../parts/notices.js";
import { change } from "../work/store.js";

const LIST_FILES = ".csv,.tsv,.txt,.xlsx,.xls,.ods";

const firstLine = (text) => text.trimStart().split("\n", 1)[0];

/** `form` is the job's form, whose column of names belongs to one list only. */
export function pupilsField(form) {
  let text = recall("pupils", TAB) ?? "";
  const names = h("textarea", {
    rows: 4,
    spellcheck: "false",
    placeholder: t("pupils.hint"),
    oninput: () => take(names.value, firstLine(names.value) !== firstLine(text)),
  });
  const messages = h(".messages", { role: "alert" });
  const read = h("p.help.pupils-read", { role: "status", tabindex: 0, hidden: true });
  names.value = text;

  function take(next, isAnotherList) {
    text = next;
    remember("pupils", text, TAB);
    fill(messages);
    if (isAnotherList) form.set("column", undefined);
    else change({});
  }

  async function open(file) {
    const answer = await upload("names", file);
    if (!answer.refused) take((names.value = answer.text), true);
    fill(messages, messageList(answer.messages));
  }

  const choose = button(t("pupils.upload"), () => chooseFile(LIST_FILES, open), {
    picture: "upload",
    look: "small",
  });
  return {
    element: labelled(t("pupils.names"), names, choose, messages, read),
    value: () => ({ names: text }),
    /** Show whom the pages are for, from the answer that has them. */
    showRead({ pupils = [] }) {
      read.hidden = !pupils.length;
      fill(read, h("b", {}, t("pupils.read", { n: pupils.length })), " ", pupils.join(" · "));
    },
  };
}
