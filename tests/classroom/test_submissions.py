import re
import textwrap
from dataclasses import replace
from email import message_from_bytes
from email.message import EmailMessage
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mushka.classroom import Pile
from mushka.classroom.marking import stored_marking
from mushka.classroom.marking.identity import Identity
from mushka.classroom.room.class_folder import ClassFolder
from mushka.classroom.rosters import read_roster
from mushka.teaching.packing import pack
from mushka.teaching.progress import Progress
from tests.classroom.pupils import WORK, did, zipped
from tests.classroom.rosters.files import workbook

ANN, BOB = did("Ann Lee"), did("Bob Ray", "RW")
OLD = pack(ANN.to_dict(), "MH1.")


def mail(letter, attached=None, **options):
    message = EmailMessage()
    message["From"], message["Date"] = "Ann Lee <ann@example.org>", "Mon, 05 Oct 2026 09:12:00 +0000"
    message.set_content(letter, **options)
    if attached:
        message.add_attachment(attached, "application", "octet-stream", filename="work.txt")
    return message.as_bytes()


def ods(rows):
    cells = ("".join(f"<table-cell><p>{cell}</p></table-cell>" for cell in row) for row in rows)
    content = "".join(f"<table-row>{row}</table-row>" for row in cells)
    return zipped(
        {"mimetype": "application/vnd.oasis.opendocument.spreadsheet", "content.xml": f"<t>{content}</t>"}
    )


def docx(text, photo=b""):
    runs = "".join(f"<w:r><w:t>{text[n : n + 50]}</w:t></w:r>" for n in range(0, len(text), 50))
    return zipped(
        {"word/document.xml": f"<w:document><w:p>{runs}</w:p></w:document>", "word/media/1.jpg": photo}
    )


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
        docx(ANN.code()),
        mail(f"Привіт! {ANN.code()}", cte="base64"),
        mail(f"<p>{ANN.code()[:90]}<wbr>{ANN.code()[90:]}</p>", subtype="html"),
        mail("Here it is.", ANN.code().encode()),
        "".join(f">> {line}\n" for line in textwrap.wrap(ANN.code(), 40)),
        OLD.replace("_", "\\_").replace("--", "–"),
        OLD.replace(".", ".\n"),
        OLD.removeprefix("MH1."),
        ANN.code()[1:],
    ],
    ids=[
        "utf-16",
        "bom",
        "letter",
        "web page",
        "xlsx",
        "docx",
        "base64 mail",
        "HTML mail",
        "attached",
        "quoted",
        "markdown",
        "broken at the dot",
        "no prefix",
        "part of a prefix",
    ],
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


@pytest.mark.parametrize("page", ["utf-8", "cp866", "cp1251"])
def test_a_zip_that_does_not_name_its_encoding_keeps_its_senders(page):
    work, name = did("Олена Коваль"), "Коваль Олена".encode(page)
    data = zipped({f"{'x' * len(name)}_101_assignsubmission_file_/work.txt": work.code()})
    assert sort(("class.zip", data.replace(b"x" * len(name), name))) == ([work], [])


def test_in_a_pasted_column_a_bad_code_is_named_by_its_line():
    pile = Pile()
    pile.add_text(f'Ann\t"{ANN.code()}"\n\n{BOB.code()[:50]}\n{BOB.code()}\n')
    works, (remark,) = pile.sorted_for(WORK)
    assert (works, remark.source) == ([ANN, BOB], "line 3")


def test_a_pasted_line_of_words_is_named_and_a_wrapped_code_is_not():
    pile = Pile()
    pile.add_text("\n".join([*textwrap.wrap(ANN.code(), 200), "Cy was ill", BOB.code(), "absent"]))
    works, remarks = pile.sorted_for(WORK)
    assert (works, len(remarks)) == ([ANN, BOB], 2) and all("holds no" in r.cause for r in remarks)


def test_a_link_among_the_codes_of_a_chat_is_named():
    works, (remark,) = sort(("chat.txt", f"Ann: {ANN.code()}\nCy: https://example.org/?work={WORK.code()}"))
    assert (works, remark.source) == ([ANN], "chat.txt, line 2") and "not the answers" in remark.cause


