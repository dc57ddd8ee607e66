// The Playtest view: one button, its progress, and what the games showed.

import { fill, h } from "../core/dom.js";
import { recall, remember, TAB } from "../core/memory.js";
import { answerTo, unanswered } from "../core/requests.js";
import { setup } from "../core/setup.js";
import { t } from "../core/words.js";
import { refusal } from "../deck/problems.js";
import { download, playtest } from "../host.js";
import { colourOf, picture } from "../parts/art.js";
import { button } from "../parts/controls.js";
import { optionsForm } from "../parts/form.js";
import { notice } from "../parts/notices.js";
import { deckRequest } from "../parts/preview.js";
import { fingerprint, isBlank, withLists, written } from "../work/compare.js";
import { state } from "../work/store.js";
import { playtestResults } from "./playtest-results.js";

const LATEST = `playtest ${setup.id}`;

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
  /** `running` stops the playtest that is under way. `done` is `{request, games, result, run}`. */
  let [running, done] = [null, recall(LATEST, TAB)];
  if (done?.run !== setup.run) done = null;
  const form = optionsForm("playtest", setup.forms.playtest);
  const valuesOf = (personal, options) =>
    written(setup.forms.playtest.map((f) => (f.personal === personal && options[f.name]) || null));
  /** All that the figures depend on, which the printer's settings are not. */
  const games = () =>
    fingerprint(withLists(state.deck, (pieces) => pieces.filter((piece) => !isBlank(piece)))) +
    valuesOf(false, form.values());
  const start = button(t("playtest.start"), () => (running ? stop() : playShown()), {
    picture: "play",
    look: "primary large",
  });
  // The second click of a double click would stop what the first has started.
  start.addEventListener("click", (e) => e.detail > 1 && e.stopImmediatePropagation(), true);
  const progress = h("progress", { max: 1, value: 0, "aria-label": t("playtest.progress") });
  const stale = notice(
    "warning",
    h("p", {}, t("playtest.stale")),
    button(t("playtest.again"), () => (start.focus(), playShown()), { look: "small" }),
  );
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
    results,
  );
  const notices = h(".playtest-notices", {}, messages, stale);

  const playShown = () => play({ ...deckRequest(), options: form.values() }, games());

  /** Says whether the playtest gave a result. */
  async function play(request, played) {
    const run = (running = new AbortController());
    progress.value = 0;
    fill(messages);
    show();
    const onProgress = (share) => (progress.value = share);
    const answer = await answerTo(() => playtest(request, onProgress, run.signal)).catch(
      unanswered,
    );
    if (run.signal.aborted) return false;
    running = null;
    form.blame(answer.fields);
    if (answer.refused) fill(messages, refusal(answer));
    else {
      done = { request, games: played, result: answer, run: setup.run };
      remember(LATEST, done, TAB);
      fill(messages, h("p.unseen", {}, t("playtest.finished")));
      showResults();
    }
    show();
    if (answer.refused) notices.scrollIntoView({ block: "nearest" });
    return !answer.refused;
  }

  /** The report is made with the games. For other paper, the same games are played again. */
  async function downloadReport() {
    const [options, now] = [{ ...done.request.options }, form.values()];
    if (valuesOf(true, options) !== valuesOf(true, now)) {
      for (const { name, personal } of setup.forms.playtest)
        if (personal) options[name] = now[name];
      if (running || !(await play({ ...done.request, options }, done.games))) return;
    }
    const { name, content } = done.result.report;
    const bytes = Uint8Array.from(atob(content), (letter) => letter.charCodeAt(0));
    download(name, new Blob([bytes], { type: "application/pdf" }));
  }

  const showResults = () => fill(results, playtestResults(done.result, downloadReport));

  function stop() {
    running.abort();
    running = null;
    show();
  }

  function show() {
    form.show();
    start.lastChild.textContent = t(running ? "playtest.stop" : "playtest.start");
    start.classList.toggle("working", Boolean(running));
    progress.classList.toggle("idle", !running);
    const outdated = done !== null && done.games !== games();
    results.classList.toggle("stale", Boolean(running) || outdated);
    stale.hidden = Boolean(running) || !outdated;
  }

  if (done) showResults();
  return { element: h(".job.playtest", {}, panel, h(".playtest-stage", {}, notices, stage)), show };
}
