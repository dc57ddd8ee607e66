from sc_print.locale import catalogue
from sc_print.options.printing import BuildOptions
from sc_print.prints.kit.printed_game import PARTS


def test_every_part_is_a_choice_of_only_and_has_its_own_file_and_words():
    assert BuildOptions.only.kind.choices == tuple(PARTS)
    assert len({part.file for part in PARTS.values()}) == len(PARTS)
    for part in PARTS.values():
        for language in ("en", "cs"):
            keys = {f"part.{part.kind}", f"studio.document.{part.file.removesuffix('.pdf')}"}
            assert keys <= catalogue(language).entries.keys()
