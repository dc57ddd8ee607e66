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

/**
 * A person's printer settings are shared by all forms; the rest belong to the forms
 * called `name`, as Print and Export are both "game".
 */
const bagIn = (name, field) => (field.personal ? "personal" : name);
const chosenIn = (name, field) => state.options[bagIn(name, field)]?.[field.name];

/** What has been chosen in a form, by option. */
export const chosenOptions = (name, fields) =>
  Object.fromEntries(fields.map((field) => [field.name, chosenIn(name, field)]));

/** Whether a value is one that an untouched field would not have. The page fills in the seed. */
function isChanged(field, value) {
  if (field.name === "seed" || value === undefined || value === "") return false;
  if (field.control === "file") return value.length > 0;
  return String(value) !== String(field.default);
}

/**
 * Only what is in sight applies. So a field that has no effect is hidden and its value left out:
 * `idle` is given every value as it is shown, and names those fields. And a changed field of
 * "More options" stays in sight while that is closed.
 */
export function optionsForm(name, fields, idle = () => []) {
  let implied = {};
  const shown = (field) => chosenIn(name, field) ?? implied[field.name] ?? field.default;
  const idleNames = () => idle(Object.fromEntries(fields.map((f) => [f.name, shown(f)])));
  const rowOf = (option) => rows.find(({ field }) => field.name === option);

  function set(field, value) {
    const bag = bagIn(name, field);
    change({
      options: { ...state.options, [bag]: { ...state.options[bag], [field.name]: value } },
    });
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
    control.element.classList.toggle("further", !field.first);
    return { ...control, field, problem, inputs };
  });
  const elementsOf = (some) => some.map((row) => row.element);
  const [first, rest] = [true, false].map((is) => rows.filter((row) => row.field.first === is));
  const folded = h(".form", {}, elementsOf(rest));
  const more = h(
    "details",
    { hidden: !rest.length, ontoggle: () => (more.open ? unfold() : arrange()) },
    h("summary", {}, t("more-options")),
    folded,
  );

  function unfold() {
    if (folded.children.length < rest.length) fill(folded, elementsOf(rest));
  }

  /** A refused value shows even in an idle field, since it may be one of the person's settings. */
  function arrange() {
    const hidden = idleNames();
    for (const { field, element, problem } of rows) {
      const refused = Boolean(problem.firstChild);
      element.hidden = hidden.includes(field.name) && !refused;
      const matters = refused || isChanged(field, chosenIn(name, field));
      if (matters && !more.open && element.parentNode === folded) more.before(element);
    }
  }

  function show() {
    for (const row of rows) row.show(shown(row.field));
    arrange();
  }

  return {
    element: h(".form", {}, elementsOf(first), more),
    show,
    /** What has been chosen in the fields that apply, by option. */
    values() {
      const hidden = idleNames();
      return chosenOptions(
        name,
        fields.filter((field) => !hidden.includes(field.name)),
      );
    },
    /** The value in an option's field: the chosen one, the implied one or the default. */
    shown: (option) => shown(rowOf(option).field),
    set: (option, value) => set(rowOf(option).field, value),
    /** Put something more at the foot of an option's field. */
    addTo: (option, ...content) => rowOf(option).element.append(...content),
    /** Say in an option's empty field what is used for it. */
    showUsed(option, text) {
      if (rowOf(option)) rowOf(option).inputs[0].placeholder = text;
    },
    /** Show, in place of their defaults, the values that follow from the other options. */
    imply(values) {
      implied = values;
      show();
    },
    /** `problems` has a text for each option that was refused. */
    blame(problems = {}) {
      for (const { field, problem, inputs } of rows) {
        fill(problem, problems[field.name] && sentence(problems[field.name]));
        for (const input of inputs) input.ariaInvalid = String(field.name in problems);
      }
      arrange();
    },
  };
}
