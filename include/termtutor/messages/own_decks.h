/* The command deck, and importing from the home screen. */
#ifndef TERMTUTOR_MESSAGES_OWN_DECKS_H
#define TERMTUTOR_MESSAGES_OWN_DECKS_H

#define DECKS_SUMMARY "list your decks; hide, show or remove one", "列出卡组；隐藏、显示或移除卡组"
#define DECKS_USAGE \
    "say `deck list`, or `deck hide`, `show` or `remove` and one deck", \
        "请用 `deck list`，或在 `deck hide`、`show`、`remove` 后写一个卡组"
#define DECKS_UNKNOWN "there is no deck `%s`; the decks are: %s", "没有卡组 `%s`；现有卡组：%s"
#define DECKS_TERMS "%6zu term ", "%6zu terms", "%6zu 个术语"
#define DECKS_IS_HIDDEN "(hidden) ", "（已隐藏）"
#define DECKS_IS_BUNDLED "(bundled)", "（内置）"
#define DECKS_HIDDEN \
    "`%s` is hidden, and keeps its progress. `termtutor deck show %s` brings it back.", \
        "已隐藏 `%s`，学习记录保留。`termtutor deck show %s` 可恢复显示。"
#define DECKS_SHOWN "`%s` is shown.", "已显示 `%s`。"
#define DECKS_REMOVED \
    "Removed `%s`. Its history is kept, and its files are in %s\nMove them back into %s to have it again.", \
        "已移除 `%s`。学习记录保留，文件存于 %s\n把它们移回 %s 即可恢复。"
#define DECKS_BUNDLED \
    "`%s` is bundled, and cannot be removed; `termtutor deck hide %s` puts it out of sight", \
        "`%s` 是内置卡组，无法移除；可用 `termtutor deck hide %s` 隐藏"
#define DECKS_ELSEWHERE "`%s` is not in your decks folder", "`%s` 不在你的卡组文件夹中"
#define DECKS_CANNOT_MOVE "cannot move %s to %s: %s", "无法把 %s 移到 %s：%s"
#define DECKS_YOURS "Your decks", "你的卡组"

#define HOME_FIRST_IMPORT \
    "import your own glossary, notes or Anki deck", "导入你自己的术语表、笔记或 Anki 卡组"
#define HOME_FIRST_HIDE \
    "on a bundled course: hide the bundled deck", "先选中一门内置课程，再按此键隐藏内置卡组"
#define HOME_IMPORT_HELP "import a file", "导入文件"
#define HOME_IMPORT_HINT "import", "导入"
#define HOME_HIDE_HELP "hide its deck; progress is kept", "隐藏它所在的卡组；学习记录保留"
#define HOME_SHOW_HELP "show the hidden decks again", "重新显示隐藏的卡组"
#define HOME_HIDDEN \
    "Hid %s, and kept its progress. H shows it again.", "已隐藏 %s，学习记录保留。按 H 恢复显示。"

#define CHOOSER_TITLE "Import", "导入"
#define CHOOSER_PLACEHOLDER \
    "Type to narrow the list, or type or paste a path.", "输入文字以筛选，也可以输入或粘贴路径。"
#define CHOOSER_EMPTY "Nothing here has that name.", "这里没有符合的文件。"
#define CHOOSER_UNREADABLE "This folder cannot be read.", "无法读取这个文件夹。"
#define CHOOSER_OPEN_HELP "open the folder, or preview the file", "打开文件夹，或预览文件"
#define CHOOSER_OPEN_HINT "open", "打开"
#define CHOOSER_COMPLETE_HELP "put its name on the line", "把它的名称填入输入行"
#define CHOOSER_COMPLETE_HINT "complete", "补全"
#define CHOOSER_WHOLE_HELP "import the whole of the selected folder", "导入选中的整个文件夹"
#define CHOOSER_WHOLE_HINT "whole folder", "整个文件夹"
#define CHOOSER_WOULD_IMPORT \
    "%zu term would go into the deck `%s`.", "%zu terms would go into the deck `%s`.", \
        "将把 %zu 个术语导入卡组 `%s`。"
#define CHOOSER_EXISTS "That deck exists, and would be brought up to date.", "该卡组已存在，将据此更新。"
#define CHOOSER_DOUBTED \
    "The file seems to be misread. `termtutor import --help` has options for its columns and format.", \
        "文件可能识别有误。`termtutor import --help` 列出了指定列和格式的选项。"
#define CHOOSER_IMPORT_HELP "import it as it was read", "按现在的识别结果导入"
#define CHOOSER_IMPORT_HINT "import", "导入"
#define CHOOSER_LAYOUT_HELP "read it in another layout", "按另一种版式识别"
#define CHOOSER_LAYOUT_HINT "other layout", "换版式"
#define CHOOSER_LAYOUT "Layout %zu of %zu: %s", "版式 %zu/%zu：%s"
#define CHOOSER_FORCE_HINT "import all the same", "仍然导入"
#define CHOOSER_IMPORTED \
    "Imported %zu term into `%s`. Enter studies it, and d drills it.", \
        "Imported %zu terms into `%s`. Enter studies them, and d drills them.", \
        "已将 %zu 个术语导入 `%s`。按 Enter 学习，按 d 查漏。"
#define DECKS_TERM_HIDDEN \
    "`%s` is only in a hidden deck; name it in full:%s", "`%s` 只在隐藏的卡组里；请写出完整 id：%s"

#endif
