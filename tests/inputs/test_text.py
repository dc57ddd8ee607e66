import pytest

from sc_print.inputs.report import Report
from sc_print.inputs.text import decode
from sc_print.messages import failing_strict


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("Zoë Smith", "mac-roman"),
        ("王伟\n李娜\n张敏", "gbk"),
        ("陳怡君\n林志豪\n黃雅婷", "cp950"),
        ("佐藤 花子\n鈴木 太郎", "cp932"),
        ("김민준\n이서연\n박지호", "cp949"),
        ("דוד כהן\nשרה לוי\nנועה מזרחי", "cp1255"),
        ("محمد علي\nفاطمة حسن", "cp1256"),
        ("สมชาย ใจดี\nมาลี ศรีสุข", "cp874"),
        ("Ayşe Yılmaz\nÇağla Doğan\nİbrahim Şahin\nGökçe Aydın\nBarış Koç", "cp1254"),
        ("Μαρία Παππά\nΝίκος Δήμου", "cp1253"),
        ("Олена Їжак\nІван Коваль", "cp1251"),
    ],
)
def test_a_few_names_are_enough_to_tell_the_code_page(text, encoding):
    assert decode(text.encode(encoding), Report("a")) == text


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
)
def test_unicode_is_read_without_a_word(encoding):
    report, text = Report("a"), "Олена Їжак\nІван Коваль\nAnn Lee\n"
    assert (decode(text.encode(encoding), report), report.messages) == (text, [])


def test_a_code_page_gets_one_notice_with_its_name_and_a_pupils():
    report = Report("a")
    decode("Jméno;Třída\nAnn Lee;5\nJiří Šťastný;5\nŠárka Černá;5".encode("cp1250"), report)
    [notice] = report.messages
    assert (notice.line, failing_strict([notice])) == (3, [])
    assert "Windows-1250, which gives “Jiří Šťastný”" in notice.text
