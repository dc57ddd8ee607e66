// The Handouts view: a gallery, and then one handout's options beside its pages.

import { fill, h } from "../core/dom.js";
import { setup } from "../core/setup.js";
import { change, state } from "../work/store.js";
import { t } from "../core/words.js";
import { showPicture } from "../host.js";
import { button } from "../parts/controls.js";
import { optionsForm } from "../parts/form.js";
import { sentence } from "../parts/notices.js";
import { deckRequest, preview } from "../parts/preview.js";
import { classRequest } from "../teaching/class-list.js";
import { adoptStoredNames } from "../teaching/editor.js";
import { classSummary } from "../teaching/summary.js";

/** The choice of deck that means the one on the page. */
const PAGES_DECK = ".";

export function handoutsView() {
  const element = h(".handouts");
  const [cards, gallery] = [new Map(), h(".scroller")];
  const jobs = new Map();
  const pupils = classSummary({ optional: false });
  let shown;

  function section(group) {
    const own = setup.handouts.filter((each) => each.group === group);
    const shelf = h(
      ".gallery",
      {},
      own.map(({ name }) => cards.get(name)),
    );
    return h("section", {}, h("h2", {}, t(`handouts.${group}`)), shelf);
  }

  return {
    element,
    show() {
      // The samples take a while to make, so they are asked for only when the gallery shows.
      if (!cards.size) {
        setup.handouts.forEach((each, n) =>
          cards.set(each.name, card(each, setup.palette.sizes[n])),
        );
        const groups = new Set(setup.handouts.map(({ group }) => group));
        fill(gallery, h(".galleries", {}, pupils.element, [...groups].map(section)));
        adoptStoredNames();
      }
      pupils.show();
      const kind = setup.handouts.find(({ name }) => name === state.handout);
      if (kind && !jobs.has(kind)) jobs.set(kind, handoutJob(kind));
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

function card({ name, title, about, audience }, colour) {
  const sample = h("img", { alt: "" });
  showPicture(sample, `samples/${name}.svg`);
  return h(
    "button.handout",
    { type: "button", onclick: () => change({ handout: name }) },
    h("span.sample", { "--fill": colour }, sample),
    h("b", {}, title),
    h("span.about", {}, sentence(about)),
    h("span.audience", {}, audience),
  );
}

function handoutJob(kind) {
  // The column of names belongs to one list, so its field stands beside that.
  const form = optionsForm(
    kind.name,
    kind.form.filter(({ name }) => name !== "column"),
  );
  const pupils = classSummary({ optional: true });
  const request = () => ({
    class: classRequest(),
    ...((kind.takesDeck || form.values().deck === PAGES_DECK) && deckRequest()),
  });
  const pages = preview(kind.name, form, request);
  const panel = h(
    "section.panel",
    { "aria-label": t("options") },
    button(t("handouts.all"), () => change({ handout: null }), {
      picture: "back",
      look: "quiet back",
    }),
    h("", {}, h("h2", {}, kind.title), h("p.help", {}, sentence(kind.about))),
    pupils.element,
    button(t("handouts.shuffle"), pages.shuffle, { picture: "shuffle" }),
    form.element,
  );
  return {
    element: h(".job", {}, panel, pages.element),
    show() {
      pupils.show();
      form.show();
      pages.show();
    },
  };
}
