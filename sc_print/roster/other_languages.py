"""The usual headings of class lists in languages that have no catalogue."""

_WRITTEN_FIRST = (
    "vezetéknév, családnév, családi név, 姓, 姓氏, 苗字, 성, họ, họ đệm, họ lót, họ tên đệm"
)
"""Headings for the family name in languages that write it before the given name."""

HEADINGS = {
    "family-first": _WRITTEN_FIRST,
    "first": (
        "krstné meno, voornaam, voornamen, primeiro nome, nome próprio, förnamn, fornavn, etunimi,"
        " keresztnév, utónév, prenume, eesnimi, 名, 名字, الاسم الأول, שם פרטי, पहला नाम"
    ),
    "last": (
        "priezvisko, achternaam, sobrenome, apelido, último nome, efternamn, efternavn, etternavn,"
        " sukunimi, prezime, priimek, pavardė, uzvārds, perekonnanimi,"
        " soyad, soyadı, фамилия, презиме, επώνυμο, επίθετο,"
        " اسم العائلة, اللقب, نام خانوادگی, שם משפחה, उपनाम, นามสกุล," + _WRITTEN_FIRST
    ),
    "preferred": "roepnaam",
    "infix": "tussenvoegsel, tussenvoegsels, tussenv, voorvoegsel, voorvoegsels, tên đệm, tên lót",
    "name": (
        "meno, naam, namn, navn, nimi, név, neve, nume, numele, ime, vardas, vārds, ad, adı, isim,"
        " nama, tên, имя, име, όνομα, 이름, اسم, الاسم, نام, שם, नाम, নাম, பெயர், ชื่อ"
    ),
    "whole": (
        "nome completo, nama lengkap, teljes név, фио, ф и о, ονοματεπώνυμο, 姓名, 学生姓名,"
        " 學生姓名, 氏名, 名前, 生徒名, 児童名, 성명, الاسم الكامل, שם מלא, ชื่อ สกุล"
    ),
    "pupil": (
        "žiak, žiaka, leerling, leerlingen, aluno, alunos, aluna, elev, elever, oppilas, tanuló,"
        " učenik, öğrenci, siswa, ученик, ученика, учащийся, μαθητής, 学生, 學生, 生徒, 학생,"
        " الطالب, التلميذ, الطالبة, תלמיד, התלמיד, छात्र"
    ),
    "filler": "và, и, ve, og, och, ja, és, do, का",
    "other": (
        "stt, lớp, ngày sinh, giới tính, trieda,"
        " klas, turma, klass, luokka, osztály, sınıf, класс, отчество, номер, τάξη, 班级,"
        " 班級, 序号, 性别, 性別, 番号, 组, 組, 반, 번호, 성별, الصف, الرقم, כיתה, מספר"
    ),
    "id": "stamnummer, leerlingnummer, mã hs, mã học sinh, 学号, 學號, 학번, 学籍番号",
}
