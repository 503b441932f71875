import datetime
import io
import math
import zipfile

import openpyxl
import pytest

from neuronlab.tables import layout
from neuronlab.tables.cells import number
from neuronlab.tables.reading import Options, read
from neuronlab.tables.totals import TOTALS
from neuronlab.tables.work import MOST_BYTES, TableError, finish
from neuronlab.tables.xlsx import Book

HEADER = ["length", "mass", "kind"]
ROWS = [[f"{1.5 + i * 0.25}", f"{3100 + 70 * i * (-1) ** i}", ["cat", "dog"][i % 2]] for i in range(12)]


def written(separator=",", header=HEADER, rows=ROWS, end="\n"):
    return "".join(separator.join(row) + end for row in ([header] if header else []) + rows)


def table(text, **options):
    return finish(read(text.encode() if isinstance(text, str) else text, Options(**options)))


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    out = io.BytesIO()
    book.save(out)
    return out.getvalue()


CLEAN = written()
TYPED = [[float(length), int(mass), kind] for length, mass, kind in ROWS]
SAME_TABLE = {
    "clean": CLEAN,
    "tabs": written("\t"),
    "semicolons and decimal commas": written(";").replace(".", ","),
    "spaces and decimal commas": written(" ").replace(".", ","),
    "quoted decimal commas": written(rows=[[f'"{a.replace(".", ",")}"', b, c] for a, b, c in ROWS]),
    "thousands": written(rows=[[a, f'"{int(b):,}"', c] for a, b, c in ROWS]),
    "German thousands": written(";", rows=[[a.replace(".", ","), f"{b[0]}.{b[1:]}", c] for a, b, c in ROWS]),
    "French thousands": written(";", rows=[[a.replace(".", ","), f"{b[0]}\u202f{b[1:]}", c] for a, b, c in ROWS]),
    "currency": written(rows=[[a, f"${b}", c] for a, b, c in ROWS]),
    "aligned": written("    "),
    "doubled tabs": written("\t").replace("2.0\t", "2.0\t\t"),
    "stray spaces": written(" , "),
    "trailing separators": written(end=",,\n"),
    "old Mac lines": written(end="\r"),
    "byte-order mark": CLEAN.encode("utf-8-sig"),
    "UTF-16": written("\t", end="\r\n").encode("utf-16"),
    "title": "Pets, weighed in May\n\n" + CLEAN,
    "title with commas": "Cats, dogs, and more, weighed in May\n" + CLEAN,
    "padded title": "Pets,,\nExported,2020,\n,,\n" + CLEAN,
    "separator line": "sep=;\n" + written(";"),
    "comment header": "# weighed in May\n# " + written(" "),
    "units": written(rows=[["cm", "g", "-"], *ROWS]),
    "groups": "body,body,label\n" + CLEAN,
    "blank rows": CLEAN.replace("\n", "\n\n , ,\n"),
    "header again": written(rows=[*ROWS[:6], ["More pets", "", ""], ["Length", "MASS", "kind"], *ROWS[6:]]),
    "totals": CLEAN + "34.5,36780,Total\n2.9,3065,Mean\nSource: the vet\n",
    "class average": CLEAN + "2.9,3065,Class average\n0.9,480,Std. Dev\n",
    "sums with no label": CLEAN + "34.5,36780,\n",
    "means with no label": CLEAN + "2.875,3065,\n",
    "label spellings": CLEAN.replace("cat", " CAT", 1).replace("dog", "Dog.", 1),
    "Markdown": "```\n|length|mass|kind|\n|---|---|---|\n" + "".join(f"| {' | '.join(r)} |\n" for r in ROWS) + "```",
    "total with words beside it": written(header=["length", "mass", "kind"]) + "34.5,36780,TOTAL (all pets)\n",
    "ARFF": "% Pets, in May\n@relation pets\n@attribute length real\n@ATTRIBUTE 'mass' real\n"
    + "@attribute kind{cat,dog}\n\n@data\n%\n"
    + written(header=None).replace("cat", "'cat'"),
    "xlsx": workbook(Pets=[HEADER, *TYPED]),
    "xlsx, after notes": workbook(About=[["By", "Kim"], ["Year", 2024], ["mass", "grams"]], Pets=[HEADER, *TYPED]),
    "xlsx, after a list of columns": workbook(Key=[[i, "a word"] for i in range(20)], Pets=[HEADER, *TYPED]),
    "xlsx, before a longer table": workbook(Pets=[HEADER, *TYPED], More=[[i, i] for i in range(200)]),
    "xlsx, untidy": workbook(About=[["Notes"]], Pets=[["Pets"], [], *([None, *row] for row in [HEADER, *TYPED])]),
}


