// Across the top of the page: a lost server, and a file that is broken, has changed or has warnings.

import { h, refill } from "../core/dom.js";
import { connection } from "../core/requests.js";
import { listed, t } from "../core/words.js";
import { describe, pieceOf } from "../deck/pieces.js";
import { button } from "../parts/controls.js";
import { messageText, notice, someOf } from "../parts/notices.js";
import { removedPieces, restoreClashes, restoreRemoved } from "../work/source.js";
import { change, state } from "../work/store.js";

const action = (key, run) => button(t(key), run, { look: "small" });
const heading = (key, values) => h("p", {}, h("b", {}, t(key, values)));
const lines = (messages) =>
  h(
    ".lines",
    { tabindex: 0, role: "group", "aria-label": t("messages") },
    someOf(messages, messageText),
  );

function fileBanner({ broken, source }) {
  if (broken) return notice("error", heading("disk.broken", broken), lines(broken.messages));
  const dismiss = action("dismiss", () =>
    change({ source: { ...state.source, messages: [], lost: null } }),
  );
  if (source.lost && !source.file)
    return notice("warning", heading("disk.lost", { name: source.lost }), dismiss);
  return source.messages.length > 0 && notice("warning", lines(source.messages), dismiss);
}

const FIELD_LABELS = { board: "part.board", rules: "deck.rules" };

function clashLabel({ piece, key }) {
  if (piece) return describe(pieceOf(piece.id) ?? piece);
  return t(FIELD_LABELS[key] ?? `deck.${key}`);
}

/** What changes on disk took from the page, each with the button that brings it back. */
function overruledBanners() {
  const { name } = state.source;
  const removed = removedPieces().map(({ piece }) => describe(piece));
  const clashes = [...new Set(state.overruled?.clashes.map(clashLabel))];
  const banner = (key, what, restore, field) =>
    what.length > 0 &&
    notice(
      "warning",
      h("p", {}, t(key, { name, what: listed(what), n: what.length })),
      restore,
      action("dismiss", () => change({ overruled: { ...state.overruled, [field]: [] } })),
    );
  return [
    banner("disk.removed", removed, action("disk.restore", restoreRemoved), "removed"),
    banner("disk.clash", clashes, action("disk.use-mine", restoreClashes), "clashes"),
  ];
}

export function banners() {
  const element = h(".banners", { role: "alert", tabindex: -1 });
  let trouble = null;

  function troubleBanner() {
    const dismiss = trouble === "failed" && action("dismiss", () => become(null));
    return trouble && notice("error", heading(`server.${trouble}`), dismiss);
  }

  function show() {
    const { broken, source, overruled, kept } = state;
    const taken = [removedPieces().length, overruled?.clashes.length];
    const key = [trouble, kept, broken?.stamp, source.messages, source.lost, source.file, taken];
    const focused = element.contains(document.activeElement);
    refill(element, key, () => [
      troubleBanner(),
      !kept && notice("warning", heading("not-kept")),
      fileBanner(state),
      overruledBanners(),
    ]);
    if (focused && !element.contains(document.activeElement)) element.focus();
  }

  function become(next) {
    trouble = next;
    show();
  }

  connection.addEventListener("lost", () => become("lost"));
  connection.addEventListener("failed", () => become("failed"));
  connection.addEventListener("found", () => trouble === "lost" && become(null));
  return { element, show };
}
