// Streamlit calls this on every rerun of the page. The pad itself is loaded as plain modules.
const RETRY_MS = 1000;

export default async function mount({ data, parentElement, setTriggerValue }) {
  const root = parentElement.querySelector("#pad");
  root.loading ??= load(root, data);
  const { attach, entryMakers } = await root.loading;
  if (root.isConnected) attach(root, data, entryMakers, (way) => setTriggerValue("way", way));
}

// A browser remembers that a module failed to load, so each try asks at an address of its own.
async function load(root, { code, kinds }) {
  for (let tries = 0; root.isConnected || !tries; tries++) {
    const folder = `${location.origin}${code}${tries ? `-${tries}` : ""}`;
    const entryMaker = async (kind) => [kind, (await import(`${folder}/answers/${kind}.js`)).default];
    try {
      const [{ attach }, ...makers] = await Promise.all([import(`${folder}/pad.js`), ...kinds.map(entryMaker)]);
      return { attach, entryMakers: Object.fromEntries(makers) };
    } catch (error) {
      console.warn(error);
      root.querySelector("#loading").textContent = "The answer pad did not load. Trying again…";
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
  return {};
}
