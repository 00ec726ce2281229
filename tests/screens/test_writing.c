/* The forms, and the editor as a screen opens it. */
#include "support/testing.h"
#include "support/visit.h"

#include "termtutor/base/files.h"
#include "termtutor/store/cards.h"

#include <stdlib.h>

static const char deck[] =
    "- name: Page\n  definition: A block of memory.\n  misconceptions:\n    - Pages are big\n    - {en: Second, zh: 第二}\n";

static void use_editor(const char *command)
{
    unsetenv("VISUAL");
    setenv("EDITOR", arena_printf(scratch, "f() { %s \"$2\"; }; f", command), 1);
}

TEST(terms_are_added_one_after_another)
{
    Visit visit;
    use_deck("d", deck);
    visit_begin(&visit, 0, (Destination){"add", .text = "d"}, NULL);
    type_text(&visit, "页表");
    press(&visit, "ctrl-s");
    assert_shows(&visit, "a term needs a definition");
    press(&visit, "enter");
    type_text(&visit, "Maps pages / frames, quickly?");
    click_on(&visit, "Learn first");
    type_text(&visit, "page");
    press(&visit, "enter enter enter");
    assert_shows(&visit, "Added d/页表");
    assert_shows(&visit, "1 added");
    assert_hides(&visit, "Maps pages");
    assert_int_equal(
        glossary_links(visit.tutor.glossary, glossary_find(visit.tutor.glossary, "d/页表"), LINK_REQUIRES)
            .count,
        1);
    type_text(&visit, "half");
    press(&visit, "esc");
    assert_shows(&visit, "not saved");
    press(&visit, "esc");
    assert_false(app_is_running(&visit.app));
    visit_end(&visit);
}

TEST(the_field_being_typed_into_shows_at_any_size)
{
    Visit visit;
    use_deck("d", deck);
    for (int form = 0; form < 2; form++) {
        visit_begin(&visit, 0, (Destination){form ? "add" : "note"}, NULL);
        for (int field = 0; field < 12; field++) {
            press(&visit, "down");
            for (visit.height = 0; visit.height < 26; visit.height++) {
                visit.width = visit.height < 12 ? visit.height : visit.height * 7 - 44;
                const char *text = screen_text(&visit);
                assert_contains(text, visit.height < 12 ? "" : "▸");
            }
        }
        visit_end(&visit);
    }
}

TEST(notes_are_refuted_in_turn_in_the_languages_they_have)
{
    Visit visit;
    use_deck("d", deck);
    visit_begin(&visit, 0, (Destination){"note"}, "d");
    assert_shows(&visit, "2 notes left");
    assert_hides(&visit, "Truth, zh");
    press(&visit, "ctrl-y enter");
    type_text(&visit, "Pages are small");
    press(&visit, "enter enter");
    assert_shows(&visit, "keeps its history");
    assert_shows(&visit, "Truth, zh");
    const Misconception *first = glossary_term(visit.tutor.glossary, 0)->misconceptions.items;
    assert_string_equal(first->claim.other, "Pages are big");
    press(&visit, "a enter b enter enter ctrl-y ctrl-s");
    assert_false(app_is_running(&visit.app));
    assert_contains(read_whole_file(scratch_path("decks/d.yaml")), "claim: {en: \"a\", zh: \"第二\"}");
    visit_end(&visit);
}

TEST(a_note_that_lacks_its_claim_puts_the_cursor_there)
{
    Visit visit;
    use_deck("d", deck);
    visit_begin(&visit, 0, (Destination){"note"}, "d");
    press(&visit, "enter a enter b enter");
    assert_shows(&visit, "▸ False claim");
    visit_end(&visit);
}

TEST(the_term_page_comes_back_with_the_edited_text)
{
    Visit visit;
    use_deck("d", deck);
    visit_begin(&visit, 0, (Destination){"term", .term = "d/page"}, NULL);
    use_editor("sed -i 's/block of/\"piece\": of/'");
    press(&visit, "e");
    assert_shows(&visit, "✗ d.yaml:2:");
    assert_shows(&visit, "Enter edit again");
    use_editor("sed -i 's/\"piece\":/piece/'");
    press(&visit, "enter");
    assert_shows(&visit, "A piece of memory.");
    assert_shows(&visit, "Saved in");
    use_editor("false");
    press(&visit, "e");
    assert_shows(&visit, "ended with status 1");
    assert_shows(&visit, "A piece of memory.");
    visit_end(&visit);
}

TEST(a_preview_turns_cards_varies_them_and_follows_an_edit)
{
    Visit visit;
    use_deck("d", deck);
    visit_begin(&visit, 0, (Destination){"preview"}, "d");
    assert_shows(&visit, "Page\n\n   → A block of memory.");
    press(&visit, "v v");
    assert_shows(&visit, "A block of memory.\n\n   → Page");
    press(&visit, "left");
    assert_shows(&visit, "3 of 3");
    use_editor("sed -i '/big/d'");
    press(&visit, "e");
    assert_shows(&visit, "2 of 2");
    assert_shows(&visit, "→ Second");
    assert_int_equal(store_mark(visit.tutor.store).position, 0);
    visit_end(&visit);
}

TEST(an_edit_from_outside_outlasts_an_open_screen)
{
    static const char *const keys[] = {"a enter b ctrl-s", "e"};
    setenv("TERMTUTOR_CONTENT", scratch_path("bundled"), 1);
    scratch_file("bundled/os.yaml", deck);
    use_editor("sed -i s/block/piece/");
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        Visit visit;
        scratch_file("decks/os.edits.yaml", "extends: os\n");
        visit_begin(&visit, 0, (Destination){i ? "term" : "note", .term = "os/page"}, NULL);
        scratch_file("decks/os.edits.yaml", "extends: os\nterms:\n- id: page\n  example: From outside\n");
        press(&visit, keys[i]);
        if (i)
            assert_shows(&visit, "A piece of");
        const char *written = read_whole_file(scratch_path("decks/os.edits.yaml"));
        assert_contains(written, "From outside");
        assert_contains(written, i ? "A piece of" : "claim");
        visit_end(&visit);
    }
}

TEST(a_fault_made_elsewhere_does_not_refuse_an_open_form)
{
    Visit visit;
    visit_begin(&visit, 0, (Destination){"add"}, NULL);
    use_deck("other", "- \"");
    press(&visit, "a enter b ctrl-s");
    assert_true(file_exists(scratch_path("decks/mine.yaml")));
    visit_end(&visit);
}

RUN_TESTS(CASE(a_fault_made_elsewhere_does_not_refuse_an_open_form),
          CASE(an_edit_from_outside_outlasts_an_open_screen), CASE(terms_are_added_one_after_another),
          CASE(the_field_being_typed_into_shows_at_any_size),
          CASE(notes_are_refuted_in_turn_in_the_languages_they_have),
          CASE(a_note_that_lacks_its_claim_puts_the_cursor_there),
          CASE(the_term_page_comes_back_with_the_edited_text),
          CASE(a_preview_turns_cards_varies_them_and_follows_an_edit))
