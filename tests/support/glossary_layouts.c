#include "support/glossary_layouts.h"

#include "support/testing.h"

const char *const plants[6][2] = {{"Oak", "A large tree that bears acorns and lives for centuries."},
                                  {"Fern", "A plant without seeds that spreads by spores."},
                                  {"Moss", "Small green plants that grow in damp places."},
                                  {"Root hair", "A thin outgrowth that takes up water from the soil."},
                                  {"Lichen", "A fungus living together with an alga."},
                                  {"Birch", "A slender tree with white bark and small leaves."}};

const char *filled(const Template *template)
{
    Buffer text = {0};
    buffer_add_text(&text, template->before ? template->before : "");
    for (size_t i = 0; i < COUNT_OF(plants); i++) {
        for (const char *at = template->entry; *at; at++) {
            if (*at != '@')
                buffer_add_char(&text, *at);
            else if (*++at == 'N')
                buffer_printf(&text, "%zu", i + 1);
            else
                buffer_add_text(&text, plants[i][*at == 'D']);
        }
    }
    buffer_add_text(&text, template->after ? template->after : "");
    return buffer_move(&text, scratch);
}

Found import_filled(Template template)
{
    return import_text(arena_printf(scratch, "a.%s", template.extension), filled(&template));
}

const char *listed(Found found)
{
    const char *list = found.faults;
    NODE_EACH (entry, found.entries)
        list = arena_printf(scratch, "%s%s=%s\n", list, node_get_text(entry, "name"),
                            node_get_text(entry, "definition"));
    return list;
}

void assert_all_read(const Template *templates, size_t count)
{
    const char *expected = filled(&(Template){"", "@T=@D\n"});
    for (const Template *template = templates; template <templates + count; template ++)
        assert_string_equal(
            arena_printf(scratch, "%s\n%s", template->entry, listed(import_filled(*template))),
            arena_printf(scratch, "%s\n%s", template->entry, expected));
}
