import pytest

from sc_print.inputs.code_pages import decode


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
        ("Ayşe Yılmaz\nÇağla Doğan", "cp1254"),
        ("Μαρία Παππά\nΝίκος Δήμου", "cp1253"),
        ("Олена Їжак\nІван Коваль", "cp1251"),
        ("Олена\nІван\nМарія\n", "utf-16-le"),
        ("Олена\nІван\nМарія\n", "utf-16-be"),
        ("Ann\nBen\n\0\0\0\0", "utf-8"),
    ],
)
def test_a_few_names_are_enough_to_tell_the_code_page(text, encoding):
    assert decode(text.encode(encoding)).text == text


def test_the_language_settles_a_tie_and_the_guess_is_not_sure():
    content = "Naďa".encode("cp1250")
    assert decode(content, "cs") == ("Naďa", False)
    assert decode(content, "en") == ("Naïa", False)
