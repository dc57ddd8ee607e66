// The class as a table. Ticked pupils are changed together, in the row under the headings.

import { h, showValue } from "../core/dom.js";
import { setup } from "../core/setup.js";
import { t } from "../core/words.js";
import { button } from "../parts/controls.js";
import { classList, editClass, ownCatalogues } from "./class-list.js";
import { settingCells } from "./settings.js";

const pupils = () => classList().pupils;

function setFor(places, fields, stroke) {
  const changed = (pupil, place) => (places.has(place) ? { ...pupil, ...fields } : pupil);
  editClass({ pupils: pupils().map(changed) }, stroke);
}

const tickCell = (input) => h("td.tick", {}, h("label.check", {}, input));

function removeCell(action) {
  const remove = button("", action, { picture: "delete", look: "bare quiet" });
  const call = (label) => Object.assign(remove, { title: label, ariaLabel: label });
  return { element: h("td.remove", {}, remove), remove, call };
}

/** The row of whichever pupil is at `place` in the list, counted from 0. */
function pupilRow(place, { tick, remove, step, add }) {
  const only = new Set([place]);
  const box = h("input", { type: "checkbox", onclick: (event) => tick(place, event.shiftKey) });
  const name = h("input", {
    type: "text",
    dir: "auto",
    autocomplete: "off",
    spellcheck: "false",
    maxlength: setup.limits.nameLength,
    placeholder: t("pupils.no-name"),
    "aria-label": t("pupils.name-of", { number: place + 1 }),
    oninput: () => setFor(only, { name: name.value }, `name ${place}`),
    onpaste(event) {
      // A field would run the lines or columns of a list together as one name.
      const text = event.clipboardData.getData("text");
      if (!/[\n\t]/.test(text.trim())) return;
      event.preventDefault();
      add(text);
    },
    onkeydown(event) {
      const by = { ArrowUp: -1, ArrowDown: 1, Enter: 1 }[event.key];
      if (!by || event.isComposing) return;
      event.preventDefault();
      step(place + by);
    },
  });
  const settings = settingCells((fields) => setFor(only, fields));
  const end = removeCell(() => remove(only));
  const cells = [tickCell(box), h("td.number", {}, place + 1), h("td.name", {}, name)];
  const element = h("tr", {}, cells, settings.cells, end.element);
  let shown = [];
  return {
    element,
    name,
    remove: end.remove,
    show(pupil, ticked) {
      box.checked = ticked;
      element.classList.toggle("ticked", ticked);
      if (shown[0] === pupil && shown[1] === ownCatalogues()) return;
      shown = [pupil, ownCatalogues()];
      const who = pupil.name.trim() || `${place + 1}`;
      showValue(name, pupil.name);
      settings.show([pupil], who);
      box.ariaLabel = t("pupils.tick", { who });
      end.call(t("pupils.remove", { who }));
    },
  };
}

/** `leave` moves the focus to what follows the table, and `add` takes a pasted list. */
export function classTable({ leave, add }) {
  const rows = [];
  let [ticked, lastTicked] = [new Set(), 0];

  function tick(place, withThoseBetween) {
    const wanted = !ticked.has(place);
    const from = withThoseBetween ? lastTicked : place;
    for (let n = Math.min(from, place); n <= Math.max(from, place); n++)
      ticked[wanted ? "add" : "delete"](n);
    lastTicked = place;
    show();
  }

  function remove(places) {
    editClass({ pupils: pupils().filter((_, place) => !places.has(place)) });
    const next = rows[Math.min(...places, rows.length - 1)];
    if (next) next.remove.focus();
    else leave();
  }

  const step = (place) => (place < rows.length ? rows[place]?.name.select() : leave());

  const all = h("input", {
    type: "checkbox",
    "aria-label": t("pupils.tick-all"),
    onchange() {
      ticked = new Set(all.checked ? rows.keys() : []);
      show();
    },
  });
  const heading = (key, look, ...more) => h(`th.${look}`, { scope: "col" }, t(key), more);
  const [count, together] = [h("td", { colspan: 2 }), settingCells((set) => setFor(ticked, set))];
  const end = removeCell(() => remove(ticked));
  const hint = h("td.help", { colspan: 4 }, t("pupils.together"));
  const several = [...together.cells, end.element];
  const bulk = h("tr.together", {}, tickCell(all), count, several, hint);
  const headings = h(
    "tr",
    {},
    h("td.tick"),
    h("td.number"),
    heading("pupils.name", "name"),
    heading("option.level", "level"),
    heading("pupils.language", "language"),
    heading("option.large_print", "large"),
    h("td.remove"),
  );
  const body = h("tbody");
  const element = h("table.pupils", {}, h("thead", {}, headings, bulk), body);

  function show() {
    const listed = pupils();
    // A place means another pupil once rows have come or gone.
    if (listed.length !== rows.length) [ticked, lastTicked] = [new Set(), 0];
    for (const row of rows.splice(listed.length)) row.element.remove();
    while (rows.length < listed.length) {
      rows.push(pupilRow(rows.length, { tick, remove, step, add }));
      body.append(rows.at(-1).element);
    }
    rows.forEach((row, place) => row.show(listed[place], ticked.has(place)));
    const n = ticked.size;
    element.hidden = !listed.length;
    Object.assign(all, { checked: n === listed.length, indeterminate: n && n < listed.length });
    count.textContent = n ? t("pupils.ticked", { n }) : t("pupils.count", { n: listed.length });
    bulk.classList.toggle("ticked", n > 0);
    for (const cell of several) cell.hidden = !n;
    hint.hidden = n > 0;
    const who = t("pupils.the-ticked");
    together.show(
      listed.filter((_, place) => ticked.has(place)),
      who,
    );
    end.call(t("pupils.remove-ticked"));
  }

  return {
    element,
    show,
    showLast: () => rows.at(-1)?.element.scrollIntoView({ block: "nearest" }),
  };
}
