// Text is only ever added as text, so nothing that a person typed can become markup.
export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children.filter(Boolean));
  return made;
}

export function button(className, onPress, ...children) {
  const made = element("button", className, ...children);
  made.type = "button";
  made.addEventListener("click", onPress);
  return made;
}

export const shortcut = (key) => element("kbd", "", key);
export const isTouch = () => matchMedia("(pointer: coarse)").matches;
export const isNarrow = () => matchMedia("(max-width: 640px)").matches;
