/* A glossary to read or print: decks, topics and terms as headings. */
#include "termtutor/base/strings.h"
#include "termtutor/formats/import/reader.h"
#include "termtutor/learn/flashcard.h"
#include "termtutor/messages/entry.h"
#include "termtutor/messages/exercise.h"
#include "termtutor/messages/export.h"
#include "termtutor/text/markup_out.h"
#include "termtutor/text/utf8.h"
#include "termtutor/tutor/export/export.h"
#include "termtutor/tutor/export/export_media.h"
#include "termtutor/tutor/pages/entry_page.h"
#include "termtutor/tutor/pages/figure_page.h"

#include <limits.h>

typedef struct {
    Export *export;
    const Glossary *glossary;
    Language language;
    GroupIndex deck, topic;
    TermIndex term;
    bool beyond_glossary; /* it has written more than an import reads back */
} Writer;

static void write_text(Writer *writer, const char *text)
{
    Arena arena = {0};
    markup_to_markdown(&writer->export->out, export_text(writer->export, &arena, writer->term, text));
    arena_finish(&arena);
}

static void end_paragraph(Buffer *out)
{
    while (out->length < 2 || !ends_with(out->bytes + out->length - 2, "\n\n"))
        buffer_add_char(out, '\n');
}

static void write_heading(Writer *writer, Arena *arena, int level, Text title)
{
    Buffer *out = &writer->export->out;
    buffer_printf(out, "%.*s ", level, "###");
    write_text(writer, text_shortened(arena, text_joined(arena, title, writer->language), INT_MAX));
    end_paragraph(out);
}

/* `label` may be null. */
static void write_paragraph(Writer *writer, const char *label, Text text)
{
    Buffer *out = &writer->export->out;
    const char *versions[] = {text_in(text, writer->language), text_second(text, writer->language)};
    for (size_t i = 0; i < COUNT_OF(versions) && versions[i] && *versions[i]; i++) {
        if (label && !i) {
            buffer_add_text(out, "**");
            markup_to_markdown(out, label);
            buffer_add_text(out, "** ");
        }
        write_text(writer, versions[i]);
        end_paragraph(out);
    }
}

static const char *labelled(Arena *arena, const char *label)
{
    return arena_printf(arena, "%s%s", label, interface_is_chinese() ? "：" : ":");
}

static void write_list(Writer *writer, Arena *arena, const char *label, const Strings *items)
{
    Buffer text = {0};
    for (size_t i = 0; i < items->count; i++)
        buffer_printf(&text, "%s%s", i ? " · " : "", items->items[i]);
    write_paragraph(writer, labelled(arena, label), (Text){.other = buffer_move(&text, arena)});
}

static void write_links(Writer *writer, Arena *arena, TermIndex term, LinkKind kind)
{
    Indices links = glossary_links(writer->glossary, term, kind);
    Strings names = {0};
    for (size_t i = 0; i < links.count; i++) {
        const char *name =
            text_joined(arena, glossary_term(writer->glossary, links.items[i])->name, writer->language);
        Text difference = glossary_link_difference(writer->glossary, term, links.items[i], kind);
        if (text_is_empty(difference))
            ARENA_PUSH(arena, &names, name);
        else
            write_paragraph(writer, labelled(arena, arena_printf(arena, "%s %s", link_label(kind), name)),
                            difference);
    }
    write_list(writer, arena, link_label(kind), &names);
}

