"""axe-core, run on a page as it stands."""

from axe_playwright_python.sync_playwright import Axe

# Streamlit applies a page's style sheets a moment after it draws the page.
_SETTLED = """() =>
  [...document.querySelectorAll("style")].some((sheet) => sheet.textContent.includes("stHeader"))
  && !document.getAnimations().some((each) => each.playState === "running")"""
# A rule's impact is fixed, so the lesser ones need not run.
_FINDINGS = """async () => {
  const isSerious = ({ impact }) => ["serious", "critical"].includes(impact);
  const lesser = axe._audit.rules.filter((rule) => rule.impact && !isSerious(rule));
  const rules = Object.fromEntries(lesser.map(({ id }) => [id, { enabled: false }]));
  const { violations } = await axe.run({ rules, resultTypes: ["violations"] });
  const found = violations.filter(isSerious);
  return found.flatMap(({ id, nodes }) => nodes.map(({ html }) => [id, html]));
}"""


def serious_findings(page):
    """Lists what axe finds serious or critical, each as (rule, markup)."""
    page.wait_for_function(_SETTLED)
    if not page.evaluate("'axe' in window"):
        page.evaluate(Axe().axe_script)
    return [tuple(each) for each in page.evaluate(_FINDINGS)]
