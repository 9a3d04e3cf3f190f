// @ts-nocheck
// Times each Enter until the frame that shows its verdict has been painted.
// The verdict is watched for a change, and `next` is read in that same frame.
// With `isAnAction`, it times any key until the frame that shows a change in what is watched.
(verdict, isAnAction) => {
  window.laps = [];
  let pressedAt = null;
  addEventListener(
    "keydown",
    (event) => {
      if (isAnAction || event.key === "Enter") pressedAt = event.timeStamp;
    },
    true,
  );
  const said = () => verdict.dataset.answered ?? verdict.querySelector("[role=status], [role=alert]")?.textContent;
  let before = said();
  new MutationObserver(() => {
    if (pressedAt === null || !(isAnAction || (said() && said() !== before))) return;
    const from = pressedAt;
    [pressedAt, before] = [null, said()];
    const next = verdict.closest("#pad")?.dataset.number;
    const afterPaint = new MessageChannel();
    afterPaint.port1.onmessage = () => window.laps.push({ millis: performance.now() - from, next });
    requestAnimationFrame(() => afterPaint.port2.postMessage(0));
  }).observe(verdict, { subtree: true, childList: true, characterData: true, attributes: true });
};
