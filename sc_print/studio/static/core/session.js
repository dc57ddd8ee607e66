// Brings the work back after a reload, or after the studio is started again in the same place.

import { adopt } from "../files/disk.js";
import { recall, remember } from "./memory.js";
import { setup } from "./setup.js";
import { state, unsaved, watch } from "./store.js";

const WORK = `work ${setup.id}`;
const CHOICES = `choices ${setup.id}`;
const HISTORY = `history ${setup.id}`;
const HISTORY_LETTERS = 1_000_000;

const pick = (...names) => Object.fromEntries(names.map((name) => [name, state[name]]));

export function resume() {
  adopt(setup.start);
  const work = recall(WORK);
  const known = work && setup.files.includes(work.source.file);
  if (work && (work.unsaved || work.run === setup.run)) {
    const source = known ? work.source : { ...work.source, file: null, stamp: null };
    Object.assign(state, { deck: work.deck, saved: work.saved, source, disk: null });
    const history = recall(HISTORY);
    if (JSON.stringify(history?.deck) === JSON.stringify(work.deck)) Object.assign(state, history);
  }
  Object.assign(state, recall(CHOICES));
  keepRemembered();
}

function keepRemembered() {
  let [last, kept] = [{}, true];
  watch(() => {
    remember(CHOICES, pick("view", "part", "selected", "handout", "options"));
    const work = pick("deck", "saved", "source");
    if (Object.keys(work).every((name) => work[name] === last[name])) return;
    last = work;
    kept = remember(WORK, { ...work, unsaved: unsaved(), run: setup.run });
  });
  addEventListener("pagehide", () => {
    const steps = Math.floor(HISTORY_LETTERS / 2 / JSON.stringify(state.deck).length);
    const [past, future] = [state.past, state.future].map((all) =>
      steps ? all.slice(-steps) : [],
    );
    remember(HISTORY, { deck: state.deck, past, future }, { tabOnly: true });
  });
  addEventListener("beforeunload", (event) => {
    if (!kept && unsaved()) event.preventDefault();
  });
}
