#ifndef TERMTUTOR_MESSAGES_IMPORT_H
#define TERMTUTOR_MESSAGES_IMPORT_H

#include "termtutor/base/phrase.h"

/* The command */
#define IMPORT_SUMMARY \
    "turn a glossary, your notes or an Anki package into a deck", "把术语表、笔记或 Anki 包导入为词库"
#define IMPORT_DECK_HELP \
    "the deck to make or update; by default, the name of the file", "要新建或更新的词库；默认使用文件名"
#define IMPORT_DRY_RUN_HELP "say what would happen, and write nothing", "只说明将会怎样导入，不写入任何内容"
#define IMPORT_FORMAT_HELP \
    "what the file is, such as text, markdown, csv, html, latex or obsidian", \
        "文件的格式，例如 text、markdown、csv、html、latex 或 obsidian"
#define IMPORT_ENCODING_HELP \
    "the file's encoding, such as Big5 or Windows-1251", "文件的编码，例如 Big5 或 Windows-1251"
#define IMPORT_FORCE_HELP "import even a file that seems to be misread", "即使文件可能识别有误，也照样导入"
#define IMPORT_COLUMNS_HELP \
    "what each column holds: name, definition, topic, pitfall, skip…", \
        "各列的用途：name、definition、topic、pitfall、skip 等"
#define IMPORT_LAYOUT_HELP \
    "how a document sets its terms: headings, bold, pairs, table…", \
        "文档中术语的版式：headings、bold、pairs、table…"
#define IMPORT_SEPARATOR_HELP \
    "what stands between cells: tab, comma, semicolon, pipe or any text", \
        "单元格之间的分隔符：tab、comma、semicolon、pipe 或任意文字"
#define IMPORT_HEADER_HELP "the first row names the columns", "第一行是表头"
#define IMPORT_NO_HEADER_HELP "the first row is a term", "第一行是术语，不是表头"
#define IMPORT_PRUNE_HELP \
    "remove unedited terms that the file no longer has", "删除文件中已不存在、且你未修改过的术语"
#define IMPORT_VERBOSE_HELP "list all that was understood and skipped", "列出所有已识别和已跳过的内容"

/* Its report */
#define IMPORT_UNDERSTOOD "Understood", "已识别"
#define IMPORT_SKIPPED "Skipped", "已跳过"
#define IMPORT_WARNINGS "Imported, but worth a look", "已导入，但请核对"
#define IMPORT_PREVIEW "Read as", "读取结果"
#define IMPORT_LINE "line %d", "第 %d 行"
#define IMPORT_LINES "lines %d-%d", "第 %d-%d 行"
#define IMPORT_MORE_NOTES "  and %zu more, which --verbose lists", "  另有 %zu 条，可用 --verbose 列出"
#define IMPORT_UNLISTED_NOTES "  and %zu more", "  另有 %zu 条"
#define IMPORT_MEDIA "In the cards: pictures %zu, sounds %zu", "卡片中有：图片 %zu 张，声音 %zu 段"
#define IMPORT_EMPTY_PACKAGE \
    "The package holds 0 notes, so no deck was made.", "此包中有 0 条笔记，因此没有生成词库。"
#define IMPORT_IMPORTED \
    "Imported %zu term into `%s`: %s", "Imported %zu terms into `%s`: %s", "已将 %zu 个术语导入 `%s`：%s"
#define IMPORT_WOULD_IMPORT \
    "Would import %zu term into `%s`: %s", "Would import %zu terms into `%s`: %s", \
        "将会把 %zu 个术语导入 `%s`：%s"
#define IMPORT_REPEATS "  %zu repeat joined", "  %zu repeats joined", "  合并了 %zu 处重复"
#define IMPORT_HISTORY "  with %zu past answer", "  with %zu past answers", "  含 %zu 条作答记录"
#define IMPORT_NEW_ANSWERS "  %zu of them not seen before", "  其中 %zu 条是新的"
#define IMPORT_SUSPENDED \
    "  %zu card is suspended in Anki", "  %zu cards are suspended in Anki", \
        "  %zu 张卡片在 Anki 中处于暂停状态"
#define IMPORT_NOTHING_WRITTEN "This was a dry run: nothing was written.", "这只是试运行：没有写入任何内容。"
#define IMPORT_NEXT \
    "Next: termtutor study %s, or termtutor browse %s", "下一步：termtutor study %s，或 termtutor browse %s"
#define IMPORT_FAILED "nothing was imported", "没有导入任何内容"

