// What Python has against the deck, and the buttons that mend it.

import { h, refill } from "../core/dom.js";
import { LISTS } from "../work/compare.js";
import { change, state } from "../work/store.js";
import { t } from "../core/words.js";
import { colourOf, picture } from "../parts/art.js";
import { button } from "../parts/controls.js";
import { messageList, notice, optionText, sentence, troubleText } from "../parts/notices.js";
import { changePiece, listOf, pieceOf, selectedPiece } from "./pieces.js";
import { keepTwins, mergeTwins } from "./twins.js";

/** `afterwards` is called once a mend has taken the notice, and with it the focus, away. */
export function problemNotice(problem, afterwards = () => {}) {
  const mend = (key, action) => button(t(key), () => (action(), afterwards()), { look: "small" });
  const twin = pieceOf(problem.twin);
  const box = notice(
    problem.level,
    h("p", {}, sentence(problem.text)),
    twin && mend("mend.merge", () => mergeTwins([problem])),
    twin && mend("mend.keep", keepTwins),
    problem.code === "drawn-not-joined" && mend("mend.loose", () => changePiece({ loose: true })),
  );
  if (twin) {
    const drawing = picture(twin.shape, colourOf(twin, listOf(twin.id)), 4);
    box.firstChild.replaceWith(
      h(".twin", { role: "img", "aria-label": t("twin"), "data-shape": twin.shape }, drawing),
    );
  }
  return box;
}

/** Go to the first thing in the deck that has a problem. */
function showProblem({ place }) {
  const part = place === "board" ? "board" : (listOf(place) ?? state.part);
  change({ view: "deck", part, selected: place });
  document.querySelector("[role=option][aria-selected=true]")?.focus();
}

/** Why a job was refused, with a way to the place in the deck if the cause lies there. */
export function refusal({ messages, problems, fields, unanswered }, leave = () => {}) {
  if (unanswered) return notice("error", h("p", {}, troubleText(unanswered)));
  if (fields) return notice("error", Object.entries(fields).map(optionText));
  if (!problems) return messageList(messages);
  const go = button(t("mend.show"), () => (leave(), showProblem(problems[0])), { look: "small" });
  const pieces = new Set(
    problems.filter((p) => !p.echo && Number.isInteger(p.place)).map((p) => p.place),
  );
  const cause = pieces.has(problems[0].place)
    ? t("mend.pieces", { n: pieces.size })
    : sentence(problems[0].text);
  return notice("error", h("p", {}, h("b", {}, t("mend.first")), " ", cause), go);
}

/** Under the tiles: the problems that are not already in sight in the editor. */
export function deckProblems() {
  const element = h(".messages", { role: "status" });

  function content(own, others) {
    const twins = others.filter((problem) => problem.twin);
    return [
      own.map((problem) => problemNotice(problem)),
      others.length > 0 &&
        notice(
          "error",
          h("p", {}, t("mend.elsewhere", { n: others.length })),
          button(t("mend.show"), () => showProblem(others[0]), { look: "small" }),
          twins.length > 0 &&
            button(t("mend.merge-all"), () => mergeTwins(twins), { look: "small" }),
          twins.length > 0 && button(t("mend.keep"), keepTwins, { look: "small" }),
        ),
    ];
  }

  return {
    element,
    show() {
      const open = LISTS.includes(state.part) ? (selectedPiece()?.id ?? 0) : "board";
      const { problems, deck, warnings = [] } = state.review;
      // While a review is on its way, the old one may be about a piece that was just left.
      if (deck !== state.deck) return;
      const own = problems.filter(
        (p) => p.place === "deck" && state.deck.pieces.some((piece) => piece.shape),
      );
      const others = problems.filter(
        (p) => p.blocks && !p.echo && ![p.place, p.twin].includes(open) && p.place !== "deck",
      );
      refill(element, [own, others, warnings], () => [content(own, others), messageList(warnings)]);
    },
  };
}