static void write_cards(Writer *writer, Arena *arena, TermIndex term)
{
    CardRange cards = glossary_cards(writer->glossary, term);
    for (CardIndex card = cards.first; card < cards.end; card++) {
        const Misconception *misconception = term_misconception(glossary_term(writer->glossary, term),
                                                                glossary_card(writer->glossary, card).part);
        if (misconception) {
            write_paragraph(writer, "⚠", misconception->note);
            write_paragraph(writer, "✗", misconception->claim);
            write_paragraph(writer, "✓", misconception->truth);
            write_paragraph(writer, NULL, misconception->why);
            for (size_t i = 0; i < misconception->variants.count; i++) {
                write_paragraph(writer, "✗", misconception->variants.items[i].claim);
                write_paragraph(writer, "✓", misconception->variants.items[i].truth);
                write_paragraph(writer, NULL, misconception->variants.items[i].why);
            }
        } else if (glossary_card_kind(writer->glossary, card) == CARD_QUESTION) {
            Flashcard sides = flashcard_fixed(writer->glossary, arena, card, writer->language);
            write_paragraph(writer, labelled(arena, tr(EXPORT_QUESTION)), (Text){.other = sides.front});
            write_paragraph(writer, labelled(arena, tr(LABEL_ANSWER)), (Text){.other = sides.back});
        }
    }
}

static void write_term(void *context, Arena *arena, TermIndex index)
{
    Writer *writer = context;
    const Glossary *glossary = writer->glossary;
    GroupIndex deck = glossary_deck_of(glossary, index), topic = glossary_topic_of(glossary, index);
    writer->term = index;
    if (deck != writer->deck) {
        write_heading(writer, arena, 1, glossary_group(glossary, deck).title);
        writer->deck = deck;
        writer->topic = NO_INDEX;
    }
    /* The terms without a topic come last. */
    bool has_topics = topic != NO_INDEX || writer->topic != NO_INDEX;
    if (has_topics && (topic == NO_INDEX ? deck : topic) != writer->topic) {
        write_heading(writer, arena, 2,
                      topic == NO_INDEX ? (Text){EXPORT_OTHER_TERMS} : glossary_group(glossary, topic).title);
        writer->topic = topic == NO_INDEX ? deck : topic;
    }
    const Term *term = glossary_term(glossary, index);
    write_heading(writer, arena, has_topics ? 3 : 2, term->name);
    write_paragraph(writer, NULL, term->front);
    write_paragraph(writer, labelled(arena, tr(FLASHCARD_SHOW_HINT)), term->hint);
    write_paragraph(writer, NULL, term->definition);
    write_list(writer, arena, tr(ENTRY_ALSO), &term->aliases);
    write_paragraph(writer, labelled(arena, tr(ENTRY_EXAMPLE)), term->example);
    size_t glossary_end = writer->export->out.length;
    if (term->figure) {
        write_paragraph(writer, NULL,
                        (Text){.other = figure_card_text(arena, term->figure, writer->language)});
        write_paragraph(writer, NULL, term->figure->caption);
    }
    for (size_t i = 0; i < term->course_says.count; i++) {
        const CourseNote *said = &term->course_says.items[i];
        GroupIndex course = glossary_find_group(glossary, deck, GROUP_COURSE, said->course);
        const char *title = course == NO_INDEX
                                ? said->course
                                : text_in(glossary_group(glossary, course).title, writer->language);
        write_paragraph(writer, labelled(arena, arena_printf(arena, tr(ENTRY_IN_COURSE), title)), said->text);
    }
    for (LinkKind kind = 0; kind < WRITTEN_LINK_KIND_COUNT; kind++)
        write_links(writer, arena, index, kind);
    write_cards(writer, arena, index);
    writer->beyond_glossary |= writer->export->out.length > glossary_end || !text_is_empty(term->front) ||
                               !text_is_empty(term->hint);
    write_list(writer, arena, tr(ENTRY_SOURCES), &term->sources);
}

bool export_markdown(Export *export)
{
    export_count_left_out(export,
                          " aliases requires part_of confused_with equivalent related difference sources "
                          "course_says figure variants hint ask ");
    Writer writer = {export, export->tutor->glossary, export->tutor->language, NO_INDEX, NO_INDEX};
    export_each_term(export, write_term, &writer);
    if (writer.beyond_glossary)
        buffer_add_text(&export->out, MARKDOWN_FOR_READING "\n");
    return true;
}
