#include "termtutor/formats/import/roles.h"

#include "termtutor/base/strings.h"
#include "termtutor/formats/import/prose.h"
#include "termtutor/text/fold.h"
#include "termtutor/text/hanzi.h"
#include "termtutor/text/utf8.h"

#include <ctype.h>
#include <string.h>

enum { LONGEST_LABEL = 60, MOST_WORDS = 4, LONGEST_HAN_LABEL = 8, LONGEST_HAN_WORD = 4 };

/* Labels as ids, between spaces. Where a label has words of two roles, the earlier role wins. */
static const struct {
    const char *name, *labels;
} roles[ROLE_COUNT] = {
    [ROLE_NONE] = {"extra", ""},
    [ROLE_CLAIM] = {"claim",
                    " claim false-claim wrong belief 错误说法 错误认知 错误观点 错误认识 错误理解 说法 "},
    [ROLE_TRUTH] = {"truth",
                    " truth fact correction correct reality actually 正解 真相 事实 纠正 正确说法 正确理解 "},
    [ROLE_PITFALL] = {"pitfall",
                      " pitfall misconception myth mistake gotcha trap misunderstanding common-error "
                      "误区 误解 易错点 易错 陷阱 常见错误 迷思 "},
    [ROLE_WHY] = {"why", " why reason because refutation 原因 为什么 理由 "},
    [ROLE_CONFUSED_WITH] = {"confused_with", " confused-with confused 易混 易混淆 易混术语 "},
    [ROLE_REQUIRES] = {"requires", " requires prerequisite depends-on 前置 先修 "},
    [ROLE_PART_OF] = {"part_of", " part-of "},
    [ROLE_RELATED] = {"related", " related see-also seealso see ref xref 相关 参见 另见 "},
    [ROLE_EXAMPLE] =
        {"example",
         " example ex e-g sentence usage beispiel exemple ejemplo exemplo esempio voorbeeld пример 例文 예문 "
         "例子 示例 例句 举例 用法 "},
    [ROLE_SOURCE] =
        {"source",
         " source reference url href link quelle fuente fonte источник further-reading 来源 出处 参考 链接 读什么 延伸阅读 링크 출처 "},
    [ROLE_TAGS] = {"tags", " tag 标签 "},
    [ROLE_TOPIC] =
        {"topic",
         " topic category chapter section group lesson subject deck subfield domain "
         "kategorie kapitel thema catégorie chapitre categoría categoria tema lección категория тема カテゴリ 分野 领域 主题 分类 类别 章节 单元 "},
    [ROLE_ALIAS] =
        {"alias",
         " alias aliases synonym aka synonyme sinónimo синонимы pronunciation phonetic ipa 音标 romaji 読み よみ reading pinyin kana furigana 别名 别称 同义词 读音 拼音 假名 "},
    [ROLE_ID] = {"id", " id slug "},
    [ROLE_ORIGIN] = {"anki-guid", " anki-guid "},
    [ROLE_SKIP] = {"skip", " skip ignore sharp no nr index guid 序号 编号 题号 "},
    [ROLE_DEFINITION] =
        {"definition",
         " definition def meaning description desc explanation back answer gloss translation trans "
         "what-it-means what-it-is what-it-does summary bedeutung définition definición "
         "erklärung erläuterung beschreibung übersetzung antwort signification explication traduction réponse "
         "definicion significado descripción descripcion explicación traducción respuesta definição descrição tradução resposta "
         "definizione significato descrizione traduzione risposta definitie betekenis omschrijving definicja znaczenie opis "
         "förklaring tanım açıklama anlam определение значение описание перевод ответ визначення 意味 説明 解説 정의 뜻 의미 설명 번역 訳 "
         "答 "
         "定义 释义 解释 说明 含义 意思 词义 描述 作用 背面 答案 翻译 简介 核心内容 主要内容 "},
    [ROLE_EXTRA] = {"extra", " extra note comment remark significance 备注 注释 附注 "},
    [ROLE_NAME] =
        {"name",
         " name term word lemma front question prompt 题目 expression concept headword foreign phrase vocabulary vocab keyword "
         "title full-form full-name long-form expansion stands-for acronym abbreviation abbr abbreviated abreviation abréviation begriff terme término en zh cn "
         "wort frage abkürzung mot sigle sigla acrónimo termino palabra concepto pregunta termo palavra conceito pergunta termine termini begriffe термины parola "
         "domanda begrip woord pojęcie termin słowo begrepp terim kelime термин слово понятие вопрос термін 用語 単語 용어 단어 "

         "知识点 考点 术语 名词 名称 词条 词汇 单词 词语 概念 正面 问题 缩写 简称 全称 译名 英文 英语 中文 汉语 "},
};

/* A column may be headed by its language. */
static const char languages[] =
    " english chinese francais espanol portugues aleman frances "
    "korean japanese german french spanish italian portuguese russian arabic hindi latin greek dutch polish swedish "
    "turkish thai vietnamese mandarin hanzi kanji deutsch englisch latein italienisch russisch spanisch französisch français anglais allemand "
    "español inglés ingles alemán francés chino português inglês italiano inglese русский английский 日本語 한국어 영어 "
    "日语 日文 韩语 德语 法语 ";

const char *role_name(Role role)
{
    return roles[role].name;
}

