// Delivers the answers that wait on this device, on any page, and says so where `data.says` asks it to.
export default async function deliver({ data: { code, school, says }, parentElement }) {
  const { counted, outboxOf } = await import(`${location.origin}${code}/ahead/outbox.js`);
  const outbox = outboxOf(school);
  const line = parentElement.querySelector("p");
  if (!says || line.dataset.testid) return;
  line.dataset.testid = "waiting";
  const show = () => {
    const [mine, others] = [outbox.trouble ? outbox.waiting.length : 0, outbox.othersWaiting];
    const [count, fate] =
      mine && says === "own"
        ? [mine, "If you sign out now, they stay here until you sign in on it again."]
        : [mine + others, "They will be delivered when whoever gave them signs in here."];
    line.textContent = count ? `${counted(count, "answer")} still waiting on this device. ${fate}` : "";
  };
  outbox.addEventListener("change", show);
  outbox.deliver();
}
