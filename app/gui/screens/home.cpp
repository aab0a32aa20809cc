#include "activity/lesson_activity.hpp"
#include "gui/screens/parts/common.hpp"
#include "gui/screens/parts/training_cards.hpp"
#include "gui/widgets/tables_card.hpp"
#include "profile/learners.hpp"

namespace millwright::gui {
namespace {

struct ChapterProgress {
    int finished = 0, stars = 0;
    const Lesson* next = nullptr;

    ChapterProgress(const Chapter& chapter, const Profile& profile) {
        for (const Lesson* lesson : chapter.lessons) {
            const int earned = profile.lessons.progress(lesson->id).stars;
            finished += earned > 0;
            stars += earned;
            if (!next && earned == 0) next = lesson;
        }
    }
};

void draw_chapter_badge(Ui& ui, Rect cell, int number, const Chapter& chapter, Session& session, Navigator& navigator) {
    const Palette& palette = ui.palette;
    const ChapterProgress progress(chapter, session.profile());
    const int count = static_cast<int>(chapter.lessons.size());
    if (list_row(ui, "chapter." + std::to_string(number), cell).clicked)
        open_lesson(navigator, progress.next ? *progress.next : *chapter.lessons.front());
    cell = Rect::around(cell.centre(), cell.w, 94);
    const Vec centre = cell.cut_top(50, 4).centre();
    ui.disc(centre, 22, !progress.next ? palette.accent : progress.finished ? palette.accent_tint : palette.well);
    if (progress.next) {
        progress_ring(ui, centre, 22, 3, static_cast<float>(progress.finished) / count);
        ui.label(Rect::around(centre, 30, 30), std::to_string(number), type::subheading, palette.secondary,
                 Align::centre);
    } else {
        draw_icon(ui, Icon::tick, centre, 22, palette.on_accent);
    }
    ui.label(cell.cut_top(20), chapter.title, ui.compact ? type::caption.medium() : type::secondary.medium(),
             palette.text, Align::centre);
    stars(ui, cell.centre(), progress.stars / count, 16);
}

void draw_course(Ui& ui, Rect rect, Session& session, Navigator& navigator) {
    constexpr int per_row = 5;
    Rect inner = panel(ui, rect);
    const Rect head = inner.cut_top(24, 6);
    const auto chapters = session.content().chapters();
    int earned = 0;
    for (const Chapter& chapter : chapters) earned += ChapterProgress(chapter, session.profile()).stars;
    ui.label(head, say("home.course"), type::lesson.medium(), ui.palette.text);
    const float width =
        ui.label(head, say("home.stars", {{"earned", earned}, {"all", 3 * session.content().lessons.size()}}),
                 type::secondary, ui.palette.secondary, Align::right);
    draw_icon(ui, Icon::star, {head.right() - width - 15, head.centre().y}, 17, ui.palette.gold);

    const int count = static_cast<int>(chapters.size());
    const float row_height = std::max(100.F, inner.h / std::max(1, (count + per_row - 1) / per_row));
    ui.scrolling("chapters", inner, [&](Column& column) {
        Rect row;
        for (int i = 0; i < count; ++i) {
            if (i % per_row == 0) row = column.take(row_height);
            const Rect cell = row.column(i % per_row, per_row, 0);
            if (i % per_row > 0)
                ui.line(
                    {cell.x - cell.w / 2 + 30, cell.centre().y - 22}, cell.centre() - Vec{30, 22},
                    ChapterProgress(chapters[i - 1], session.profile()).next ? ui.palette.hairline : ui.palette.accent,
                    2.5F);
            draw_chapter_badge(ui, Rect::around(cell.centre(), cell.w, 100), i + 1, chapters[i], session, navigator);
        }
    });
}

// Tables that did not come by themselves are offered until declined; after that they live in Settings.
void draw_offer(Ui& ui, Column& column, Session& session) {
    if (session.keeper().state() != TableKeeper::State::missing || !session.profile().settings.get().offer_tables)
        return;
    column.y += ui.gap();
    tables_card(ui, column, session.keeper(), [&](Rect rect) {
        if (button(ui, rect, "keeper.not-now", Look::bare)) session.decline_tables();
    });
    column.y -= 12;
}

class HomeScreen final : public Screen {
public:
    void draw(Ui& ui, Rect area, Session& session, Navigator& navigator) override {
        if (std::exchange(games_revision_, session.profile().games.revision()) != session.profile().games.revision())
            last_game_ = session.profile().games.last_finished();
        area = page_area(ui, area, 1300);
        const Rect side = area.cut_right(ui.compact ? 280 : std::min(448.F, area.w * 0.39F), ui.gap());
        const float board = std::min({area.w * 0.56F, area.h - (ui.compact ? 310 : 376), 460.F});
        draw_invitation(ui, area.cut_top(board + 2 * ui.gap(), ui.gap()), session, navigator);
        draw_course(ui, area, session, navigator);
        ui.scrolling("today", panel(ui, side), [&](Column& column) {
            if (session.learner() != first_learner &&
                back_link(ui, column.take(22, 10), say("home.learner", {{"name", session.learner()}})))
                navigator.open(Page::settings);
            if (session.keeper().under_way() && getting_ready_.draw(ui, column, session.keeper()))
                session.decline_tables();
            daily_card(ui, column, session, navigator);
            draw_offer(ui, column, session);
            divider(ui, column, ui.gap());
            const bool trained = !session.profile().puzzles.history().curve().empty();
            if (trained) {
                rating_card(ui, column, session.profile().puzzles.history(), session.services().now());
                weakest_card(ui, column, session, navigator);
                theme_rows(ui, column, session, navigator, false);
                divider(ui, column, ui.gap());
            }
            draw_games(ui, column, navigator);
        });
    }

private:
    // The board is live, so a newcomer's first click is already a move in the first lesson.
    void draw_invitation(Ui& ui, Rect rect, Session& session, Navigator& navigator) {
        const Palette& palette = ui.palette;
        panel(ui, rect);
        rect = rect.inset(ui.gap());
        const Rect board = rect.cut_left(rect.h, ui.padding());
        const Lesson* lesson = suggested_lesson(session.content(), session.profile());
        const int count = lesson ? static_cast<int>(lesson->steps.size()) : 0;
        const int number = lesson ? std::clamp(session.profile().lessons.progress(lesson->id).step, 0, count - 1) : 0;
        const bool newcomer = lesson == session.content().lessons.data() && lesson && number == 0;

        BoardView view = BoardView::of(lesson ? lesson->steps[number].game : Game(), newcomer);
        view.announcement = newcomer ? say("home.click") : "";
        if (lesson) view.marks = lesson->steps[number].marks;
        const BoardEvent event = board_.draw(ui, board, view);
        const bool pressed = button(ui, rect.cut_bottom(ui.button_height(), 12),
                                    !lesson    ? "home.play"
                                    : newcomer ? "home.start"
                                               : "home.continue",
                                    Look::filled, Icon::forward);
        if (lesson) step_dots(ui, rect.cut_bottom(24, 4), number, count);
        ui.scrolling("invitation", rect.inset(0, ui.compact ? 0 : 8), [&](Column& column) {
            ui.text(column,
                    say(!lesson    ? "home.done-lead"
                        : newcomer ? "home.welcome"
                                   : "home.continue-lead"),
                    type::secondary.medium(), palette.accent, 4);
            ui.text(column, lesson ? lesson->title : say("home.done"), ui.title_font(), palette.text, 4);
            if (lesson && !ui.compact)
                ui.text(column, session.content().place_of(*lesson), type::secondary, palette.secondary, 16);
            ui.text(column, lesson ? lesson->summary : say("home.done-text"),
                    ui.compact ? type::secondary : Font{16, 24}, palette.text);
        });
        if (!pressed && !event.idle_click && !event.move.exists()) return;
        if (!lesson) return navigator.open(Page::play);
        open_lesson(navigator, *lesson, event);
    }

    void draw_games(Ui& ui, Column& column, Navigator& navigator) const {
        const Screen* game = navigator.pages().opened(Page::play);
        const bool playing = game && !game->is_over();
        ui.text(column, say("page.play"), type::lesson.medium(), ui.palette.text, 6);
        ui.text(column, say(playing ? "home.game-waits" : "home.game-text"), type::secondary, ui.palette.secondary, 12);
        if (button(ui, column.take(40), playing ? "home.resume" : "home.new-game", Look::outlined, Icon::play))
            navigator.open(Page::play);
        divider(ui, column, ui.gap());
        ui.text(column, say("page.review"), type::lesson.medium(), ui.palette.text, 6);
        ui.text(column, !last_game_ ? say("library.empty") : last_game_->ending(), type::secondary,
                ui.palette.secondary, 12);
        if (last_game_ && button(ui, column.take(40), "home.review", Look::outlined, Icon::graph))
            open_review(navigator, *last_game_);
    }

    BoardWidget board_;
    GettingReadyCard getting_ready_;
    std::optional<SavedGame> last_game_;
    int games_revision_ = -1;
};

}  // namespace

std::unique_ptr<Screen> make_home_page(Session&) { return std::make_unique<HomeScreen>(); }

}  // namespace millwright::gui
