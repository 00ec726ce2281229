#include "termtutor/tui/terminal.h"

#include "termtutor/base/strings.h"
#include "termtutor/text/glyphs.h"
#include "termtutor/text/utf8.h"
#include "termtutor/tui/app.h"

#define NCURSES_WIDECHAR 1
#define NCURSES_NOMACROS
#include <curses.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>

enum {
    ESCAPE_DELAY_MS = 25,
    CATCH_UP_MS = 2,
    PASTE_PATIENCE_MS = 500,
    PASTE_START = KEY_MAX + 1,
    PASTE_END,
    WORD_LEFT,
    WORD_RIGHT,
    LONGEST_PASTE = 1 << 16,
    BURST = 3
};

#define BRACKET_PASTES "\033[?2004h"
#define PLAIN_PASTES "\033[?2004l"

static const int ending_signals[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT},
                 fatal_signals[] = {SIGSEGV, SIGBUS, SIGABRT, SIGFPE, SIGILL};
static volatile sig_atomic_t ending_signal, suspension_asked, entered;
static struct termios shell_mode;
static struct sigaction earlier_handlers[COUNT_OF(fatal_signals)];
static bool coloured;

static void emit(const char *sequence)
{
    ssize_t written = write(STDOUT_FILENO, sequence, strlen(sequence));
    (void)written; /* a terminal that is gone shows when it is next read */
}

static void note_signal(int number)
{
    /* While an editor has the terminal, its Ctrl-C is not meant for us. */
    if (number == SIGTSTP)
        suspension_asked = true;
    else if (entered || number == SIGTERM || number == SIGHUP)
        ending_signal = number;
}

/* Curses cannot be called from here, so the usual sequences are written directly. */
static void restore_and_die(int number)
{
    if (entered) {
        emit(PLAIN_PASTES "\033[?1006;1000l\033[0m\033[?25h\033[?1049l");
        tcsetattr(STDIN_FILENO, TCSANOW, &shell_mode);
    }
    for (size_t i = 0; i < COUNT_OF(fatal_signals); i++)
        sigaction(fatal_signals[i], &earlier_handlers[i], NULL);
    raise(number);
}

static void handle(int number, void (*handler)(int), struct sigaction *earlier)
{
    sigaction(number, &(struct sigaction){.sa_handler = handler}, earlier);
}

static void leave(void)
{
    if (!entered)
        return;
    entered = false;
    emit(PLAIN_PASTES);
    endwin();
    handle(SIGTSTP, SIG_DFL, NULL);
}

static void take_terminal(void)
{
    entered = true;
    handle(SIGTSTP, note_signal, NULL);
    emit(BRACKET_PASTES);
}

static void enter(const App *app)
{
    (void)app;
    take_terminal();
    clearok(stdscr, true);
    wrefresh(stdscr);
}

static void set_up_colours(void)
{
    static const short basic[STYLE_COLOUR_COUNT] = {-1,        -1,           COLOR_CYAN,   COLOR_GREEN,
                                                    COLOR_RED, COLOR_YELLOW, COLOR_MAGENTA};
    /* The terminal's own background is kept, whether it is light or dark. */
    coloured = has_colors() && start_color() == OK && use_default_colors() == OK;
    for (Style style = 1; coloured && style < STYLE_COLOUR_COUNT; style++)
        init_pair(style, (short)(COLORS >= 256 ? style_shade(style) : basic[style]), -1);
}

static void show_cell(const Cell *cell, int x, int y, bool ascii, bool colour)
{
    int role = cell->style & STYLE_COLOUR_MASK;
    attr_t attributes = (cell->style & STYLE_BOLD ? A_BOLD : 0) |
                        (cell->style & STYLE_UNDERLINE ? A_UNDERLINE : 0) |
                        (cell->style & STYLE_REVERSE ? A_REVERSE : 0) |
                        (role == STYLE_DIM && !(colour && COLORS >= 256) ? A_DIM : 0);
    wchar_t characters[] = {(wchar_t)(ascii ? glyph_in_ascii(cell->character) : cell->character),
                            (wchar_t)cell->mark, 0};
    cchar_t complex;
    setcchar(&complex, characters, attributes, (short)(colour ? role : 0), NULL);
    mvwadd_wch(stdscr, y, x, &complex);
}

