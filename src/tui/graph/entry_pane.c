#include "termtutor/tui/graph/entry_pane.h"

#include "termtutor/tui/keys.h"
#include "termtutor/tui/layout.h"
#include "termtutor/tutor/pages/question_page.h"

enum { TWO_COLUMNS_FROM = 130, COLUMN_GAP = 5, LOWEST_SHARED = 14, FEWEST_ROWS = 7 };

static void add_difference(Page *page, const EntryStyle *style, TermIndex term, TermIndex beside)
{
    Text difference =
        beside == NO_INDEX || beside == term ? (Text){0} : glossary_difference(style->glossary, beside, term);
    if (text_is_empty(difference))
        return;
    page_add(page, STYLE_WARN,
             indices_contain(glossary_links(style->glossary, beside, LINK_EQUIVALENT), term) ? "≈" : "≠");
    page_hang(page, 2);
    page_text(page, STYLE_WARN, difference, style->language);
}

void entry_pane_draw(EntryPane *pane, Canvas *canvas, Rect area, const EntryStyle *style, TermIndex term,
                     TermIndex beside)
{
    if (pane->term != term)
        *pane = (EntryPane){term};
    bool split = area.width >= TWO_COLUMNS_FROM;
    Rect first = rect_take_left(&area, split ? (area.width - COLUMN_GAP) / 2 : READING_WIDTH);
    rect_take_left(&area, COLUMN_GAP);
    Page page = {&canvas->arena, first.width}, second = {&canvas->arena, area.width};
    entry_heading(&page, style, term);
    add_difference(&page, style, term, beside);
    entry_definition(&page, style, term);
    entry_misconceptions(split ? &second : &page, style, term);
    question_page(split ? &second : &page, glossary_term(style->glossary, term), style->language);
    pane->link_count = page.links.count;
    if (pane->pager.link > (int)page.links.count)
        pane->pager.link = 0;
    if (pane->pager.link) {
        pane->link = page.links.items[pane->pager.link - 1];
        pane->pager.top = CLAMP(pane->pager.top, pane->link.line - MAX(first.height - 2, 0), pane->link.line);
    }
    pager_draw(&pane->pager, canvas, first, &page);
    pager_draw(&pane->second, canvas, area, &second);
}

Rect entry_pane_rule(Canvas *canvas, Rect area, const EntryStyle *style, TermIndex term)
{
    Rect row = rect_take_top(&area, 1);
    GroupIndex topic = glossary_topic_of(style->glossary, term);
    Text title =
        glossary_group(style->glossary, topic == NO_INDEX ? glossary_deck_of(style->glossary, term) : topic)
            .title;
    canvas_fill(canvas, row, "─", STYLE_DIM);
    canvas_text_right(canvas, rect_inset(row, 2, 0), STYLE_DIM,
                      arena_printf(&canvas->arena, " %s ", text_in(title, style->language)));
    return area;
}

void entry_pane_share(EntryPane *pane, Canvas *canvas, Rect *room, int rows_wanted, const EntryStyle *style,
                      TermIndex term)
{
    Rect area = *room;
    if (room->width >= TWO_COLUMNS_FROM) {
        *room = rect_take_left(&area, area.width * 11 / 20);
        rect_take_left(&area, COLUMN_GAP);
    } else if (room->height >= LOWEST_SHARED) {
        area = rect_take_bottom(room, MAX(room->height - rows_wanted, MAX(FEWEST_ROWS, room->height / 3)));
    } else {
        *pane = (EntryPane){0};
        return;
    }
    entry_pane_draw(pane, canvas, entry_pane_rule(canvas, area, style, term), style, term, NO_INDEX);
}

bool entry_pane_can_scroll(const EntryPane *pane)
{
    return pane->pager.more_below || pane->second.more_below || pane->pager.top || pane->second.top;
}

void entry_pane_scroll(EntryPane *pane)
{
    int action = pane->pager.more_below || pane->second.more_below ? ACTION_PAGE_DOWN : ACTION_FIRST;
    pane->pager.link = 0;
    pager_move(&pane->pager, action);
    pager_move(&pane->second, action);
}

void entry_pane_next_link(EntryPane *pane)
{
    pane->pager.link = (pane->pager.link + 1) % ((int)pane->link_count + 1);
}
