"""The structure tree, which a screen reader follows. It grows in the order of drawing."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from reporting.pdf.object_store import ObjectStore, text_string
from reporting.pdf.tags import Tag, TagRole

Bounds = tuple[float, float, float, float]  # left, bottom, right and top, in points

_HEADINGS = (TagRole.TITLE, TagRole.SECTION_TITLE, TagRole.HEADING)


class _Mark(NamedTuple):
    """A stretch of a page's content."""

    page: int
    number: int


@dataclass
class Element:
    tag: Tag
    role: TagRole
    reference: str
    parent: str
    children: list["Element | _Mark"] = field(default_factory=list)
    bounds: Bounds | None = None


class StructureTree:
    def __init__(self, store: ObjectStore) -> None:
        self._store = store
        self._root = store.reserve()
        self._document = Element(
            Tag(TagRole.DOCUMENT), TagRole.DOCUMENT, store.reserve(), self._root
        )
        self._elements: dict[Tag, Element] = {}
        self._owners: list[list[str]] = []  # for each page, the element of each of its marks
        self._deepest_heading = 0  # that may come next, as an index of `_HEADINGS`

    def start_page(self) -> None:
        self._owners.append([])

    def element(self, tags: Sequence[Tag]) -> Element:
        """Return the element of the innermost tag, adding any that have not been met."""
        parent = self._document
        for tag in tags:
            if tag not in self._elements:
                added = Element(tag, self._role_of(tag), self._store.reserve(), parent.reference)
                parent.children.append(added)
                self._elements[tag] = added
            parent = self._elements[tag]
        return parent

    def mark(self, element: Element) -> str:
        """Return the operator that gives an element all that is drawn until the next EMC."""
        owners = self._owners[-1]
        mark = _Mark(page=len(self._owners) - 1, number=len(owners))
        owners.append(element.reference)
        element.children.append(mark)
        return f"/{element.role} <</MCID {mark.number}>> BDC"

    def write(self) -> None:
        """Add the tree to the file, once the last page is finished."""
        pages = self._store.number_pages()
        for element in (self._document, *self._elements.values()):
            self._store.define(element.reference, _source_of(element, pages))
        owners = " ".join(f"{page} [{' '.join(marks)}]" for page, marks in enumerate(self._owners))
        parent_tree = self._store.add(f"<</Nums [{owners}]>>")
        self._store.define(
            self._root,
            f"<</Type/StructTreeRoot /K {self._document.reference} "
            f"/ParentTree {parent_tree} /ParentTreeNextKey {len(pages)}>>",
        )
        self._store.set_in_catalog("StructTreeRoot", self._root)
        self._store.set_in_catalog("MarkInfo", "<</Marked true>>")

    def _role_of(self, tag: Tag) -> TagRole:
        """Raise a heading that would skip a level."""
        if tag.role not in _HEADINGS:
            return tag.role
        level = min(_HEADINGS.index(tag.role), self._deepest_heading)
        self._deepest_heading = level + 1
        return _HEADINGS[level]


def _source_of(element: Element, pages: list[str]) -> str:
    children = []
    own_page = None
    for child in element.children:
        if isinstance(child, Element):
            children.append(child.reference)
        elif own_page in (None, child.page):
            own_page = child.page
            children.append(str(child.number))
        else:
            children.append(f"<</Type/MCR /Pg {pages[child.page]} /MCID {child.number}>>")
    page = "" if own_page is None else f"/Pg {pages[own_page]}"
    return (
        f"<</Type/StructElem/S/{element.role}/P {element.parent}{page}"
        f"/K[{' '.join(children)}]{_properties_of(element)}>>"
    )


def _properties_of(element: Element) -> str:
    tag = element.tag
    if tag.role is TagRole.FIGURE:
        description = f"/Alt{text_string(tag.description)}"
        if element.bounds is None:
            return description
        bounds = " ".join(f"{edge:.1f}" for edge in element.bounds)
        return f"{description}/A<</O/Layout/Placement/Block/BBox[{bounds}]>>"
    if tag.role is TagRole.TABLE:
        return f"/A<</O/Table/Summary{text_string(tag.description)}>>"
    if tag.scope:
        return f"/A<</O/Table/Scope/{tag.scope.value}>>"
    if tag.wording:
        return f"/ActualText{text_string(tag.wording)}"
    return ""
