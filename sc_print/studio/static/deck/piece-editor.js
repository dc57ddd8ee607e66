// The selected piece on squared paper, with its tools, its problems and its fields.

import { enable, h, refill, showValue } from "../core/dom.js";
import { problemsOf } from "../work/review.js";
import { setup } from "../core/setup.js";
import { state } from "../work/store.js";
import { showDeckText, t } from "../core/words.js";
import { colourOf } from "../parts/art.js";
import { button, labelled, pointsStepper, stepper } from "../parts/controls.js";
import { drawingGrid } from "../parts/grid.js";
import { pictureField } from "../parts/picture-field.js";
import { flipped, offGrid, onGrid, sizeOf, turned } from "./drawing.js";
import { changePiece, pieceOf, removePiece, selectedPiece } from "./pieces.js";
import { problemNotice } from "./problems.js";

const [SMALLEST, USUAL] = [5, 9];

export function pieceEditor() {
  let [side, shown] = [0, ""];
  const drawing = () => onGrid(selectedPiece(), side);
  const longest = (shape) => Math.max(sizeOf(shape).rows, sizeOf(shape).columns);

  const grid = drawingGrid(t("piece.grid"), (firstRow, firstColumn) => {
    const mark = drawing()[firstRow][firstColumn] === "X" ? "." : "X";
    return (stroke, row, column) => {
      const rows = drawing();
      if (rows[row][column] === mark) return;
      rows[row][column] = mark;
      changePiece(offGrid(rows), stroke);
    };
  });

  function enlarge() {
    side = Math.min(side + 2, longest(state.deck.board));
    show();
  }

  const tool = (picture, action, look = "") =>
    button(t(`piece.${picture}`), action, { picture, look });
  const move = (how) => () => changePiece(offGrid(how(drawing())));
  const larger = tool("larger", enlarge, "bare");
  const moves = [
    tool("turn", move(turned)),
    tool("flip", move(flipped)),
    tool(
      "clear",
      move(() => []),
      "bare",
    ),
  ];
  const remove = tool("delete", () => removePiece(selectedPiece().id), "bare danger");
  const problems = h(".piece-problems", { role: "status" });
  const fields = pieceFields();
  const tools = h(".tools", {}, moves, larger, remove);
  const element = h(
    "section.panel.editor",
    { "aria-label": t("piece.editor") },
    tools,
    grid.element,
    problems,
    fields.element,
  );

  function show() {
    const piece = selectedPiece();
    element.hidden = !piece;
    if (!piece) return;
    const room = longest(state.deck.board);
    // The paper keeps its size for as long as one piece is being drawn.
    const now = `${piece.id} ${room} ${state.source.opening}`;
    if (shown !== now) side = Math.max(SMALLEST, Math.min(USUAL, room));
    [side, shown] = [Math.max(side, longest(piece.shape)), now];
    grid.show(drawing(), colourOf(piece, state.part));
    larger.hidden = room <= USUAL;
    enable(larger, side < room);
    for (const each of moves) enable(each, piece.shape);
    const found = problemsOf(piece.id);
    const hint = () => h("p.help", {}, t("piece.hint"));
    refill(problems, [found, found.map((p) => pieceOf(p.twin))], () =>
      found.length ? found.map((problem) => problemNotice(problem, grid.focus)) : hint(),
    );
    fields.show(piece);
  }

  return { element, show, focus: grid.focus };
}

function pieceFields() {
  const { nameLength, textLength, cards } = setup.limits;
  const rename = () => changePiece({ name: name.value || null }, "name");
  const name = h("input", {
    type: "text",
    maxlength: nameLength,
    autocomplete: "off",
    oninput: rename,
  });
  const text = h("textarea", {
    rows: 1,
    maxlength: textLength,
    autocomplete: "off",
    oninput: () => changePiece({ text: text.value || null }, "text"),
  });
  const count = stepper(t("piece.count"), cards, (value) => changePiece({ count: value }, "count"));
  const colour = h("input", {
    type: "color",
    oninput: () => changePiece({ colour: colour.value }, "colour"),
  });
  const usual = button(t("piece.usual-colour"), () => changePiece({ colour: null }), {
    picture: "close",
    look: "bare quiet",
  });
  const colours = labelled(t("piece.colour"), h(".colour", {}, colour, usual));
  const points = pointsStepper(t("piece.points"), (value) =>
    changePiece({ points: value || null }, "points"),
  );
  const picture = pictureField("picture", (path, added) =>
    changePiece({ picture: path }, null, added),
  );
  return {
    element: h(
      ".piece-fields",
      {},
      labelled(t("piece.name"), name),
      count.element,
      colours,
      labelled(t("piece.text"), text),
      points.element,
      h(".field", {}, h("b", {}, t("piece.picture")), picture.element),
      picture.messages,
    ),
    show(piece) {
      showDeckText(name, state.deck, piece.name);
      showValue(text, piece.text ?? "");
      count.show(piece.count);
      points.show(piece.points ?? 0);
      picture.show(piece.picture);
      showValue(colour, colourOf(piece, state.part));
      enable(usual, piece.colour);
    },
  };
}