static void show(const App *app)
{
    const Canvas *canvas = &app->canvas;
    const Settings *settings = &app->tutor->settings;
    bool ascii = setting_number(settings, SET_ASCII), colour = coloured && tutor_wants_colour(app->tutor);
    if (!entered)
        return;
    mousemask(setting_number(settings, SET_MOUSE) ? BUTTON1_PRESSED | BUTTON4_PRESSED | BUTTON5_PRESSED : 0,
              NULL);
    werase(stdscr);
    for (int y = 0; y < canvas->height; y++) {
        for (int x = 0; x < canvas->width; x++) {
            const Cell *cell = &canvas->cells[y * canvas->width + x];
            if (cell->character && (cell->character != ' ' || cell->style || cell->mark))
                show_cell(cell, x, y, ascii, colour);
        }
    }
    wmove(stdscr, MAX(canvas->cursor_y, 0), MAX(canvas->cursor_x, 0));
    wrefresh(stdscr);
    curs_set(canvas->cursor_x >= 0);
}

static uint32_t special_key(wint_t code)
{
    static const struct {
        int curses;
        uint32_t ours;
    } keys[] = {
        {KEY_UP, INPUT_UP},
        {KEY_DOWN, INPUT_DOWN},
        {KEY_LEFT, INPUT_LEFT},
        {KEY_RIGHT, INPUT_RIGHT},
        {KEY_HOME, INPUT_HOME},
        {KEY_END, INPUT_END},
        {KEY_PPAGE, INPUT_PAGE_UP},
        {KEY_NPAGE, INPUT_PAGE_DOWN},
        {KEY_DC, INPUT_DELETE},
        {KEY_BTAB, INPUT_BACK_TAB},
        {KEY_F(1), INPUT_F1},
        {KEY_ENTER, INPUT_ENTER},
        {KEY_BACKSPACE, INPUT_BACKSPACE},
        {WORD_LEFT, INPUT_WORD_LEFT},
        {WORD_RIGHT, INPUT_WORD_RIGHT},
    };
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        if ((int)code == keys[i].curses)
            return keys[i].ours;
    return 0;
}

static void define_keys(void)
{
    /* Arrows are here too, for terminals that ignore the request for application mode. */
    static const struct {
        const char *sequence;
        int code;
    } keys[] = {
        {"\033[200~", PASTE_START}, {"\033[201~", PASTE_END}, {"\033[1;5D", WORD_LEFT},
        {"\033[1;5C", WORD_RIGHT},  {"\033b", WORD_LEFT},     {"\033f", WORD_RIGHT},
        {"\033[A", KEY_UP},         {"\033[B", KEY_DOWN},     {"\033[C", KEY_RIGHT},
        {"\033[D", KEY_LEFT},       {"\033[H", KEY_HOME},     {"\033[F", KEY_END},
        {"\033[1~", KEY_HOME},      {"\033[4~", KEY_END},
    };
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        define_key(keys[i].sequence, 0);
        define_key(keys[i].sequence, keys[i].code);
    }
}

static int read_within(int ms, wint_t *code)
{
    wtimeout(stdscr, ms);
    return wget_wch(stdscr, code);
}

static void read_paste(Buffer *text, int patience)
{
    wint_t code;
    for (int kind;
         (kind = read_within(patience, &code)) != ERR && !(kind == KEY_CODE_YES && code == PASTE_END);)
        if (kind == OK && code && text->length < LONGEST_PASTE)
            utf8_add(text, code);
}

/* A terminal that does not bracket pastes gives itself away by text that arrives with the Enter. */
static bool is_unbracketed_paste(Buffer *text)
{
    wint_t waiting[BURST];
    int count = 0, kind = OK;
    while (count < BURST && (kind = read_within(0, &waiting[count])) == OK)
        count++;
    if (count == BURST) {
        buffer_add_char(text, '\n');
        for (int i = 0; i < BURST; i++)
            utf8_add(text, waiting[i]);
        read_paste(text, ESCAPE_DELAY_MS);
        return true;
    }
    if (kind == KEY_CODE_YES)
        ungetch((int)waiting[count]);
    while (count--)
        unget_wch((wchar_t)waiting[count]);
    return false;
}

static Key mouse_key(void)
{
    MEVENT event;
    if (getmouse(&event) != OK)
        return (Key){0};
    uint32_t code = event.bstate & BUTTON4_PRESSED   ? INPUT_WHEEL_UP
                    : event.bstate & BUTTON5_PRESSED ? INPUT_WHEEL_DOWN
                    : event.bstate & BUTTON1_PRESSED ? INPUT_CLICK
                                                     : 0;
    return (Key){code, .x = event.x, .y = event.y};
}

