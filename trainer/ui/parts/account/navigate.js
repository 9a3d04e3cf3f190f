// @ts-nocheck
// Streamlit reads cookies once, as it connects, so a new sign-in needs a whole new page.
export default function navigate({ data }) {
  if (window.leavingFor === data) return; // a second request would find the ticket spent
  window.leavingFor = data;
  document.body.inert = true; // the form is still there, and must not be sent again
  const go = () => location.replace(data);
  // The outbox objects if that would lose answers. The other tabs must hear of a sign-out even so.
  if (dispatchEvent(new CustomEvent("leaving", { cancelable: true, detail: go }))) go();
  else if (data === "/leave") fetch(data);
}