/* Refusals */
#define IMPORT_LINE_TOO_LONG "this line is longer than the limit of %d MiB", "此行超过了 %d MiB 的上限"
#define IMPORT_TOO_MUCH_MARKUP \
    "more than the limit of %d Markdown marks; split the file, or use --format text", \
        "Markdown 标记超过了 %d 个的上限；请拆分文件，或改用 --format text"
#define IMPORT_NO_TERMS \
    "no terms with definitions were found; if the layout was misread, say what it is with --format, --layout, --separator or --columns", \
        "没有找到带释义的术语；如果是版式识别有误，请用 --format、--layout、--separator 或 --columns 指明"
#define IMPORT_FILE_TOO_LARGE \
    "a text file may have at most %d MiB; split it", "文本文件不能超过 %d MiB；请拆分后再导入"
#define IMPORT_DECK_TOO_LARGE \
    "the terms come to more than the limit of %d MiB; split the file", \
        "词条总量超过了 %d MiB 的上限；请拆分文件"
#define IMPORT_TOO_MANY_LINES \
    "more than the limit of %d lines; split the file", "超过了 %d 行的上限；请拆分文件"
#define IMPORT_TOO_MANY_TERMS \
    "more than the limit of %d terms; split the file", "超过了 %d 个术语的上限；请拆分文件"
#define IMPORT_TOO_MANY_CELLS \
    "more than the limit of %d columns, or of %d cells in all", "超过了 %d 列或总共 %d 个单元格的上限"
#define IMPORT_OFFICE_FILE \
    "this kind of document cannot be read; save it as .xlsx, .docx or CSV, and import that", \
        "无法读取这种文档；请先另存为 .xlsx、.docx 或 CSV 再导入"
#define IMPORT_PDF \
    "a PDF keeps no paragraphs or tables; copy its text into a file, or save it as CSV, and import that", \
        "PDF 不保留段落和表格；请把文字复制到文件里或另存为 CSV 再导入"
#define IMPORT_OWN_MARKDOWN \
    "a Markdown export is for reading, and its questions and links would be taken for terms; export as YAML or CSV, and import that", \
        "Markdown 导出文件仅供阅读，其中的问题和关联会被误当作术语；请导出为 YAML 或 CSV 再导入"
#define IMPORT_DAMAGED "this file is damaged (%s); save it again", "此文件已损坏（%s）；请重新保存"
#define IMPORT_UNPACKS_TOO_LARGE \
    "it unpacks to more than the limit of %zu MiB; split the file", "解压后超过了 %zu MiB 的上限；请拆分文件"
#define IMPORT_TOO_MANY_SHEETS "more than the limit of %d sheets", "工作表超过了 %d 个的上限"
#define IMPORT_TOO_DEEP "elements are nested deeper than the limit of %d", "元素嵌套超过了 %d 层的上限"
#define IMPORT_PAGE_TOO_LARGE \
    "parsing this page would pass the limit of %d MiB or %d seconds; split it", \
        "解析此网页会超过 %d MiB 或 %d 秒的上限；请拆分后再导入"
#define IMPORT_DOCUMENT_TOO_LARGE \
    "a document may have at most %d MiB; split it", "文档不能超过 %d MiB；请拆分后再导入"
#define IMPORT_PANDOC_MISSING \
    "reading %s needs the program pandoc, 2.15 or later: install it (apt install pandoc, or brew install pandoc)", \
        "读取 %s 需要 pandoc 2.15 或更新版本：请先安装（apt install pandoc 或 brew install pandoc）"
#define IMPORT_PANDOC_FAILED \
    "pandoc cannot read this as %s (%s); mend it, or say what it is with --format", \
        "pandoc 无法按 %s 读取此文件（%s）；请修正文件，或用 --format 指明格式"
#define IMPORT_PANDOC_LIMIT \
    "pandoc passed the limit of %d seconds, %d MiB of memory or %d MiB of output; split the document", \
        "pandoc 超过了 %d 秒、%d MiB 内存或 %d MiB 输出的上限；请拆分文档"
#define IMPORT_PANDOC_INCLUDES \
    "a document may not bring in other files; take that line out (%s)", \
        "文档不能引入其他文件；请删去那一行（%s）"
#define IMPORT_NOT_IN_ENCODING \
    "this is not text in %s; name the encoding with --encoding, or save the file as UTF-8", \
        "这不是 %s 文本；请用 --encoding 指明编码，或将文件另存为 UTF-8"
