from sc_print.locale import catalogue
from sc_print.options.printing import BuildOptions
from sc_print.prints.kit.parts import parts


def test_every_part_is_a_choice_of_only_and_has_its_own_file_and_words():
    assert set(BuildOptions.only.kind.choices) == set(parts())
    assert len({part.file for part in parts().values()}) == len(parts())
    for part in parts().values():
        for language in ("en", "cs"):
            keys = {part.title, f"studio.document.{part.file.removesuffix('.pdf')}"}
            assert keys <= catalogue(language).entries.keys()
