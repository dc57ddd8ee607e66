// The real pages of a job, kept up with its options, and the button that downloads them.

import { enable, fill, h, refill } from "../core/dom.js";
import { ask, fetchFile, latest, sameParts, unanswered } from "../core/requests.js";
import { t } from "../core/words.js";
import { refusal } from "../deck/problems.js";
import { download } from "../host.js";
import { change, shuffle, state, unsaved } from "../work/store.js";
import { button, segments } from "./controls.js";
import { fontRequest } from "./font-request.js";
import { messageList, notice } from "./notices.js";
import { pageList } from "./pages.js";

/** The deck as a job is given it, with its file, and whether that holds this very deck. */
export const deckRequest = () => ({
  deck: state.deck,
  file: state.source.file,
  name: state.source.name,
  saved: !unsaved() && !state.broken,
});

/** `request` gives what the job needs besides the options of `form`. `onAnswer` gets each answer. */
export function preview(job, form, request, onAnswer = () => {}) {
  let [answer, chosen, asked] = [{ documents: [] }, null, []];
  const wanted = (options) => [JSON.stringify(options), ...Object.values(request())];
  const current = () => answer.documents.find((d) => d.name === chosen) ?? answer.documents[0];
  const [files, messages, pages] = [
    h(".files"),
    h(".messages", { role: "status" }),
    pageList(offerRetry),
  ];
  const save = button(t("download"), downloadChosen, { picture: "download", look: "primary" });
  const zoom = button(t("zoom"), toggleZoom, { picture: "zoom", look: "bare" });
  const bar = h(".toolbar", {}, files, h(".actions", {}, zoom, save));
  const element = h("section.preview", {}, bar, messages, pages.element);
  zoom.ariaPressed = "false";

  function toggleZoom() {
    zoom.ariaPressed = String(pages.element.classList.toggle("zoomed"));
  }

  const refresh = latest(async (outdated) => {
    element.ariaBusy = "true";
    const options = form.values();
    // With no seed typed, the last one holds, so that a sheet and its key always match.
    if ("seed" in options && !options.seed?.trim()) options.seed = state.seeds[job];
    const reply = await ask(`preview/${job}`, { ...request(), options }).catch(unanswered);
    if (outdated()) return;
    answer = { documents: [], ...reply };
    element.ariaBusy = "false";
    form.blame(answer.fields);
    if (answer.implied) form.imply(answer.implied);
    if (answer.unanswered) offerRetry();
    else if (answer.refused) fill(messages, refusal(answer));
    else fill(messages, fontRequest(answer.messages, form), messageList(answer.messages));
    show();
    onAnswer(answer);
    if (answer.seed && "seed" in options) keepSeed(answer.seed);
  });

  function offerRetry() {
    const again = button(t("retry"), () => (save.focus(), refresh()), { look: "small" });
    fill(messages, notice("error", h("p", {}, t("preview.unanswered")), again));
  }

  function keepSeed(seed) {
    form.showUsed("seed", seed);
    change({ seeds: { ...state.seeds, [job]: seed } });
    if (form.values().seed !== undefined) return;
    asked = wanted({ ...form.values(), seed });
    form.set("seed", seed);
  }

  function show() {
    const shown = current();
    enable(save, shown);
    pages.element.classList.toggle("stale", !shown);
    if (!shown) return;
    const choices = answer.documents.map(({ name, label }) => ({ value: name, label }));
    refill(files, choices, () => segments(t("file-to-show"), choices, choose).element);
    for (const input of files.querySelectorAll("input")) input.checked = input.value === shown.name;
    save.title = shown.download;
    pages.show(shown.pages, (page) => `printouts/${answer.id}/${shown.name}/${page}.svg`);
  }

  function choose(name) {
    chosen = name;
    pages.element.scrollTo(0, 0);
    show();
  }

  async function downloadChosen() {
    save.classList.add("working");
    try {
      if (element.ariaBusy === "true") await refresh();
      else await refreshIfGone();
      const shown = current();
      if (shown) download(shown.download, await fetchFile(`printouts/${answer.id}/${shown.name}`));
    } finally {
      save.classList.remove("working");
    }
  }

  /** Work in another tab may have pushed these pages out of Python's cache. */
  async function refreshIfGone() {
    if (!element.isConnected || element.ariaBusy === "true" || !answer.id) return;
    if (!(await ask(`printouts/${answer.id}`)).kept) await refresh();
  }

  addEventListener("focus", refreshIfGone);

  return {
    element,
    shuffle() {
      asked = [];
      shuffle(job);
    },
    show() {
      const now = wanted(form.values());
      if (sameParts(now, asked)) return;
      asked = now;
      refresh();
    },
  };
}
