/* Holds the quick survey of YAML to what libyaml reads. */
#ifndef TESTS_SUPPORT_SURVEYING_H
#define TESTS_SUPPORT_SURVEYING_H

#include <stdbool.h>

/* Fails if the survey counts more of anything than there is. False if libyaml refuses the text. */
bool assert_survey_is_sound(const char *text);

#endif
