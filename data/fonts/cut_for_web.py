"""Cut the two fonts in `web/` from Streamlit's own. It needs `pip install brotli`.

python data/fonts/cut_for_web.py

A page takes Latin letters from these, and fetches the whole font only for any others. The range
below is also in `.streamlit/config.toml`.
"""

from pathlib import Path

import streamlit
from fontTools import subset
from fontTools.ttLib import TTFont
from fontTools.varLib.instancer import instantiateVariableFont

LATIN = "U+20-7E, U+A0-FF, U+2010-2027, U+2190-2193, U+2212"
WEIGHTS = {"wght": (400, 700)}
CUTS = {
    "CrapsSerif": ("SourceSerifVariable-Roman", WEIGHTS | {"opsz": 20}),
    "CrapsItalic": ("SourceSansVF-Italic", WEIGHTS),
}
FONT_NAMES = (1, 3, 4, 6)  # the license keeps the name "Source" for the originals

for name, (original, axes) in CUTS.items():
    font = TTFont(next(Path(streamlit.__path__[0], "static/static/media").glob(f"{original}.*")))
    features = [*subset.Options().layout_features, "tnum", "lnum"]
    cutter = subset.Subsetter(subset.Options(layout_features=features, name_IDs=[0, 2, 13, 14]))
    cutter.populate(unicodes=subset.parse_unicodes(LATIN))
    cutter.subset(font)
    font = instantiateVariableFont(font, axes)
    for field in FONT_NAMES:
        font["name"].setName(name, field, platformID=3, platEncID=1, langID=0x409)
    font.save(Path(__file__).with_name("web") / f"{name}.woff2")
