// @ts-check
/**
 * Marks the whole of Today as `data-testid="today"`, since a Streamlit container takes no attributes.
 * @param {{ parentElement: ShadowRoot }} component
 */
export default function mark({ parentElement }) {
  const today = /** @type {HTMLElement} */ (parentElement.host.closest(".st-key-today-columns"));
  today.dataset.testid = "today";
  return () => {
    today.dataset.testid = "stVerticalBlock"; // Streamlit may reuse the element on the next page
  };
}
