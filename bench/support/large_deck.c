#include "large_deck.h"

#include "support/visit.h"

#include "termtutor/base/files.h"

#include <stdlib.h>

enum { COURSES = 4, MISCONCEPTION_EVERY = 4, RIVAL_EVERY = 5 };

typedef struct {
    const Glossary *bundled;
    VEC(const Misconception *) misconceptions;
    size_t terms;
    EntryDetail detail;
    Random random;
    Buffer yaml;
} Writer;

static void add_text(Buffer *yaml, const char *key, Text text)
{
    for (int i = 0; i < 2; i++) {
        buffer_printf(yaml, i ? "\", zh: \"" : ", %s: {en: \"", key);
        for (const char *at = text_in(text, i ? LANGUAGE_ZH : LANGUAGE_EN); *at; at++)
            buffer_add(yaml, *at == '"' || *at == '\\' || *at == '\n' ? " " : at, 1);
    }
    buffer_add_text(yaml, "\"}");
}

static void add_details(Writer *writer, size_t index)
{
    Buffer *yaml = &writer->yaml;
    buffer_printf(yaml, ", courses: [c%zu]", index * COURSES / writer->terms);
    if (index % RIVAL_EVERY == RIVAL_EVERY - 1)
        buffer_printf(yaml, ", confused_with: [t%zu]", index - 1);
    if (index % MISCONCEPTION_EVERY)
        return;
    const Misconception *borrowed =
        writer->misconceptions.items[index / MISCONCEPTION_EVERY % writer->misconceptions.count];
    buffer_printf(yaml, ", misconceptions: [{id: %s, level: %d", borrowed->id, borrowed->level);
    add_text(yaml, "claim", borrowed->claim);
    add_text(yaml, "truth", borrowed->truth);
    add_text(yaml, "why", borrowed->why);
    buffer_add_text(yaml, "}]");
}

static void add_entry(Writer *writer, size_t index)
{
    Arena arena = {0};
    Buffer *yaml = &writer->yaml;
    size_t count = glossary_term_count(writer->bundled);
    const Term *a = glossary_term(writer->bundled, (TermIndex)(index % count)),
               *b = glossary_term(writer->bundled, (TermIndex)random_below(&writer->random, count));
    Text paired = {
        arena_printf(&arena, "%s %s", text_in(a->name, LANGUAGE_EN), text_in(b->name, LANGUAGE_EN)),
        arena_printf(&arena, "%s%s", text_in(a->name, LANGUAGE_ZH), text_in(b->name, LANGUAGE_ZH))};
    buffer_printf(yaml, "- {id: t%zu, topic: p%zu", index, index * LARGE_DECK_TOPICS / writer->terms);
    add_text(yaml, "name", index < count ? a->name : paired);
    add_text(yaml, "definition", b->definition);
    if (writer->detail >= ENTRIES_LINKED && index)
        buffer_printf(yaml, ", requires: [t%zu, t%zu], related: [t0]", random_below(&writer->random, index),
                      random_below(&writer->random, index));
    if (writer->detail == ENTRIES_FULL)
        add_details(writer, index);
    buffer_add_text(yaml, "}\n");
    arena_finish(&arena);
}

const char *large_deck_file(size_t number)
{
    return arena_printf(scratch, "%s/decks/large/%02zu.yaml", getenv("TERMTUTOR_HOME"), number);
}

static void save(const char *path, Buffer *yaml)
{
    Error error;
    if (!file_write(path, yaml->bytes, yaml->length, WRITE_DISPOSABLE, &error))
        fail_msg("%s", error.message);
    buffer_finish(yaml);
}

void use_large_deck(size_t terms, EntryDetail detail)
{
    Tutor tutor;
    setenv("TERMTUTOR_CONTENT", SOURCE_ROOT "/content", 1);
    tutor_init(&tutor, "termtutor", (Clock){0}, 1, NULL);
    tutor_open_decks(&tutor);
    Writer writer = {tutor.glossary, .terms = terms, .detail = detail, .random = {1}};
    for (TermIndex index = 0; index < glossary_term_count(tutor.glossary); index++) {
        const Term *term = glossary_term(tutor.glossary, index);
        if (term->misconceptions.count && !text_is_empty(term->misconceptions.items[0].claim))
            ARENA_PUSH(scratch, &writer.misconceptions, &term->misconceptions.items[0]);
    }
    assert_true(writer.misconceptions.count);
    for (size_t file = 0, index = 0; file < LARGE_DECK_FILES; file++) {
        buffer_add_text(&writer.yaml, "terms:\n");
        while (index < terms * (file + 1) / LARGE_DECK_FILES)
            add_entry(&writer, index++);
        save(large_deck_file(file), &writer.yaml);
    }
    buffer_add_text(&writer.yaml, "deck: large\n");
    save(path_join(scratch, path_folder(scratch, large_deck_file(0)), "deck.yaml"), &writer.yaml);
    tutor_finish(&tutor);
    setenv("TERMTUTOR_CONTENT", scratch_path("no-bundled-decks"), 1);
}