#define IMPORT_UNKNOWN_ENCODING \
    "unknown encoding `%s`; `iconv -l` lists them", "未知的编码 `%s`；可用 `iconv -l` 列出"
#define IMPORT_OVERLAY \
    "this file changes another deck; copy it into your decks folder instead of importing it", \
        "此文件用于修改另一个词库；请把它复制到你的词库文件夹，而不是导入"
#define IMPORT_UNKNOWN_FORMAT "unknown format `%s`; choose from %s", "未知的格式 `%s`；可选：%s"
#define IMPORT_UNKNOWN_LAYOUT "unknown layout `%s`; choose from %s", "未知的版式 `%s`；可选：%s"
#define IMPORT_UNKNOWN_COLUMN "unknown column `%s`; choose from %s", "未知的列 `%s`；可选：%s"
#define IMPORT_COLUMNS_NEED_NAME \
    "--columns needs a `name`, as in name,skip,definition", \
        "--columns 中必须有 `name`，例如 name,skip,definition"
#define IMPORT_BAD_SEPARATOR \
    "a separator cannot be empty, a line end or a double quote", "分隔符不能为空，也不能是换行符或双引号"
#define IMPORT_NAME_TAKEN \
    "the name `%s` is taken by %s; choose another with --deck", "名称 `%s` 已被 %s 占用；请用 --deck 另取一个"
#define IMPORT_MEND_DECK \
    "mend this deck first, or import into another with --deck", "请先修正此词库，或用 --deck 导入到另一个词库"
#define IMPORT_ODD_LAYOUT \
    "this deck uses brackets or aliases in a way that cannot be updated in place; import into another with --deck", \
        "此词库使用括号或别名的方式无法就地更新；请用 --deck 导入到另一个词库"
#define IMPORT_STANDARD_INPUT "standard input", "标准输入"

/* Doubts */
#define IMPORT_DOUBTS "Doubtful, and imported all the same", "有疑问，但仍已导入"
#define IMPORT_DOUBTED \
    "the file seems to be misread, so nothing was written; --force imports it as it was read", \
        "文件可能识别有误，因此没有写入任何内容；--force 可按现在的识别结果导入"
#define DOUBT_MARKUP \
    "markup in %zu of the names, as in `%s`; say what the file is with --format", \
        "有 %zu 个名称含有标记符号，例如 `%s`；请用 --format 指明格式"
#define DOUBT_SENTENCES \
    "a whole sentence for %zu of the names, as in `%s`; say what ends a term with --separator", \
        "有 %zu 个名称是整句话，例如 `%s`；请用 --separator 指明术语后的分隔符"
#define DOUBT_CUT \
    "%zu definitions seem cut short, such as that of `%s`; indent the lines that belong to a term", \
        "有 %zu 条释义似乎不完整，例如 `%s` 的释义；请把属于术语的行缩进"
#define DOUBT_PASSED_OVER \
    "%d%% of the text was passed over; if it holds terms, say how with --layout, --separator or --columns", \
        "有 %d%% 的文字被跳过；如果其中有术语，请用 --layout、--separator 或 --columns 指明版式"
#define DOUBT_RIVALS \
    "%zu lines look like terms in another layout, such as `%s`; give all terms one layout, or choose one with --layout", \
        "有 %zu 行像是另一种版式的术语，例如 `%s`；请统一版式，或用 --layout 选择一种"
#define DOUBT_LAYOUTS \
    "--layout reads it in one layout alone; about so many terms were seen in each: %s", \
        "--layout 可以只按一种版式读取；各版式大约有这么多术语：%s"
#define DOUBT_MACROS \
    "%zu entries use a command that another file defines; copy its \\newcommand into this one", \
        "有 %zu 个词条使用了在其他文件中定义的命令；请把它的 \\newcommand 复制到此文件"
#define DOUBT_TITLE \
    "`%s` would be the only term, and may be a title; if it is, delete it or make it a heading", \
        "`%s` 会是唯一的术语，但它可能是标题；如果是，请删去它或改成标题格式"
#define DOUBT_SECTIONS \
    "`%s` is more likely a heading over terms than a term; put a colon or a tab between each term and its meaning", \
        "`%s` 更像是若干术语的标题，而不是术语；请在每个术语和释义之间加上冒号或制表符"
#define DOUBT_COLUMNS \
    "no header says what the %zu columns hold; say it with --columns", \
        "没有表头说明这 %zu 列各是什么；请用 --columns 指明"
