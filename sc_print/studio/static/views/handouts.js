// The Handouts view: a gallery, and then one handout's options beside its pages.

import { fill, h } from "../core/dom.js";
import { fetchFile } from "../core/requests.js";
import { setup } from "../core/setup.js";
import { change, state } from "../work/store.js";
import { t } from "../core/words.js";
import { download, showPicture } from "../host.js";
import { button } from "../parts/controls.js";
import { optionsForm } from "../parts/form.js";
import { sentence } from "../parts/notices.js";
import { deckRequest, preview } from "../parts/preview.js";
import { classRequest } from "../teaching/class-list.js";
import { adoptStoredNames, classIsOpen } from "../teaching/editor.js";
import { checkButtons, markingIsOpen, marksControls } from "../teaching/marking.js";
import { currentBook } from "../teaching/marks.js";
import { reprintChoice } from "../teaching/reprint.js";
import { classSummary } from "../teaching/summary.js";

/** The choice of deck that means the one on the page. */
const PAGES_DECK = ".";
const SMALL_PLAN = `lessons:
  - sheets:
      - symmetry
      - complete
  - sheets:
      - kind: nets
        level: 2`;
const SMALL_MARKS = `   1 2 3 4 5 6
A  ✓ ✓ ✗ ✓ ✓ ✓
B  ✓ ✓ ✓ ✓ ✓ ✓
C  ✗ ✓ ✗ ✓ ✓ ✓
D  ✓ ✓ ✗ ✓ ✗ ✓
E  ✓ ✓ ✓ ✓ ✓ ✓
F  ✓ ✗ ✗ ✓ ✓ ✓`;

export function handoutsView() {
  const element = h(".handouts");
  const [cards, gallery] = [new Map(), h(".scroller")];
  const jobs = new Map();
  const pupils = classSummary({ optional: false });
  let shown;

  function section(group) {
    const own = setup.handouts.filter((each) => each.group === group);
    const row = h(
      ".gallery",
      {},
      own.map(({ name }) => cards.get(name)),
    );
    return h("section", {}, h("h2", {}, t(`handouts.${group}`)), row);
  }

  return {
    element,
    show() {
      const kind = setup.handouts.find(({ name }) => name === state.handout);
      // The samples take a while to make, so they are asked for only when the gallery shows.
      if (!kind && !cards.size) {
        setup.handouts.forEach((each, n) =>
          cards.set(each.name, card(each, setup.palette.sizes[n])),
        );
        const groups = new Set(setup.handouts.map(({ group }) => group));
        fill(gallery, h(".galleries", {}, pupils.element, [...groups].map(section)));
      }
      pupils.show();
      if (kind && !jobs.has(kind)) jobs.set(kind, (kind.takesMarks ? followUp : handoutJob)(kind));
      if (!element.firstChild) queueMicrotask(adoptStoredNames);
      if (shown !== kind || !element.firstChild) {
        const focused = element.contains(document.activeElement);
        fill(element, kind ? jobs.get(kind).element : gallery);
        if (focused) (kind ? element.querySelector("button") : cards.get(shown.name)).focus();
        shown = kind;
      }
      jobs.get(kind)?.show();
    },
  };
}

function card({ name, title, about, audience, takesPlan, takesMarks, plan }, colour) {
  const text = (takesPlan && SMALL_PLAN) || (takesMarks && SMALL_MARKS);
  const sample = text ? h("code", { "aria-hidden": true }, text) : h("img", { alt: "" });
  if (!text) showPicture(sample, `samples/${name}.svg`);
  return h(
    "button.handout",
    { type: "button", onclick: () => change({ handout: name }) },
    h(plan ? "span.sample.stack" : "span.sample", { "--fill": colour }, sample),
    h("b", {}, title),
    h("span.about", {}, sentence(about, plan ? "" : ".")),
    h("span.audience", {}, audience),
  );
}

