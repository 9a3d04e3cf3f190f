// Streamlit reads cookies once, as it connects, so a new sign-in needs a whole new page.
export default function navigate({ data }) {
  if (window.leavingFor === data) return; // a second request would find the ticket spent
  window.leavingFor = data;
  location.replace(data);
}