#define DOUBT_SHORT_LINES \
    "nothing tells which of these short lines are terms, such as `%s`; put a colon or a tab between a term and its meaning", \
        "无法判断这些短行中哪些是术语，例如 `%s`；请在术语和释义之间加上冒号或制表符"
#define DOUBT_ROWS \
    "%zu of %zu rows gave no term; say what the columns are with --columns or --separator", \
        "有 %zu 行没有产生术语（共 %zu 行）；请用 --columns 或 --separator 指明各列"
#define DOUBT_OPTION_NUMBER \
    "the answer `%s` may count the options from 0 or from 1; write the right option's letter or text instead", \
        "答案 `%s` 可能从 0 也可能从 1 开始给选项计数；请改写为正确选项的字母或原文"
#define DOUBT_ADDRESSES \
    "most definitions are only a web address, as that of `%s` is; say what the columns are with --columns", \
        "多数释义只是一个网址，例如 `%s` 的释义；请用 --columns 指明各列"
#define DOUBT_UNREAD_LIST \
    "pandoc cannot read the list `%s`; start each entry with \\item[TERM]", \
        "pandoc 无法读取列表 `%s`；请让每个词条以 \\item[术语] 开头"
#define DOUBT_REPEATS \
    "`%s` is the name of %d entries, and so more likely a label; use --columns or --format", \
        "`%s` 是 %d 个词条的名称，更像是一个标签；请使用 --columns 或 --format"
#define DOUBT_DATA \
    "names such as `%s` look like a program's data, and not like terms; give each entry a `term` and a `definition`", \
        "`%s` 之类的名称像是程序的数据而不是术语；请为每个词条写上 `term` 和 `definition`"
#define DOUBT_DAMAGED \
    "names such as `%s` were saved in the wrong encoding; export the file again", \
        "`%s` 之类的名称在保存时用错了编码；请重新导出文件"
#define DOUBT_ENCODING \
    "too little of the file is outside ASCII to be sure that it is %s, as in `%s`; name the encoding with --encoding", \
        "文件中的非 ASCII 字符太少，无法确定它是 %s（例如 `%s`）；请用 --encoding 指明编码"

/* What was understood */
#define IMPORT_ENCODING \
    "text in %s, as in `%s`; if that is wrong, use --encoding", \
        "编码为 %s，例如 `%s`；如果不对，请使用 --encoding"
#define IMPORT_LAYOUT_LOGSEQ "Logseq cards", " Logseq 卡片"
#define IMPORT_LAYOUT_LOGSEQ_UNTAGGED \
    "Logseq cards, of which %zu had blanks and no #card", " Logseq 卡片，其中 %zu 张只有挖空而没有 #card"
#define IMPORT_LAYOUT_ORG_DRILL "org-drill cards", " org-drill 卡片"
#define IMPORT_LAYOUT_ANKI_EDITOR "anki-editor notes", " anki-editor 笔记"
#define IMPORT_READ_AS "%zu term from %s", "%zu terms from %s", "%zu 个术语，来自%s"
#define IMPORT_LAYOUT_TABLE "a table: %s", "表格：%s"
#define IMPORT_LAYOUT_BARE_TABLE "a table without a header: %s", "没有表头的表格：%s"
#define IMPORT_LAYOUT_DEFINITION_LIST "a definition list", "定义列表"
#define IMPORT_LAYOUT_BOLD "lines that start with a bold term", "以粗体术语开头的行"
#define IMPORT_LAYOUT_PAIRS "lines of the form `term: definition`", "“术语：释义”形式的行"
#define IMPORT_LAYOUT_WORD_LIST "a word list in two languages", "双语词表"
#define IMPORT_LAYOUT_HEADINGS "headings with their paragraphs", "标题及其段落"
#define IMPORT_LAYOUT_OUTLINE "bullets with their definitions nested below", "列表项及其下级的释义"
#define IMPORT_LAYOUT_ALTERNATE "terms and definitions on alternate lines", "术语与释义交替的行"
#define IMPORT_LAYOUT_HASHCARDS "hashcards blocks", " hashcards 卡片"
#define IMPORT_LAYOUT_OBSIDIAN "Obsidian cards", " Obsidian 卡片"
#define IMPORT_LAYOUT_YAML "a YAML glossary", " YAML 术语表"
#define IMPORT_LAYOUT_DECK "a termtutor deck", " termtutor 词库"
#define IMPORT_JOINED "a repeat of `%s`, joined to line %d", "`%s` 重复，已并入第 %d 行"

