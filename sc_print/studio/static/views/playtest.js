// The Playtest view: one button, its progress, and what the games showed.

import { fill, h } from "../core/dom.js";
import { ask } from "../core/server.js";
import { setup } from "../core/setup.js";
import { fingerprint, state } from "../core/store.js";
import { t } from "../core/words.js";
import { refusal } from "../deck/problems.js";
import { colourOf, picture } from "../parts/art.js";
import { button } from "../parts/controls.js";
import { optionsForm } from "../parts/form.js";
import { notice } from "../parts/notices.js";
import { playtestResults } from "./playtest-results.js";

function welcome() {
  const shapes = ["XX/X.", "XXX/.X.", ".XX/XX./.X.", "X.X/XXX/.X."].map((shape) =>
    picture(shape, colourOf({ shape }), 3.5),
  );
  return h(
    ".welcome",
    {},
    h(".shapes", {}, shapes),
    h("h2", {}, t("playtest.title")),
    h("p", {}, t("playtest.about")),
  );
}

export function playtestView() {
  let [running, tested] = [null, null];
  const form = optionsForm("playtest", setup.forms.playtest);
  const asked = () => fingerprint(state.deck) + JSON.stringify(form.values());
  const start = button(t("playtest.start"), () => (running ? stop() : play()), {
    picture: "play",
    look: "primary large",
  });
  const progress = h("progress", { max: 1, value: 0, "aria-label": t("playtest.progress") });
  const stale = notice("warning", h("p", {}, t("playtest.stale")));
  const messages = h(".messages", { role: "status" });
  const results = h(".results", {}, welcome());
  const panel = h(
    "section.panel",
    { "aria-label": t("options") },
    h(".field", {}, start, progress),
    form.element,
  );
  const stage = h(
    ".scroller",
    { tabindex: 0, role: "region", "aria-label": t("playtest.results") },
    messages,
    stale,
    results,
  );

  async function play() {
    const [run, sent] = [{ id: crypto.randomUUID() }, asked()];
    running = run;
    progress.value = 0;
    fill(messages);
    show();
    try {
      let answer = await ask(`playtests/${run.id}`, { deck: state.deck, options: form.values() });
      while (running === run && "progress" in answer) {
        progress.value = answer.progress;
        answer = await ask(`playtests/${run.id}`);
      }
      if (running === run) finish(answer, sent);
      else await ask(`playtests/${run.id}/stop`, {});
    } finally {
      if (running === run) stop();
    }
  }

  function finish(answer, sent) {
    form.blame(answer.fields);
    if (answer.refused) return fill(messages, refusal(answer));
    tested = sent;
    fill(messages, h("p.unseen", {}, t("playtest.finished")));
    fill(results, playtestResults(answer));
  }

  function stop() {
    running = null;
    show();
  }

  function show() {
    form.show();
    start.lastChild.textContent = t(running ? "playtest.stop" : "playtest.start");
    start.classList.toggle("working", Boolean(running));
    progress.classList.toggle("idle", !running);
    results.classList.toggle("stale", Boolean(running));
    stale.hidden = Boolean(running) || tested === null || tested === asked();
  }

  return { element: h(".job.playtest", {}, panel, stage), show };
}
