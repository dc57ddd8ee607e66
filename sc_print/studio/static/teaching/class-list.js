// The class that every handout shares. Its pupils are kept in this tab and nowhere else.

import { BROWSER, recall, remember, TAB } from "../core/memory.js";
import { askBeforeLeaving } from "../work/leaving.js";
import { change } from "../work/store.js";

const STEPS = 100;

const EMPTY = {
  /** Each is `{name, level, language, large_print}`. A null level or language is the class's. */
  pupils: [],
  /** The list that was last opened or downloaded, by its name. */
  file: null,
  /** Whether `file` has these very pupils, and the column that their names were taken from. */
  saved: false,
  column: null,
};

/** A class is never changed in place. */
let list = recall("class", TAB) ?? EMPTY;
/** Translations for pupils to have, as added files. They name nobody, so they outlast the tab. */
let catalogues = recall("catalogues", BROWSER) ?? [];
let used = recall("class used", TAB) ?? true;
let lastStroke = null;
let request = null;
const past = [];

export const classList = () => list;
export const ownCatalogues = () => catalogues;
export const isUsed = () => used;
export const canUndo = () => past.length > 0;
export const named = (pupils) => pupils.filter(({ name }) => name.trim());

askBeforeLeaving(() => !list.saved && named(list.pupils).length > 0);

/** The class as a job is given it, or null. It is the same object until the class changes. */
export function classRequest() {
  request ??= { ...list, catalogues };
  return used && named(list.pupils).length ? request : null;
}

function keep() {
  request = null;
  remember("class", list, TAB);
  remember("class used", used, TAB);
  change({});
}

/** Change the class as a step to undo. Edits in a row with the same `stroke` are one step. */
export function editClass(fields, stroke = null) {
  if (stroke === null || stroke !== lastStroke) past.push(list);
  if (past.length > STEPS) past.shift();
  lastStroke = stroke;
  if (!list.pupils.length) used = true;
  list = { ...list, saved: false, ...fields };
  keep();
}

export const emptyClass = () => editClass(EMPTY);

export function undoClass() {
  lastStroke = null;
  list = past.pop() ?? list;
  keep();
}

export function markDownloaded(file) {
  // The download may replace the file that an earlier step was opened from.
  past.forEach((step, n) => step.file === file && (past[n] = { ...step, saved: false }));
  list = { ...list, file, saved: true, column: null };
  keep();
}

export function useClass(wanted) {
  used = wanted;
  keep();
}

/** A catalogue takes the place of an earlier one of its name. */
export function addCatalogue(added) {
  keepCatalogues([...catalogues.filter(({ name }) => name !== added.name), added]);
}

/** Pupils who had the catalogue go back to the language of the class. */
export function removeCatalogue({ name }) {
  const without = (pupil) => (pupil.language === name ? { ...pupil, language: null } : pupil);
  if (list.pupils.some((pupil) => pupil.language === name))
    editClass({ pupils: list.pupils.map(without) });
  keepCatalogues(catalogues.filter((file) => file.name !== name));
}

function keepCatalogues(files) {
  catalogues = files;
  remember("catalogues", files, BROWSER);
  keep();
}
