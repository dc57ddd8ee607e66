// The dialog that exports the deck: the options of `export` beside its pictures.

import { enable, fill, h } from "../core/dom.js";
import { ask, fetchFile, latest, sameParts, unanswered } from "../core/requests.js";
import { setup } from "../core/setup.js";
import { t } from "../core/words.js";
import { refusal } from "../deck/problems.js";
import { download, drawPng, showPicture } from "../host.js";
import { button, segments } from "../parts/controls.js";
import { openDialog } from "../parts/dialog.js";
import { fontRequest } from "../parts/font-request.js";
import { optionsForm } from "../parts/form.js";
import { learnFields, messageList, notice } from "../parts/notices.js";
import { state, watch } from "../work/store.js";

const SHOWN = 12;

/** The options that would have no effect. */
function idleOptions(format, { preset }) {
  if (format === "tts") return ["preset", "bleed"];
  if (format === "svg") return ["base_url", "dpi", "preset"];
  return ["base_url", ...(preset ? ["card", "bleed"] : [])];
}

/** Pictures from all through the list, so that each kind of card is among them. */
function samples(files) {
  const pictures = files.filter(({ path }) => path);
  const count = Math.min(SHOWN, pictures.length);
  const step = (pictures.length - 1) / Math.max(1, count - 1);
  return Array.from({ length: count }, (_, n) => pictures[Math.round(n * step)]);
}

function sample({ names, path }) {
  const image = h("img", { alt: "" });
  showPicture(image, path);
  return h("li", {}, image, h("small", {}, names[0]));
}

/** Gives the function that opens the dialog. */
function exportDialog({ formats, fields }) {
  learnFields(fields);
  let [format, answer, asked, run] = [formats[0], {}, [], null];
  let close = () => {};
  const kinds = segments(
    t("export.format"),
    formats.map((value) => ({ value, label: t(`export.format.${value}`) })),
    (value) => ((format = value), show()),
  );
  const form = optionsForm("game", fields, (values) => idleOptions(format, values));
  const [about, count] = [h("p.export-about"), h("p", { role: "status" })];
  const [messages, pictures] = [h(".messages", { role: "status" }), h("ul.export-pictures")];
  const label = { tabindex: 0, role: "region", "aria-label": t("export.samples") };
  const scroller = h(".scroller", label, messages, about, pictures);
  const shared = h("p.tip", {}, t("export.shared"));
  const progress = h("progress", { hidden: true, "aria-label": t("export.progress") });
  const save = button(t("export.download"), pack, { picture: "download", look: "primary" });

  const refresh = latest(async (outdated) => {
    scroller.ariaBusy = "true";
    const options = form.values();
    if ("card" in options) options.card = form.shown("card");
    const reply = await ask(`export/${format}`, { deck: state.deck, options }).catch(unanswered);
    if (outdated()) return;
    answer = reply;
    scroller.ariaBusy = "false";
    form.blame(answer.fields);
    if (answer.refused) fill(messages, refusal(answer, close));
    else fill(messages, fontRequest(answer.messages, form), messageList(answer.messages));
    if (answer.refused) scroller.scrollTo(0, 0);
    fill(pictures, samples(answer.files ?? []).map(sample));
    const n = answer.files?.flatMap(({ names }) => names).length;
    count.textContent = n ? t("export.count", { n, archive: answer.archive }) : "";
    enable(save, n);
  });

  async function pack() {
    if (run) return;
    const mine = (run = {});
    save.classList.add("working");
    try {
      // Work in another tab may have pushed these pictures out of Python's cache.
      await refresh();
      if (answer.needsFolder) return askForFolder();
      const { files = [], archive, path } = answer;
      for (const [done, file] of files.entries()) {
        Object.assign(progress, { hidden: false, max: files.length, value: done });
        const png = file.pixels ? await drawPng(file.path, file.pixels) : new Blob();
        const tooLarge = !png || (await ask(file.add, png)).tooLarge;
        // Closing the dialog, or changing an option, calls the download off.
        if (run !== mine || !scroller.isConnected) return;
        if (tooLarge) return fill(messages, notice("error", h("p", {}, t("export.too-large"))));
      }
      if (files.length) download(archive, await fetchFile(path));
    } catch (failure) {
      fill(messages, refusal(unanswered(failure)));
    } finally {
      if (run === mine) stop();
    }
  }

  function stop() {
    run = null;
    progress.hidden = true;
    save.classList.remove("working");
  }

  function askForFolder() {
    form.blame({ base_url: t("export.bad-folder") });
    form.element.querySelector("[aria-invalid=true]").focus();
  }

  function show() {
    if (!scroller.isConnected) return;
    kinds.show(format);
    form.imply(state.options.game?.boxed ? setup.boxed : {});
    about.textContent = t(`export.about.${format}`);
    const wanted = [format, state.deck, state.options];
    if (sameParts(wanted, asked)) return;
    asked = wanted;
    form.blame();
    stop();
    refresh();
  }

  watch(show);
  return () => {
    const content = (closing) => {
      close = closing;
      return [
        h(".toolbar", {}, kinds.element),
        h(".catalogue-main", {}, h(".scroller.filters", {}, form.element, shared), scroller),
        h(".toolbar", {}, count, h(".actions", {}, progress, save)),
      ];
    };
    openDialog(t("export.title"), content, "catalogue export");
    asked = [];
    show();
  };
}

let open = null;

export async function openExport() {
  if (!open) {
    const described = await ask("export");
    open ??= exportDialog(described);
  }
  if (!document.querySelector("dialog.export")) open();
}
