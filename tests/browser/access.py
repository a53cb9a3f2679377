"""Checks of a screen for players who cannot see it well, or at all."""

from functools import cache
from pathlib import Path

AXE = Path(__file__).parents[2] / "web/node_modules/axe-core/axe.min.js"
SERIOUS = ["serious", "critical"]
# The page is laid out and takes clicks, but is not rastered. An audit lifts this, or it would skip the colours.
VEIL = """const veil = new CSSStyleSheet({ media: "screen" });
    veil.replaceSync("#app { opacity: 0 }");
    document.adoptedStyleSheets = [veil];"""
# Each rule has one impact, so the lesser ones need not run.
RUN = """async (serious) => {
    const lesser = axe._audit.rules.filter(({ impact }) => impact && !serious.includes(impact));
    const rules = Object.fromEntries(lesser.map(({ id }) => [id, { enabled: false }]));
    const veils = document.adoptedStyleSheets.splice(0);
    const { violations } = await axe.run({ rules, resultTypes: ["violations"], selectors: false, preload: false });
    document.adoptedStyleSheets = veils;
    return violations;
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
