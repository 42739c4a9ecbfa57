"""What the macOS app declares in its Info.plist."""

_REVIEW = "org.plainscore.review"
_TABLES = [
    "public.comma-separated-values-text",
    "public.tab-separated-values-text",
    "org.openxmlformats.spreadsheetml.sheet",
    "public.data",
    "public.folder",
]

INFO = {
    "LSMinimumSystemVersion": "14.0",
    "UTExportedTypeDeclarations": [
        {
            "UTTypeIdentifier": _REVIEW,
            "UTTypeDescription": "Plainscore review",
            "UTTypeConformsTo": ["public.data"],
            "UTTypeTagSpecification": {"public.filename-extension": ["plainscore"]},
        }
    ],
    "CFBundleDocumentTypes": [
        {
            "CFBundleTypeName": "Plainscore review",
            "CFBundleTypeRole": "Editor",
            "LSHandlerRank": "Owner",
            "LSItemContentTypes": [_REVIEW],
        },
        # For "Open With" and drops on the Dock. A double click still opens the usual program.
        {
            "CFBundleTypeName": "Predictions",
            "CFBundleTypeRole": "Viewer",
            "LSHandlerRank": "Alternate",
            "LSItemContentTypes": _TABLES,
        },
    ],
}
