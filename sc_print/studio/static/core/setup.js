// What Python knows and the page needs from the start: words, forms, palette, limits and typeface.

import { setLanguage } from "../host.js";
import { recall } from "./memory.js";
import { ask, fetchFile } from "./requests.js";

const WEIGHTS = { regular: "400", semibold: "600 700", black: "900" };

export const setup = await ask("setup", undefined, { lang: recall("language") ?? "" });

setLanguage(setup.language);

export function loadTypeface() {
  const load = async ([name, weight]) => {
    const content = await (await fetchFile(`fonts/${name}.ttf`)).arrayBuffer();
    document.fonts.add(new FontFace("Cards", content, { weight }));
  };
  return Promise.all(Object.entries(WEIGHTS).map(load));
}