@pytest.mark.parametrize("name", SAME_TABLE)
def test_every_way_of_saving_gives_the_same_table(name):
    length, mass, kind = table(SAME_TABLE[name]).columns
    assert [length.name, mass.name, kind.name] == HEADER
    assert length.values.tolist() == [row[0] for row in TYPED]
    assert mass.values.tolist() == [row[1] for row in TYPED]
    assert [kind.labels.names[code] for code in kind.labels.codes] == [row[2] for row in ROWS]


@pytest.mark.parametrize("text", [written(header=None), written(";", None).replace(".", ","), written(" ", None)])
def test_no_header_loses_no_row(text):
    read_back = table(text)
    assert [column.name for column in read_back.columns] == ["Column 1", "Column 2", "Column 3"]
    assert read_back.columns[0].values.tolist() == [row[0] for row in TYPED]


@pytest.mark.parametrize("header", [["2019", "2020", "kind"], ["0", "1", "target"], ["450", "700", "kind"]])
def test_numbers_as_names(header):
    assert [column.name for column in table(written(header=header)).columns] == header


def test_a_table_of_words():
    rows = [["sunny", "no"], ["rain", "yes"], ["sunny", "yes"], ["rain", "no"]]
    assert [c.name for c in table(written(header=["sky", "play"], rows=rows)).columns] == ["sky", "play"]
    assert len(table(written(header=None, rows=rows)).lines) == 4


def test_row_names_as_r_writes_them():
    columns = table(written(" ", rows=[[f'"{i}"', *row] for i, row in enumerate(ROWS, 1)])).columns
    assert [(c.name, c.kind) for c in columns[:2]] == [("Column 1", "ID"), ("length", "number")]


def test_aligned_labels_may_hold_a_space():
    assert table(written("   ").replace("cat", "wild cat")).columns[2].labels.names == ["dog", "wild cat"]


@pytest.mark.parametrize(
    ("words", "encoding"),
    [
        ("Länge,Größe,Art,grün,weiß", "cp1252"),
        ("Temp °C,Size µm,Class,a,b", "cp1252"),
        ("Wysokość,Ciężar,Zwierzę,kot,żółw", "cp1250"),
        ("Рост,Масса,Зверь,кошка,собака", "cp1251"),
        ("身高,体重,动物,猫,狗", "gbk"),
        ("体長,重さ,種類,ねこ,いぬ", "cp932"),
        ("길이,무게,동물,고양이,강아지", "cp949"),
        ("длина,长度,größe,cat,dog", "utf_8"),
        ("длина,长度,größe,cat,dog", "utf_16"),
    ],
)
def test_letters_survive(words, encoding):
    *names, cat, dog = words.split(",")
    columns = table(written(header=names).replace("cat", cat).replace("dog", dog).encode(encoding)).columns
    assert [column.name for column in columns] == names
    assert set(columns[2].labels.names) == {cat, dog}


SHORT_WORDS = {
    "cp1252": ["Größe", "año", "Price £", "m²", "População", "età", "Høyde", "élève", "Coût", "Temp (°C)"],
    "cp1250": ["Wysokość", "Płeć", "Věk"],
    "cp1251": ["Вес", "Возраст"],
    "gbk": ["身高", "年龄"],
    "cp932": ["年齢", "クラス"],
    "cp949": ["나이"],
    "utf_8_sig": ["Größe", "size"],
    "utf_16_le": ["Größe"],
}


