// What the browser remembers by itself: values for this tab, and parts of the address.

/** Storage may be full, or forbidden in a sandboxed frame; then the value is just not kept. */
export function remember(key, value) {
  try {
    sessionStorage.setItem(`symtom ${key}`, JSON.stringify(value));
  } catch {}
}

export function recall(key) {
  try {
    return JSON.parse(sessionStorage.getItem(`symtom ${key}`));
  } catch {
    return null;
  }
}

export const inAddress = (name) => new URLSearchParams(location.search).get(name);

/** Replaces the address, so that the Back button still leaves the page. */
export function putInAddress(values) {
  const address = new URL(location.href);
  for (const [name, value] of Object.entries(values)) {
    if (value === null) address.searchParams.delete(name);
    else address.searchParams.set(name, value);
  }
  history.replaceState(history.state, "", address);
}
