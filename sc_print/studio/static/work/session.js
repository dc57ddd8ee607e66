// Keeps the work in the browser. All tabs of one studio show the same work; each has its own history.

import { BROWSER, recall, remember, TAB, whenRemembered } from "../core/memory.js";
import { answerTo } from "../core/requests.js";
import { setup } from "../core/setup.js";
import { deckFile } from "../host.js";
import { fingerprint, sameDeck } from "./compare.js";
import { FORMAT, migrate } from "./migrate.js";
import { diskChangesOf, NO_HISTORY, startFrom } from "./source.js";
import { change, pastWithPresent, pick, state, unsaved, watch } from "./store.js";

const WORK = `work ${setup.id}`;
const CHOICES = `choices ${setup.id}`;
const FIRST_HISTORY = `history ${setup.id}`;
const HISTORY_LETTERS = 1_500_000;

/** The files that may be saved to: the one that the studio was given, and those made in it. */
export const ownFiles = new Set(setup.files);

/** The revision of the tabs' common work that this tab last read or wrote. */
let revision = null;
let shared = {};

const work = () => ({
  format: FORMAT,
  run: setup.run,
  revision,
  unsaved: unsaved(),
  ...pick("deck", "source", "missed"),
  diskChanges: diskChangesOf([state]),
});

/** Run `action`, whose changes each tab comes by for itself, so that none is passed on. */
export function inThisTab(action) {
  shared = null;
  try {
    action();
  } finally {
    shared = pick("deck", "source");
  }
}

/** Take up another tab's work, as a step to undo if it is on the same deck. */
function follow({ deck, source, missed, diskChanges, revision: theirs }) {
  revision = theirs;
  if (source.file && source.file !== state.source.file) ownFiles.add(source.file);
  if (source.opening !== state.source.opening) {
    const past = unsaved() ? [{ ...pick("deck", "part", "selected"), missed: [] }] : [];
    return change({ ...NO_HISTORY, past, deck, source, missed, diskChanges, broken: null });
  }
  const history = sameDeck(deck, state.deck) ? {} : { past: pastWithPresent(), future: [] };
  const known = { ...state.diskChanges, ...diskChanges };
  change({ deck, source, missed, diskChanges: known, ...history });
}

/** Follow what other tabs have done since this one last looked. */
export function catchUp() {
  const common = recall(WORK, BROWSER);
  if (common?.format !== FORMAT || common.run !== setup.run || common.revision === revision) return;
  inThisTab(() => follow(common));
}

/** A file that was made in an earlier run may be saved to again if it is still as it was left. */
async function reclaimFile() {
  const { file, stamp } = state.source;
  if (!file || setup.files.includes(file)) return;
  if ((await answerTo(() => deckFile.reclaim({ file, stamp }))).reclaimed)
    return ownFiles.add(file);
  ownFiles.delete(file);
  change({ source: { ...state.source, file: null, stamp: null, lost: file } });
}

/** Bring back the work of this run, and unsaved work of an earlier one in the same place. */
export async function resume() {
  startFrom(setup.start);
  const own = await migrate(recall(WORK, TAB), recall(FIRST_HISTORY, TAB));
  const common = await migrate(recall(WORK, BROWSER));
  const wanted = (found) => found && (found.unsaved || found.run === setup.run);
  // In an earlier run, another tab may have gone on with this tab's work and saved it.
  const finished = common && !wanted(common) && common.source.opening === own?.source.opening;
  if (wanted(own) && !(finished && common.revision !== own.revision)) {
    const { deck, source, missed, diskChanges, past, future, overruled = null } = own;
    change({ deck, source, missed, diskChanges, past, future, overruled, broken: null });
    revision = own.revision;
  }
  if (wanted(common) && common.revision !== revision) follow(common);
  await reclaimFile();
  // The file's warnings may have been stored in another language.
  if (state.source.messages.length && state.source.file && state.source.stamp === setup.start.stamp)
    state.source = { ...state.source, messages: setup.start.messages };
  if (state.source.text === null) state.broken = setup.start.deck ? null : setup.start;
  Object.assign(state, recall(CHOICES));
  if (common?.run === setup.run && common.revision === revision) shared = pick("deck", "source");
  keepRemembered();
}

function share() {
  if (!shared || (shared.deck === state.deck && shared.source === state.source)) return;
  shared = pick("deck", "source");
  const known = revision;
  revision = `${Date.now()} ${Math.random()}`;
  const kept = remember(WORK, work(), BROWSER);
  if (!kept) revision = known;
  if (kept !== state.kept) change({ kept });
}

/** Keep this tab's work with as many steps of its history as there is room for. */
function rememberHistory() {
  let most = Math.ceil(HISTORY_LETTERS / fingerprint(state.deck).length / 2);
  for (; ; most >>= 1) {
    const [past, future] = [state.past, state.future].map((all) => (most ? all.slice(-most) : []));
    const diskChanges = diskChangesOf([...past, state, ...future]);
    const whole = { ...work(), ...pick("overruled"), past, future, diskChanges };
    if (remember(WORK, whole, TAB) || !most) return;
  }
}

function keepRemembered() {
  watch(() => {
    remember(CHOICES, pick("view", "part", "selected", "handout", "options", "seeds"));
    share();
  });
  whenRemembered(WORK, catchUp);
  addEventListener("pageshow", catchUp);
  addEventListener("pagehide", rememberHistory);
  addEventListener("beforeunload", (event) => {
    if (!state.kept && unsaved()) event.preventDefault();
  });
}