@pytest.mark.parametrize("encoding", SHORT_WORDS)
@pytest.mark.parametrize("end", ["\n", "\r\n"])
def test_one_word_is_enough_to_tell_the_encoding(encoding, end):
    for word in SHORT_WORDS[encoding]:
        for rows in (ROWS[:4], ROWS * 20):
            assert table(written(",", [word, "y", "z"], rows, end).encode(encoding)).columns[0].name == word


def test_a_guessed_encoding_is_named_and_can_be_corrected():
    data = CLEAN.replace("length", "durée").encode("mac_roman")
    assert "set the encoding" in table(data).notes[0]
    assert table(data, encoding="mac_roman").columns[0].name == "durée"


def test_lines_that_are_no_rows_are_reported():
    read_back = table("Pets\n" + written(rows=[*ROWS[:3], ["1.5", "cat"], ["1", "5", "30", "cat"], HEADER, *ROWS[3:]]))
    assert read_back.left_out == {
        layout.NOT_A_ROW: [1],
        layout.TOO_FEW: [6],
        layout.TOO_MANY: [7],
        layout.REPEATED_HEADER: [8],
    }


def test_a_line_break_in_a_cell_keeps_the_line_numbers_true():
    assert table('a,b,note\n1,2,"two,\nlines"\n3,4,x\n5,6,y\n').lines.tolist() == [2, 4, 5]


def test_a_class_called_average_is_no_summary():
    assert len(table(CLEAN.replace("dog", "average")).lines) == 12


def named(names):
    return [[name, *row[:2]] for name, row in zip(names, ROWS, strict=True)]


def test_subtotals_are_left_out_wherever_they_are():
    rows = named("abcdefghijkl")
    rows = [*rows[:6], ["North total", "12.75", "18390"], *rows[6:], ["Total:", "21.75", "18390"]]
    assert table(written(rows=rows)).left_out == {TOTALS: [8, 15]}


@pytest.mark.parametrize(
    "names",
    [
        ["partial"] * 5 + ["total"] * 7,
        ["partial", "total"] * 6,
        [*"abcdefghijk", "Max"],
        [*"abcdefghij", "Min", "SD"],
        [*"abcdefghijk", "Mean Girls"],
    ],
)
def test_a_class_or_a_person_is_no_total(names):
    assert table(written(rows=named(names))).left_out == {}


@pytest.mark.parametrize("cell", ["inf", "about 3"])
def test_a_first_row_with_a_word_among_its_numbers_is_no_header(cell):
    read_back = table(written(rows=[[cell, "3000", "cat"], *ROWS]))
    assert ([column.name for column in read_back.columns], len(read_back.lines)) == (HEADER, 13)


@pytest.mark.parametrize("place", [0, 5, 12])
@pytest.mark.parametrize("name", ["Total Recall", "The Sum of All Fears"])
def test_a_large_row_whose_name_says_total_is_kept(name, place):
    rows = named("abcdefghijkl")
    assert table(written(rows=[*rows[:place], [name, "99", "99999"], *rows[place:]])).left_out == {}


@pytest.mark.parametrize("count", [20, 2000, 2001])
@pytest.mark.parametrize("at_top", [False, True])
def test_a_total_is_known_by_its_numbers_in_any_language(count, at_top):
    rows = [[f"n{i}", str(i), str(i % 7)] for i in range(count)]
    total = ["Итого", str(sum(range(count))), str(sum(i % 7 for i in range(count)))]
    read_back = table(written(rows=[total, *rows] if at_top else [*rows, total]))
    assert read_back.left_out == {TOTALS: [2 if at_top else count + 2]}
    assert read_back.columns[1].values.tolist() == list(range(count))


def test_a_class_called_total_is_kept_where_it_adds_up_by_luck():
    assert table("days,knee\n" + "2,partial\n3,partial\n5,total\n4,partial\n" * 3).left_out == {}


def test_a_total_raises_no_question_about_the_decimal_mark():
    read_back = table("day,sold\n" + "".join(f"d{i},{500 + i}\n" for i in range(4)) + 'Total,"2,006"\n')
    assert (read_back.left_out, read_back.notes) == ({TOTALS: [6]}, [])


def test_a_last_point_in_the_middle_of_a_line_is_no_mean():
    assert table("x,y\n" + "".join(f"{x},{2 * x + 1}\n" for x in [*range(9), 4])).left_out == {}


