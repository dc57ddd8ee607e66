// The field "Compare with": a bundled deck, the saved version, or a deck file from the computer.

import { fill, h, refill, showValue } from "../core/dom.js";
import { recall, remember, TAB } from "../core/memory.js";
import { unanswered } from "../core/requests.js";
import { setup } from "../core/setup.js";
import { t } from "../core/words.js";
import { refusal } from "../deck/problems.js";
import { upload } from "../files/added.js";
import { button, chooseFile, labelled } from "../parts/controls.js";
import { change, state } from "../work/store.js";

const KEPT = `against ${setup.id}`;
const [USUAL, SAVED, FILE] = [":usual", ":saved", ":file"];

export function againstField() {
  let { value, file } = recall(KEPT, TAB) ?? { value: USUAL, file: null };
  const select = h("select", { onchange: () => choose(select.value) });
  const messages = h(".messages", { role: "alert" });
  const open = button(t("playtest.against.open"), () => chooseFile(undefined, take), {
    picture: "upload",
    look: "small",
  });

  function choose(chosen) {
    value = chosen;
    fill(messages);
    remember(KEPT, { value, file }, TAB);
    change({});
  }

  async function take(picked) {
    // Pictures play no part in a game, so any that the deck wants are not asked for.
    const opened = await upload("file/upload", picked).catch(unanswered);
    if (!opened.deck) return fill(messages, refusal(opened));
    const noBase = opened.messages.filter(({ code }) => code === "base-wanted");
    if (noBase.length) return fill(messages, refusal({ messages: noBase }));
    file = { name: opened.name, deck: opened.deck };
    choose(FILE);
  }

  const choices = () =>
    [
      { value: USUAL, label: t("automatic") },
      ...setup.bundled.map(({ name, title }) => ({
        value: name,
        label: name === "classic" ? t("playtest.against.classic") : title,
      })),
      state.source.name && { value: SAVED, label: t("playtest.against.saved") },
      file && { value: FILE, label: file.name },
    ].filter(Boolean);
  const current = () => (choices().some((choice) => choice.value === value) ? value : USUAL);

  return {
    element: labelled(t("option.against"), select, open, messages),
    /** `{name}` of a bundled deck, or `{name, deck}`, or null to let the playtest choose. */
    value() {
      if (current() === USUAL) return null;
      if (current() === SAVED) return { name: state.source.name, deck: state.source.deck };
      return current() === FILE ? file : { name: current() };
    },
    show() {
      const options = () => choices().map((each) => h("option", { value: each.value }, each.label));
      refill(select, choices(), options);
      showValue(select, current());
    },
  };
}
