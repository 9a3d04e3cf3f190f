// @ts-nocheck
// Adds to the page's address without adding to its history, which Streamlit cannot do.

// Each value is text, or null to take that part out.
function withParts(address, parts) {
  const url = new URL(address);
  for (const [part, value] of Object.entries(parts)) {
    if (value === null) url.searchParams.delete(part);
    else url.searchParams.set(part, value);
  }
  return url.href;
}

export function keepInAddress(parts) {
  history.replaceState(history.state, "", withParts(location.href, parts));
}
