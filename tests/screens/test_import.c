#include "support/glossary_layouts.h"
#include "support/testing.h"
#include "support/visit.h"

TEST(a_doubted_file_is_tried_in_other_layouts_and_imported_in_the_one_shown)
{
    const char *path = scratch_file(
        "wood.md", filled(&(Template){"md", "## @T\n@D @D\n\n- **Height @N**: tall\n- **Age @N**: old\n\n"}));
    Visit visit;
    visit_begin(&visit, 0, (Destination){"import", .text = path}, NULL);
    assert_shows(&visit, "seems to be misread");
    press(&visit, "o");
    assert_shows(&visit, "Layout 1 of 2: bold");
    assert_shows(&visit, "12 terms would go");
    press(&visit, "o o");
    assert_shows(&visit, "seems to be misread");
    press(&visit, "o o");
    assert_shows(&visit, "6 terms would go");
    press(&visit, "enter");
    visit_end(&visit);
    visit_begin(&visit, 0, (Destination){"import", .text = path}, NULL);
    press(&visit, "o o");
    assert_shows(&visit, "That deck exists");
    visit_end(&visit);
}

TEST(a_file_with_one_reading_offers_no_other)
{
    Visit visit;
    visit_begin(
        &visit, 0,
        (Destination){"import", .text = scratch_file("wood.txt", filled(&(Template){"txt", "@T: @D\n"}))},
        NULL);
    assert_shows(&visit, "6 terms would go");
    assert_hides(&visit, "other layout");
    visit_end(&visit);
}

RUN_TESTS(CASE(a_doubted_file_is_tried_in_other_layouts_and_imported_in_the_one_shown),
          CASE(a_file_with_one_reading_offers_no_other))
