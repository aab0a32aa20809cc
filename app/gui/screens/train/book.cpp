#include "activity/train/book_activity.hpp"
#include "gui/board/diagram.hpp"
#include "gui/board/stage.hpp"
#include "gui/screens/train/exercise_parts.hpp"
#include "gui/widgets/cards.hpp"
#include "gui/widgets/choices.hpp"
#include "services/opening_results.hpp"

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

class BookScreen final : public Screen {
public:
    using Screen::Screen;

    Activity* activity() override { return &*book_; }
    void open(Side side, const Game& game) { book_->open(side, game); }

    bool is_busy() const override { return results_.pending(); }
    void refresh(bool) override { results_.follow(session.services(), book_->opening()); }

    void update(const News& news) override {
        results_.update();
        if (!news.content) return;
        const Side side = book_->side();
        const Game game = book_->game();
        book_.emplace(session.content_keeper().content(), side).open(side, game);
    }

    PageLayout view(const Presentation& presentation) override {
        BookActivity& book = *book_;
        const Choices<Side> sides{{say("book.as-white"), Side::white}, {say("book.as-black"), Side::black}};
        const Item play = button(
            "explore.play", [this] { set_up_game(navigator, book_->game().position(), book_->side()); }, Look::outlined,
            Icon::none, book.game().plies() > 0);
        return BoardPage{stage_.show(book, presentation, {learner_and_opponent(book.side()), true}),
                         {.head = {choice("book-side", sides, book.side(), [this](Side side) { open(side, {}); })},
                          .body = tree(),
                          .tools = {step_buttons(book, play)},
                          .actions = {training()},
                          .subject = book.game().plies() == 0 ? "" : numbered_line(book.game().moves())}};
    }

private:
    // For the lines from here on.
    Item training() {
        const Repertoire& repertoire = profile().openings.repertoire();
        const auto is_new = [&](const OpeningLine* line) { return !repertoire.card(line->id); };
        const BookLines due = repertoire.due(book_->lines(), today());
        BookLines known = book_->lines();
        const bool can_learn = std::erase_if(known, is_new) > 0 || book_->line();
        return shared_row(
            {button({"book.learn", say(book_->line() ? "book.learn"_key : "book.learn-next"_key), Icon::book,
                     due.empty() ? Look::filled : Look::outlined, can_learn},
                    [this] {
                        drill_openings(navigator, {book_->next_to_learn(profile().openings.repertoire())->id}, true);
                    }),
             button({"book.drill", due.empty() ? say("book.drill") : say("book.drill-due", {{"count", due.size()}}),
                     Icon::retry, due.empty() ? Look::outlined : Look::filled, !known.empty()},
                    [this, lines = due.empty() ? known : due] {
                        drill_openings(navigator, ids_of_lines(lines), false);
                    })});
    }

    Item branch_card(const BookBranch& branch, std::size_t number) {
        constexpr std::size_t moves_shown = 4;
        const Game& so_far = book_->game();
        const std::string moves = numbered_line(
            std::span(branch.moves).first(std::min(branch.moves.size(), moves_shown)), so_far.plies(), branch.error);
        const Item words = stack({text(branch.name.empty() ? moves : branch.name, style::body.medium()),
                                  text(branch.name.empty() ? "" : moves, style::detail),
                                  text(standing_of(branch.lines, profile().openings.repertoire()), style::caption)},
                                 Gap::none);
        return pressable({"branch." + std::to_string(number)},
                         row({diagram({std::ranges::fold_left(branch.moves, so_far.position(), after)}).exactly(74),
                              words.filling()},
                             Gap::loose),
                         [this, branch] { book_->take(branch); });
    }

    Items tree() {
        BookActivity& book = *book_;
        const OpeningLine* line = book.line();
        const OpeningName* opening = book.opening();
        if (book.lines().empty())
            return {text(session.content_keeper().loading() ? "" : say("book.none"), style::body.muted())};
        const auto error =
            line ? line->error.transform([](int ply) { return static_cast<std::size_t>(ply); }) : std::nullopt;
        const Item about =
            stack({text(line && opening && opening->name != line->name ? opening->name : "",
                        style::detail.medium().accented()),
                   text(line      ? line->name
                        : opening ? opening->name
                                  : say("page.openings"),
                        style::heading),
                   text(opening ? numbered_line(book.game().moves(), 0, error) : say("book.intro"), style::note),
                   text(results_.text(book.side()), style::note)},
                  Gap::tight);
        if (line)
            return {
                about,
                feedback_card({Tone::plain, say(line->error ? "book.the-trap"_key : "book.the-idea"_key), line->idea}),
                line_button(navigator, book, "book.punishment")};
        Items branches;
        for (const BookBranch& branch : book.branches()) branches.push_back(branch_card(branch, branches.size()));
        return {about, stack(std::move(branches), Gap::tight)};
    }

    std::optional<BookActivity> book_{std::in_place, session.content_keeper().content(), Side::white};  // never empty
    OpeningResults results_;
    Stage stage_;
};

}  // namespace

std::unique_ptr<Screen> make_openings_page(Navigator& navigator) { return std::make_unique<BookScreen>(navigator); }

void open_book(Navigator& navigator, Side side, Game game) {
    navigator.request([side, game = std::move(game)](Pages& pages) {
        dynamic_cast<BookScreen&>(pages.show_front(Page::openings)).open(side, game);
    });
}

}  // namespace millwright::gui
