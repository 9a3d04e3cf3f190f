// @ts-check
// A pack's page: the pad, one round after another, with its progress in a keeper.
import { attach, detach } from "../pad.js";
import { resumed, withAnswer, withNewRound } from "./progress.js";
import { Round } from "./round.js";

/** @import { Keeper, State } from "./progress.js" */
/** @import { Pack } from "./round.js" */

const NO_QUESTIONS = "The questions did not load. Unzip the whole pack, and keep questions.js beside this page.";
const LEFT = "You have left this practice, and can close the window.";

const part = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {(pack: Pack | undefined, openKeeper: (id: string) => Keeper) => Promise<void>} */
export async function start(pack, openKeeper) {
  const rules = /** @type {HTMLDialogElement} */ (part("rules"));
  part("show-rules").addEventListener("click", () => rules.showModal());
  try {
    if (!pack) throw new Error(NO_QUESTIONS);
    const named = async (/** @type {string} */ kind) => [kind, await import(`../answers/${kind}.js`)];
    practice(pack, Object.fromEntries(await Promise.all(pack.kinds.map(named))), openKeeper(pack.id));
  } catch (error) {
    close(/** @type {Error} */ (error).message);
  }
}

/** @type {(pack: Pack, kinds: Record<string, object>, keeper: Keeper) => void} */
function practice(pack, kinds, keeper) {
  const pad = part("slot").attachShadow({ mode: "open" });
  pad.append(/** @type {HTMLTemplateElement} */ (part("parts")).content);
  /** @type {State} */
  let state;
  let isFinished = false;

  const showStanding = () => {
    const best = `Best ${state.best}%${state.passed ? " ✓" : ""}`;
    part("standing").textContent = state.best === null ? `Goal ${pack.passPercent}%` : best;
    part("notice").textContent = keeper.trouble ?? "";
  };
  const keep = (/** @type {State} */ next) => {
    state = next;
    keeper.save(state);
    showStanding();
  };
  const deal = () => {
    const run = `${pack.id}-${state.seed}-${state.rounds}`;
    const server = new Round(pack, state, kinds, (mark) => keep(withAnswer(state, mark, pack)));
    const data = { run, server, rack: pack.rack, summaryButtons: ["Another round"] };
    detach();
    attach(pad.getElementById("pad"), data, kinds, () => {
      keep(withNewRound(state));
      deal();
    });
  };
  const resume = () => {
    state = resumed(pack.id, keeper.load());
    showStanding();
    deal();
  };
  const finish = () => {
    if (isFinished) return;
    isFinished = true;
    keeper.finish(state);
    close(keeper.trouble || LEFT);
  };

  part("exit").hidden = !keeper.exits;
  part("exit").addEventListener("click", finish);
  addEventListener("pagehide", finish);
  addEventListener("pageshow", (event) => event.persisted && location.reload()); // Back, to a page that has finished
  keeper.watch?.(resume);
  resume();
}

/** @type {(why: string) => void} */
function close(why) {
  detach();
  part("slot").hidden = part("exit").hidden = true;
  part("notice").textContent = why;
}
