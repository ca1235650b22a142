"""Reading class lists, however they were saved."""

import csv
import io
import unicodedata
import zipfile
from xml.sax.saxutils import escape

import pytest

from howl_tools.classroom.roster.names import shortest
from howl_tools.classroom.roster.reader import read_roster
from howl_tools.errors import HowlError
from paths import FIXTURES

LISTS = FIXTURES / "class-lists"
EXPECTED = {
    "google-classroom.csv": ["Theo Q", "Inès", "Theo R"],
    "canvas.csv": ["Mary Jo", "Idris"],
    "moodle.csv": ["Anaïs", "Wren"],
    "clever.csv": ["Joaquín", "Priya"],
    "oneroster.csv": ["Yusuf", "Lotte"],
    "excel-german.csv": ["Björn", "Özge"],
    "typed.txt": ["Nia", "Sam Starl", "Sam Stark", "Renée"],
}
OFFICE = "http://schemas.openxmlformats.org"


def text(rows, **dialect):
    out = io.StringIO()
    csv.writer(out, **dialect).writerows(rows)
    return out.getvalue()


def zipped(parts):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return out.getvalue()


def xlsx(*sheets, extra=""):
    def cells(r, row):
        return "".join(
            f'<c r="{chr(65 + c)}{r}" t="inlineStr"><is><t>{escape(cell)}</t></is></c>'
            for c, cell in enumerate(row)
        )

    parts, listed, links = {}, "", ""
    for n, rows in enumerate(sheets, 1):
        data = "".join(f'<row r="{r}">{cells(r, row)}</row>' for r, row in enumerate(rows, 1))
        parts[f"xl/worksheets/{n}.xml"] = (
            f"<worksheet><sheetData>{data}{extra}</sheetData></worksheet>"
        )
        listed += f'<sheet name="Room {n}" sheetId="{n}" r:id="r{n}"/>'
        kind = f"{OFFICE}/officeDocument/2006/relationships"
        links += f'<Relationship Id="r{n}" Type="{kind}/worksheet" Target="worksheets/{n}.xml"/>'
    root = f'<Relationship Id="r" Type="{kind}/officeDocument" Target="xl/workbook.xml"/>'
    parts["_rels/.rels"] = f"<Relationships>{root}</Relationships>"
    parts["xl/workbook.xml"] = f'<workbook xmlns:r="{kind}"><sheets>{listed}</sheets></workbook>'
    parts["xl/_rels/workbook.xml.rels"] = f"<Relationships>{links}</Relationships>"
    return zipped(parts)


def ods(rows, repeat=1):
    cell = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
    blank = '<table:table-cell table:number-columns-repeated="1000"/>'
    line = '<table:table-row table:number-rows-repeated="{}">{}' + blank + "</table:table-row>"
    table = "".join(line.format(repeat, "".join(cell.format(escape(c)) for c in r)) for r in rows)
    table += line.format(1_000_000, "")  # as LibreOffice pads a formatted sheet
    content = f'<table:table table:name="A">{table}</table:table>'
    kind = "application/vnd.oasis.opendocument.spreadsheet"
    return zipped({"mimetype": kind, "META-INF/manifest.xml": "<m/>", "content.xml": content})


SAVINGS = {
    "semicolons": lambda rows: text(rows, delimiter=";").encode(),
    "sep line": lambda rows: b"sep=;\r\n" + text(rows, delimiter=";").encode(),
    "bars": lambda rows: text(rows, delimiter="|").encode(),
    "all quoted": lambda rows: text(rows, quoting=csv.QUOTE_ALL).encode("utf-8-sig"),
    "unicode text": lambda rows: text(rows, delimiter="\t").encode("utf-16"),
    "utf-16 unmarked": lambda rows: text(rows).encode("utf-16-be"),
    "windows": lambda rows: text(rows).encode("cp1252"),
    "dos": lambda rows: text(rows).encode("cp850"),
    "old mac": lambda rows: text(rows, lineterminator="\r").encode("mac-roman"),
    "decomposed": lambda rows: unicodedata.normalize("NFD", text(rows)).encode(),
    "capitals": lambda rows: text(rows).upper().encode(),
    "small letters": lambda rows: text(rows).lower().encode(),
    "title": lambda rows: text([["Class list, spring"], [], *rows]).encode(),
    "footer": lambda rows: text([*rows, [], ["Exported 2027-01-14"]]).encode(),
    "empty rows": lambda rows: text(r for row in rows for r in (row, [""] * len(row))).encode(),
    "margin": lambda rows: text(["", *row, ""] for row in rows).encode(),
    "reversed columns": lambda rows: text(row[::-1] for row in rows).encode(),
    "padded": lambda rows: text([f" {cell}\xa0" for cell in row] for row in rows).encode(),
    "xlsx": xlsx,
    "ods": ods,
}


