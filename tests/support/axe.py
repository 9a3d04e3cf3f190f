"""axe-core, run on a page as it stands."""

from axe_playwright_python.sync_playwright import Axe


def serious_findings(page):
    """Each as (rule, markup)."""
    found = Axe().run(page, options={"resultTypes": ["violations"]}).response["violations"]
    serious = (each for each in found if each["impact"] in ("serious", "critical"))
    return [(each["id"], node["html"]) for each in serious for node in each["nodes"]]
