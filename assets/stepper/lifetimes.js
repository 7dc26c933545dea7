// Reading things that Python sent with lifetimes.

export const alive = (items, step) => items.filter((item) => item.since <= step && step < item.until);

/** Of things that each last until the next begins, the one in force. */
export const latest = (items, step) => items.findLast((item) => item.since <= step);

/** A panel's marks as objects; they travel as rows to keep long stories light. */
export function marksOf(stage, panel) {
  panel.decoded ??= panel.marks.map((row) =>
    Object.fromEntries(stage.markColumns.map((name, index) => [name, row[index]])),
  );
  return panel.decoded;
}
