"""Holding a page's time still."""


def stop_the_clock(page):
    """Stops an installed clock without leaping ahead, which would time out what is in flight."""
    now = page.evaluate("Date.now()") // 1000 + 1
    page.clock.set_fixed_time(now)
    page.clock.pause_at(now)
    page.clock.set_system_time(now)
