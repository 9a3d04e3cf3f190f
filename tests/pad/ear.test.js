import assert from "node:assert/strict";
import test from "node:test";
import { voiceOnDevice } from "../../trainer/ui/pad/static/ear.js";

const voice = (lang, localService = true) => ({ lang, localService });

test("a voice that is not on the device is never used", () => {
  assert.equal(voiceOnDevice([voice("en-US", false), voice("fr-FR")]), undefined);
});

test("an American voice comes before another English one", () => {
  assert.equal(voiceOnDevice([voice("en-GB"), voice("en_US")]).lang, "en_US");
  assert.equal(voiceOnDevice([voice("es-US"), voice("en-GB")]).lang, "en-GB");
});
