#include "support/testing.h"

#include "termtutor/base/buffer.h"
#include "termtutor/base/random.h"
#include "termtutor/tutor/paths.h"
#include "termtutor/tutor/settings/settings.h"
#include "termtutor/tutor/settings/settings_file.h"

#include <stdlib.h>
#include <string.h>

static Settings read_text(const char *text, const char **reported)
{
    Faults faults = {0};
    Settings settings = settings_read(scratch, scratch_file("config.yaml", text), &faults);
    *reported = faults.count ? fault_describe(&faults.items[0], scratch) : "";
    faults_finish(&faults);
    return settings;
}

TEST(a_wrong_setting_is_reported_with_its_line_and_its_default_is_used)
{
    static const struct {
        const char *line, *reason;
    } wrong[] = {
        {"language: french", "config.yaml:3:11: `language` must be one of auto, en, zh, both; using auto"},
        {"answer_language: [en]", "config.yaml:3:18: `answer_language` must be one of"},
        {"new_per_day: 2.5",
         "config.yaml:3:14: `new_per_day` must be a whole number from 0 to 9999; using 20"},
        {"new_per_day: -1", "using 20"},
        {"retention: 90",
         "config.yaml:3:12: `retention` must be a number from 0.7 to 0.99; it stays as it was"},
        {"retention: nan", "it stays"},
        {"questions: []", "using [choice, typed, explain, names]"},
        {"questions: [flip, essay]", "config.yaml:3:12: `questions` must be a list of some of"},
        {"ascii: maybe", "must be one of true, false; using false"},
        {"colors: false", "`colours`"},
        {"keys: x", "config.yaml:3:7: "},
    };
    for (size_t i = 0; i < COUNT_OF(wrong); i++) {
        const char *reported;
        Settings settings =
            read_text(arena_printf(scratch, "# mine\nmouse: off\n%s\n", wrong[i].line), &reported);
        assert_contains(reported, wrong[i].reason);
        for (Setting setting = 0; setting < SETTING_COUNT; setting++)
            assert_near(settings.values[setting], setting == SET_MOUSE ? 0 : setting_types[setting].fallback,
                        0);
    }
}

static const char *changed(const char *text, const char *section, const char *key, const char *yaml)
{
    Error error;
    const char *path = scratch_file("config.yaml", text);
    if (!settings_file_set(path, section, key, yaml, &error))
        fail_msg("%s with:\n%s", error.message, text);
    return read_whole_file(path);
}

TEST(a_change_keeps_the_comments_and_the_other_lines)
{
    assert_string_equal(changed("# mine\nmouse: yes   # why\n\n# next\nascii: no", NULL, "mouse", "false"),
                        "# mine\nmouse: false   # why\n\n# next\nascii: no\n");
    assert_string_equal(changed("# only\n", NULL, "mouse", "false"), "# only\nmouse: false\n");
    assert_string_equal(changed("mouse: no # why\nascii: no\n", NULL, "mouse", NULL), " # why\nascii: no\n");
    assert_string_equal(
        changed("questions:\n- typed # hard\n# - names\n- flip\nascii: no\n", NULL, "questions", "[flip]"),
        "questions: [flip]\n # hard\n# - names\nascii: no\n");
    assert_string_equal(changed("keys:\n    up: \"x #\" # near\nascii: no\n", "keys", "up", "w"),
                        "keys:\n    up: w # near\nascii: no\n");
    assert_string_equal(changed("keys:\n    up: w\nascii: no\n", "keys", "down", "s"),
                        "keys:\n    up: w\n    down: s\nascii: no\n");
    assert_string_equal(changed("keys:\n  up: w\n", "keys", "up", NULL), "");
}

TEST(a_file_that_cannot_be_kept_is_left_alone)
{
    static const struct {
        const char *text, *reason;
    } files[] = {{"mouse: [\n", "Mend the file first"},
                 {"{ascii: no,\n mouse: no}\n", "with an editor"},
                 {"- mouse\n", "with an editor"}};
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        Error error;
        const char *path = scratch_file("config.yaml", files[i].text);
        assert_false(settings_file_set(path, NULL, "colours", "false", &error));
        assert_contains(error.message, files[i].reason);
        assert_string_equal(read_whole_file(path), files[i].text);
    }
}

TEST(any_run_of_changes_is_read_back_and_loses_no_comment)
{
    static const char *const starts[] = {
        "# A\nquestions: [ # B\n  flip, # C\n]\nkeys: {up: w} # D\n",
        "---\n# A\nkeys: # B\n  # C\n  down: [s, j]\nmouse: # D\n  no\n",
        "\xEF\xBB\xBF  language: zh # A\r\n  keys: # B\r\n# C\r\n  x-note: \"#\" # D",
    };
    static const char *const actions[] = {"up", "down", "leave"};
    Random random = {1};
    for (size_t start = 0; start < COUNT_OF(starts); start++) {
        const char *text = starts[start], *reported;
        for (int round = 0; round < 20; round++) {
            Setting setting = (Setting)random_below(&random, SETTING_COUNT);
            const SettingType *type = &setting_types[setting];
            double value = type->kind == VALUE_NUMBER ? type->high : 1;
            const char *action = actions[random_below(&random, COUNT_OF(actions))];
            bool removes = random_below(&random, 2);
            text = changed(text, NULL, type->key, removes ? NULL : setting_text(scratch, setting, value));
            text = changed(text, "keys", action, removes ? NULL : "\"# :\"");
            Settings settings = read_text(text, &reported);
            assert_string_equal(reported, "");
            assert_near(settings.values[setting], removes ? type->fallback : value, 0);
            assert_true(same_text(node_get_text(settings.keys, action), removes ? NULL : "# :"));
            for (int mark = 'A'; mark <= 'D'; mark++)
                assert_contains(text, arena_printf(scratch, "# %c", mark));
        }
    }
}

TEST(the_page_on_settings_gives_each_default)
{
    const char *page = read_whole_file(SOURCE_ROOT "/docs/settings.md");
    for (Setting setting = 0; setting < SETTING_COUNT; setting++)
        assert_contains(page, arena_printf(scratch, "| `%s` | `%s` |", setting_types[setting].key,
                                           setting_text(scratch, setting, setting_types[setting].fallback)));
}

TEST(files_follow_xdg_unless_one_home_is_named)
{
    assert_string_equal(paths_find(scratch, "termtutor").config, scratch_path("config.yaml"));
    unsetenv("TERMTUTOR_HOME");
    setenv("HOME", "/home/u", 1);
    setenv("XDG_CONFIG_HOME", "/conf", 1);
    setenv("XDG_DATA_HOME", "relative", 1);
    unsetenv("XDG_CACHE_HOME");
    Paths paths = paths_find(scratch, "termtutor");
    assert_string_equal(paths.config, "/conf/termtutor/config.yaml");
    assert_string_equal(paths.progress, "/home/u/.local/share/termtutor/progress.db");
    assert_string_equal(paths.cache, "/home/u/.cache/termtutor");
}

RUN_TESTS(CASE(a_wrong_setting_is_reported_with_its_line_and_its_default_is_used),
          CASE(a_change_keeps_the_comments_and_the_other_lines),
          CASE(a_file_that_cannot_be_kept_is_left_alone),
          CASE(any_run_of_changes_is_read_back_and_loses_no_comment),
          CASE(the_page_on_settings_gives_each_default), CASE(files_follow_xdg_unless_one_home_is_named))
