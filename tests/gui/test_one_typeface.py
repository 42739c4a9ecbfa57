from PySide6.QtGui import QFont
from PySide6.QtWidgets import QApplication, QHeaderView, QMenu, QMenuBar, QTableView

from gui.widgets import theme


def test_menus_and_tables_keep_our_typeface_where_the_system_gives_them_its_own(user, sample):
    for kind in ("QMenu", "QMenuBar", "QAbstractItemView", "QHeaderView"):
        QApplication.setFont(QFont("Segoe UI"), kind)  # as Qt does on Windows
    try:
        user.drop(sample("invoices"))
        user.go("Data")
        for kind in (QMenu, QMenuBar, QTableView, QHeaderView):
            widgets = user.window.findChildren(kind)
            for widget in widgets:
                widget.ensurePolished()
            assert {widget.font().family() for widget in widgets} == {theme.FAMILY}
    finally:
        theme.apply(theme.Look.dark, theme.Look.zoom)
