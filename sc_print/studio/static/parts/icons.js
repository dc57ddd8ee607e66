// Line icons on a field of 24 × 24.

import { svg } from "../core/dom.js";

const PATHS = {
  back: "M14 6l-6 6 6 6",
  catalogue: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z",
  clear: "M9 19l-5-5L14 4l7 7-8 8zM9 9l7 7M13 19h7",
  close: "M6 6l12 12M18 6L6 18",
  delete: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
  done: "M5 13l4 4L19 7",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  error: "M12 3a9 9 0 100 18 9 9 0 000-18zM12 7.5v5.5M12 16.5v.01",
  flip: "M12 3v18M8 7l-5 10h5zM16 7l5 10h-5z",
  folder: "M3 6h6l2 2h10v11H3z",
  larger: "M14 4h6v6M20 4l-6 6M10 20H4v-6M4 20l6-6",
  minus: "M6 12h12",
  next: "M10 6l6 6-6 6",
  picture: "M4 5h16v14H4zM4 16l5-5 4 4 2.5-2.5L20 17M15.5 9v.01",
  play: "M8 5l11 7-11 7z",
  plus: "M12 6v12M6 12h12",
  redo: "M15 5l5 5-5 5M20 10H9a5 5 0 000 10h3",
  shuffle: "M3 7h4l9 10h5M3 17h4l9-10h5M18 4l3 3-3 3M18 14l3 3-3 3",
  turn: "M19.5 14a8 8 0 11-1.7-7.5L20 9M20 4v5h-5",
  undo: "M9 5l-5 5 5 5M4 10h11a5 5 0 010 10h-3",
  upload: "M12 16V5M7 9l5-5 5 5M5 20h14",
  warning: "M12 4L2.5 20h19zM12 10v4.5M12 17.3v.01",
  zoom: "M10.5 4a6.5 6.5 0 100 13 6.5 6.5 0 000-13zM15.5 15.5L21 21M8 10.5h5M10.5 8v5",
};

export function icon(name) {
  const attributes = { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true };
  return svg("svg", attributes, svg("path", { d: PATHS[name] }));
}
