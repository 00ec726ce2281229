/* JSON is read as YAML, which takes nearly all of it. */
#ifndef TERMTUTOR_FORMATS_IMPORT_JSON_AS_YAML_H
#define TERMTUTOR_FORMATS_IMPORT_JSON_AS_YAML_H

#include "termtutor/base/buffer.h"

/* Rewrites the rest, and keeps the lines. Other text stays as it is. */
void json_as_yaml(Buffer *content);

#endif
