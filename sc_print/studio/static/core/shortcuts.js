// Keyboard shortcuts, on any layout.

/**
 * The letter that was pressed with Ctrl or ⌘, or null. On a layout with another alphabet it is the
 * Latin letter on the same key, as in other programs.
 */
export function shortcutOf({ ctrlKey, metaKey, altKey, key = "", code }) {
  if (!(ctrlKey || metaKey) || altKey) return null;
  const isLatin = /^[ -~]$/.test(key);
  return (isLatin ? key : code?.match(/^Key(.)$/)?.[1])?.toLowerCase() ?? null;
}
