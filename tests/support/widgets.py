"""Working Streamlit's own widgets."""

from playwright.sync_api import TimeoutError as PlaywrightTimeout


def press(page, label, exact=True):
    page.get_by_role("button", name=label, exact=exact).click()


def fill(page, label, text):
    page.get_by_label(label, exact=True).fill(text)
    page.get_by_label(label, exact=True).blur()


def choose(page, label, option, tries=10):
    """A list shuts when the page scrolls or reruns under it, so it may need opening again."""
    box = page.get_by_role("combobox", name=label)
    box.fill("")
    box.fill(option)
    try:
        page.get_by_role("option", name=option, exact=True).click(timeout=3000)
    except PlaywrightTimeout:
        if tries == 1:
            raise
        choose(page, label, option, tries - 1)
    box.blur()


def open_section(page, tab, section=None):
    """On the class page."""
    page.get_by_role("tab", name=tab, exact=True).click()
    if section:
        page.get_by_role("radio", name=section, exact=True).click()
