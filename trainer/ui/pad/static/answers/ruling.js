// @ts-nocheck
// What to do: choices that are sentences, so each has a line to itself.
import choosing from "./choice.js";

export default (question, pad) => Object.assign(choosing(question, pad), { layout: "ruling" });
