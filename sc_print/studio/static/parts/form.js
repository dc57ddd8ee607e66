// A form made from a job's declared options. Values go to Python as typed, to be checked there.

import { fill, h, newId, showValue } from "../core/dom.js";
import { change, state } from "../work/store.js";
import { t } from "../core/words.js";
import { checkbox, labelled, segments } from "./controls.js";
import { fileField } from "./file-field.js";
import { sentence } from "./notices.js";

const SEGMENT_LETTERS = 26;

function typed(field, set, attributes = {}) {
  const inputmode =
    field.bounds?.[0] >= 0 && { whole: "numeric", number: "decimal" }[field.control];
  const placeholder = field.default ?? field.unset;
  const oninput = () => set(input.value);
  const input = h("input", {
    type: "text",
    autocomplete: "off",
    inputmode,
    placeholder,
    oninput,
    ...attributes,
  });
  return input;
}

function menu(choices, set) {
  const options = choices.map(({ value, label }) => h("option", { value }, label));
  const select = h("select", { onchange: () => set(select.value) }, options);
  return select;
}

const group = (field, ...content) => h("fieldset.field", {}, h("legend", {}, field.label), content);

/** A menu whose last entry, `choice`, opens a field for a value of one's own. */
function menuOrTyped(field, set, { choice, label, example }) {
  const own = typed(field, set, { "aria-label": label, placeholder: example });
  const select = menu([...field.choices, { value: "", label: choice }], set);
  const show = (value) => {
    own.hidden = document.activeElement !== own && field.choices.some((c) => c.value === value);
    showValue(select, own.hidden ? value : "");
    if (!own.hidden) showValue(own, value);
  };
  return { element: labelled(field.label, select, own), show };
}

const CONTROLS = {
  text(field, set) {
    const input = typed(field, set);
    return {
      element: labelled(field.label, input),
      show: (value) => showValue(input, value ?? ""),
    };
  },
  file(field, set) {
    const { element, show } = fileField(field, set);
    return { element: group(field, element), show };
  },
  flag(field, set) {
    const { input, element } = checkbox(field.label, set);
    return { element: h(".field", {}, element), show: (value) => (input.checked = Boolean(value)) };
  },
  choice(field, set) {
    if (field.own) return menuOrTyped(field, set, field.own);
    const automatic = field.default === null ? [{ value: "", label: field.unset }] : [];
    const choices = [...automatic, ...field.choices];
    if (choices.length <= 4 && choices.map((c) => c.label).join("").length <= SEGMENT_LETTERS) {
      const { element, show } = segments(field.label, choices, set);
      return { element: group(field, element), show: (value) => show(value ?? "") };
    }
    const select = menu(choices, set);
    return {
      element: labelled(field.label, select),
      show: (value) => showValue(select, value ?? ""),
    };
  },
  choices(field, set) {
    const picked = () => field.choices.filter((_, n) => boxes[n].input.checked).map((c) => c.value);
    const boxes = field.choices.map(({ label }) => checkbox(label, () => set(picked())));
    const show = (values) =>
      boxes.forEach((box, n) => (box.input.checked = values.includes(field.choices[n].value)));
    return {
      element: group(
        field,
        h(
          ".checks",
          {},
          boxes.map((box) => box.element),
        ),
      ),
      show,
    };
  },
  size: (field, set) =>
    menuOrTyped(field, set, {
      choice: t("own-size"),
      label: t("own-size-of", { what: field.label }),
      example: "100x150mm",
    }),
  pair(field, set) {
    const both = () => set(inputs.map((input, n) => input.value || field.default[n]));
    const inputs = ["across", "down"].map((key) =>
      typed(field, both, { "aria-label": t(key), placeholder: 0 }),
    );
    const named = inputs.map((input, n) => [h("b", { "aria-hidden": "true" }, "XY"[n]), input]);
    const show = (values) =>
      inputs.forEach((input, n) => input === document.activeElement || showValue(input, values[n]));
    return { element: group(field, h(".pair", {}, named.flat())), show };
  },
};

/** A person's printer settings are shared by all forms; the rest belong to the form `name`. */
const bagIn = (name, field) => (field.personal ? "personal" : name);
const chosenIn = (name, field) => state.options[bagIn(name, field)]?.[field.name];

/** What has been chosen in a form, by option. */
export const chosenOptions = (name, fields) =>
  Object.fromEntries(fields.map((field) => [field.name, chosenIn(name, field)]));

export function optionsForm(name, fields) {
  const bagOf = (field) => bagIn(name, field);
  const chosen = (field) => chosenIn(name, field);

  let implied = {};
  const showAll = () =>
    rows.forEach(({ field, show }) => show(chosen(field) ?? implied[field.name] ?? field.default));

  function set(field, value) {
    const bag = { ...state.options[bagOf(field)], [field.name]: value };
    change({ options: { ...state.options, [bagOf(field)]: bag } });
  }

  const rows = fields.map((field) => {
    const control = (CONTROLS[field.control] ?? CONTROLS.text)(field, (value) => set(field, value));
    const [help, problem] = [
      h("p.help", { id: newId() }, field.help),
      h("p.problem", { id: newId(), role: "alert" }),
    ];
    const inputs = control.element.querySelectorAll("input, select");
    for (const input of inputs) input.setAttribute("aria-describedby", `${problem.id} ${help.id}`);
    control.element.append(problem, help);
    return { ...control, field, problem, inputs };
  });
  const [first, rest] = [true, false].map((wanted) =>
    rows.filter((r) => r.field.first === wanted).map((r) => r.element),
  );
  const more = h(
    "details",
    { hidden: !rest.length },
    h("summary", {}, t("more-options")),
    h(".form", {}, rest),
  );

  return {
    element: h(".form", {}, first, more),
    values: () => chosenOptions(name, fields),
    /** Hide a field while it has no effect, unless its value was refused. */
    showField(option, wanted) {
      const row = rows.find(({ field }) => field.name === option);
      row.element.hidden = !wanted && !row.problem.firstChild;
    },
    /** Put something more at the foot of an option's field. */
    addTo(option, ...content) {
      rows.find(({ field }) => field.name === option).element.append(...content);
    },
    set: (option, value) =>
      set(
        fields.find((field) => field.name === option),
        value,
      ),
    /** Say in an option's empty field what is used for it. */
    showUsed(option, text) {
      const row = rows.find(({ field }) => field.name === option);
      if (row) row.inputs[0].placeholder = text;
    },
    show: showAll,
    /** Show, in place of their defaults, the values that follow from the other options. */
    imply(values) {
      implied = values;
      showAll();
    },
    /** `problems` has a text for each option that was refused. */
    blame(problems = {}) {
      for (const { field, element, problem, inputs } of rows) {
        fill(problem, problems[field.name] && sentence(problems[field.name]));
        if (field.name in problems) element.hidden = false;
        for (const input of inputs) input.ariaInvalid = String(field.name in problems);
        if (field.name in problems && !field.first) more.open = true;
      }
    },
  };
}
