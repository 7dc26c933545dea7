// Keeps the work where a reload finds it, and hands it back to a new session that asks.

import { inAddress, putInAddress, recall, remember } from "./memory.js";

export default function keep({ data, setTriggerValue }) {
  if (data.wanted) {
    setTriggerValue("action", { token: recall("work"), step: inAddress("step") });
    return;
  }
  remember("work", data.stored);
  putInAddress({ s: data.address });
}
