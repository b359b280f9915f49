from mushka.hosting.course import copy_course, pages


def test_a_second_copy_restores_what_is_missing_and_keeps_every_edit(small_course, tmp_path, monkeypatch):
    monkeypatch.setenv("MUSHKA_COURSE", str(small_course))
    folder = tmp_path / "мої блокноти"
    copied, kept = copy_course(folder)
    assert (copied, kept) == ([folder / name for name in pages(small_course)], 0)

    (folder / "en/start.ipynb").write_text("my edits")
    (folder / "uk/start.ipynb").unlink()
    assert copy_course(folder) == ([folder / "uk/start.ipynb"], len(copied) - 1)
    assert (folder / "en/start.ipynb").read_text() == "my edits"
    assert (folder / "uk/start.ipynb").read_bytes() == (small_course / "uk/start.ipynb").read_bytes()
