"""Embedding shaped text, in small TrueType fonts that have one glyph for each syllable printed.

ReportLab embeds only static TrueType outlines, and maps each glyph to one character. Redrawing the
outlines suits every kind of font, and a glyph for a whole syllable is copied as the text typed.
"""

import io
import string
from itertools import product

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.transformPen import TransformPen
from fontTools.pens.ttGlyphPen import TTGlyphPen

from reporting.pdf.font_fallback import EM, OutlineFont
from reporting.pdf.object_store import ObjectStore, utf16
from reporting.pdf.shaping import ShapedRun, Syllable

_PDF_EM = 1000
_ASCENT = 0.9  # as a share of the text's size
_DESCENT = -0.25
_CURVE_TOLERANCE = 1
_MOST_MAPPINGS_IN_BLOCK = 100
_NO_SYLLABLE = Syllable("", (), 0)  # a font's first glyph, which is never printed
_TO_UNICODE = """/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo <</Registry (Adobe) /Ordering (UCS) /Supplement 0>> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange <0000> <FFFF> endcodespacerange
{mappings}
endcmap CMapName currentdict /CMap defineresource pop end end"""


class ShapedFonts:
    """The fonts of one PDF's shaped text."""

    def __init__(self) -> None:
        self._subsets: dict[OutlineFont, _Subset] = {}

    def operators(self, run: ShapedRun, left: float, baseline: float, size: float) -> str:
        """Return the operators that print a run, and keep its syllables for embedding."""
        if run.font not in self._subsets:
            self._subsets[run.font] = _Subset(run.font, f"Shaped{len(self._subsets)}")
        subset = self._subsets[run.font]
        codes = "".join(f"{subset.code_of(syllable):04x}" for syllable in run.syllables)
        return f"BT /{subset.key} {size:.2f} Tf {left:.2f} {baseline:.2f} Td <{codes}> Tj ET"

    def write(self, store: ObjectStore) -> None:
        prefixes = product(string.ascii_uppercase, repeat=4)  # a subset's has six letters
        for subset, prefix in zip(self._subsets.values(), prefixes, strict=False):
            subset.write(store, f"PS{''.join(prefix)}+{subset.font.name}")


class _Subset:
    def __init__(self, font: OutlineFont, key: str) -> None:
        self.font = font
        self.key = key  # by which pages name it
        self._codes = {_NO_SYLLABLE: 0}

    def code_of(self, syllable: Syllable) -> int:
        return self._codes.setdefault(syllable, len(self._codes))

    def write(self, store: ObjectStore, name: str) -> None:
        program = self._true_type(name)
        ascent = round(_ASCENT * _PDF_EM)
        descent = round(_DESCENT * _PDF_EM)
        descriptor = store.add(
            f"<</Type/FontDescriptor /FontName/{name} /Flags 4 /ItalicAngle 0 /StemV 80 "
            f"/FontBBox [0 {descent} {_PDF_EM} {ascent}] /Ascent {ascent} /Descent {descent} "
            f"/CapHeight 700 /FontFile2 {store.add_stream(program, Length1=len(program))}>>"
        )
        widths = " ".join(f"{syllable.width * _PDF_EM / EM:g}" for syllable in self._codes)
        glyphs = store.add(
            f"<</Type/Font /Subtype/CIDFontType2 /BaseFont/{name} /FontDescriptor {descriptor} "
            "/CIDSystemInfo <</Registry (Adobe) /Ordering (Identity) /Supplement 0>> "
            f"/CIDToGIDMap/Identity /W [0 [{widths}]]>>"
        )
        store.add_font(
            self.key,
            f"<</Type/Font /Subtype/Type0 /BaseFont/{name} /Encoding/Identity-H "
            f"/DescendantFonts [{glyphs}] /ToUnicode {store.add_stream(self._to_unicode())}>>",
        )

    def _true_type(self, name: str) -> bytes:
        syllables = {f"glyph{code}": syllable for syllable, code in self._codes.items()}
        builder = FontBuilder(EM, isTTF=True)
        builder.setupGlyphOrder(list(syllables))
        builder.setupCharacterMap({})
        builder.setupGlyf({key: self._outline(syllable) for key, syllable in syllables.items()})
        outlines = builder.font["glyf"]
        builder.setupHorizontalMetrics(
            {key: (syllable.width, outlines[key].xMin) for key, syllable in syllables.items()}
        )
        builder.setupHorizontalHeader(ascent=round(_ASCENT * EM), descent=round(_DESCENT * EM))
        builder.setupNameTable({"familyName": name, "styleName": "Regular", "psName": name})
        builder.setupPost(keepGlyphNames=False)
        stream = io.BytesIO()
        builder.save(stream)
        return stream.getvalue()

    def _outline(self, syllable: Syllable) -> object:
        outline = TTGlyphPen(None)
        quadratic = Cu2QuPen(outline, _CURVE_TOLERANCE)
        for placed in syllable.glyphs:
            moved = TransformPen(quadratic, (1, 0, 0, 1, placed.x, placed.y))
            self.font.shaper.draw_glyph_with_pen(placed.glyph, moved)
        return outline.glyph()

    def _to_unicode(self) -> bytes:
        lines = [
            f"<{code:04x}> <{utf16(syllable.text)}>"
            for syllable, code in self._codes.items()
            if syllable.text
        ]
        mappings = []
        for start in range(0, len(lines), _MOST_MAPPINGS_IN_BLOCK):
            block = lines[start : start + _MOST_MAPPINGS_IN_BLOCK]
            mappings += [f"{len(block)} beginbfchar", *block, "endbfchar"]
        return _TO_UNICODE.format(mappings="\n".join(mappings)).encode()
