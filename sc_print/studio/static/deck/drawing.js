// Between a shape as text ("XX./.XX") and rows of marks on a grid.

export const rowsOf = (text) => text.split("/").map((row) => [...row]);
export const textOf = (rows) => rows.map((row) => row.join("")).join("/");

export function sizeOf(shape) {
  const rows = shape.split("/");
  return { rows: rows.length, columns: [...rows[0]].length, squares: shape.split("X").length - 1 };
}

export function blank(rows, columns, markAt) {
  const upTo = (length) => [...Array(length).keys()];
  return upTo(rows).map((row) => upTo(columns).map((column) => markAt(row, column)));
}

/** A piece on a square grid: where it was drawn if it fits there, or else in the middle. */
export function onGrid({ shape, at }, side) {
  const [marks, { rows, columns }] = [rowsOf(shape), sizeOf(shape)];
  const fits = at && at[0] + rows <= side && at[1] + columns <= side;
  const [top, left] = fits ? at : [(side - rows) >> 1, (side - columns) >> 1];
  return blank(side, side, (r, c) => marks[r - top]?.[c - left] ?? ".");
}

/** The shape that is drawn on a grid, and where. */
export function offGrid(grid) {
  const used = grid.flatMap((row, r) => row.flatMap((mark, c) => (mark === "X" ? [[r, c]] : [])));
  if (!used.length) return { shape: "", at: null };
  const [top, bottom] = [used[0][0], used.at(-1)[0]];
  const [left, right] = [Math.min, Math.max].map((end) => end(...used.map(([, c]) => c)));
  const rows = grid.slice(top, bottom + 1).map((row) => row.slice(left, right + 1));
  return { shape: textOf(rows), at: [top, left] };
}

export const flipped = (rows) => rows.map((row) => row.toReversed());
export const turned = (rows) => rows[0].map((_, c) => rows.map((row) => row[c]).reverse());