bool label_names_language(Arena *arena, const char *label)
{
    const char *id = id_from_name(arena, label);
    return strstr(languages, arena_printf(arena, " %.*s ", (int)strcspn(id, "-"), id));
}

bool label_is_language_code(Arena *arena, const char *label)
{
    static const char codes[] =
        " en eng zh cn chi zho ja jp jpn ko kr kor de ger deu fr fre fra es spa it ita pt por ru rus uk ua ukr pl pol "
        "cs cz nl sv swe da fi hu ro tr tur el ar he fa hi th vi kk la lat source src target tgt original ";
    const char *id = id_from_name(arena, label);
    size_t length = strcspn(id, "-_");
    return length && strlen(id + length) <= strlen("-hans") &&
           strstr(codes, arena_printf(arena, " %.*s ", (int)length, id));
}

bool label_names_other_form(Arena *arena, const char *label)
{
    static const char *const starts[] = {"acronym",    "abbr",      "full-", "long-form", "expansion",
                                         "stands-for", "abkürzung", "缩写",  "简称",      "全称",
                                         "译名",       "英文",      "英语",  "中文",      "汉语"};
    return prefix_length(id_from_name(arena, label), starts, COUNT_OF(starts)) ||
           label_names_language(arena, label);
}

bool label_asks(Arena *arena, const char *label)
{
    static const char *const labels[] = {"question", "questions", "front",    "prompt",  "q",
                                         "frage",    "pregunta",  "pergunta", "domanda", "вопрос",
                                         "问题",     "問題",      "题目",     "正面"};
    return prose_is_among(id_from_name(arena, label), labels, COUNT_OF(labels));
}

static Role role_of_word(const char *word, size_t length)
{
    char spaced[4 * LONGEST_LABEL] = " ";
    if (!length || length + 3 > sizeof spaced)
        return ROLE_COUNT;
    memcpy(spaced + 1, word, length);
    spaced[length + 1] = ' ';
    for (Role role = 0; role < ROLE_COUNT; role++)
        if (strstr(roles[role].labels, spaced))
            return role;
    if (strstr(languages, spaced))
        return ROLE_NAME;
    /* `Examples`, and `Example2`. */
    return (word[length - 1] == 's' || isdigit((unsigned char)word[length - 1])) && length > 3
               ? role_of_word(word, length - 1)
               : ROLE_COUNT;
}

/* Chinese has no spaces, so a known word may begin or end the label. */
static Role role_of_ends(const char *word)
{
    /* `参考答案` is an answer, unlike `参考文献`. */
    Role best = starts_with(word, "参考") ? role_of_ends(word + strlen("参考")) : ROLE_COUNT;
    if (best != ROLE_COUNT)
        return best;
    const char *end = word + strlen(word), *prefix_end = word, *suffix = end;
    for (int count = 1; count <= LONGEST_HAN_WORD && *prefix_end; count++) {
        utf8_next(&prefix_end);
        suffix = utf8_previous(word, suffix);
        Role first = role_of_word(word, (size_t)(prefix_end - word)),
             last = role_of_word(suffix, (size_t)(end - suffix));
        best = MIN(best, MIN(first, last));
    }
    return best;
}

static const char *simplified_id(Arena *arena, const char *label)
{
    Buffer id = {0};
    label = id_from_name(arena, label);
    for (uint32_t character; (character = utf8_next(&label));)
        utf8_add(&id, hanzi_simplified(character));
    return buffer_move(&id, arena);
}

RoleGuess role_of_label(Arena *arena, const char *label)
{
    if (strlen(label) > LONGEST_LABEL)
        return (RoleGuess){0};
    if (starts_with(label, "**") && ends_with(label + 2, "**"))
        label = arena_strndup(arena, label + 2, strlen(label) - 4);
    const char *id = simplified_id(arena, label);
    /* Japanese labels are known as they are written. */
    const char *written = id_from_name(arena, label);
    Role best = MIN(role_of_word(id, strlen(id)), role_of_word(written, strlen(written)));
    if (best != ROLE_COUNT)
        return (RoleGuess){best, true};
    Strings words = prose_split(arena, id, "-");
    bool exact = true;
    for (size_t i = 0; words.count <= MOST_WORDS && i < words.count; i++) {
        const char *word = words.items[i];
        Role role = role_of_word(word, strlen(word));
        /* An emoji is no word. */
        exact = exact && (role != ROLE_COUNT || *word == '\xF0');
        if (same_text(word, "a") || same_text(word, "an") || same_text(word, "the"))
            return (RoleGuess){0};
        if (role == ROLE_COUNT && has_han(word) && utf8_count(word) <= LONGEST_HAN_LABEL)
            role = role_of_ends(word);
        /* These words are too common to count as part of a longer label. */
        if (role != ROLE_SKIP && role != ROLE_ID && role != ROLE_ORIGIN)
            best = MIN(best, role);
        /* `Term ID` and `Comment on translation` are not what their other words say. */
        if ((i + 1 == words.count && i && role == ROLE_ID) || (!i && role == ROLE_EXTRA))
            return (RoleGuess){i ? ROLE_SKIP : ROLE_EXTRA};
        /* `Meaning and example`, unlike `Example translation`. */
        if (!i && role == ROLE_DEFINITION && words.count > 1 && (words.count > 2 || strpbrk(label, "&/+,")))
            return (RoleGuess){role};
    }
    return best == ROLE_COUNT ? (RoleGuess){0} : (RoleGuess){best, exact};
}
