// Buttons and fields that every view uses.

import { enable, h, newId, showValue } from "../core/dom.js";
import { setup } from "../core/setup.js";
import { t } from "../core/words.js";
import { icon } from "./icons.js";

/** `look` is extra classes; with "bare" among them only the icon shows. */
export function button(label, action, { picture, look = "" } = {}) {
  const bare = look.split(" ").includes("bare");
  const onclick = (event) => {
    if (event.currentTarget.getAttribute("aria-disabled") !== "true") action();
  };
  const attributes = { type: "button", class: `button ${look}`, onclick };
  if (bare) Object.assign(attributes, { title: label, "aria-label": label });
  return h("button", attributes, picture && icon(picture), !bare && h("span", {}, label));
}

export function labelled(label, control, ...below) {
  const input = control.matches("input, select, textarea")
    ? control
    : control.querySelector("input, select");
  input.id ||= newId();
  return h(".field", {}, h("label", { for: input.id }, label), control, below);
}

export function checkbox(label, action) {
  const input = h("input", { type: "checkbox", onchange: () => action(input.checked) });
  return { input, element: h("label.check", {}, input, h("span", {}, label)) };
}

/** Radio buttons side by side. Each choice is `{value, label}`. */
export function segments(label, choices, action) {
  const name = newId();
  const inputs = choices.map(({ value }) =>
    h("input", { type: "radio", name, value, onchange: () => action(value) }),
  );
  const labels = choices.map((choice, n) => h("label", {}, inputs[n], h("span", {}, choice.label)));
  return {
    element: h(".segments", { role: "radiogroup", "aria-label": label }, labels),
    show: (value) => inputs.forEach((input) => (input.checked = input.value === String(value))),
  };
}

/** A typed whole number, which may be grouped as the page writes it: "10,000". Otherwise NaN. */
function wholeNumber(text) {
  const [, sign, digits] = /^([-−–+]?)(\d+|\d{1,3}(?:[,.\s]\d{3})+)$/.exec(text.trim()) ?? [];
  return Number(digits?.replace(/\D/g, "")) * (sign && sign !== "+" ? -1 : 1);
}

/** A whole number from `least` to `most`, stepped or typed. */
export function stepper(label, most, action, least = 1) {
  let current = least;
  const allowed = (value) => value >= least && value <= most;
  const offer = (value) => allowed(value) && action(value);
  const problem = h("p.problem", { id: newId(), role: "alert" });
  const input = h("input", {
    type: "text",
    // A phone's keyboard for digits may have no minus.
    inputmode: least < 0 ? "text" : "numeric",
    autocomplete: "off",
    role: "spinbutton",
    "aria-valuemin": least,
    "aria-valuemax": most,
    "aria-describedby": problem.id,
    oninput() {
      const value = wholeNumber(input.value);
      const isWrong = !/^[-−–+]?$/.test(input.value) && !allowed(value);
      problem.textContent = isWrong ? t("whole-number", { least, most }) : "";
      offer(value);
    },
    onkeydown(event) {
      const by = { ArrowUp: 1, ArrowDown: -1 }[event.key];
      if (!by) return;
      event.preventDefault();
      offer(current + by);
    },
    onblur() {
      showValue(input, current);
      problem.textContent = "";
    },
  });
  const step = (key, picture, by) =>
    button(t(key, { what: label }), () => offer(current + by), { picture, look: "bare" });
  const [less, more] = [step("fewer", "minus", -1), step("more", "plus", 1)];
  return {
    element: labelled(label, h(".stepper", {}, less, input, more), problem),
    show(value) {
      const typedAnother = value !== current && value !== wholeNumber(input.value);
      input.setAttribute("aria-valuenow", value);
      if (typedAnother || document.activeElement !== input) {
        showValue(input, value);
        problem.textContent = "";
      }
      current = value;
      enable(less, value > least);
      enable(more, value < most);
    },
  };
}

/** A stepper for points, which may be negative. */
export const pointsStepper = (label, action) =>
  stepper(label, setup.limits.points, action, -setup.limits.points);

/** Ask for a file from the computer, or for `multiple` files, and pass them to `action`. */
export function chooseFile(accept, action, multiple = false) {
  const input = h("input", {
    type: "file",
    accept,
    multiple,
    onchange: () => input.files[0] && action(...input.files),
  });
  input.click();
}
