// The kinds of square on the board, which are its signs and patches: their edits and their look.

import { svg } from "../core/dom.js";
import { setup } from "../core/setup.js";
import { deckText } from "../core/words.js";
import { editWithFiles } from "../files/added.js";
import { icon } from "../parts/icons.js";
import { state } from "../work/store.js";

/** The characters that new kinds take in a deck's file. */
const KEYS = { sign: "*!+$%&@?=^~<", patch: "pqrstuvwyzab" };
const PATCH_COLOURS = ["#55b9de", "#8ccf5a", "#f5a04a", "#b39df2", "#f28bb5", "#e8cf3f"];

export const SIGNS = Object.fromEntries(setup.palette.signs.map((each) => [each.sign, each]));

export const kinds = () => state.deck.squares ?? [];
export const selectedKind = () => kinds().find(({ key }) => key === state.selected) ?? kinds()[0];
export const kindColour = (kind) => kind.colour ?? SIGNS[kind.sign]?.colour ?? PATCH_COLOURS[0];

/** The deck whose words the kinds' names are: an expansion has those of a bundled base. */
export const namingDeck = () =>
  setup.bundled.some(({ name }) => name === state.deck.extends) ? { bundled: true } : state.deck;

export const kindName = ({ name, key }) => deckText(namingDeck(), name) || key;

/** What a kind is called until it is given a name of its own. */
export const usualName = (sign) => setup.words[`squares.${sign in SIGNS ? sign : "patch"}`];

/** Add a "sign" or a "patch" that looks unlike the others, and is worth something. */
export function addKind(what) {
  const unused = (field, values) =>
    values.find((value) => kinds().every((kind) => kind[field] !== value)) ?? values[0];
  const key = unused("key", [...KEYS[what]]);
  const patches = kinds().filter((kind) => !kind.sign).length % PATCH_COLOURS.length;
  const look =
    what === "sign"
      ? { sign: unused("sign", Object.keys(SIGNS)), points: 2 }
      : { colour: unused("colour", PATCH_COLOURS.slice(patches)), filled: 5 };
  editWithFiles(
    { squares: [...kinds(), { key, name: usualName(look.sign), ...look }] },
    { selected: key },
  );
}

/** `how` is as for `editWithFiles`. */
export function changeKind(fields, { stroke, ...how } = {}) {
  const { key } = selectedKind();
  const squares = kinds().map((kind) => (kind.key === key ? { ...kind, ...fields } : kind));
  editWithFiles({ squares }, { ...how, selected: key, stroke: stroke && `${stroke} ${key}` });
}

export function removeKind() {
  const { key } = selectedKind();
  const left = kinds().filter((kind) => kind.key !== key);
  const board = state.deck.board.replaceAll(key, "X");
  editWithFiles({ squares: left.length ? left : null, board });
}

/** One square of a kind. A picture of one's own is shown only on the score sheet. */
export function kindPicture(kind) {
  const own = kind.sign && !(kind.sign in SIGNS) && icon("picture");
  const patch = (kind.filled || !kind.sign) && {
    x: -0.76,
    y: -0.76,
    width: 1.52,
    height: 1.52,
    rx: 0.18,
  };
  return svg(
    "svg",
    {
      class: "kind",
      viewBox: "-0.8 -0.8 1.6 1.6",
      "aria-hidden": true,
      "--fill": kindColour(kind),
    },
    patch && svg("rect", patch),
    own
      ? svg("svg", { x: -0.55, y: -0.55, width: 1.1, height: 1.1 }, own)
      : kind.sign && svg("path", { d: SIGNS[kind.sign].path }),
  );
}

/** For `drawingGrid`: what each kind's squares are called, and how they are drawn. */
export const squareLooks = () =>
  new Map(
    kinds().map((kind) => [
      kind.key,
      { kind, name: kindName(kind), draw: () => kindPicture(kind) },
    ]),
  );
