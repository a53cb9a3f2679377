"""Checks of a screen for players who cannot see it well, or at all."""

from functools import cache
from pathlib import Path

AXE = Path(__file__).parents[2] / "web/node_modules/axe-core/axe.min.js"
SERIOUS = ["serious", "critical"]
# Each rule has one impact, and the lesser ones would take a third of the time.
RUN = """async (serious) => {
    const lesser = axe._audit.rules.filter(({ impact }) => impact && !serious.includes(impact));
    const rules = Object.fromEntries(lesser.map(({ id }) => [id, { enabled: false }]));
    return (await axe.run({ rules, resultTypes: ["violations"], selectors: false, preload: false })).violations;
}"""


@cache
def _axe():
    return AXE.read_text(encoding="utf-8")


def barriers(page):
    """What axe-core finds serious on the page as it stands: a line for each element, with the rule that it breaks."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(_axe())
    # A colour caught halfway through a fade is not the one that a player reads.
    page.evaluate(
        """() => Promise.allSettled(document.getAnimations()
            .filter((each) => each.effect.getComputedTiming().endTime !== Infinity).map((each) => each.finished))"""
    )
    found = page.evaluate(RUN, SERIOUS)
    return [
        f"{rule['id']}: {node['html'][:160]}: {node['failureSummary']}"
        for rule in found
        for node in rule["nodes"]
        if node["impact"] in SERIOUS
    ]