@pytest.fixture
def shown(tmp_path):
    def read(data, *columns, sheet=None):
        path = tmp_path / "list"
        path.write_bytes(data.encode() if isinstance(data, str) else data)
        return shortest(read_roster(path, columns, sheet).names, [])

    return read


@pytest.mark.parametrize("sample", EXPECTED)
def test_a_sample_gives_the_same_pupils_however_it_is_saved(sample, shown):
    data = (LISTS / sample).read_bytes()
    assert shown(data) == EXPECTED[sample]
    encoding, separator = ("cp1252", ";") if "german" in sample else ("utf-8-sig", ",")
    rows = list(csv.reader(data.decode(encoding).splitlines(), delimiter=separator))
    again = {way: shown(save(rows)) for way, save in SAVINGS.items()}
    assert again == dict.fromkeys(SAVINGS, EXPECTED[sample])


@pytest.mark.parametrize(
    ("data", "names"),
    [
        ("Heron, Mary Jo\nDunlin, Idris\n", ["Mary Jo", "Idris"]),
        ("Name\nHeron, Mary Jo\nDunlin, Jr., Idris\n", ["Mary Jo", "Idris"]),
        ("MARTIN Inès\nLE GALL Yann\nTJ Rook\nMcKay Tern\n", ["Inès", "Yann", "TJ", "McKay"]),
        ("Mrs Crane's class\n1. Nia\n2) Theo\n- Wren\n", ["Nia", "Theo", "Wren"]),
        ("Pupil 11\nPupil 12\n", ["Pupil 11", "Pupil 12"]),
        ("Nia", ["Nia"]),
        ("Nia\nKid\nTheo\n", ["Nia", "Kid", "Theo"]),
        ("Class 2B\nChild\nNia\n", ["Nia"]),
        ("Nr.;Kind\n1;Nia\n", ["Nia"]),
        ("Name\nNia\nClass 2B\nName\nDev Room\nTheo\n", ["Nia", "Dev", "Theo"]),
        ("Surname,Forename\nRook,Nia\nBoys: 0,Girls: 1\n0 boys,1 girls\n", ["Nia"]),
        ("Nia Page\nTheo Page\nPage 1 of 1\n", ["Nia", "Theo"]),
        (",Name,Role\n1,Nia,Student\n2,Hilary,Teacher\n", ["Nia"]),
        (",Name,\n1,Nia,Child\n2,Theo,Child\n3,Wren,Child\n", ["Nia", "Theo", "Wren"]),
        ("1,Nia Rook,7\n2,Theo Tern,6\n", ["Nia", "Theo"]),
        ("Nombre;Apellidos\nAna María;Gil Paz\n", ["Ana María"]),
        ("Nom;Prénom\nMARTIN;Inès\n", ["Inès"]),
        ("Parent First Name,Student First Name\nJan,Lotte\n", ["Lotte"]),
        ("Student's Surname,Student Legal Forename\nRook,Nia\nTern,Nia\n", ["Nia R", "Nia T"]),
        ("Student,Name\n301,Nia Rook\n", ["Nia"]),
        (
            "First,Last\nＮｉａ,Rook\nNIA.,Tern\n\x1b[31mWren\u202e,Gull\n",
            ["Nia R", "Nia T", "Wren"],
        ),
        ("Sam Star\nSam Starling\nSam\n", ["Sam Star", "Sam Starl", "Sam"]),
        ("Łucja\nJiří\nMałgosia\n".encode("cp1250"), ["Łucja", "Jiří", "Małgosia"]),
        ("Liam O’Dell\nLiam Oak\nZoë\n".encode("cp1252"), ["Liam O’", "Liam Oa", "Zoë"]),
        ("Иван Петров\nМария Иванова\nОльга Орлова\n".encode("cp1251"), ["Иван", "Мария", "Ольга"]),
    ],
)
def test_other_layouts(data, names, shown):
    assert shown(data) == names


