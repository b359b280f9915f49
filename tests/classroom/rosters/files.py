"""Class lists as school systems save them."""

import io

from openpyxl import Workbook

MOODLE = """"First name","Last name","ID number",Institution,Department,"Email address","Quiz: Fractions (Real)"
Ann,Lee,007,,,ann@example.org,8.50
Bob,O'Neil,012,,,bob@example.org,-
"""
CANVAS = """Student,ID,SIS User ID,SIS Login ID,Section,Essay (1401),Current Score,Final Score
    Points Possible,,,,,10.00,(read only),(read only)
"Lee, Ann",101,007,ann,7B,9.00,90,90
"O'Neil, Bob",102,012,bob,7B,,,0
"Student, Test",103,,1f2e3d,7B,,,0
"""


def workbook(*sheets):
    book = Workbook()
    for number, rows in enumerate(sheets):
        sheet = book.create_sheet() if number else book.active
        for row in rows:
            sheet.append(row)
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()
