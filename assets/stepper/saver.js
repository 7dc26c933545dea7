// Saves the files that Python sends, each once, and tells it so.

const saved = new Set();
/** The browser reads a file after the click, and does not say when it has finished. */
const KEPT_MS = 60_000;

async function save({ name, mime, packed }) {
  const zipped = new Blob([Uint8Array.from(atob(packed), (letter) => letter.charCodeAt(0))]);
  const stream = zipped.stream().pipeThrough(new DecompressionStream("gzip"));
  const file = await new Response(stream, { headers: { "Content-Type": mime } }).blob();
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}

export default function saveAll({ data, setTriggerValue }) {
  const ids = Object.keys(data);
  for (const id of ids) {
    if (!saved.has(id)) save(data[id]);
    saved.add(id);
  }
  if (ids.length) setTriggerValue("action", ids);
}
