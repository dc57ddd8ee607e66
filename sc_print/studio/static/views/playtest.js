// The Playtest view: one button, its progress, what the games showed, and the edits that help.

import { enable, fill, h } from "../core/dom.js";
import { recall, remember, TAB } from "../core/memory.js";
import { answerTo, downloadSent, unanswered } from "../core/requests.js";
import { setup } from "../core/setup.js";
import { t } from "../core/words.js";
import { refusal } from "../deck/problems.js";
import { playtest } from "../host.js";
import { colourOf, picture } from "../parts/art.js";
import { button } from "../parts/controls.js";
import { optionsForm } from "../parts/form.js";
import { notice } from "../parts/notices.js";
import { improveDeck } from "../playtest/advice.js";
import { againstField } from "../playtest/against.js";
import { playtestResults } from "../playtest/results.js";
import { fingerprint, isBlank, withLists, written } from "../work/compare.js";
import { state, undo } from "../work/store.js";

const LATEST = `playtest ${setup.id}`;

/** A deck as text, without what cannot change a game. */
const played = (deck) =>
  fingerprint({
    ...withLists(deck, (pieces) => pieces.filter((piece) => !isBlank(piece))),
    theme: null,
    files: null,
  });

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
  /** What is under way: `{stopper, searching}`. */
  let running = null;
  /** `{request, games, result, run, language}`, and `improved`: the deck that its edits gave. */
  let done = recall(LATEST, TAB);
  if (done?.run !== setup.run) done = null;
  // Results come in words, so for another language the same games are played again.
  let toTranslate = done?.language === setup.language ? null : done;
  if (toTranslate) done = null;
  /** What was asked when Python last refused. The reason shows only until that changes. */
  let refusedFor = null;
  const [form, against] = [optionsForm("playtest", setup.forms.playtest), againstField()];
  form.element.querySelector("details").before(against.element);
  const valuesOf = (personal, options) =>
    written(setup.forms.playtest.map((f) => (f.personal === personal && options[f.name]) || null));
  /** All that the figures depend on, which the printer's settings are not. */
  function games() {
    const { name, deck } = against.value() ?? {};
    return [played(state.deck), valuesOf(false, form.values()), name, deck && played(deck)].join();
  }
  const asking = () => games() + written(form.values());
  const isOutdated = () => done !== null && done.games !== games();

  const start = button(t("playtest.start"), () => (running ? stop() : playShown()), {
    picture: "play",
    look: "primary large",
  });
  const [progress, searchProgress] = ["progress", "searching"].map((key) =>
    h("progress", { max: 1, value: 0, "aria-label": t(`playtest.${key}`) }),
  );
  // Each of these buttons goes when it is pressed, so the focus needs another place.
  const passing = (key, action, look = "small") =>
    button(t(key), () => (start.focus({ preventScroll: true }), action()), { look });
  const stale = notice(
    "warning",
    h("p", {}, t("playtest.stale")),
    passing("playtest.again", playShown),
  );
  const takeBack = passing("playtest.undo", undo);
  const improved = notice(
    "done",
    h("p", {}, t("playtest.improved")),
    takeBack,
    passing("playtest.again", playShown),
  );
  const improve = button(t("playtest.improve"), makeEdits, { picture: "done", look: "primary" });
  const steps = {
    searching: [t("playtest.searching"), searchProgress, passing("playtest.stop-search", stop)],
    untried: [t("playtest.untried"), passing("playtest.search", search)],
    improve: [improve, h("span.help", {}, t("playtest.improve-hint"))],
  };
  const nextSteps = Object.entries(steps).map(([step, content]) =>
    h(".next-step", { "data-step": step }, content),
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
  const notices = h(".playtest-notices", {}, messages, stale, improved);
  const element = h(".job.playtest", {}, panel, h(".playtest-stage", {}, notices, stage));
  // The second click of a double click would stop or undo what the first has done.
  const isRepeat = (event) => event.detail > 1 && event.target.closest("button");
  element.addEventListener("click", (event) => isRepeat(event) && event.stopPropagation(), true);

  async function playShown() {
    const request = { deck: state.deck, options: form.values(), against: against.value() };
    if ((await play({ request, games: games() })) && done.result.wantsEdits) await search();
  }

  function search() {
    return play({ ...done, request: { ...done.request, advise: true } });
  }

  /** `asked` is `done` without a result. Says whether it got one. */
  async function play(asked) {
    const { request } = asked;
    const stopper = new AbortController();
    running = { stopper, searching: request.advise && done?.result.wantsEdits };
    const onProgress = (share) => (progress.value = searchProgress.value = share);
    onProgress(0);
    if (!running.searching) fill(messages);
    show();
    const answer = await answerTo(() => playtest(request, onProgress, stopper.signal)).catch(
      unanswered,
    );
    if (stopper.signal.aborted) return false;
    running = null;
    form.blame(answer.fields);
    refusedFor = answer.refused ? asking() : null;
    if (answer.refused) fill(messages, refusal(answer));
    else {
      done = { ...asked, result: answer, run: setup.run, language: setup.language };
      remember(LATEST, done, TAB);
      const said = t(answer.wantsEdits ? "playtest.figures-ready" : "playtest.finished");
      fill(messages, h("p.unseen", {}, said));
      showResults();
    }
    show();
    if (answer.refused) notices.scrollIntoView({ block: "nearest" });
    return !answer.refused;
  }

  function makeEdits() {
    improveDeck(done.result.improved);
    done = { ...done, improved: played(state.deck) };
    remember(LATEST, done, TAB);
    show();
    takeBack.focus();
  }

  /** The report is made with the games. For other paper or another theme, they are played again. */
  async function downloadReport() {
    const [now, { theme, files }] = [form.values(), state.deck];
    const options = { ...done.request.options };
    for (const { name, personal } of setup.forms.playtest) if (personal) options[name] = now[name];
    const request = { ...done.request, options, deck: { ...done.request.deck, theme, files } };
    if (written(request) !== written(done.request)) {
      if (running) stop();
      if (!(await play({ ...done, request }))) return;
    }
    downloadSent(done.result.report);
  }

  const showResults = () => fill(results, playtestResults(done.result, downloadReport, nextSteps));

  function stop() {
    running.stopper.abort();
    running = null;
    show();
  }

  function nextStep() {
    if (running?.searching) return "searching";
    return done?.result.wantsEdits ? "untried" : done?.result.improved && "improve";
  }

  function show() {
    if (toTranslate) {
      const asked = toTranslate;
      toTranslate = null;
      play(asked);
    }
    if (refusedFor && refusedFor !== asking()) {
      refusedFor = null;
      form.blame();
      fill(messages);
    }
    form.show();
    against.show();
    start.lastChild.textContent = t(running ? "playtest.stop" : "playtest.start");
    start.classList.toggle("working", Boolean(running));
    progress.classList.toggle("idle", !running);
    const outdated = isOutdated();
    const faded = outdated || Boolean(running && !running.searching);
    results.classList.toggle("stale", faded);
    improved.hidden = Boolean(running) || !outdated || done.improved !== played(state.deck);
    stale.hidden = Boolean(running) || !outdated || !improved.hidden;
    // After any other step, Undo would take back that one.
    const before = !improved.hidden && state.past.at(-1)?.deck;
    takeBack.hidden = !before || played(before) !== played(done.request.deck);
    for (const step of nextSteps) step.hidden = step.dataset.step !== nextStep();
    enable(improve, !faded);
    enable(steps.untried.at(-1), !faded);
  }

  if (done) showResults();
  return { element, show };
}
