// @ts-nocheck
// Streamlit calls this on every rerun of the page. The pad itself is loaded as plain modules.
const RETRY_MS = 1000;

export default async function mount({ data, parentElement }) {
  const root = parentElement.querySelector("#pad");
  root.loading ??= load(root, data);
  const { attach, kinds } = await root.loading;
  // With nothing pressed, the run has ended and its page has something else to show.
  const follow = ({ pressed }) =>
    dispatchEvent(new CustomEvent("follow", { detail: data.links[pressed] ?? location.href }));
  if (root.isConnected) attach(root, data, kinds, follow);
}

// A browser remembers that a module failed to load, so each try asks at an address of its own.
async function load(root, { code, kinds: names }) {
  for (let tries = 0; root.isConnected || !tries; tries++) {
    const folder = `${location.origin}${code}${tries ? `-${tries}` : ""}`;
    const named = async (kind) => [kind, await import(`${folder}/answers/${kind}.js`)];
    try {
      const [{ attach }, ...modules] = await Promise.all([import(`${folder}/pad.js`), ...names.map(named)]);
      return { attach, kinds: Object.fromEntries(modules) };
    } catch (error) {
      console.warn(error);
      root.querySelector("#loading").textContent = "The answer pad did not load. Trying again…";
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
  return {};
}
