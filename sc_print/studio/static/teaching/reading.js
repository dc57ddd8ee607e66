// Reading pupils from a file or from pasted text, with the reader's warnings and its column.

import { fill, h } from "../core/dom.js";
import { unanswered } from "../core/requests.js";
import { setup } from "../core/setup.js";
import { t } from "../core/words.js";
import { upload } from "../files/added.js";
import { button, labelled } from "../parts/controls.js";
import { messageList, notice } from "../parts/notices.js";
import { classList, editClass, ownCatalogues } from "./class-list.js";

const COLUMN = setup.handouts.flatMap(({ form }) => form).find(({ name }) => name === "column");

/** `leave` moves the focus on when the messages are put away. */
export function listReader(leave) {
  /** The latest list: `{file, before, after}`, the class's pupils before and after it was read. */
  let last = null;
  let asked = 0;
  const messages = h(".messages", { role: "status", tabindex: 0 });
  const hide = button(t("pupils.hide-messages"), () => (tell(), leave()), {
    picture: "close",
    look: "bare quiet",
  });
  const box = h(".class-messages", {}, messages, hide);
  const column = h("input", { type: "text", autocomplete: "off", oninput: () => read() });
  const field = labelled(COLUMN.label, column, h("p.help", {}, COLUMN.help));
  const untouched = () => last?.after === classList().pupils;

  /** Show the messages of an answer from Python in place of the last ones; or none. */
  function tell(answer = { messages: [] }) {
    const failed = answer.unanswered && notice("error", h("p", {}, t("pupils.unanswered")));
    fill(messages, failed || messageList(answer.messages));
    hide.hidden = box.classList.toggle("unseen", !messages.firstChild);
    messages.tabIndex = hide.hidden ? -1 : 0;
  }

  async function read() {
    const [list, number, chosen] = [last, ++asked, column.value.trim()];
    const query = { column: chosen, catalogues: JSON.stringify(ownCatalogues()) };
    const answer = await upload("class/read", list.file, query).catch(unanswered);
    if (number !== asked) return;
    tell(answer);
    if (answer.refused) return;
    // Pasted text has no name, and adds to the class. A file takes the class's place.
    const { name } = list.file;
    const kept = untouched() ? list.before : classList().pupils;
    list.after = name ? answer.pupils : [...kept, ...answer.pupils];
    list.before = kept;
    const source = name ? { file: name, saved: true, column: chosen || null } : {};
    editClass({ pupils: list.after, ...source }, list);
  }

  /** Read a File. Its name is empty if it holds pasted text. */
  async function open(file) {
    const { pupils } = classList();
    last = { file, before: pupils, after: pupils };
    column.value = "";
    await read();
    show();
  }

  function show() {
    // Reading the list again would undo what was changed in the table since.
    field.hidden = !untouched();
  }

  tell();
  return {
    field,
    messages: box,
    tell,
    open,
    show,
    /** Read the latest list again, if the table is still as that left it. */
    again: () => untouched() && read(),
  };
}
