// @ts-nocheck
// Streamlit reads cookies once, as it connects, so a new sign-in needs a whole new page.
export default function navigate({ data }) {
  if (window.leavingFor === data) return; // a second request would find the ticket spent
  window.leavingFor = data;
  document.body.inert = true; // the form is still there, and must not be sent again
  let landing;
  const goLater = async () => location.replace((await landing)?.url ?? data);
  // The outbox objects if that would lose answers. The cookie changes even so, unless that takes the provider's page:
  // the other tabs must hear of a sign-out, and a sign-in may be what the answers wait for.
  if (dispatchEvent(new CustomEvent("leaving", { cancelable: true, detail: goLater }))) location.replace(data);
  else if (!data.startsWith("/sign-on")) landing = fetch(data).catch(() => null);
}
