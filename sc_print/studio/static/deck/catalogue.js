// Every shape of a size, to add to the deck with a click.

import { enable, fill, h } from "../core/dom.js";
import { ask, latest, sameParts, unanswered } from "../core/requests.js";
import { setup } from "../core/setup.js";
import { state, undo, watch } from "../work/store.js";
import { t } from "../core/words.js";
import { button, segments } from "../parts/controls.js";
import { openDialog } from "../parts/dialog.js";
import { optionsForm } from "../parts/form.js";
import { notice } from "../parts/notices.js";
import { pager, tileList } from "../parts/tiles.js";
import { addPieces, describe, pieceOf, removePiece } from "./pieces.js";
import { refusal } from "./problems.js";
import { tile } from "./tile.js";

export function catalogue() {
  let [size, page, shapes, asked] = [5, 0, [], []];
  const numbers = Array.from({ length: setup.limits.shapeSquares }, (_, n) => ({
    value: n + 1,
    label: n + 1,
  }));
  const sizes = segments(
    t("catalogue.size"),
    numbers,
    (value) => (([size, page] = [value, 0]), show()),
  );
  const form = optionsForm("shapes", setup.forms.shapes);
  const list = tileList(t("catalogue.shapes"));
  const pages = pager((to) => ((page = to), show()));
  const missing = () => shapes.filter(({ twin }) => !twin).map(({ shape }) => shape);
  const addAll = button(
    t("catalogue.add-all"),
    () => whenSettled(() => missing().length && addPieces(missing())),
    { picture: "plus" },
  );
  const [count, messages] = [h("p", { role: "status" }), h(".messages")];
  const removal = h(".messages.removal", { role: "status" });
  const scroller = h(".scroller", {}, messages, list.element);
  const top = h(".toolbar", {}, h("b", {}, t("catalogue.size")), sizes.element);
  list.element.ariaMultiSelectable = "true";

  const refresh = latest(async (outdated) => {
    scroller.ariaBusy = "true";
    const answer = await ask("shapes", {
      size,
      page,
      deck: state.deck,
      list: state.part,
      options: form.values(),
    }).catch(unanswered);
    if (outdated()) return;
    scroller.ariaBusy = "false";
    form.blame(answer.fields);
    fill(messages, answer.refused && !answer.fields && refusal(answer));
    [shapes, page] = [answer.shapes ?? [], answer.page ?? 0];
    list.show(shapes.map(item));
    pages.show(page, Math.ceil((answer.count ?? 0) / setup.limits.tiles));
    const counted = answer.count ? "catalogue.count" : "catalogue.none";
    count.textContent = answer.refused ? "" : t(counted, { n: answer.count });
    enable(addAll, missing().length);
  });

  // Which shapes the deck has is Python's word, so each click waits for the one before it.
  let queue = Promise.resolve();
  function whenSettled(action) {
    queue = queue.then(refresh).then(action, () => {});
  }

  function toggle(shape) {
    const twin = shapes.find((entry) => entry.shape === shape)?.twin;
    if (!twin) return addPieces([shape]);
    const piece = pieceOf(twin);
    removePiece(twin);
    const values = { piece: describe(piece), cards: t("cards", { n: piece.count }) };
    const back = button(t("undo"), () => (undo(), addAll.focus()), { look: "small" });
    fill(removal, notice("warning", h("p", {}, t("catalogue.removed", values)), back));
  }

  function item({ shape, twin }, n) {
    const label = t("catalogue.shape", { number: page * setup.limits.tiles + n + 1 });
    const onclick = () => whenSettled(() => toggle(shape));
    const make = () =>
      tile({ shape }, state.part, { label, sign: "done", "data-shape": shape, onclick });
    return { key: `${state.part} ${shape} ${label}`, selected: Boolean(twin), make };
  }

  function show() {
    if (!scroller.isConnected) return;
    sizes.show(size);
    form.show();
    const wanted = [size, page, state.part, state.deck, state.options];
    if (sameParts(wanted, asked)) return;
    asked = wanted;
    fill(removal);
    refresh();
  }

  watch(show);
  return () => {
    openDialog(
      t(`catalogue.${state.part}`),
      (close) => [
        top,
        h(".catalogue-main", {}, h(".scroller.filters", {}, form.element), scroller),
        removal,
        h(
          ".toolbar",
          {},
          count,
          pages.element,
          h(".actions", {}, addAll, button(t("done"), close, { look: "primary" })),
        ),
      ],
      "catalogue",
    );
    show();
  };
}