@pytest.mark.parametrize("cells", [["NA", "NA"], ["abs", "abs"]])
def test_a_first_row_of_gaps_is_no_title(cells):
    assert layout.NOT_A_ROW not in table(written(rows=[["Bob", *cells], *named("abcdefghijkl")])).left_out


def test_salaries_under_no_header_are_no_id():
    assert table("".join(f"{30_000 + 1234 * i},{i % 2}\n" for i in range(20))).columns[0].kind == "number"


def test_a_state_above_a_total_is_kept():
    rows = [*named([*"abcdefghijk", "SD"]), ["All, in total", "34.5", "36780"]]
    assert table(written(";", rows=rows)).left_out == {TOTALS: [14]}


@pytest.mark.parametrize("place", [0, 5, 12])
def test_a_row_of_words_is_a_row_that_is_skipped(place):
    rows = [*ROWS[:place], ["absent", "absent", "cat"], *ROWS[place:]]
    assert table(written(rows=rows)).left_out == {layout.NO_NUMBERS: [place + 2]}


@pytest.mark.parametrize(
    ("labels", "classes"),
    [
        ("Na K", "K Na"),
        ("null wild", "null wild"),
        ("EU NA", "EU NA"),
        ("EMEA NA APAC", "APAC EMEA NA"),
        ("M F NA", "F M"),
        ("YES NO NA", "NO YES"),
        ("1 0 NA", "0 1"),
    ],
)
def test_na_is_a_class_among_codes_and_a_gap_elsewhere(labels, classes):
    rows = [[*row[:2], label] for row, label in zip(ROWS, labels.split() * 6, strict=False)]
    assert table(written(rows=rows)).columns[2].labels.names == classes.split()


def test_a_merged_cell_counts_for_each_of_its_rows():
    book, out = (
        openpyxl.load_workbook(io.BytesIO(workbook(A=[HEADER, *sorted(TYPED, key=lambda row: row[2])]))),
        io.BytesIO(),
    )
    book.active.merge_cells("C2:C7")
    book.active.merge_cells("C8:C12")
    book.active["C13"] = None
    book.save(out)
    read_back = table(out.getvalue())
    assert read_back.columns[2].labels.codes.tolist() == [0] * 6 + [1] * 5 + [-1]
    assert "merged" in read_back.notes[0]


def test_a_far_note_and_empty_rows_cost_little():
    rows = "".join(f"<row><c><v>{i}</v></c><c><v>{i % 2}</v></c></row>" for i in range(100))
    note = '<row><c r="XFD1" t="s"><v>0</v></c></row>'
    data = as_excel_saves(note + rows + "<row/>" * 20_000, "<si><t>note</t></si>")
    assert len(list(read(data))) < 500
    assert (len(table(data).lines), len(table(data).columns)) == (100, 2)
    assert "right of column 2 are left out" in table(data).notes[0]


def test_styles_are_read_in_short_spells_and_only_for_dates():
    out = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(SAME_TABLE["xlsx"])) as plain, zipfile.ZipFile(out, "w") as styled:
        for name in plain.namelist():
            styled.writestr(
                name, plain.read(name).replace(b"</cellXfs>", b'<xf numFmtId="2"/>' * 40_000 + b"</cellXfs>")
            )
    assert len(list(read(out.getvalue()))) > 80
    assert len(table(out.getvalue()).lines) == 12


def test_an_index_as_pandas_writes_it_is_an_id():
    rows = named([str(i * i) for i in range(12)])
    assert table(written(header=["", "length", "mass"], rows=rows)).columns[0].kind == "ID"
    assert table(written(header=None, rows=rows)).columns[0].kind == "number"


def test_a_neuron_fires_for_plus():
    assert table(CLEAN.replace("cat", "+").replace("dog", "-")).columns[2].labels.names == ["-", "+"]


def test_points_that_may_mark_thousands_get_a_note():
    assert "1.234 is read as a decimal" in table("a;b\n1.234;1\n950;0\n3.750;1\n").notes[0]
    assert table("a;b\n1.234;1.5\n950;0\n3.750;1\n").notes == []


