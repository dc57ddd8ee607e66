// Across the top of the page: a lost server, and a file that is broken, has changed or has warnings.

import { h, refill } from "../core/dom.js";
import { connection, sameParts } from "../core/requests.js";
import { hasWords, listed, t } from "../core/words.js";
import { describe } from "../deck/pieces.js";
import { button } from "../parts/controls.js";
import { messageText, notice, someOf, troubleText } from "../parts/notices.js";
import { change, pick, state } from "../work/store.js";
import { acceptTakenBack, bringBack, stillTakenBack } from "../work/taken-back.js";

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

/** What the page calls the field of a change, with the piece that it belongs to. */
function fieldLabel({ piece, key, setting }) {
  const called = (...keys) => t(keys.find(hasWords) ?? "deck.details");
  if (key === "shape") return describe(piece);
  if (piece) return `${describe(piece)} – ${called(`piece.${key}`)}`;
  if (key === "theme" && setting !== "from")
    return `${t("view.theme")} – ${called(`theme.key.${setting}`)}`;
  if (key === "scoring") return called(`scoring.${setting}`, "deck.scoring");
  return called(`deck.${key === "rules" ? setting : key}`, `part.${key}`);
}

function changeLabel(lost) {
  const values = [lost.to, lost.from].map((value) => value ?? "–");
  const isShort = (value) => ["string", "number"].includes(typeof value) && `${value}`.length < 30;
  const readable = !["shape", "board"].includes(lost.key) && values.every(isShort);
  return readable ? `${fieldLabel(lost)} (${values.join(" → ")})` : fieldLabel(lost);
}

/** All that changes on disk took from the page, with the one button that brings it back. */
function takenBackBanner(lost) {
  const line = (key, kind, label) => {
    const what = lost.filter((each) => each.kind === kind).map(label);
    const values = { name: state.source.name, what: listed(what), n: what.length };
    return what.length > 0 && h("p", {}, t(key, values));
  };
  const pieceLabel = ({ piece }) => describe(piece);
  const said = h(
    ".lines",
    { tabindex: 0, role: "group", "aria-label": t("messages") },
    line("disk.taken-back", "changed", changeLabel),
    line("disk.removed", "added", pieceLabel),
    line("disk.returned", "removed", pieceLabel),
  );
  const actions = [action("disk.restore", bringBack), action("dismiss", acceptTakenBack)];
  return lost.length > 0 && notice("warning", said, actions);
}

export function banners() {
  const element = h(".banners", { role: "alert", tabindex: -1 });
  let trouble = null;
  /** What the page was doing when a request failed. The banner goes when it does something else. */
  let failedAt = [];
  const doing = () => Object.values(pick("deck", "options", "view", "handout"));

  function troubleBanner() {
    const dismiss = trouble === "failed" && action("dismiss", () => become(null));
    return trouble && notice("error", h("p", {}, h("b", {}, troubleText(trouble))), dismiss);
  }

  function show() {
    if (trouble === "failed" && !sameParts(doing(), failedAt)) trouble = null;
    const { broken, source, kept } = state;
    const lost = stillTakenBack();
    const key = [trouble, kept, broken?.stamp, source.messages, source.lost, source.file, lost];
    const focused = element.contains(document.activeElement);
    refill(element, key, () => [
      troubleBanner(),
      !kept && notice("warning", heading("not-kept")),
      fileBanner(state),
      takenBackBanner(lost),
    ]);
    if (focused && !element.contains(document.activeElement)) element.focus();
  }

  function become(next) {
    [trouble, failedAt] = [next, doing()];
    show();
  }

  connection.addEventListener("lost", () => become("lost"));
  connection.addEventListener("failed", () => become("failed"));
  connection.addEventListener("found", () => trouble === "lost" && become(null));
  return { element, show };
}
