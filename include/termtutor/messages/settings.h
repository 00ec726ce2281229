#ifndef TERMTUTOR_MESSAGES_SETTINGS_H
#define TERMTUTOR_MESSAGES_SETTINGS_H

#include "termtutor/base/phrase.h"

#define SETTINGS_SUMMARY \
    "change the language, daily amount, keys and more", "修改语言、每日学习量、按键等设置"

#define SETTING_LANGUAGE_TITLE "Language", "语言"
#define SETTING_ANSWER_LANGUAGE_TITLE "Typed answers in", "作答语言"
#define SETTING_NEW_PER_DAY_TITLE "New cards a day", "每日新卡片"
#define SETTING_RETENTION_TITLE "Recall to aim for", "目标记忆率"
#define SETTING_TURN_HOUR_TITLE "The day turns at", "新一天开始于"
#define SETTING_QUESTIONS_TITLE "Ask terms by", "提问方式"
#define SETTING_ASCII_TITLE "ASCII only", "仅用 ASCII"
#define SETTING_COLOURS_TITLE "Colours", "颜色"
#define SETTING_MOUSE_TITLE "Mouse", "鼠标"
#define SETTING_KEYS_TITLE "Keys", "按键"

#define SETTING_LANGUAGE_HELP \
    "Language of the interface and the cards. Auto follows your locale.", \
        "界面和卡片的语言。“自动”表示跟随系统语言。"
#define SETTING_ANSWER_LANGUAGE_HELP \
    "Language that typed answers must be in. Choose the one your exam is in.", \
        "输入答案时必须使用的语言。建议与考试语言一致。"
#define SETTING_NEW_PER_DAY_HELP \
    "New cards a day. Each brings reviews on later days. An exam plan goes by its minutes instead.", \
        "每天学习的新卡片数。新卡越多，之后的复习也越多。备考计划按时间安排，不受此限。"
#define SETTING_RETENTION_HELP \
    "Chance of recall at which a card falls due. Higher means less forgetting and more reviews.", \
        "记忆率降到此值时卡片到期。设得越高，忘得越少，复习也越多。"
#define SETTING_TURN_HOUR_HELP \
    "Hour at which the study day turns. Studying before it counts for the day before.", \
        "新的一天从几点算起。在这之前学的，都算前一天。"
#define SETTING_QUESTIONS_HELP \
    "Kinds of question for a term. For plain flip cards, leave only that kind on.", \
        "术语的提问方式。只想用普通翻面卡片时，只保留该项即可。"
#define SETTING_ASCII_HELP \
    "Draw with ASCII characters only. Turn it on if frames and bars look broken.", \
        "只用 ASCII 字符绘制界面。边框或进度条错位时请打开。"
#define SETTING_COLOURS_HELP \
    "Use colours. NO_COLOR in the environment also turns them off.", \
        "使用颜色。环境变量 NO_COLOR 也会关闭颜色。"
#define SETTING_MOUSE_HELP \
    "Click and scroll with the mouse. Turn it off to select text as usual.", \
        "用鼠标点击和滚动。关闭后可以像平常一样选中文字。"
#define SETTING_KEYS_HELP \
    "Other keys for any action, by the name that `?` shows for it.", \
        "为任意操作更换按键；操作的名称可按 `?` 查看。"

#define WORD_AUTO "auto", "自动"
#define WORD_ENGLISH "English", "英文"
#define WORD_CHINESE "中文", "中文"
#define WORD_BOTH "both", "双语"
#define WORD_EITHER "either", "不限"
#define WORD_OFF "off", "关"
#define WORD_ON "on", "开"
#define WORD_CHOICE "choosing among options", "选择题"
#define WORD_TYPED "typing the name", "输入名称"
#define WORD_EXPLAIN "explaining it", "自己解释"
#define WORD_NAMES "its other names", "其他名称"
#define WORD_FLIP "plain flip cards", "普通翻面卡片"

#define SETTING_CHOICES_RANGE "%g to %g; default %s", "%g 到 %g；默认 %s"
#define SETTING_CHOICES_WORD "one of %s; default %s", "%s 之一；默认 %s"
#define SETTING_CHOICES_WORDS "some of %s; default %s", "%s 中的若干项；默认 %s"
#define SETTING_WANTS_RANGE "`%s` must be a number from %g to %g; %s", "`%s` 必须是 %g 到 %g 之间的数；%s"
#define SETTING_WANTS_WHOLE \
    "`%s` must be a whole number from %g to %g; %s", "`%s` 必须是 %g 到 %g 之间的整数；%s"
#define SETTING_WANTS_WORD "`%s` must be one of %s; %s", "`%s` 必须是 %s 之一；%s"
#define SETTING_WANTS_WORDS "`%s` must be a list of some of %s; %s", "`%s` 必须是从 %s 中选出的列表；%s"
#define SETTING_USING "using %s", "改用 %s"
#define SETTING_STAYS "it stays as it was", "保持原值不变"
#define SETTINGS_FILE_BROKEN "Not changed. Mend the file first: %s", "未修改。请先修正文件：%s"
#define SETTINGS_FILE_UNUSUAL \
    "Not changed. Set `%s` with an editor, since this file's layout could not be kept: %s", \
        "未修改。无法保持该文件的写法，请用编辑器设置 `%s`：%s"

#define SETTINGS_TITLE "Settings", "设置"
#define SETTINGS_SAVED_AT_ONCE "saved at once", "修改会立即保存"
#define SETTINGS_DEFAULT "Default: %s", "默认：%s"
#define SETTINGS_KEYS_USUAL "the usual ones", "全部默认"
#define SETTINGS_KEYS_CHANGED "%zu changed", "已修改 %zu 项"
#define SETTINGS_LAST_KIND "At least one kind of question must stay on.", "至少要保留一种提问方式。"
#define SETTINGS_TYPE_NUMBER "Type a whole number from %g to %g.", "请输入 %g 到 %g 之间的整数。"
#define SETTINGS_LESS_HELP "the value before", "上一个值"
#define SETTINGS_MORE_HELP "the next value", "下一个值"
#define SETTINGS_ADJUST_HINT "change", "修改"
#define SETTINGS_CHANGE_HELP "change this setting", "修改此项设置"
#define SETTINGS_CHANGE_HINT "set", "设定"
#define SETTINGS_RESET_HELP "back to the default", "恢复默认"
#define SETTINGS_RESET_HINT "default", "恢复默认"
#define SETTINGS_SAVE_HELP "save what is typed", "保存输入的内容"
#define SETTINGS_SAVE_HINT "save", "保存"
#define SETTINGS_CANCEL_HELP "stop typing, and change nothing", "放弃输入，不作修改"
#define SETTINGS_CANCEL_HINT "cancel", "取消"

#define KEYS_TITLE "Settings › Keys", "设置 › 按键"
#define KEYS_HOW_TO_TYPE \
    "Key names, parted by spaces: x  X  enter  space  tab  up  pgdn  ctrl-x", \
        "按键名称用空格分隔：x  X  enter  space  tab  up  pgdn  ctrl-x"
#define KEYS_RESERVED "`%s` belongs to the terminal; keeping the usual key", "`%s` 由终端使用；沿用默认按键"
#define KEYS_TAKEN \
    "Saved. %s is also the key to “%s”; where both apply, yours wins.", \
        "已保存。%s 也是“%s”的按键；两者冲突时以你的设置为准。"

#endif
