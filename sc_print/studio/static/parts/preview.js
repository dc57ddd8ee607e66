// The real pages of a job, kept up with its options, and the button that downloads them.

import { enable, fill, h, refill } from "../core/dom.js";
import { address, ask, fetchFile, latest } from "../core/server.js";
import { t } from "../core/words.js";
import { refusal } from "../deck/problems.js";
import { button, download, segments } from "./controls.js";
import { messageList } from "./notices.js";
import { pageList } from "./pages.js";

/** `request` gives what the server needs besides the options of `form`. */
export function preview(job, form, request) {
  let [answer, chosen, asked] = [{ documents: [] }, null, []];
  const wanted = (options) => [JSON.stringify(options), ...Object.values(request())];
  const current = () => answer.documents.find((d) => d.name === chosen) ?? answer.documents[0];
  const [files, messages, pages] = [h(".files"), h(".messages", { role: "status" }), pageList()];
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
    if (options.seed === "") options.seed = answer.seed;
    const reply = await ask(`preview/${job}`, { ...request(), options });
    if (outdated()) return;
    answer = { documents: [], ...reply };
    element.ariaBusy = "false";
    form.blame(answer.fields);
    fill(messages, answer.refused ? refusal(answer) : messageList(answer.messages));
    show();
    if (answer.seed && options.seed === undefined) keepSeed(answer.seed);
  });

  /** A seed that the server picked goes into the form, so that a sheet and its key always match. */
  function keepSeed(seed) {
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
    save.title = shown.name;
    pages.show(shown.pages, (page) => address(`printouts/${answer.id}/${shown.name}/${page}.svg`));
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
      const name = current()?.name;
      if (name) download(name, await fetchFile(`printouts/${answer.id}/${name}`));
    } finally {
      save.classList.remove("working");
    }
  }

  // Work in another tab may have pushed these pages off the server's shelf.
  addEventListener("focus", () => element.isConnected && refresh());

  return {
    element,
    show() {
      const now = wanted(form.values());
      if (now.every((part, n) => part === asked[n])) return;
      asked = now;
      refresh();
    },
  };
}