@pytest.mark.parametrize("name", ["forms.csv", "forms.xlsx", "forms.ods"])
def test_every_row_of_a_form_is_accounted_for_with_its_sender_and_time(name):
    rows = [
        ["Homework"],
        ["Time", "Name", "Code"],
        ["2026/10/05 9:10", "Cy Moss", "my dog ate it"],
        ["2026/10/05 9:12", "Ann", ANN.code()],
        ["2026/10/05 9:15", "Di Hart", ""],
    ]
    pile = Pile()
    pile.add_file(
        name,
        {"csv": "\n".join(map(",".join, rows)).encode(), "xlsx": workbook(rows), "ods": ods(rows)}[name[6:]],
    )
    book = pile.gradebook()
    assert [remark.source for remark in book.remarks] == [
        f"{name}, row 3 (Cy Moss, my dog ate it, 2026/10/05 9:10)",
        f"{name}, row 5 (Di Hart, 2026/10/05 9:15)",
    ]
    assert book.rows[0].paper.told.endswith(f"{name}, row 4 (Ann, 2026/10/05 9:12)")


def test_every_letter_of_a_mailbox_is_read():
    letters = (mail(text, cte="base64") for text in (ANN.code(), "I forgot", BOB.code()))
    works, (remark,) = sort(
        ("inbox.mbox", b"".join(b"From x Mon Oct 5 2026\n" + letter for letter in letters))
    )
    assert works == [ANN, BOB] and "ann@example.org" in remark.source


SAMPLES = {
    "a.eml": mail("Hi", OLD.encode()),
    "a.docx": docx(OLD),
    "a.csv": f"Name,Code\nAnn,{OLD}".encode(),
    "a.html": f"<![if x]><p>{OLD}".encode(),
}


@settings(derandomize=True, max_examples=300, deadline=None)
@given(
    st.sampled_from(list(SAMPLES)),
    st.integers(0, 400),
    st.binary(max_size=3) | st.sampled_from([b"<![", b'"', b"\n", b"=?"]),
)
def test_a_mangled_file_is_marked_or_named(name, place, junk):
    assert any(sort((name, SAMPLES[name][:place] + junk + SAMPLES[name][place + 2 :])))


def test_a_document_with_a_photo_is_marked_inside_a_zip():
    document = docx(ANN.code(), Random(1).randbytes(1_500_000))
    assert sort(("class.zip", zipped({"Ann Lee_7_assignsubmission_file/work.docx": document}))) == ([ANN], [])


def test_a_zip_of_nothing_but_text_is_not_read_to_its_end():
    remarks = sort(("class.zip", zipped({f"{n}.txt": "MH1." * 240_000 for n in range(40)})))[1]
    assert len(remarks) < 30 and "the rest of it was not read" in remarks[-1].cause


def test_what_would_take_long_is_refused_and_the_rest_are_marked():
    rows = "<row s='1'/>" * 1_700_000
    swollen = zipped({"xl/workbook.xml": "", "xl/worksheets/sheet1.xml": rows})
    files = {ANN.filename: ANN.code(), "prefixes.txt": "MH1." * 200_000, "swollen.xlsx": swollen}
    works, (prefixes, table) = sort(("class.zip", zipped(files)))
    assert works == [ANN] and "more than 2000 codes" in prefixes.cause and "unpacks to more" in table.cause


@pytest.mark.parametrize(
    ("path", "sender"),
    [
        ("leeann_LATE_61_9001_homework.txt", None),
        ("Учасник 41_7_assignsubmission_file/homework.txt", None),
        ("mushka-ann-lee - Copy.txt", None),
        ("ann-lee_2026_10_05.txt", None),
        ("Ann Lee - my homework.txt", None),
        ("leeuna_61_9001_mushka-ann-lee.txt", "leeuna"),
        ("mushka-ann-lee - Una Moss.txt", "Una Moss"),
        ("Надіслані файли/Una Moss/Monday/Версія 1/mushka-ann-lee.txt", "Una Moss"),
        ("Cards club/homework/Week 1/mushka-ann-lee.txt", None),
    ],
)
def test_only_a_file_from_somebody_else_gets_a_remark(path, sender):
    works, remarks = sort(("class.zip", zipped({path: ANN.code()})))
    assert (works, [r.cause.partition(" sent it")[0] for r in remarks]) == ([ANN], [sender] * bool(sender))


