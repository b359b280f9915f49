import textwrap
from dataclasses import replace

import pytest

from mushka.classroom import Pile
from mushka.teaching.progress import Progress
from tests.classroom.pupils import WORK, did, zipped
from tests.classroom.rosters.files import workbook

ANN, BOB = did("Ann Lee"), did("Bob Ray", "RW")


def sort(*files):
    pile = Pile()
    for name, data in files:
        pile.add_file(name, data.encode() if isinstance(data, str) else data)
    return pile.sorted_for(WORK)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ("", "empty"),
        (BOB.code()[:-20], "cut short"),
        (zipped({"bob.txt": BOB.code()})[:-30], "cut short"),
        ("My dog ate it", "holds no hand-in"),
        (WORK.code(), "not the answers"),
        (Progress().code(), "saved progress"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "picture"),
        (b"x" * 1_000_001, "too big"),
        (zipped({"bomb.txt": b"0" * 5_000_000}), "too big"),
        (zipped({"a.zip": zipped({"b.zip": zipped({"c.zip": zipped({"d": "x"})})})}), "too many other zips"),
        (did("Bob Ray", work=replace(WORK, seed=8, title="Tuesday")).code(), "another assignment: “Tuesday”"),
        (did("Bob Ray", "").code(), "answered nothing"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 25 else "",
)
def test_a_bad_hand_in_is_named_with_its_cause_and_the_rest_are_marked(data, cause):
    works, remarks = sort(("mushka-bob-ray.txt", data), (ANN.filename, ANN.code()))
    (remark,) = remarks
    assert works == [ANN]
    assert remark.source.startswith("mushka-bob-ray.txt") and cause in remark.cause and not remark.is_marked


@pytest.mark.parametrize(
    "data",
    [
        ANN.code().encode("utf-16"),
        ANN.code().encode("utf-8-sig") + b"\r\n",
        "Here is my work:\n" + "\r\n".join(textwrap.wrap(ANN.code(), 60)) + "\nThanks!",
        f"<html><body><p>{ANN.code()}</p></body></html>",
        workbook([["Name", "Code"], ["Ann", ANN.code()]]),
    ],
    ids=["utf-16", "bom", "e-mail", "web page", "xlsx"],
)
def test_a_hand_in_survives_the_way_it_is_sent(data):
    assert sort((ANN.filename, data)) == ([ANN], [])


def test_renamed_and_duplicate_files_are_named_and_count_once():
    earlier = replace(ANN, attempts=ANN.attempts[:1])
    works, remarks = sort(("homework.txt", earlier.code()), *[(ANN.filename, ANN.code())] * 2)
    assert works == [ANN]
    assert all(remark.is_marked for remark in remarks)
    for remark, word in zip(remarks, ["renamed", "different stages", "duplicate"], strict=True):
        assert word in remark.cause


def test_a_school_systems_zip_is_opened_and_a_borrowed_file_is_pointed_out():
    files = {
        "Lee Ann_101_assignsubmission_file_/work.txt": ANN.code(),
        "Cy Moss_102_assignsubmission_onlinetext_/onlinetext.html": f"<p>{BOB.code()}</p>",
        "__MACOSX/._work.txt": b"\0\5",
    }
    works, (remark,) = sort(("class.zip", zipped(files)))
    assert works == [ANN, BOB]
    assert remark.cause.startswith("Cy Moss sent it")


def test_in_a_pasted_column_a_bad_code_is_named_by_its_line():
    pile = Pile()
    pile.add_text(f'Ann\t"{ANN.code()}"\n\n{BOB.code()[:50]}\n{BOB.code()}\n')
    works, (remark,) = pile.sorted_for(WORK)
    assert (works, remark.source) == ([ANN, BOB], "line 3")