@pytest.mark.parametrize(
    ("cell", "value"),
    [("−3", -3), ("1 234,5", 1234.5), ("1'234.5", 1234.5), ("１２", 12), ("1e3", 1000), ("12 %", 12), (",5", 0.5)],
)
def test_numbers(cell, value):
    assert number(cell) == value


@pytest.mark.parametrize(
    "cell", ["14.6 9", "1_000", "31.01.2024", "1,2,3", "inf", "1e999", "10²", "<0.5", "2007-11-11"]
)
def test_not_numbers(cell):
    assert math.isnan(number(cell))


@pytest.mark.parametrize(("cells", "is_mixed"), [("50% 0.5 25%", True), ("$5 €4 $2", True), ("50% 0 NA 2%", False)])
def test_mixed_signs_are_noticed(cells, is_mixed):
    assert table("share,y\n" + "".join(f"{cell},1\n" for cell in cells.split())).columns[0].mixes_signs() == is_mixed


def test_an_unclear_decimal_mark_is_asked_for():
    text = "a;b\n1,234;1\n2,500;0\n3,750;1\n"
    with pytest.raises(TableError, match=r"“1,234” could mean 1234 or 1\.234"):
        table(text)
    assert table(text, decimal="comma").columns[0].values[0] == 1.234
    assert table(text, decimal="point").columns[0].values[0] == 1234


def test_a_workbooks_own_numbers_are_never_thousands():
    assert table(workbook(A=[["a", "b"], [1.234, "3,5"], [2.125, "4,5"]])).columns[0].values[0] == 1.234


@pytest.mark.parametrize(
    ("name", "cells", "kind"),
    [
        ("PassengerId", [5, 90, 31, 7, 7, 12], "ID"),
        ("score", [63, 61, 62, 66, 65, 64], "number"),
        ("hours", [1, 2, 3, 4, 5, 6], "number"),
        ("atomic number", [1, 2, 3, 4, 5, 6], "number"),
        ("paid", [15, 20, 33, 4, 50, 6], "number"),
        ("index", [15, 20, 15, 4, 20, 6], "number"),
        ("number", [1, 2, 3, 4, 5, 6], "number"),
        ("No.", [1, 2, 3, 4, 5, 6], "ID"),
        ("Sample number", [11, 90, 31, 7, 50, 12], "ID"),
        ("body mass index", [21, 30, 24, 19, 27, 35], "number"),
        ("NO", [0.5, 0.7, 0.1, 0.2, 0.9, 1.1], "number"),
        ("year", [2012] * 6, "constant"),
        ("x", ["NA", "", "?", "n/a", "", ""], "empty"),
    ],
)
def test_kinds_of_column(name, cells, kind):
    rows = [[f"{i}.5", str(cell)] for i, cell in enumerate(cells)]
    assert table(written(header=["y", name], rows=rows)).columns[1].kind == kind


def test_corrections():
    assert table(CLEAN, header=2).columns[2].name == "cat"
    assert table("1,5,9\n" + written(header=None), header=1).columns[0].name == "1"
    book = workbook(A=[HEADER, *TYPED], B=[HEADER, *TYPED[:5]])
    assert len(table(book, sheet="B").lines) == 5
    assert "“A”, “B”" in table(book).notes[0]


def as_excel_saves(sheet, strings):
    """With shared strings, which openpyxl does not write, and with no stated size."""
    space = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"'
    with zipfile.ZipFile(io.BytesIO(workbook(A=[[datetime.date(2024, 1, 1)]]))) as archive:
        parts = {name: archive.read(name).decode() for name in archive.namelist()}
    parts["xl/worksheets/sheet1.xml"] = f"<worksheet {space}><sheetData>{sheet}</sheetData></worksheet>"
    parts["xl/sharedStrings.xml"] = f"<sst {space}>{strings}</sst>"
    entry = f'<Override PartName="/xl/sharedStrings.xml" ContentType="{openpyxl.xml.constants.SHARED_STRINGS}"/>'
    parts["[Content_Types].xml"] = parts["[Content_Types].xml"].replace("</Types>", f"{entry}</Types>")
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w") as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return out.getvalue()


