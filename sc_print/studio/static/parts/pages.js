// A document's pages as pictures. Only those in sight are fetched.

import { h } from "../core/dom.js";
import { t } from "../core/words.js";
import { showPicture } from "../host.js";

/** `onError` is called when a page's picture does not come. */
export function pageList(onError) {
  const element = h(".pages", { tabindex: 0, role: "region", "aria-label": t("preview") });
  const inSight = new Set();

  function load(figure) {
    const image = figure.firstChild;
    // The old picture stays until the new one has come, so nothing blinks.
    if (image.dataset.source === figure.dataset.source) return;
    image.dataset.source = figure.dataset.source;
    showPicture(image, figure.dataset.source);
  }

  const observer = new IntersectionObserver(
    (entries) => {
      for (const { target, isIntersecting } of entries) {
        if (!isIntersecting) inSight.delete(target);
        else if (inSight.add(target)) load(target);
      }
    },
    { root: element },
  );

  function add() {
    const figure = h(
      "figure.page",
      {},
      h("img", { onerror: onError }),
      h("figcaption", { "aria-hidden": true }),
    );
    element.append(figure);
    observer.observe(figure);
    return figure;
  }

  return {
    element,
    /** `sizes` is each page's width and height; `source` gives a page's route from its number. */
    show(sizes, source) {
      for (const figure of [...element.children].slice(sizes.length)) {
        observer.unobserve(figure);
        inSight.delete(figure);
        figure.remove();
      }
      const figures = [...element.children];
      sizes.forEach(([width, height], n) => {
        const figure = figures[n] ?? add();
        figure.dataset.source = source(n + 1);
        figure.style.setProperty("--ratio", width / height);
        figure.firstChild.alt = figure.lastChild.textContent = t("page-of", {
          page: n + 1,
          pages: sizes.length,
        });
      });
      inSight.forEach(load);
    },
  };
}
