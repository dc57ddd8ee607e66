// The marks of the checks that were opened. They name pupils, so they are kept in this tab alone.

import { recall, remember, TAB } from "../core/memory.js";
import { ask, downloadSent } from "../core/requests.js";
import { askBeforeLeaving } from "../work/leaving.js";
import { change } from "../work/store.js";

export const [WRONG, ABSENT] = ["0", "a"];

/**
 * Each is what Python's `marks_json` gives, with whether a file has these marks (`saved`) and the
 * `file` that it was opened from. The one in use is first. None is ever changed in place.
 */
let books = recall("marks", TAB) ?? [];

export const allBooks = () => books;
export const currentBook = () => books[0] ?? null;
const isMarked = ({ rows }) => rows.some(({ marks }) => marks.some(Boolean));
export const isAbsent = ({ marks }) =>
  marks.includes(ABSENT) && marks.every((mark) => !mark || mark === ABSENT);
export const isMissed = (mark) => mark === WRONG || mark === ABSENT;

askBeforeLeaving(() => books.some((book) => !book.saved && isMarked(book)));

/** Put a book in use, in place of `old`. Others stay for as long as they have marks. */
export function useBook(book, old = book) {
  books = [book, ...books.filter((other) => other !== old && isMarked(other))];
  remember("marks", books, TAB);
  change({});
}

/** Put a week's check in use, with the marks that its pupils already have here. */
export function useCheck(blank) {
  const same = books.find(({ check }) => check === blank.check);
  if (same) return useBook({ ...same, week: blank.week }, same);
  // The class may have changed since some of it was marked.
  const known = books.filter(({ seed }) => seed === blank.seed).flatMap(({ rows }) => rows);
  const rows = blank.rows.map((row) => {
    const at = known.findIndex(({ name, code }) => name === row.name && code === row.code);
    return at < 0 ? row : known.splice(at, 1)[0];
  });
  useBook({ ...blank, rows });
}

export function editRow(index, fields) {
  const book = currentBook();
  const rows = book.rows.with(index, { ...book.rows[index], ...fields });
  useBook({ ...book, rows, saved: false }, book);
}

export async function downloadBook() {
  const book = currentBook();
  downloadSent(await ask("marks/workbook", book));
  if (book === currentBook()) useBook({ ...book, saved: true }, book);
}