/* What was skipped */
#define IMPORT_REMOVED "removed from the text: %s", "已从文字中删去：%s"
#define IMPORT_LOST_LINK "a link to no term of the file: %s", "链接的术语不在文件中：%s"
#define IMPORT_TOPIC_LINE "taken for a heading: %s", "视为标题：%s"
#define IMPORT_CODE_CELL "a cell of code", "代码单元格"
#define IMPORT_SHEET_PICTURES "the pictures and charts of a sheet", "工作表中的图片和图表"
#define IMPORT_NOT_A_CARD "not a card: %s", "不是卡片：%s"
#define IMPORT_OTHER_FILE \
    "another file, which is not read; import it too: %s", "另一个文件，未读取；请一并导入：%s"
#define IMPORT_OPEN_BRACE "`%s` opens a brace and does not close it", "`%s` 的花括号没有闭合"
#define IMPORT_UNKNOWN_ENTRY "`%s`, since this file does not define `\\%s`", "`%s`，因为此文件没有定义 `\\%s`"
#define IMPORT_ONLY_ENTRIES \
    "the document's text, since it defines glossary entries", "文档的正文，因为其中定义了术语表词条"
#define IMPORT_OUTSIDE_GLOSSARY "all but the document's glossary", "文档中术语表以外的内容"
#define IMPORT_HIDDEN_SHEET "a hidden sheet", "隐藏的工作表"
#define IMPORT_NARROW_SHEET "a sheet with only one column", "只有一列的工作表"
#define IMPORT_BOILERPLATE "a page's header, number or navigation: %s", "页眉、页码或导航文字：%s"
#define IMPORT_PROSE "not a term with a definition: %s", "不是带释义的术语：%s"
#define IMPORT_OTHER_TABLE \
    "a table that does not look like a glossary (--columns takes it): %s", \
        "这张表不像术语表（可用 --columns 导入）：%s"
#define IMPORT_BACK_MATTER "an appendix or references: %s", "附录或参考资料：%s"
#define IMPORT_PLACEHOLDER "only a placeholder for a definition: %s", "释义只是占位文字：%s"
#define IMPORT_MARKED_NAME "the name seems to hold markup: %s", "名称似乎含有标记符号：%s"
#define IMPORT_UNLIKE "unlike the other terms, and perhaps none: %s", "与其他术语不同，也许不是术语：%s"
#define IMPORT_SAME_DEFINITION \
    "many terms have the same definition, which may only be a filler: %s", \
        "许多术语的释义相同，也许只是占位文字：%s"
#define IMPORT_GARBLED "seems to hold letters in another encoding: %s", "其中似有其他编码的字符：%s"
#define IMPORT_CLOSING_WORDS \
    "`%s` may close the document, but was kept in the definition of `%s`", \
        "`%s` 可能是文档的结束语，但已留在 `%s` 的释义中"
#define IMPORT_ROW_SHIFTED \
    "%zu cells under a header of %zu; put a text that holds the separator in double quotes", \
        "这一行有 %zu 个单元格，表头只有 %zu 个；含分隔符的文字请加上双引号"
#define IMPORT_ROW_JOINED \
    "`%s` has no term, and was added to the definition of `%s`", "`%s` 没有术语，已并入 `%s` 的释义"
#define IMPORT_EMBEDDED_NOTE \
    "the card embeds the note `%s`, and shows only its name", "这张卡片嵌入了笔记 `%s`，但只会显示其名称"
#define IMPORT_UP_TO "%s, and all up to: %s", "%s，直到：%s"
#define IMPORT_OMITTED \
    "pandoc did not read this; move it out of its box or list: %s", \
        "pandoc 没有读到这段文字；请把它移出文本框或列表：%s"
#define IMPORT_TWO_OPTIONS \
    "the answer `%s` is one option's key and another's text; option %c was taken", \
        "答案 `%s` 既是一个选项的编号，又是另一个选项的内容；已按选项 %c 处理"
#define IMPORT_REVERSED "the second line of each card was taken for its term", "每张卡片的第二行被当作了术语"
#define IMPORT_NOT_EXPORTED "a section tagged :noexport:", "标有 :noexport: 的一节"
#define IMPORT_FIRST_ROW \
    "the first row may be a header, which --header would say: %s", "第一行可能是表头，如果是请用 --header：%s"
