// A few of the deck's real cards, kept up with its theme and with the card size of the Print view.

import { fill, h } from "../core/dom.js";
import { ask, latest, sameParts, unanswered } from "../core/requests.js";
import { setup } from "../core/setup.js";
import { t } from "../core/words.js";
import { refusal } from "../deck/problems.js";
import { showPicture } from "../host.js";
import { chosenOptions } from "../parts/form.js";
import { messageList } from "../parts/notices.js";
import { state } from "../work/store.js";

export function themeCards() {
  const [list, messages] = [h(".theme-cards"), h(".messages", { role: "status" })];
  let asked = [];

  const refresh = latest(async (outdated) => {
    list.ariaBusy = "true";
    const options = { ...chosenOptions("game", setup.forms.game), cards: undefined };
    const answer = await ask("theme/cards", { deck: state.deck, options }).catch(unanswered);
    if (outdated()) return;
    list.ariaBusy = "false";
    fill(messages, answer.refused ? refusal(answer) : messageList(answer.messages));
    if (answer.unanswered) asked = [];
    if (!answer.refused) draw(answer);
  });

  /** The old pictures stay until the new ones have come, so nothing blinks. */
  function draw({ id, cards, ratio }) {
    list.style.setProperty("--ratio", ratio);
    while (list.children.length > cards.length) list.lastChild.remove();
    cards.forEach((shows, n) => {
      const figure =
        list.children[n] ??
        list.appendChild(h("figure", {}, h("img"), h("figcaption", { "aria-hidden": true })));
      figure.firstChild.alt = figure.lastChild.textContent = t(`theme.card.${shows}`);
      showPicture(figure.firstChild, `printouts/${id}/cards/${n + 1}.svg`);
    });
  }

  return {
    element: [messages, list],
    show() {
      const now = [state.deck, state.options];
      if (sameParts(now, asked)) return;
      asked = now;
      refresh();
    },
  };
}
