// @ts-nocheck
// Streamlit reads cookies once, as it connects, so a new sign-in needs a whole new page.
export default function navigate({ data }) {
  if (window.leavingFor === data) return; // a second request would find the ticket spent
  window.leavingFor = data;
  document.body.inert = true; // the form is still there, and must not be sent again
  location.replace(data);
}
