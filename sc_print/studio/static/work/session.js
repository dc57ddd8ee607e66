// Keeps the work in the browser. All tabs of one studio show the same work; each has its own history.

import { BROWSER, recall, remember, TAB, whenRemembered } from "../core/memory.js";
import { answerTo } from "../core/requests.js";
import { setup } from "../core/setup.js";
import { deckFile, hostName } from "../host.js";
import { fingerprint, sameDeck } from "./compare.js";
import { askBeforeLeaving, goTo } from "./leaving.js";
import { FORMAT, fromSecondFormat, migrate, migrateChoices } from "./migrate.js";
import { diskChangesOf, NO_HISTORY, startFrom } from "./source.js";
import { change, pastWithPresent, pick, state, unsaved, watch } from "./store.js";

const WORK = `work ${setup.id}`;
const CHOICES = `choices ${setup.id}`;
const FIRST_HISTORY = `history ${setup.id}`;
const HISTORY_LETTERS = 1_500_000;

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
  const common = fromSecondFormat(recall(WORK, BROWSER));
  if (common?.format !== FORMAT || common.revision === revision) return;
  inThisTab(() => follow(common));
}

/** A file of the folder from an earlier run may be saved to again if it is still as it was left. */
async function reclaimFile() {
  const { file, stamp } = state.source;
  if (!file || setup.files.includes(file)) return;
  if ((await answerTo(() => deckFile.reclaim({ file, stamp }))).reclaimed) return;
  change({ source: { ...state.source, file: null, stamp: null, lost: file } });
}

/** Bring back the work of this run, and unsaved work of an earlier one in the same place. */
export async function resume() {
  startFrom(setup.start);
  const own = await migrate(recall(WORK, TAB), recall(FIRST_HISTORY, TAB));
  const common = await migrate(recall(WORK, BROWSER));
  // What was saved to this file is still guarded against an editor's older copy of it.
  const guards = ({ source }) => source.guarded?.length && source.file === setup.start.file;
  const wanted = (found) =>
    found && (found.unsaved || found.run === setup.run || (found.source.file && guards(found)));
  // In an earlier run, another tab may have gone on with this tab's work and saved it.
  const finished = common && !wanted(common) && common.source.opening === own?.source.opening;
  if (wanted(own) && !(finished && common.revision !== own.revision)) {
    const { deck, source, missed, diskChanges, past, future, takenBack } = own;
    change({ deck, source, missed, diskChanges, past, future, takenBack, broken: null });
    revision = own.revision;
  }
  if (wanted(common) && common.revision !== revision) follow(common);
  await reclaimFile();
  // The file's warnings may have been stored in another language, and a new run tells them anew.
  const warns = state.source.messages.length > 0 || common?.run !== setup.run;
  if (warns && state.source.file && state.source.stamp === setup.start.stamp)
    state.source = { ...state.source, messages: setup.start.messages };
  if (state.source.text === null) state.broken = setup.start.deck ? null : setup.start;
  Object.assign(state, migrateChoices(recall(CHOICES)));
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
    const whole = { ...work(), ...pick("takenBack"), past, future, diskChanges };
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
  // What a browser keeps belongs to one port, and only the usual port comes again by itself.
  const comesBack = hostName !== "local" || location.port === String(setup.usualPort);
  askBeforeLeaving(() => unsaved() && !(state.kept && comesBack));
}

/** Bring along the tabs of an earlier run on this port, whose own address no longer answers. */
export function gatherOldTabs() {
  if (hostName !== "local") return;
  const channel = new BroadcastChannel(`sc-print ${setup.id}`);
  channel.onmessage = ({ data }) => data.run !== setup.run && goTo(`/${data.query}`);
  channel.postMessage({ run: setup.run, query: location.search });
}
