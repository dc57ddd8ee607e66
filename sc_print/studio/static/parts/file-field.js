// The field of an option that takes files. Its value is a list of added files, each `{id, name}`.

import { fill, h, refill } from "../core/dom.js";
import { t } from "../core/words.js";
import { addFile } from "../files/added.js";
import { button, chooseFile } from "./controls.js";
import { messageList } from "./notices.js";

export function fileField(field, set) {
  let files = [];
  const [list, messages] = [h("ul"), h(".messages", { role: "alert" })];
  const without = ({ id }) => files.filter((file) => file.id !== id);

  async function take(file) {
    const answer = await addFile(file);
    fill(messages, messageList(answer.messages ?? []));
    if (answer.added) set([...(field.several ? without(answer.added) : []), answer.added]);
  }

  const add = button(field.add, () => chooseFile(field.accept, take), {
    picture: "upload",
    look: "small",
  });
  const row = (file) =>
    h(
      "li",
      {},
      file.name,
      button(t("added.remove", file), () => (add.focus(), set(without(file))), {
        picture: "close",
        look: "bare quiet",
      }),
    );
  return {
    element: h(".added-files", {}, list, add, messages),
    show(value) {
      const now = Array.isArray(value) ? value : [];
      if (now.length !== files.length) fill(messages);
      files = now;
      list.hidden = !files.length;
      refill(list, files, () => files.map(row));
    },
  };
}
