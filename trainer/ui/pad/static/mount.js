// Streamlit calls this on every rerun of the page. The pad itself is loaded as plain modules.
export default function mount({ data, parentElement, setTriggerValue }) {
  import(`${location.origin}${data.code}/pad.js`).then(({ attach }) => {
    attach(parentElement.querySelector("#pad"), data, (way) => setTriggerValue("way", way));
  });
}