def test_where_pupils_have_folders_of_their_own_a_borrowed_file_is_pointed_out():
    files = {"7B/Lee Ann/work.txt": ANN.code(), "7B/Una Moss/work.txt": BOB.code()}
    assert [remark.cause[:16] for remark in sort(("class.zip", zipped(files)))[1]] == ["Una Moss sent it"]


def test_the_limit_of_hand_ins_holds_for_each_drop(monkeypatch):
    monkeypatch.setattr("mushka.classroom.intake.submissions.MAX_HAND_INS", 1)
    assert sort((ANN.filename, ANN.code()), (BOB.filename, BOB.code())) == ([ANN, BOB], [])
    assert "The limit is 1" in sort(("both.txt", f"{ANN.code()} {BOB.code()}"))[1][0].cause


def test_a_forwarded_letter_and_a_file_inside_an_html_letter_are_read():
    letter = EmailMessage()
    letter["From"] = "mum@example.org"
    letter.set_content("See below.")
    letter.add_attachment(message_from_bytes(mail(ANN.code()), policy=letter.policy))
    apple = EmailMessage()  # Apple Mail puts attachments inside the HTML form of the letter.
    apple.set_content("Here.")
    apple.add_alternative("<p>Here.</p>", subtype="html")
    apple.get_payload()[1].add_attachment(BOB.code().encode(), "text", "plain", filename=BOB.filename)
    assert sort(("a.eml", letter.as_bytes()), ("b.eml", apple.as_bytes())) == ([ANN, BOB], [])


def test_work_under_two_titles_is_one_assignment_with_the_later_title():
    pile = Pile()
    pile.add_text(did("Bob Ray", work=WORK.revised(title="Friday")).code() + "\n" + ANN.code())
    assert [(work.title, count) for work, count in pile.assignments()] == [("Friday", 2)]


def test_untitled_work_is_told_by_its_date():
    pile = Pile()
    pile.add_text(replace(ANN, assignment=replace(WORK, title="")).code())
    assert re.fullmatch(r"Mushka · \d{4}-\d\d-\d\d", pile.gradebook().title)
    assert pile.title(replace(WORK, title="", date="2026-10-05")) == "Mushka · 2026-10-05"


def test_a_classs_folder_is_read_again_as_it_grows(tmp_path):
    (folder := ClassFolder(tmp_path)).set(WORK)
    folder.keep(replace(ANN, attempts=ANN.attempts[:1]))
    pile = Pile(tmp_path)
    assert pile.gradebook().marks("first", "percent") == [25]
    folder.keep(ANN)
    pile.add_class(folder)
    assert (pile.gradebook().marks("first", "percent"), pile.remarks) == ([100], [])


def test_a_marking_is_stored_and_read_back_whole():
    pile = Pile()
    for name, data in [
        ("ann.eml", mail(ANN.code())),
        (BOB.filename, BOB.code().encode()),
        ("empty.txt", b""),
    ]:
        pile.add_file(name, data)
    roster = read_roster("Ann Lee\nBob School").corrected(flip="2")
    before = pile.gradebook(None, roster, decisions := {BOB.seal: Identity("Bob School").decision})
    restored = stored_marking.load_pile(stored_marking.dump_pile(pile))
    after = restored.gradebook(
        None, stored_marking.load_roster(stored_marking.dump_roster(roster)), decisions
    )
    assert (after.rows, after.remarks) == (before.rows, before.remarks)
    assert after.marks("first", "percent") == [100, 25] and len(after.remarks) == 1
    assert "ann.eml (Ann Lee <ann@example.org>, Mon, 05 Oct 2026" in after.rows[0].paper.told
