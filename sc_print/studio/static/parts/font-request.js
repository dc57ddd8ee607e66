// Asks for a font file when pages have letters that no font has.

import { fill, h } from "../core/dom.js";
import { setup } from "../core/setup.js";
import { addFile } from "../files/added.js";
import { button, chooseFile } from "./controls.js";
import { messageList } from "./notices.js";

const field = setup.forms.game.find(({ name }) => name === "font");

/** A button that adds a font to `form`, or nothing if none of `messages` calls for one. */
export function fontRequest(messages, form) {
  if (!("font" in form.values()) || !messages.some(({ code }) => code === "missing-letter")) return;
  const refusals = h(".messages");
  async function take(file) {
    const { added, messages: refused = [] } = await addFile(file);
    fill(refusals, messageList(refused));
    const others = (form.values().font ?? []).filter(({ id }) => id !== added?.id);
    if (added) form.set("font", [...others, added]);
  }
  const add = button(field.add, () => chooseFile(field.accept, take), { picture: "upload" });
  return h(".font-request", {}, add, refusals);
}
