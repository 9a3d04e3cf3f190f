// @ts-check
// After a sign-out, reloads every other tab, and any page that Back brings out of the browser's memory.
// They would go on showing those records to the next person. `/leave` changes the cookie.

const CHECK_MS = 1000;

const lastSignOut = () => /(?:^|; )craps_trainer_left=([^;]*)/.exec(document.cookie)?.[1];
let known = lastSignOut();

function reloadIfSignedOut() {
  if ("leavingFor" in window || known === lastSignOut()) return;
  known = lastSignOut();
  const go = () => location.reload();
  // The outbox objects if that would lose answers, and empties the page instead.
  if (known && dispatchEvent(new CustomEvent("leaving", { cancelable: true, detail: go }))) go();
}

// The pocket watches its own holder.
if (location.pathname !== "/pocket") {
  setInterval(reloadIfSignedOut, CHECK_MS);
  document.addEventListener("visibilitychange", reloadIfSignedOut);
}