#define IMPORT_SWALLOWED \
    "`%s` may be a term, but was kept in the definition of `%s`", "`%s` 可能是术语，但已留在 `%s` 的释义中"
#define IMPORT_NO_DEFINITION "no definition: %s", "缺少释义：%s"
#define IMPORT_NO_NAME "no term: %s", "缺少术语名称：%s"
#define IMPORT_NOT_A_LANGUAGE "`%s` is not a language code", "`%s` 不是语言代码"
#define IMPORT_LEFT_OUT "`%s` is left out: %s", "未导入 `%s`：%s"
#define IMPORT_KEY_KEPT \
    "`%s` has the unknown key `%s`, which is kept as `%s` and not used", \
        "`%s` 含有未知的键 `%s`，已保留为 `%s`，但不会使用"
#define IMPORT_TEXT_TOO_LONG "a text is longer than the limit of %d KiB", "有一段文字超过了 %d KiB 的上限"
#define IMPORT_TOO_MANY_REPEATS \
    "`%s` is repeated more than %d times; are the columns right?", \
        "`%s` 重复超过 %d 次；请检查各列是否识别正确"
#define IMPORT_OPEN_QUOTE "a cell opens a double quote and does not close it", "有单元格的双引号没有闭合"
#define IMPORT_ROW_TOO_WIDE \
    "%zu cells in a table of %zu columns; put text that holds the separator in double quotes", \
        "此行有 %zu 个单元格，而表格只有 %zu 列；含分隔符的文字请用双引号括起来"
#define IMPORT_TANGLED_HTML \
    "a field's HTML has more than %d tags, or is too tangled to read", \
        "某个字段的 HTML 超过 %d 个标签，或结构过于混乱，无法读取"
#define IMPORT_COMMENT "a comment: %s", "注释：%s"
#define IMPORT_ANKI_COMMENT \
    "a comment to Anki; put it in double quotes if it is a term: %s", \
        "在 Anki 中这是注释；如果是术语，请用双引号括起来：%s"

/* Anki packages */
#define ANKI_DAMAGED \
    "this Anki package is damaged (%s); export it again", "此 Anki 包已损坏（%s）；请重新导出"
#define ANKI_CUT_SHORT "it ends too soon", "文件不完整"
#define ANKI_NO_DATABASE "not an Anki package: it has no `%s`", "这不是 Anki 包：其中没有 `%s`"
#define ANKI_TOO_NEW \
    "this package is of a newer kind; in Anki, export it with \"Support older Anki versions\"", \
        "此包的格式过新；请在 Anki 中勾选“支持较旧的 Anki 版本”后重新导出"
#define ANKI_TOO_LARGE \
    "its database unpacks to more than the limit of %d MiB; export fewer decks at a time", \
        "其数据库解压后超过了 %d MiB 的上限；请减少每次导出的牌组"
#define ANKI_TOO_MANY_FILES \
    "it holds more than the limit of %d files; export it without media", \
        "其中的文件超过了 %d 个的上限；导出时请不要包含媒体文件"
#define ANKI_TOO_MANY_ROWS \
    "its table `%s` has more than the limit of %d rows", "其中的表 `%s` 超过了 %d 行的上限"
#define ANKI_NOTES_READ \
    "%zu note of type \"%s\": %s → name, %s → definition", \
        "%zu notes of type \"%s\": %s → name, %s → definition", "%zu 条“%s”类型的笔记：%s → 名称，%s → 释义"
#define ANKI_CLOZES_READ \
    "%zu note of type \"%s\": %s → cloze, %s → why", "%zu notes of type \"%s\": %s → cloze, %s → why", \
        "%zu 条“%s”类型的笔记：%s → 填空，%s → 解析"
#define ANKI_NO_CARDS "a note without cards or without a note type: %s", "没有卡片或没有笔记类型的笔记：%s"
#define ANKI_NO_TEXT \
    "a note of type \"%s\" that has no text to ask or to answer with: %s", \
        "“%s”类型的笔记，正面或背面没有文字：%s"
#define ANKI_CARDS_WITHOUT_TEXT \
    "%zu further card that has no text on one side", "%zu further cards that have no text on one side", \
        "另有 %zu 张卡片的某一面没有文字"
#define ANKI_CARDS_WITHOUT_HISTORY \
    "%zu card was studied in Anki but has no answers on record, so it starts as new", \
        "%zu cards were studied in Anki but have no answers on record, so they start as new", \
        "%zu 张卡片在 Anki 中学过，但没有作答记录，因此从新卡开始"

#endif
