// The buttons that give a card or a sign a picture of one's own, and take it away.

import { enable, fill, h } from "../core/dom.js";
import { t } from "../core/words.js";
import { refusal } from "../deck/problems.js";
import { addDeckFile, PICTURES } from "../files/added.js";
import { state } from "../work/store.js";
import { button, chooseFile } from "./controls.js";

/** `key` is the deck's key that names the file. `set` takes its path, and the file by that path. */
export function pictureField(key, set) {
  const messages = h(".messages", { role: "alert" });
  const choose = button(t("picture.choose"), () => chooseFile(PICTURES, take), {
    picture: "picture",
    look: "bare",
  });
  const remove = button(t("picture.remove"), () => set(null), {
    picture: "close",
    look: "bare quiet",
  });
  const shown = () => [state.part, state.selected].join();
  let refusedFor = null;

  async function take(file) {
    const chosenFor = shown();
    choose.classList.add("working");
    const answer = await addDeckFile(key, file);
    choose.classList.remove("working");
    refusedFor = state.deck;
    fill(messages, answer.refused && refusal(answer));
    if (answer.refused) messages.scrollIntoView({ block: "nearest" });
    else if (chosenFor === shown()) set(answer.path, answer.added);
  }

  return {
    element: h(".colour", {}, choose, remove),
    messages,
    show(path) {
      const hasFile = Boolean(state.deck.files?.[path]);
      choose.title = hasFile ? path : t("picture.choose");
      choose.classList.toggle("primary", hasFile);
      enable(remove, hasFile);
      if (refusedFor !== state.deck) fill(messages);
    },
  };
}
