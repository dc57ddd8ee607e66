// The window in which the class is edited: its table, and beside it the ways in and out.

import { enable, h } from "../core/dom.js";
import { recall, remember, TAB } from "../core/memory.js";
import { ask, downloadSent, unanswered } from "../core/requests.js";
import { t } from "../core/words.js";
import { button, chooseFile, labelled } from "../parts/controls.js";
import { openDialog } from "../parts/dialog.js";
import { change, watch } from "../work/store.js";
import { cataloguesField } from "./catalogues.js";
import { canUndo, classList, emptyClass, markDownloaded, named, undoClass } from "./class-list.js";
import { listReader } from "./reading.js";
import { classTable } from "./table.js";

const LIST_FILES = ".csv,.tsv,.txt,.xlsx,.xls,.ods";

let made = null;
const editor = () => (made ??= classEditor());

export const classIsOpen = () => Boolean(document.querySelector("dialog.class[open]"));

export const downloadClass = () => editor().download();

export function openClass() {
  openDialog(t("pupils.class"), editor().content, "class");
  editor().opened();
}

/** Take up the names that the first release kept in this tab, which are text. */
export async function adoptStoredNames() {
  const text = recall("pupils", TAB);
  if (!text?.trim()) return;
  if (!classList().pupils.length) await editor().add(text);
  if (classList().pupils.length) remember("pupils", null, TAB);
  else openClass();
}

function classEditor() {
  const reader = listReader(() => entry.focus());
  const table = classTable({ leave: () => entry.focus(), add });
  const catalogues = cataloguesField(reader.again);
  const entry = h("textarea", {
    rows: 1,
    dir: "auto",
    spellcheck: "false",
    placeholder: t("pupils.hint"),
    oninput: () => entry.value.includes("\n") && addEntry(),
    onkeydown(event) {
      if (event.key !== "Enter" || event.isComposing) return;
      event.preventDefault();
      addEntry();
    },
  });

  let adding = Promise.resolve();

  /** Read text just as a file is read, after any that came before it. What is refused stays. */
  function add(text) {
    if (!text.trim()) return adding;
    return (adding = adding.then(async () => {
      if (await reader.open(new File([text], ""))) return table.showLast();
      if (!text.trim().includes("\n")) entry.value ||= text.trim();
    }));
  }

  function addEntry() {
    const text = entry.value;
    entry.value = "";
    return add(text);
  }

  async function download() {
    await addEntry();
    const list = classList();
    if (!named(list.pupils).length) return;
    const answer = await ask("class/csv", list).catch(unanswered);
    if (answer.refused) return reader.tell(answer);
    downloadSent(answer);
    if (list === classList()) markDownloaded(answer.name);
  }

  const open = button(t("pupils.upload"), () => chooseFile(LIST_FILES, reader.open), {
    picture: "upload",
  });
  const save = button(t("pupils.download"), download, { picture: "download" });
  const undo = button(t("undo"), undoClass, { picture: "undo", look: "bare" });
  const empty = button(t("pupils.empty"), () => (reader.tell(), emptyClass()), {
    picture: "delete",
    look: "quiet danger",
  });
  const [where, nobody] = [h("p.help"), h("p.nothing", {}, t("pupils.nobody"))];
  const more = button(t("pupils.add"), () => (addEntry(), entry.focus()), { picture: "plus" });
  const side = h(
    ".class-side",
    {},
    h(".class-files", {}, open, save, where),
    reader.field,
    catalogues.element,
    h("p.tip", {}, t("pupils.private")),
  );
  const main = h(
    ".class-main",
    {},
    reader.messages,
    h(".scroller", {}, table.element, nobody),
    h(".class-entry", {}, labelled(t("pupils.add-names"), entry), more),
  );

  function show() {
    const { pupils, file, saved } = classList();
    for (const part of [table, reader, catalogues]) part.show();
    nobody.hidden = pupils.length > 0;
    where.hidden = !pupils.length;
    where.textContent = saved ? t("pupils.in-file", { file }) : t("pupils.in-no-file");
    enable(save, named(pupils).length > 0);
    enable(empty, pupils.length > 0);
    enable(undo, canUndo());
  }
  watch(() => main.isConnected && show());

  /** A name that was typed but not yet added is meant to be. The pages then catch up. */
  function finish() {
    addEntry();
    change({});
  }

  return {
    add,
    download,
    content: (close) => [
      h(".class-editor", {}, main, side),
      h(
        ".class-foot",
        {},
        undo,
        empty,
        h(
          ".actions",
          {},
          button(t("done"), () => (close(), finish()), { look: "primary" }),
        ),
      ),
    ],
    opened() {
      const dialog = main.closest("dialog");
      dialog.addEventListener("close", finish);
      show();
      if (!classList().pupils.length) entry.focus();
    },
  };
}
