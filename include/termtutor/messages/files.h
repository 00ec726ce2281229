#ifndef TERMTUTOR_MESSAGES_FILES_H
#define TERMTUTOR_MESSAGES_FILES_H

#include "termtutor/base/phrase.h"

#define FILE_CANNOT_READ "cannot read %s: %s", "无法读取 %s：%s"
#define FILE_IS_A_PIPE "%s is a pipe, and nothing writes to it", "%s 是管道，且没有程序向它写入"
#define FILE_CANNOT_WRITE "cannot write %s: %s", "无法写入 %s：%s"
#define FILE_CANNOT_CREATE "cannot create the folder %s: %s", "无法创建文件夹 %s：%s"
#define FILE_TOO_LARGE "%s is larger than the limit of %zu MiB", "%s 超过了 %zu MiB 的上限"
#define FILE_NOT_TEXT \
    "this is not text in UTF-8, UTF-16 or GB18030; save the file as UTF-8", \
        "这不是 UTF-8、UTF-16 或 GB18030 文本；请将文件另存为 UTF-8"

#endif
