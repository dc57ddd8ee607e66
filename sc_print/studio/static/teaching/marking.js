// The window in which marks are clicked in, and the controls that lead to it.

import { enable, fill, h, refill, showValue } from "../core/dom.js";
import { t } from "../core/words.js";
import { upload } from "../files/added.js";
import { button, chooseFile, labelled } from "../parts/controls.js";
import { openDialog } from "../parts/dialog.js";
import { messageList } from "../parts/notices.js";
import { change } from "../work/store.js";
import {
  ABSENT,
  allBooks,
  currentBook,
  downloadBook,
  editRow,
  isAbsent,
  isMissed,
  useBook,
  useCheck,
  WRONG,
} from "./marks.js";

const STEPS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

export const markingIsOpen = () => Boolean(document.querySelector("dialog.marking[open]"));

function openMarking() {
  const { name, seed } = currentBook();
  const content = (close) => [
    h(".scroller", {}, marksTable()),
    h(
      ".class-foot",
      {},
      h("p.help", {}, t("marks.how")),
      h(".actions", {}, button(t("done"), close, { look: "primary" })),
    ),
  ];
  // The pages catch up once the window is closed.
  openDialog(`${t("marks.title")}: ${name} · ${seed}`, content, "class marking", () => change({}));
}

function marksTable() {
  const { rows, questions, named } = currentBook();
  const rowAt = (n) => currentBook().rows[n];
  const edit = (n, fields) => (editRow(n, fields), show());
  const box = (action) =>
    h("input", { type: "checkbox", onchange: ({ target }) => action(target.checked) });

  const lines = rows.map(({ name, code }, n) => {
    const wrong = questions.map((_, q) =>
      box((on) => edit(n, { marks: rowAt(n).marks.with(q, on ? WRONG : "") })),
    );
    const absent = box((on) => edit(n, { marks: questions.map(() => (on ? ABSENT : "")) }));
    const typed = h("input", {
      type: "text",
      value: name,
      "aria-label": t("pupils.name-of", { number: n + 1 }),
      oninput: () => edit(n, { name: typed.value.trim() || name }),
    });
    const total = h("td.total");
    const element = h(
      "tr",
      {},
      h("th", { scope: "row" }, named ? h("bdi", {}, name) : typed),
      h("td.code", {}, code),
      wrong.map((input) => h("td.mark", {}, input)),
      total,
      h("td.away", {}, absent),
    );
    return { element, wrong, absent, total };
  });
  const totals = questions.map(() => h("td.total"));

  function show() {
    const present = currentBook().rows.filter((row) => !isAbsent(row));
    lines.forEach(({ wrong, absent, total }, n) => {
      const { name: who, marks } = rowAt(n);
      const away = isAbsent(rowAt(n));
      absent.checked = away;
      absent.ariaLabel = t("marks.is-absent", { who });
      // A click on Absent would otherwise wipe the crosses of a row.
      absent.disabled = !away && marks.some(isMissed);
      wrong.forEach((input, q) => {
        Object.assign(input, { checked: !away && isMissed(marks[q]), disabled: away });
        input.ariaLabel = t("marks.is-wrong", { who, number: q + 1 });
      });
      total.textContent = away ? "–" : marks.filter((mark) => !isMissed(mark)).length;
    });
    totals.forEach((cell, q) => {
      cell.textContent = present.filter(({ marks }) => !isMissed(marks[q])).length;
    });
  }

  function moveFocus(event) {
    const grid = lines.map(({ wrong, absent }) => [...wrong, absent]);
    const step = STEPS[event.key];
    let row = grid.findIndex((inputs) => inputs.includes(event.target));
    if (!step || row < 0) return;
    event.preventDefault();
    let column = grid[row].indexOf(event.target);
    do [row, column] = [row + step[0], column + step[1]];
    while (grid[row]?.[column]?.disabled);
    grid[row]?.[column]?.focus();
  }

  show();
  const heading = (text, title) => h("th", { scope: "col", title }, text);
  return h(
    "table.marks",
    { onkeydown: moveFocus },
    h(
      "thead",
      {},
      h(
        "tr",
        {},
        [t("pupils.name"), t("marks.code")].map((text) => heading(text)),
        questions.map((title, q) => heading(String(q + 1), title)),
        [t("marks.right"), t("marks.absent")].map((text) => heading(text)),
      ),
    ),
    h(
      "tbody",
      {},
      lines.map(({ element }) => element),
    ),
    h(
      "tfoot",
      {},
      h("tr", {}, h("th", { colspan: 2 }, t("marks.total")), totals, h("td", { colspan: 2 })),
    ),
  );
}

const enterButton = (action) => button(t("marks.enter"), action, { look: "wrapping" });
const downloadButton = (action) =>
  button(t("marks.download"), action, { picture: "download", look: "wrapping" });

/** For the panel of a week. `offer` is given each of Python's answers about it. */
export function checkButtons() {
  let check = null;
  const enter = enterButton(() => (useCheck(check), openMarking(), change({ handout: "marks" })));
  const save = downloadButton(() => (useCheck(check), downloadBook()));
  function offer({ marks }) {
    check = marks;
    for (const each of [enter, save]) enable(each, check);
  }
  offer({});
  return { enter, save, offer };
}

/** For the panel of the follow-up. */
export function marksControls() {
  const messages = h(".messages", { role: "alert" });
  const select = h("select", { onchange: () => useBook(allBooks()[select.value]) });
  const weeks = labelled(t("marks.week"), select);
  const [enter, save] = [enterButton(openMarking), downloadButton(downloadBook)];
  const tip = h("p.help", {}, t("marks.private"));
  const open = button(t("marks.open"), () => chooseFile(".xlsx,.xls,.ods", read), {
    picture: "upload",
    look: "wrapping",
  });

  async function read(file) {
    const answer = await upload("marks/read", file);
    fill(messages, messageList(answer.messages));
    if (answer.marks) useBook({ ...answer.marks, file: file.name, saved: true });
  }

  return {
    elements: [weeks, enter, save, tip, open, messages],
    show() {
      const labels = allBooks().map(({ name, seed, rows, file }) =>
        [name, seed, t("pupils.count", { n: rows.length }), file].filter(Boolean).join(" · "),
      );
      refill(select, labels, () => labels.map((label, n) => h("option", { value: n }, label)));
      showValue(select, 0);
      for (const part of [weeks, enter, save, tip]) part.hidden = !currentBook();
    },
  };
}
