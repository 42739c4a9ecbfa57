"""What a PDF says about itself: its title, its author, and that it keeps to PDF/UA-1."""

import html
import re

from reportlab.pdfgen.canvas import Canvas

from core import VERSION
from reporting.document import Document
from reporting.pdf.object_store import ObjectStore

_CREATOR = f"Plainscore {VERSION}"
_NOT_IN_XML = re.compile(r"[\x00-\x1f\ud800-\udfff\ufffe\uffff]")
_PACKET = """<?xpacket begin="\ufeff" id="W5M0MpCehiHzreSzNTczkc9d"?>
<x:xmpmeta xmlns:x="adobe:ns:meta/">
<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
<rdf:Description rdf:about="" xmlns:dc="http://purl.org/dc/elements/1.1/"
 xmlns:xmp="http://ns.adobe.com/xap/1.0/" xmlns:pdfuaid="http://www.aiim.org/pdfua/ns/id/">
<dc:title><rdf:Alt><rdf:li xml:lang="x-default">{title}</rdf:li></rdf:Alt></dc:title>
<dc:creator><rdf:Seq><rdf:li>{author}</rdf:li></rdf:Seq></dc:creator>
<dc:description><rdf:Alt><rdf:li xml:lang="x-default">{subject}</rdf:li></rdf:Alt></dc:description>
<xmp:CreatorTool>{creator}</xmp:CreatorTool>
<pdfuaid:part>1</pdfuaid:part>
</rdf:Description>
</rdf:RDF>
</x:xmpmeta>
<?xpacket end="r"?>"""


def describe(document: Document, canvas: Canvas, store: ObjectStore) -> None:
    canvas.setTitle(document.title)
    canvas.setAuthor(document.author)
    canvas.setSubject(document.subject)
    canvas.setCreator(_CREATOR)
    canvas.setViewerPreference("DisplayDocTitle", "true")
    packet = _PACKET.format(
        title=_as_xml(document.title),
        author=_as_xml(document.author),
        subject=_as_xml(document.subject),
        creator=_CREATOR,
    )
    stream = store.add_stream(packet.encode(), compressed=False, Type="/Metadata", Subtype="/XML")
    store.set_in_catalog("Metadata", stream)


def _as_xml(text: str) -> str:
    return html.escape(_NOT_IN_XML.sub(" ", text))
