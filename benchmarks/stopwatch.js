// @ts-nocheck
// Times the next key until the frame that shows its verdict has been painted, and leaves that in `window.lap`.
// The verdict is watched for a change, and `next` is read in that same frame.
// With `isAnAction`, any change in what is watched will do.
(verdict, isAnAction) => {
  window.lap = null;
  const said = () => verdict.dataset.answered ?? verdict.querySelector("[role=status], [role=alert]")?.textContent;
  const time = ({ timeStamp }) => {
    const before = said();
    const watcher = new MutationObserver(() => {
      if (!(isAnAction || (said() && said() !== before))) return;
      watcher.disconnect();
      let next;
      const afterPaint = new MessageChannel();
      afterPaint.port1.onmessage = () => {
        window.lap = { millis: performance.now() - timeStamp, next };
        console.timeStamp("painted"); // for reading a trace
      };
      requestAnimationFrame(() => {
        next = verdict.closest("#pad")?.dataset.number;
        afterPaint.port2.postMessage(0);
      });
    });
    watcher.observe(verdict, { subtree: true, childList: true, characterData: true, attributes: true });
  };
  addEventListener("keydown", time, { capture: true, once: true });
};