function planButton(label, { plan }) {
  const save = async () => download(`${plan}.yaml`, await fetchFile(`plans/${plan}`));
  return button(label, save, { picture: "download", look: "wrapping" });
}

/** What stands in place of the pages until a plan is added. */
function planWanted() {
  const bundled = setup.handouts.filter(({ plan }) => plan);
  const buttons = bundled.map((each) => planButton(each.title, each));
  return h(".nothing.plan-wanted", {}, h("p", {}, t("plan.wanted")), buttons);
}

function panelOf(kind, ...content) {
  return h(
    "section.panel",
    { "aria-label": t("options") },
    button(t("handouts.all"), () => change({ handout: null }), {
      picture: "back",
      look: "quiet back",
    }),
    h("", {}, h("h2", {}, kind.title), h("p.help", {}, sentence(kind.about, kind.plan ? "" : "."))),
    content,
  );
}

/** The sheets and the teacher's page that the marks of a check call for. */
function followUp(kind) {
  const [form, controls] = [optionsForm(kind.name, kind.form), marksControls()];
  // A field that was left alone applies too, or the week's own paper would be used unseen.
  const values = () => Object.fromEntries(kind.form.map(({ name }) => [name, form.shown(name)]));
  const pages = preview(kind.name, { ...form, values }, () => ({ marks: currentBook() }));
  const wanted = h(".nothing.plan-wanted", {}, h("p", {}, t("marks.wanted")));
  const panel = panelOf(kind, controls.elements, form.element);
  return {
    element: h(".job", {}, panel, wanted, pages.element),
    show() {
      controls.show();
      form.show();
      wanted.hidden = Boolean(currentBook());
      pages.element.hidden = !currentBook();
      if (currentBook() && !markingIsOpen()) pages.show();
    },
  };
}

/** How much paper a week takes, and which options would save some. */
function paperTip() {
  const element = h("p.tip.paper-count", { hidden: true });
  function offer({ paper }) {
    element.hidden = !paper;
    if (!paper) return;
    const saving = sentence(t("paper.saving", { options: paper.savers.join(" / ") }));
    const sheets = `${t("document.class-sheets")}: ${t("paper.sheets", { n: paper.sheets })}. `;
    fill(element, sheets, paper.savers.length > 0 && saving);
  }
  return { element, offer };
}

function handoutJob(kind) {
  // The column of names belongs to one list, so its field stands beside that.
  const form = optionsForm(
    kind.name,
    kind.form.filter(({ name }) => name !== "column"),
    () => (classRequest() ? ["pupils"] : []),
  );
  const pupils = classSummary({ optional: true });
  const request = () => ({
    class: classRequest(),
    ...((kind.takesDeck || form.values().deck === PAGES_DECK) && deckRequest()),
  });
  const reprint = kind.plan || kind.takesPlan ? reprintChoice() : null;
  const values = () => ({ ...form.values(), ...reprint?.values() });
  const check = reprint && checkButtons();
  const paper = paperTip();
  const offer = (answer) => [reprint, check, paper].forEach((part) => part?.offer(answer));
  const pages = preview(kind.name, { ...form, values }, request, offer);
  pages.element.querySelector(".toolbar").after(paper.element);
  const panel = panelOf(
    kind,
    pupils.element,
    button(t("handouts.shuffle"), () => (reprint?.clear(), pages.shuffle()), {
      picture: "shuffle",
    }),
    check?.enter,
    form.element,
    reprint?.element,
    check?.save,
    kind.plan && planButton(t("plan.download"), kind),
  );
  const wanted = kind.takesPlan && planWanted();
  return {
    element: h(".job", {}, panel, wanted, pages.element),
    show() {
      pupils.show();
      form.show();
      reprint?.show();
      const waiting = kind.takesPlan && !form.values().plan?.length;
      if (wanted) wanted.hidden = !waiting;
      pages.element.hidden = waiting;
      if (!waiting && !classIsOpen()) pages.show();
    },
  };
}
