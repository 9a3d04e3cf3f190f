// @ts-nocheck
// Turns a finger or a mouse on the table into taps and sweeps.
import { nearest } from "./boxes.js";
import { SMALL_SCALE, THUMB_PX } from "./framing.js";

const DRAG_PX = 9; // a press that strays less than this is a tap
const NEAR_PX = 14; // a tap this close to a target is on it
const STEP = 8; // a fast sweep is looked at this often along its way
const NEAR_ENOUGH_TO_CLOSE_IN = 90;
const SETTLING_MS = 300; // the second half of a double tap would land on what has just closed in

export class Pointing {
  #press = null;
  #closedInAt = -Infinity;

  constructor(felt, glass, signal) {
    this.felt = felt;
    const listen = (name, act) => glass.addEventListener(name, (event) => act.call(this, event), { signal });
    listen("pointerdown", this.#onPress);
    listen("pointermove", this.#onMove);
    listen("click", this.#onTap);
  }

  get stage() {
    return this.felt.stage;
  }

  #onPress(event) {
    const { clientX, clientY, pointerType } = event;
    const { targets } = this.felt;
    this.#press = { ...this.stage.locate(event), clientX, clientY, targets, isTouch: pointerType === "touch" };
  }

  #onMove(event) {
    const press = this.#press;
    if (!event.buttons || press?.targets !== this.felt.targets || !this.felt.offer) return;
    const { pane, point } = this.stage.locate(event);
    const strayed = Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY);
    if (!pane || pane !== press.pane || (!press.swept && strayed < DRAG_PX)) return;
    if (pane === "layout" && !this.felt.offer.onSweep) return;
    press.swept ??= new Set();
    if (pane === "map") this.#closeInAt(point);
    else this.#sweep(press.point, point, press.swept);
    press.point = point;
  }

  #sweep(from, to, swept) {
    const steps = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / STEP) || 1;
    for (let step = 0; step <= steps; step++) {
      const along = (axis) => from[axis] + ((to[axis] - from[axis]) * step) / steps;
      const target = nearest(this.felt.targets, { x: along("x"), y: along("y") }, 0);
      if (!target || swept.has(target)) continue;
      swept.add(target);
      this.felt.offer.onSweep(target);
    }
  }

  #onTap(event) {
    const [press, { pane, point, scale }] = [this.#press, this.stage.locate(event)];
    this.#press = null;
    if (press?.swept) return;
    if (!pane) return this.felt.toggleProof(); // off the layout there are only cheques to read
    if (pane === "map") return this.#closeInAt(point);
    if (event.timeStamp - this.#closedInAt < SETTLING_MS) return;
    const target = nearest(this.felt.targets, point, NEAR_PX / scale);
    const size = target ? scale * Math.min(target.area.width, target.area.height) : 0;
    const isClose = this.stage.closedInOn || this.stage.hasMap;
    const isTooSmall = this.felt.offer ? size < THUMB_PX : scale < SMALL_SCALE;
    if (press?.isTouch && !isClose && isTooSmall) {
      this.#closedInAt = event.timeStamp;
      this.#closeInAt(point);
    } else if (target) this.felt.offer.onTap(target);
  }

  #closeInAt(point) {
    const target = nearest(this.stage.neighbors, point, NEAR_ENOUGH_TO_CLOSE_IN);
    this.felt.closeIn(target ?? nearest(this.stage.targets("spots"), point, Infinity));
  }
}
