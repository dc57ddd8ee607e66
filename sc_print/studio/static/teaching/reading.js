// Reading pupils from a file or from pasted text, with the reader's warnings and its column.

import { fill, h } from "../core/dom.js";
import { unanswered } from "../core/requests.js";
import { setup } from "../core/setup.js";
import { listed, t } from "../core/words.js";
import { upload } from "../files/added.js";
import { button, labelled } from "../parts/controls.js";
import { messageList, notice } from "../parts/notices.js";
import { written } from "../work/compare.js";
import { classList, editClass, ownCatalogues } from "./class-list.js";

const COLUMN = setup.handouts.flatMap(({ form }) => form).find(({ name }) => name === "column");

const keyOf = ({ name }) => name.normalize().toLowerCase().replace(/\s+/g, " ").trim();

/**
 * Gives `{pupils, known}`: the class with the `pasted` pupils, and the names of those it had already.
 * They are not added again, but take any setting that the list gives them.
 */
function joined(before, pasted) {
  const [pupils, known] = [[...before], []];
  const places = Map.groupBy(before.keys(), (place) => keyOf(before[place]));
  for (const pupil of pasted) {
    const place = places.get(keyOf(pupil))?.shift();
    if (place === undefined) pupils.push(pupil);
    else {
      const given = Object.entries(pupil).filter(([key, value]) => value && key !== "name");
      pupils[place] = { ...pupils[place], ...Object.fromEntries(given) };
      known.push(pupil.name);
    }
  }
  return { pupils, known };
}

/** `leave` moves the focus on when the messages are put away. */
export function listReader(leave) {
  /** The latest list: `{file, isTable}`, and the pupils `before` and `after` it was read. */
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

  /** The class for which an error is shown. Once it changes, the error is out of date. */
  let refusedFor = null;

  /** Show the messages of an answer from Python, and `more`, in place of the last ones; or none. */
  function tell(answer = { messages: [] }, more = null) {
    const failed = answer.unanswered && notice("error", h("p", {}, t("pupils.unanswered")));
    refusedFor = answer.refused ? classList() : null;
    fill(messages, more, failed || messageList(answer.messages));
    hide.hidden = box.classList.toggle("unseen", !messages.firstChild);
    messages.tabIndex = hide.hidden ? -1 : 0;
  }

  /** Two children may have one name, so those who were not added can be after all. */
  function knownNotice(known, pasted) {
    const again = pasted.filter(({ name }) => known.includes(name)).slice(0, known.length);
    const addAgain = () => {
      const kept = untouched() ? [...last.before, ...pasted] : [...classList().pupils, ...again];
      editClass({ pupils: kept });
      tell();
      leave();
    };
    return notice(
      "warning",
      h("p", {}, t("pupils.known", { names: listed(known) })),
      button(t("pupils.add-again"), addAgain, { look: "small" }),
    );
  }

  /** Says whether the list could be read. */
  async function read() {
    const [list, number, chosen] = [last, ++asked, column.value.trim()];
    const query = { column: chosen, catalogues: JSON.stringify(ownCatalogues()) };
    const answer = await upload("class/read", list.file, query).catch(unanswered);
    if (number !== asked) return true;
    if (answer.refused) return (tell(answer), false);
    // Pasted text has no name, and adds to the class. A file takes the class's place.
    const { name } = list.file;
    list.before = untouched() ? list.before : classList().pupils;
    const { pupils, known } = joined(name ? [] : list.before, answer.pupils);
    list.after = pupils;
    tell(answer, known.length > 0 && knownNotice(known, answer.pupils));
    const source = name ? { file: name, saved: true, column: chosen || null } : {};
    // A list that changes nothing leaves the class as saved as it was.
    if (name || written(pupils) !== written(classList().pupils))
      editClass({ pupils, ...source }, list);
    else list.after = classList().pupils;
    return true;
  }

  /** Read a File, whose name is empty if it holds pasted text. Says whether it could be read. */
  async function open(file) {
    const isTable = file.name || /[\n\t]/.test((await file.text()).trim());
    const { pupils } = classList();
    last = { file, isTable, before: pupils, after: pupils };
    column.value = "";
    const wasRead = await read();
    show();
    return wasRead;
  }

  function show() {
    // Reading the list again would undo what was changed in the table since.
    field.hidden = !(untouched() && last.isTable);
    if (refusedFor && refusedFor !== classList()) tell();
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
