from PySide6.QtPrintSupport import QPrinterInfo


def test_print_without_a_printer_offers_the_pdf(user, sample, tmp_path, monkeypatch):
    monkeypatch.setattr(QPrinterInfo, "availablePrinterNames", list)
    user.drop(sample("reviews"))
    user.shortcut("Ctrl+P")
    assert "No printer is set up" in user.sees
    user.press("Export PDF")
    assert (tmp_path / "reviews review.pdf").read_bytes().startswith(b"%PDF")