def test_cells_are_what_openpyxl_itself_reads():
    data = as_excel_saves(
        '<row r="2"><c r="B2" t="s"><v>0</v></c><c t="s"><v>1</v></c><c r="AA2" t="b"><v>1</v></c></row>'
        '<row><c><v>1.1000000000000001</v></c><c s="1"><v>45300</v></c><c t="e"><v>#N/A</v></c><c s="1"/>'
        '<c><f>1+1</f><v>2</v></c><c t="str"><f>A1</f><v>so</v></c><c t="inlineStr"><is><t>in</t></is></c></row>',
        "<si><t>plain</t></si><si><r><t>CO</t></r><r><t>2</t></r><rPh sb='0' eb='1'><t>sound</t></rPh></si>",
    )
    book = Book(data)
    finish(book.read_strings())
    finish(book.read_styles())
    theirs = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)["A"].values
    expected = [(line, ["" if v is None else str(v) for v in row]) for line, row in enumerate(theirs, 1) if row]
    assert [(line, cells) for line, cells, _ in book.rows("A")] == expected, "Update tables/xlsx.py"
    assert expected[1] == (3, ["1.1", "2024-01-09 00:00:00", "#N/A", "", "2", "so", "in"])


def test_no_row_or_string_is_lost_between_two_pieces_of_a_workbook():
    rows = "".join(f'<row><c><v>{n}</v></c><c t="s"><v>{n}</v></c></row>' for n in range(3000))
    book = Book(as_excel_saves(rows, "".join(f"<si><t>é{n}</t></si>" for n in range(3000))))
    finish(book.read_strings())
    assert [cells for _, cells, _ in book.rows("A")] == [[f"{n}", f"é{n}"] for n in range(3000)]


def test_a_workbook_is_opened_in_short_spells():
    data = as_excel_saves("<row><c><v>1</v></c><c><v>2</v></c></row>" * 3, "<si><t>word</t></si>" * 50_000)
    assert len(list(read(data))) > 100


def zipped(content):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("xl/worksheets/sheet1.xml", content)
    return out.getvalue()


REFUSED = {
    "is empty": lambda: " \n",
    "no rows": lambda: "a,b,c\n",
    "only one column": lambda: "a\n1\n2\n",
    "Line 3 opens a quotation mark": lambda: CLEAN.replace("dog", '"dog', 1),
    "Line 1 has 3 names, but the rows have 4": lambda: CLEAN.replace(".", ","),
    "another order": lambda: CLEAN + "mass,length,kind\n3000,2.5,cat\n",
    "no column holds numbers": lambda: "Hello all,\nBring a pen, and paper.\nIf it rains, stay in.\nThanks, Kim\n",
    "different numbers of cells": lambda: (
        "we meet at 9\nin room 4\nso bring 2 pens and 1 pad\nor 3\nand be on time please\n"
    ),
    "JSON": lambda: '[{"a": 1, "b": 2}]',
    "old or password-protected": lambda: b"\xd0\xcf\x11\xe0" + bytes(100),
    "not text": lambda: bytes(range(256)),
    "damaged": lambda: SAME_TABLE["xlsx"][:-200],
    "is not an xlsx": lambda: as_excel_saves("<row><c><v>1</v></c><c><v>2</v></c></row>" * 3 + "<!--", ""),
    "The file is larger than the limit of 25 MB": lambda: bytes(MOST_BYTES + 1),
    "Unpacked, the workbook is larger": lambda: zipped(bytes(MOST_BYTES + 1)),
    "200,000 rows": lambda: "a,b\n" + "1,2\n" * 200_001,
    "5,000,000 cells": lambda: ("1,2," * 499 + "3,4\n") * 5020,
    "16,384 columns": lambda: ("1," * 17_000 + "\n") * 3,
}


@pytest.mark.parametrize("cause", REFUSED)
def test_refusals_name_the_cause(cause):
    with pytest.raises(TableError, match=cause):
        table(REFUSED[cause]())


def test_the_most_rows_are_read_in_short_spells():
    data = ("a,b\n" + "1,2\n3,5\n" * 100_000).encode()
    shares = list(read(data))
    assert len(shares) > 500
    assert shares == sorted(shares)
    assert shares[-1] <= 1
