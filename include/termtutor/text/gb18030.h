/* Tells Chinese in GB18030 from damaged UTF-8 and from Windows-1252, both of which often convert as well. */
#ifndef TERMTUTOR_TEXT_GB18030_H
#define TERMTUTOR_TEXT_GB18030_H

#include "termtutor/base/buffer.h"

/* For bytes that are not valid UTF-8. They need not be valid GB18030 either: a damaged file is judged by the
 * rest of it. */
bool gb18030_is_likely(const Buffer *content);

#endif