@pytest.mark.parametrize(
    ("data", "columns", "names"),
    [
        ("Nia,Rook\nNia,Tern\n", ["1", "2"], ["Nia R", "Nia T"]),
        ("Nia,Rook\nJo,Child\nZoe,Fir\n", ["1", "2"], ["Nia", "Jo", "Zoe"]),
        ("Anna,Kind\nZoe,Fir\n", ["1"], ["Anna", "Zoe"]),
        ("Wer,Wo\nNia Rook,Otters\n", ["wer"], ["Nia"]),
        ("Child,Learner\nNia Rook,Theo Tern\n", ["Learner"], ["Theo"]),
        ("First,First,Last\nJan,Nia,Rook\nJan,Nia,Tern\n", ["2"], ["Nia R", "Nia T"]),
    ],
)
def test_an_ambiguous_list_is_refused_until_the_column_is_named(data, columns, names, shown):
    with pytest.raises(HowlError, match=r"more than one column.*--name-column"):
        shown(data)
    assert shown(data, *columns) == names


def test_a_workbook_of_several_classes_needs_its_sheet_named(shown):
    book = xlsx([["Name"], ["Nia"]], [["Name"], ["Theo"]], [["Remember the coats"]])
    with pytest.raises(HowlError, match=r'"Room 1", "Room 2".*--sheet'):
        shown(book)
    assert shown(book, sheet="room 2") == ["Theo"]


REFUSALS = {
    "no names": lambda: "First name,Last name\n",
    "no column has first names": lambda: "Surname,Room\nRook,Otters\n",
    "line 2: .* several names": lambda: "Wren\nNia, Theo, Idris\n",
    "line 2: .* too long": lambda: "Name\n" + "Nia" * 40,
    "line 2 has a quotation mark": lambda: 'First,Last\n"Nia,Rook\nTheo,Tern\n',
    "line 3 has a quotation mark": lambda: 'First,Note\nNia,"a\tb"\nTheo,"c\nWren,"d"\n',
    "line 4 has a quotation mark": lambda: 'First,Note\nNia,"a\nb"\n"Theo,c',
    "line 2 has a letter that was lost": lambda: "Nia\nIn\ufffds\n",
    "neither plain text nor a spreadsheet": lambda: b"%PDF-1.7 Nia",
    "is damaged": lambda: xlsx([["Nia"]])[:-40],
    "damaged, has": lambda: xlsx([["Nia"]]).replace(b"sheets/1.xml", b"1", 1),
    "is no spreadsheet": lambda: zipped({"word/document.xml": "Nia"}),
    "more than 5,000 pupils": lambda: "Nia Rook\n" * 5001,
    "far more lines": lambda: "\n" * 9_000_000 + "Nia",
    "it is larger than 10 MB": lambda: b"x" * 10_000_001,
    "unpacked, it is larger than 10 MB": lambda: xlsx([["Nia"]], extra=" " * 10_000_000),
    "very far": lambda: xlsx([["Nia"]], extra='<row><c r="XFD400"><v>1</v></c></row>'),
    "far from the others": lambda: ods([["Nia"] * 6], repeat=1_000_000),
}


@pytest.mark.parametrize("cause", REFUSALS)
def test_a_refusal_names_the_cause(cause, shown):
    with pytest.raises(HowlError, match=cause):
        shown(REFUSALS[cause]())


@pytest.mark.parametrize(
    ("data", "note"),
    [
        (b"First,Last\n,Tern\nNia,Rook\n", "line 2, which has no first name"),
        (b"First,Last\nNia,Rook\nPrinted Monday\n", "line 3, which looks like no name"),
        (b"Nia\nClass 2B\nTheo\n", "line 2, which looks like no name"),
        (b"Nia\nDate\nTheo\n", "line 2, which looks like no name"),
        (b"Nia,Rook\nJo,Tern\nFirst,Last\nZoe,Fir\n", "2 lines above the headings on line 3"),
        (xlsx([["Name"], ["Nia"]], [["Theo"]]), 'the sheet "Room 2"'),
    ],
    ids=range(6),
)
def test_what_is_left_out_is_named(tmp_path, data, note):
    (tmp_path / "list").write_bytes(data)
    [said] = read_roster(tmp_path / "list").notes
    assert note in said
