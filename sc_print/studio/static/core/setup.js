// What the server knows and the page needs from the start: words, forms, palette and limits.

import { recall } from "./memory.js";
import { ask, speak } from "./server.js";

export const setup = await ask("setup", undefined, { lang: recall("language") ?? "" });

speak(setup.language);
