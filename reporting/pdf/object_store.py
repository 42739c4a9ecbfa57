"""Adding objects of our own to ReportLab's file. All use of its private API is here."""

from reportlab.pdfbase import pdfdoc
from reportlab.pdfgen.canvas import Canvas

_PDF_VERSION = (1, 7)  # the one that PDF/UA-1 builds on


def text_string(text: str) -> str:
    """Write any text as a PDF string."""
    return f"<FEFF{utf16(text)}>"


def utf16(text: str) -> str:
    return text.encode("utf-16-be", "replace").hex()


class _Source(pdfdoc.PDFObject):  # type: ignore[misc]
    """An object that is written in PDF syntax already."""

    def __init__(self) -> None:
        self.source = "null"

    def format(self, document: object) -> bytes:
        return self.source.encode("ascii")


class ObjectStore:
    """The objects of a canvas's file. Each is known by its reference, such as "12 0 R"."""

    def __init__(self, canvas: Canvas) -> None:
        self._file = canvas._doc
        self._file._pdfVersion = _PDF_VERSION
        self._reserved: dict[str, _Source] = {}

    def reserve(self) -> str:
        """Return a reference for an object that `define` will write later."""
        source = _Source()
        reference = self._reference_to(source)
        self._reserved[reference] = source
        return reference

    def define(self, reference: str, source: str) -> None:
        self._reserved.pop(reference).source = source

    def add(self, source: str) -> str:
        reference = self.reserve()
        self.define(reference, source)
        return reference

    def add_stream(self, content: bytes, compressed: bool = True, **entries: str | int) -> str:
        filters = [pdfdoc.PDFZCompress] if compressed else None
        return self._reference_to(pdfdoc.PDFStream(pdfdoc.PDFDictionary(entries), content, filters))

    def add_font(self, name: str, source: str) -> None:
        """Let every page use a font under a name."""
        self._file.idToObject[pdfdoc.BasicFonts].dict[name] = self.add(source)

    def set_in_catalog(self, key: str, source: str) -> None:
        setattr(self._file.Catalog, key, source)

    def number_pages(self) -> list[str]:
        """Give each finished page its index in the structure tree, and return their references."""
        references = []
        for index, page in enumerate(self._file.Pages.pages):
            page.__NoDefault__ = [*page.__NoDefault__, "StructParents", "Tabs"]
            page.StructParents = index
            page.Tabs = "/S"
            references.append(self._reference_to(page))
        return references

    def _reference_to(self, item: object) -> str:
        number, _ = self._file.idToObjectNumberAndVersion[self._file.Reference(item).name]
        return f"{number} 0 R"
