// The library's messages, and the page's own, in coloured boxes.

import { h } from "../core/dom.js";
import { setup } from "../core/setup.js";
import { t } from "../core/words.js";
import { icon } from "./icons.js";

const SHOWN = 20;
const fields = [...Object.values(setup.forms), ...setup.handouts.map((kind) => kind.form)].flat();
const byFlag = new Map(fields.map((field) => [field.flag, field]));
const FLAG_OR_CODE = /(`[^`]+`|(?<=^|[\s(])--[a-z]+(?:-[a-z]+)*(?: [a-z\d][a-z\d-]*\b)?)/;

/** Let messages name the fields of a form that came later than the setup. */
export function learnFields(more) {
  fields.push(...more);
  for (const field of more) if (!byFlag.has(field.flag)) byFlag.set(field.flag, field);
}

/** "--backs long-edge" in the words of the form. What follows a flag may be any other word. */
function flagText(typed) {
  const [flag, word] = typed.split(" ");
  const field = byFlag.get(flag);
  if (!field) return typed;
  const choice = field.choices.find(({ value }) => value === word);
  if (choice) return h("b", {}, `${field.label}: ${choice.label}`);
  return [h("b", {}, field.label), word && ` ${word}`];
}

/** `level` is error, warning or done. */
export function notice(level, ...content) {
  return h(`.notice.${level}`, {}, icon(level), h(".notice-body", {}, content));
}

/** A message as a sentence, with the command's flags called what the forms call them. */
export function sentence(text, stop = ".") {
  const whole = text.charAt(0).toUpperCase() + text.slice(1) + (/[.?!]$/.test(text) ? "" : stop);
  return whole.split(FLAG_OR_CODE).map((part, n) => {
    if (n % 2 === 0) return part;
    return part.startsWith("`") ? h("code", {}, part.slice(1, -1)) : flagText(part);
  });
}

/** Why Python refused the value of the option with this name. */
export function optionText([name, text]) {
  const { label } = fields.find((field) => field.name === name) ?? { label: name };
  return h("p", {}, h("b", {}, `${label}: `), sentence(text));
}

export function messageText({ text, file, line, source }) {
  const place = [file, line && t("line", { line: String(line) })].filter(Boolean).join(", ");
  return h(
    "p",
    {},
    place && h("b", {}, `${place}: `),
    sentence(text),
    source && h("code.source", {}, source),
  );
}

/** The first of `messages`, each drawn by `draw`, and how many more there are. */
export function someOf(messages, draw) {
  const more = messages.length - SHOWN;
  return [
    messages.slice(0, SHOWN).map(draw),
    more > 0 && h("p", {}, t("more-messages", { n: more })),
  ];
}

export const messageList = (messages) => someOf(messages, (m) => notice(m.level, messageText(m)));

/** What to say of a request that was "lost" or has "failed". Stored work belongs to this port. */
export const troubleText = (reason) => t(`server.${reason}`, { port: location.port || "80" });
