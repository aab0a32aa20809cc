#include "activity/book_activity.hpp"
#include "gui/screens/parts/common.hpp"
#include "gui/screens/parts/exercise_parts.hpp"

namespace millwright::gui {
namespace {

using BookLines = std::vector<const OpeningLine*>;

std::vector<std::string> ids_of_lines(const BookLines& lines) {
    std::vector<std::string> ids;
    for (const OpeningLine* line : lines) ids.push_back(line->id);
    return ids;
}

std::string standing_of(const BookLines& lines, const Repertoire& repertoire) {
    const auto learnt =
        std::ranges::count_if(lines, [&](const OpeningLine* line) { return repertoire.card(line->id) != nullptr; });
    const auto traps = std::ranges::count(lines, OpeningLine::Kind::trap, &OpeningLine::kind);
    if (lines.size() == 1)
        return joined(std::array{traps ? say("book.trap") : "", learnt ? say("book.learnt") : ""}, " · ");
    return joined(
        std::array{say("book.lines", {{"count", lines.size()}}), traps ? say("book.traps", {{"count", traps}}) : "",
                   learnt ? say("book.so-many-learnt", {{"count", learnt}}) : ""},
        " · ");
}

// Returns whether it was pressed.
bool draw_branch(Ui& ui, Column& column, int number, const Branch& branch, const Game& so_far,
                 const Repertoire& repertoire) {
    constexpr std::size_t moves_shown = 4;
    Rect row = column.take(ui.compact ? 72 : 84, 2);
    const bool pressed = list_row(ui, "branch." + std::to_string(number), row).clicked;
    if (!ui.in_view(row)) return pressed;
    row = row.inset(4);
    const BoardPainter painter(ui, row.cut_left(row.h, 12));
    painter.wood();
    painter.men(std::ranges::fold_left(branch.moves, so_far.position(), after));
    row = Rect::around(row.centre(), row.w, 60);
    const std::string moves = numbered_line(
        std::span(branch.moves).first(std::min(branch.moves.size(), ui.compact ? moves_shown - 1 : moves_shown)),
        so_far.plies(), branch.error);
    ui.label(row.cut_top(22), branch.name.empty() ? moves : branch.name, type::body.medium(), ui.palette.text);
    if (!branch.name.empty()) ui.label(row.cut_top(20), moves, type::secondary, ui.palette.text);
    ui.label(row.cut_top(18), standing_of(branch.lines, repertoire), type::caption, ui.palette.secondary);
    return pressed;
}

class BookScreen final : public Screen {
public:
    explicit BookScreen(Session& session) : book_(std::in_place, session.shelf().content(), Side::white) {}

    Activity* activity() override { return &*book_; }
    void open(Side side, const Game& game) { book_->open(side, game); }

    void follow(const News& news, Session& session, Navigator&) override {
        if (!news.content) return;
        const Side side = book_->side();
        const Game game = book_->game();
        book_.emplace(session.shelf().content(), side).open(side, game);
    }

    void draw(Ui& ui, Rect area, Session& session, Navigator& navigator) override {
        BookActivity& book = *book_;
        const StageLayout layout(ui, area);
        stage_.draw(ui, layout, book.board(), {learner_and_opponent(book.side())}).send_to(book);
        Rect rect = panel(ui, layout.panel);
        if (const auto side = segmented(ui, "book-side", rect.cut_top(36, 10),
                                        {say("book.as-white"), say("book.as-black")}, index(book.side())))
            book.open(side_names.values()[*side], {});
        if (button(ui, step_buttons(ui, rect.cut_bottom(40, 8), book),
                   {"explore.play", say("explore.play"), Icon::none, Look::outlined, book.game().plies() > 0}))
            set_up_game(navigator, book.game().position(), book.side());
        draw_training(ui, rect.cut_bottom(ui.button_height(), 8), session, navigator);
        ImGui::PushID(book.game().plies());
        ui.scrolling("tree", rect, [&](Column& column) { draw_tree(ui, column, session, navigator); });
        ImGui::PopID();
    }

private:
    // For the lines from here on.
    void draw_training(Ui& ui, Rect row, Session& session, Navigator& navigator) {
        const Repertoire& repertoire = session.profile().openings.repertoire();
        const auto is_new = [&](const OpeningLine* line) { return !repertoire.card(line->id); };
        const BookLines& lines = book_->lines();
        const bool can_learn = book_->line() || std::ranges::any_of(lines, is_new);
        const BookLines due = repertoire.due(lines, day_of(session.services().now()));
        BookLines known = lines;
        std::erase_if(known, is_new);
        if (button(ui, row.column(0, 2, 10),
                   {"book.learn", say(book_->line() ? "book.learn" : "book.learn-next"), Icon::book,
                    due.empty() ? Look::filled : Look::outlined, can_learn}))
            drill_openings(navigator, {book_->next_to_learn(repertoire)->id}, true);
        if (button(ui, row.column(1, 2, 10),
                   {"book.drill", due.empty() ? say("book.drill") : say("book.drill-due", {{"count", due.size()}}),
                    Icon::retry, due.empty() ? Look::outlined : Look::filled, !known.empty()}))
            drill_openings(navigator, ids_of_lines(due.empty() ? known : due), false);
    }

    void draw_tree(Ui& ui, Column& column, Session& session, Navigator& navigator) {
        BookActivity& book = *book_;
        const Palette& palette = ui.palette;
        const OpeningLine* line = book.line();
        const OpeningName* opening = book.opening();
        if (book.lines().empty())
            return ui.text(column, session.shelf().loading() ? "" : say("book.none"), type::body, palette.secondary);
        if (line && opening && opening->name != line->name)
            ui.text(column, opening->name, type::secondary.medium(), palette.accent);
        ui.text(column,
                line      ? line->name
                : opening ? opening->name
                          : say("page.openings"),
                type::heading, palette.text, 4);
        const auto error =
            line ? line->error.transform([](int ply) { return static_cast<std::size_t>(ply); }) : std::nullopt;
        ui.text(column, opening ? numbered_line(book.game().moves(), 0, error) : say("book.intro"), type::secondary,
                palette.secondary, 6);
        if (opening)
            ui.text(column, results_text(opening->position, session.profile(), book.side()), type::secondary,
                    palette.secondary, 6);
        if (line) {
            feedback_card(ui, column, {Tone::plain, say(line->error ? "book.the-trap" : "book.the-idea"), line->idea});
            if (const auto punishment = book.variation(); punishment && button(ui, column.take(36), "book.punishment"))
                show_line(navigator, *punishment);
            return;
        }
        std::optional<Branch> chosen;
        for (int number = 0; const Branch& branch : book.branches())
            if (draw_branch(ui, column, number++, branch, book.game(), session.profile().openings.repertoire()))
                chosen = branch;
        if (chosen) book.take(*chosen);
    }

    std::optional<BookActivity> book_;  // never empty
    Stage stage_;
};

}  // namespace

std::unique_ptr<Screen> make_openings_page(Session& session) { return std::make_unique<BookScreen>(session); }

void open_book(Navigator& navigator, Side side, Game game) {
    navigator.request([side, game = std::move(game)](Pages& pages) {
        dynamic_cast<BookScreen&>(pages.front(Page::openings)).open(side, game);
        pages.open_on(Page::openings, nullptr);
        pages.turn_to(Page::openings);
    });
}

}  // namespace millwright::gui
