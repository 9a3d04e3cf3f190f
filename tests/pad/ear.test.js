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

test("a joke voice is never used, whatever it is called and though each claims to be the default", () => {
  const apple = (name, id, lang = "en-US") => ({ ...voice(lang), name, voiceURI: id, default: true });
  const jokes = [
    apple("Albert", "com.apple.speech.synthesis.voice.Albert"),
    apple("Bahh", "com.apple.speech.synthesis.voice.Bahh"),
    apple("Malas noticias", "com.apple.speech.synthesis.voice.BadNews"),
    apple("Abuela", "com.apple.eloquence.en-US.Grandma"),
    apple("Good News", "Good News"),
  ];
  const daniel = apple("Daniel", "com.apple.voice.compact.en-GB.Daniel", "en-GB");
  const samantha = apple("Samantha", "com.apple.voice.compact.en-US.Samantha");
  assert.equal(voiceOnDevice([...jokes, daniel, samantha]), samantha);
  assert.equal(voiceOnDevice([...jokes, daniel]), daniel);
  assert.equal(voiceOnDevice(jokes), undefined);
});

// Speaks as Safari does: not before a call in a gesture, and not what is queued straight after a cancel.
class Safari {
  heard = [];
  isMute = false;
  getVoices = () => [voice("en-US")];

  speak(speech) {
    this.isUnlocked ||= this.isInGesture;
    if (!this.isUnlocked || this.isCancelling || this.isMute || !speech.text) return;
    this.current = speech;
    this.heard.push(speech.text);
    setTimeout(() => speech.onstart(), 20);
  }

  cancel() {
    const { current } = this;
    this.isCancelling = true;
    setTimeout(() => {
      this.isCancelling = false;
      current?.onerror({ error: "canceled" });
    }, 100);
  }
}

// A page that has just loaded, on a device where By ear was chosen before.
async function loadPage(t) {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const safari = new Safari();
  Object.assign(globalThis, {
    window: globalThis,
    speechSynthesis: safari,
    localStorage: { getItem: () => "true" },
    SpeechSynthesisUtterance: class {
      constructor(text) {
        this.text = text;
      }
    },
  });
  const [parts, classes] = [{}, new Set()];
  const part = (id) => (parts[id] ??= Object.assign(new EventTarget(), { setAttribute() {} }));
  const classList = {
    contains: (name) => classes.has(name),
    toggle: (name, isOn) => (isOn ? classes.add(name) : classes.delete(name)),
  };
  const root = Object.assign(new EventTarget(), { classList });
  const { Ear } = await import(`../../trainer/ui/pad/static/ear.js?${encodeURIComponent(t.name)}`);
  const ear = new Ear({ root, part }, new AbortController().signal);
  const pass = async (millis) => {
    for (let passed = 0; passed < millis; passed += 10) {
      await new Promise(setImmediate);
      t.mock.timers.tick(10);
    }
  };
  const tap = (id) => {
    safari.isInGesture = true;
    for (const target of [root, part(id)]) target.dispatchEvent(new Event("click"));
    safari.isInGesture = false;
  };
  return { safari, ear, part, pass, tap };
}

test("the text is not hidden while the browser is silent, and Say again ends the silence", async (t) => {
  const { safari, ear, part, pass, tap } = await loadPage(t);
  ear.say("Yo eleven.");
  assert.equal(ear.isHidingText, false);
  await pass(1500);
  assert.deepEqual([safari.heard, ear.isHidingText, part("again").hidden], [[], false, false]);
  assert.match(part("no-voice").textContent, /Press Say again/);
  tap("again");
  await pass(1500);
  assert.deepEqual([safari.heard, ear.isHidingText, part("no-voice").textContent], [["Yo eleven."], true, ""]);
});

test("after any tap, no call is lost to the one that it cuts short", async (t) => {
  const { safari, ear, pass, tap } = await loadPage(t);
  tap("keys");
  ear.say("Yo eleven.");
  await pass(500);
  ear.say("Seven out.");
  assert.equal(ear.isHidingText, true);
  await pass(500);
  ear.say("");
  ear.say("Hard six.");
  await pass(1500);
  assert.deepEqual([safari.heard, ear.isHidingText], [["Yo eleven.", "Seven out.", "Hard six."], true]);
});

test("a call that is interrupted, or never begins, is shown", async (t) => {
  const { safari, ear, pass, tap } = await loadPage(t);
  tap("keys");
  ear.say("Yo eleven.");
  await pass(500);
  safari.current.onerror({ error: "interrupted" });
  assert.equal(ear.isHidingText, false);
  safari.isMute = true;
  ear.say("Seven out.");
  await pass(1500);
  assert.equal(ear.isHidingText, false);
});
