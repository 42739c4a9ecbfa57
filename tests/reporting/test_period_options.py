"""The command's options for periods."""

import json

import main
from tests.core.periods.dated import cases, save


def test_the_options_choose_the_periods_and_the_one_described(capsys, tmp_path):
    def run(*arguments):
        assert main.main(["report", *map(str, arguments)]) == 0
        return capsys.readouterr().out

    folder = tmp_path / "alerts"
    folder.mkdir()
    for month in (2, 3, 4):
        save(folder, f"part {month}", cases(f"2026-0{month}-01"))

    def described(*options):
        result = json.loads(run(folder, *options, "--json", "-"))
        assert len(result["files"]) == 3
        return result["described_period"], result["rows"]["used"], len(result["models"])

    assert described() == ("2026-04", 120, 1)
    assert described("--describe", "all") == (None, 360, 1)
    assert described("--every", "quarter", "--describe", "2026-Q1") == ("2026-Q1", 240, 1)
    assert described("--period", "") == (None, 360, 3)
    run(folder)
    assert (tmp_path / "alerts April 2026 review.pdf").exists()
