#include "support/surveying.h"

#include "support/testing.h"

#include "termtutor/formats/yaml_survey.h"
#include "termtutor/text/utf8.h"

#include <string.h>
#include <yaml.h>

typedef struct {
    yaml_parser_t parser;
    size_t most[YAML_MEASURE_COUNT], values;
    bool broken, was_terms;
} Measuring;

static void note(Measuring *measuring, YamlMeasure measure, size_t amount)
{
    measuring->most[measure] = MAX(measuring->most[measure], amount);
}

/* Goes through the next value, and gives the type of its first event. */
static yaml_event_type_t measure_value(Measuring *measuring, size_t depth, bool holds_entries, bool is_key)
{
    yaml_event_t event = {0};
    measuring->broken = measuring->broken || depth > 100 || !yaml_parser_parse(&measuring->parser, &event);
    yaml_event_type_t type = event.type;
    bool is_text = type == YAML_SCALAR_EVENT, is_list = type == YAML_SEQUENCE_START_EVENT,
         is_map = type == YAML_MAPPING_START_EVENT;
    bool is_terms = is_text && strcmp((const char *)event.data.scalar.value, "terms") == 0;
    note(measuring, YAML_TEXT_BYTES, is_text ? event.data.scalar.length : 0);
    yaml_event_delete(&event);
    if (is_text || is_list || is_map || type == YAML_ALIAS_EVENT) {
        note(measuring, YAML_DEPTH, depth);
        note(measuring, YAML_VALUES, ++measuring->values);
    }
    size_t held = measuring->values;
    for (size_t count = 1; (is_list || is_map) && !measuring->broken; count++) {
        yaml_event_type_t inner =
            measure_value(measuring, depth + 1, is_map && !depth && count % 2 == 0 && measuring->was_terms,
                          is_map && count % 2);
        if (inner == YAML_SEQUENCE_END_EVENT || inner == YAML_MAPPING_END_EVENT)
            break;
        if (is_list && (holds_entries || is_key))
            note(measuring, YAML_ENTRIES, count);
        if (is_list && holds_entries)
            measuring->values = held;
    }
    measuring->was_terms = is_terms;
    return type;
}

bool assert_survey_is_sound(const char *text)
{
    const char *clean = text_neutralised(scratch, text);
    Measuring measuring = {0};
    yaml_parser_initialize(&measuring.parser);
    yaml_parser_set_input_string(&measuring.parser, (const unsigned char *)clean, strlen(clean));
    while (!measuring.broken && measure_value(&measuring, 0, true, false) != YAML_STREAM_END_EVENT)
        continue;
    yaml_parser_delete(&measuring.parser);
    YamlExcess excess = yaml_survey(text, measuring.most);
    if (excess.at && !measuring.broken)
        fail_msg("measure %d is only %zu, but was found higher at byte %td of:\n%s", (int)excess.measure,
                 measuring.most[excess.measure], excess.at - text, text);
    return !measuring.broken;
}
