// The keyboard and a presenter's clicker. They work with no click first, except while typing.

function isBusy(target, root) {
  if (!(target instanceof Element)) return false;
  // A closed drop-down keeps the focus after a choice, but nobody is typing in it.
  if (target.matches('[role="combobox"][aria-expanded="false"]')) return false;
  const typing = "textarea, select, input:not([type=range], [type=checkbox]), [contenteditable]";
  const elsewhere = !root.contains(target) && target.closest('[role="dialog"], [role="menu"]');
  return Boolean(target.matches(typing) || elsewhere);
}

export function listenToKeys(app, signal) {
  const keys = {
    ArrowRight: () => app.move(1),
    ArrowLeft: () => app.move(-1),
    Home: () => app.go(0),
    End: () => app.go(Infinity),
  };
  const clicker = {
    PageDown: keys.ArrowRight,
    PageUp: keys.ArrowLeft,
    ArrowDown: keys.ArrowRight,
    ArrowUp: keys.ArrowLeft,
  };

  function handler({ key, ctrlKey, metaKey, altKey, shiftKey }) {
    if (ctrlKey || metaKey) {
      const undoing = key.toLowerCase() === "z" && app.editable;
      return undoing && (() => app.send(shiftKey ? "redo" : "undo"));
    }
    if (altKey || shiftKey) return null;
    if (/^[1-9]$/.test(key) && app.guide) return () => app.guide.pick(Number(key) - 1);
    if (key === "Escape" && app.presenting && !app.enlarged) return () => app.present(false);
    return keys[key] ?? (app.presenting && clicker[key]);
  }

  document.addEventListener("keydown", (event) => {
    const handle = !isBusy(event.composedPath()[0], app.root) && handler(event);
    if (!handle) return;
    event.preventDefault();
    handle();
  }, { signal, capture: true });
}
