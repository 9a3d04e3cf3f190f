// By ear: the browser says the call and the players' words, whose text waits for the verdict.
import { Kept } from "./kept.js";

const NO_VOICE = "This device has no English voice of its own, so here is the text.";
const CUT_SHORT = ["canceled", "interrupted"];

// Any other voice would send the words to a speech service.
export function voiceOnDevice(voices) {
  const english = voices.filter((voice) => voice.localService && /^en\b/.test(voice.lang.replace("_", "-")));
  return english.find((voice) => voice.lang.endsWith("US")) ?? english[0];
}

export class Ear {
  #choice = new Kept("by-ear", localStorage);
  #words = "";

  constructor(screen, signal) {
    this.screen = screen;
    screen.part("by-ear").addEventListener("click", () => this.#toggle(), { signal });
    screen.part("again").addEventListener("click", () => this.sayAgain(), { signal });
    // Some browsers list their voices only a moment after the page has loaded.
    const sayIfUnsaid = () => screen.part("no-voice").textContent && this.sayAgain();
    window.speechSynthesis?.addEventListener?.("voiceschanged", sayIfUnsaid, { signal });
    signal.addEventListener("abort", () => this.say(""));
  }

  get isHidingText() {
    return this.screen.root.classList.contains("by-ear");
  }

  // No words, to fall silent and show the text.
  say(words) {
    if (this.isHidingText) speechSynthesis.cancel();
    this.#words = words;
    const isWanted = Boolean(this.#choice.value && words);
    const voice = isWanted && voiceOnDevice(window.speechSynthesis?.getVoices() ?? []);
    this.screen.part("by-ear").hidden = !words;
    this.screen.part("by-ear").setAttribute("aria-pressed", isWanted);
    this.screen.part("no-voice").textContent = isWanted && !voice ? NO_VOICE : "";
    this.screen.root.classList.toggle("by-ear", Boolean(voice));
    if (voice) this.#speak(words, voice);
  }

  sayAgain() {
    this.say(this.#words);
  }

  #toggle() {
    this.#choice.keep(!this.#choice.value);
    this.sayAgain();
  }

  #speak(words, voice) {
    const speech = Object.assign(new SpeechSynthesisUtterance(words), { voice, lang: voice.lang });
    speech.onerror = ({ error }) => CUT_SHORT.includes(error) || this.screen.root.classList.remove("by-ear");
    speechSynthesis.speak(speech);
  }
}
