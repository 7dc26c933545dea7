// Follows vis-network's own script, and tells a waiting stepper that it has run.

export default function announce() {
  dispatchEvent(new Event("symtom-library"));
}
