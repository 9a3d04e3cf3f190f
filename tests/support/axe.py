"""axe-core, run on a page as it stands."""

from axe_playwright_python.sync_playwright import Axe

# Streamlit applies a page's style sheets a moment after it draws the page.
_SETTLED = """() =>
  [...document.querySelectorAll("style")].some((sheet) => sheet.textContent.includes("stHeader"))
  && !document.getAnimations().some((each) => each.playState === "running")"""


def serious_findings(page):
    """Each as (rule, markup)."""
    page.wait_for_function(_SETTLED)
    found = Axe().run(page, options={"resultTypes": ["violations"]}).response["violations"]
    serious = (each for each in found if each["impact"] in ("serious", "critical"))
    return [(each["id"], node["html"]) for each in serious for node in each["nodes"]]