/* The code is 0 where there is nothing to do but draw again. */
static Key read_key(const App *app, int wait, Buffer *pasted)
{
    wint_t code;
    int kind = read_within(wait, &code);
    if (kind == ERR) {
        struct pollfd input = {STDIN_FILENO, POLLIN};
        if (poll(&input, 1, 0) > 0 && input.revents & (POLLHUP | POLLERR | POLLNVAL))
            ending_signal = SIGHUP;
        return (Key){0};
    }
    bool is_enter = kind == OK && (code == '\r' || code == '\n');
    buffer_truncate(pasted, 0);
    if (kind == KEY_CODE_YES && code == PASTE_START)
        read_paste(pasted, PASTE_PATIENCE_MS);
    if (pasted->length || (is_enter && app_is_typing(app) && is_unbracketed_paste(pasted)))
        return (Key){INPUT_PASTE, .text = buffer_text(pasted)};
    if (kind == KEY_CODE_YES)
        return code == KEY_MOUSE ? mouse_key() : (Key){special_key(code)};
    return (Key){is_enter ? INPUT_ENTER : code == CONTROL('h') ? INPUT_BACKSPACE : code};
}

/* The terminal is often woken on our processor, where it would wait for the work that follows a first frame.
 */
static void let_terminal_catch_up(void)
{
    poll(&(struct pollfd){STDIN_FILENO, POLLIN}, 1, CATCH_UP_MS);
}

static void run_loop(App *app)
{
    Buffer pasted = {0};
    for (bool first = true; app_is_running(app) && !ending_signal; first = false) {
        app_draw(app, COLS, LINES);
        show(app);
        if (first)
            let_terminal_catch_up();
        library_keep(app->tutor->library);
        int wait = app_tick(app);
        if (wait == 0)
            app_draw(app, COLS, LINES); /* a click must meet the hotspots of the state it acts on */
        Key key = app_is_running(app) && !ending_signal && !suspension_asked ? read_key(app, wait, &pasted)
                                                                             : (Key){0};
        key.ticks = clock_ticks();
        if (key.code == CONTROL('z') || suspension_asked) {
            suspension_asked = false;
            leave();
            kill(0, SIGTSTP);
            enter(app);
        } else if (key.code == CONTROL('l')) {
            clearok(stdscr, true);
        } else if (key.code) {
            app_press(app, key);
        }
    }
    buffer_finish(&pasted);
}

static SCREEN *start_curses(void)
{
    tcgetattr(STDIN_FILENO, &shell_mode);
    for (size_t i = 0; i < COUNT_OF(ending_signals); i++)
        handle(ending_signals[i], note_signal, NULL);
    handle(SIGTSTP, note_signal, NULL);
    /* Over SSH the far end often lacks the description of a newer terminal. */
    SCREEN *screen = same_text(getenv("TERM"), "dumb") ? NULL : newterm(NULL, stdout, stdin);
    if (!screen && !same_text(getenv("TERM"), "dumb"))
        screen = newterm("xterm-256color", stdout, stdin);
    if (!screen)
        return NULL;
    for (size_t i = 0; i < COUNT_OF(fatal_signals); i++)
        handle(fatal_signals[i], restore_and_die, &earlier_handlers[i]);
    before_last_words = leave;
    /* Until it has once been left, ncurses writes at every move of the cursor. Over SSH a frame would then
     * arrive in dozens of packets, and be seen to build up. Coming back with colours on would reset the
     * palette. */
    endwin();
    doupdate();
    raw();
    noecho();
    nonl();
    keypad(stdscr, true);
    set_escdelay(ESCAPE_DELAY_MS);
    mouseinterval(0);
    define_keys();
    set_up_colours();
    return screen;
}

bool terminal_run(Tutor *tutor, const Destination *destination, Error *error)
{
    App app;
    bool started = app_init(&app, tutor, (Surface){show, leave, enter}, destination, error);
    SCREEN *screen = started ? start_curses() : NULL;
    if (screen) {
        take_terminal();
        run_loop(&app);
        leave();
        delscreen(screen);
    } else if (started) {
        error_set(error, tr(APP_UNKNOWN_TERMINAL), getenv("TERM") ? getenv("TERM") : "");
    }
    app_finish(&app);
    return screen;
}
