"""The parts of the standalone build that need no build. `.ci/try-windows` tries the rest."""

from resources.packaging.installer import removals
from resources.packaging.notices import notices


def test_the_uninstaller_names_each_file_and_empties_a_folder_before_removing_it(tmp_path):
    (tmp_path / "parts" / "deep").mkdir(parents=True)
    (tmp_path / "parts" / "deep" / "a$b.dll").touch()
    (tmp_path / "parts.exe").touch()
    assert removals(tmp_path).splitlines() == [
        r'Delete "$INSTDIR\parts.exe"',
        r'Delete "$INSTDIR\parts\deep\a$$b.dll"',
        r'RMDir "$INSTDIR\parts\deep"',
        r'RMDir "$INSTDIR\parts"',
    ]


def test_the_notices_hold_the_licences_that_qts_wheels_lack():
    text = " ".join(notices(set()).split())
    assert "GNU LESSER GENERAL PUBLIC LICENSE Version 3" in text
    assert "GNU GENERAL PUBLIC LICENSE Version 3" in text
    assert "The PDFium Authors" in text
