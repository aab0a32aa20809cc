#include "gui/screens/parts/common.hpp"
#include "gui/widgets/tables_card.hpp"
#include "solver/solve.hpp"

namespace millwright::gui {
namespace {

class EndingsScreen final : public Screen {
public:
    void follow(const News& news, Session&, Navigator&) override {
        if (news.tables) tallies_.reset();
    }

    void draw(Ui& ui, Rect area, Session& session, Navigator& navigator) override {
        const Tables& tables = *session.services().tables;
        if (!tallies_) tallies_ = solver::read_tallies(tables.set()).value_or(solver::Tallies());
        if (tallies_->empty() || !tables.complete()) return draw_without_tables(ui, page_area(ui, area, 820), session);
        area = page_area(ui, area, 1060);
        ui.scrolling("classic", panel(ui, area.column(0, 2, ui.gap())), [&](Column& column) {
            ui.text(column, say("endings.classic"), type::lesson.medium(), ui.palette.text, 4);
            ui.text(column, say("endings.classic-text"), type::secondary, ui.palette.secondary, 10);
            for (const EndingKind& kind : classic_endings)
                draw_classic(ui, column.take(ui.compact ? 32 : 42, 6), kind, session, navigator);
        });
        ui.scrolling("own", panel(ui, area.column(1, 2, ui.gap())),
                     [&](Column& column) { draw_own_choice(ui, column, session, navigator); });
    }

private:
    void draw_without_tables(Ui& ui, Rect area, Session& session) {
        TableKeeper& keeper = session.keeper();
        area = Rect::around(area.centre(), area.w, std::min(area.h, 300 * ui.text_scale));
        const bool has_strip = keeper.under_way() || keeper.state() == TableKeeper::State::missing;
        if (has_strip && coach_.draw(ui, area, keeper)) session.decline_tables();
        Column column(panel(ui, area));
        ui.text(column, say("page.endings"), ui.title_font(), ui.palette.text, 8);
        ui.text(column, say("endings.need-tables"), type::body, ui.palette.secondary, ui.gap());
        if (!has_strip) tables_card(ui, column, keeper, [](Rect) {});
    }

    // The hardest that there is, up to that one.
    EndingKind available(EndingKind kind) const {
        while (kind.difficulty != Difficulty::easy && !kind.exists(*tallies_)) kind = kind.easier();
        return kind;
    }

    void draw_start(Ui& ui, Rect rect, EndingKind kind, Session& session, Navigator& navigator) const {
        const EndingRecord record = session.profile().endings.record(kind.forces, kind.goal);
        kind = available({kind.forces, kind.goal, record.suggested});
        const std::string goal(ending_goal_names[kind.goal]);
        const std::string label = say_of("endings.start", goal, {{"men", kind.forces.mine}});
        const std::string tally =
            record.tries > 0 ? " · " + std::to_string(record.unaided) + "/" + std::to_string(record.tries) : "";
        const std::string key =
            "ending." + std::to_string(kind.forces.mine) + "v" + std::to_string(kind.forces.theirs) + "." + goal;
        if (button(ui, rect, {key, label + tally, Icon::none, Look::outlined, kind.exists(*tallies_)}))
            open_ending(navigator, kind);
    }

    void draw_classic(Ui& ui, Rect row, const EndingKind& kind, Session& session, Navigator& navigator) const {
        const auto [fewer, more] = std::minmax(kind.forces.mine, kind.forces.theirs);
        ui.label(row.cut_left(ui.compact ? 82 : 120), say("endings.forces", {{"mine", more}, {"theirs", fewer}}),
                 ui.compact ? type::secondary.medium() : type::body.medium(), ui.palette.text);
        if (kind.goal == EndingGoal::squeeze) return draw_start(ui, row, kind, session, navigator);
        draw_start(ui, row.column(0, 2, 8), kind, session, navigator);
        draw_start(ui, row.column(1, 2, 8), {kind.forces.reversed(), EndingGoal::hold}, session, navigator);
    }

    static void draw_men(Ui& ui, Column& column, const std::string& key, int& men) {
        std::vector<std::string> numbers;
        for (int number = 3; number <= men_per_side; ++number) numbers.push_back(std::to_string(number));
        ui.text(column, say(key), type::secondary, ui.palette.secondary, 4);
        if (const auto chosen = segmented(ui, key, column.take(38, ui.gap()), numbers, men - 3)) men = *chosen + 3;
    }

    void draw_own_choice(Ui& ui, Column& column, Session& session, Navigator& navigator) {
        ui.text(column, say("endings.own"), type::lesson.medium(), ui.palette.text, 10);
        draw_men(ui, column, "endings.your-men", own_.forces.mine);
        draw_men(ui, column, "endings.their-men", own_.forces.theirs);
        if (const auto goal = segmented(ui, "ending-goal", column.take(38, ui.gap()),
                                        {say("endings.to-win"), say("endings.to-hold"), say("endings.to-squeeze")},
                                        static_cast<int>(own_.goal)))
            own_.goal = ending_goal_names.values()[*goal];
        std::vector<std::string> grades;
        for (const std::string_view grade : difficulty_names.names) grades.push_back(say_of("difficulty", grade));
        if (const auto grade = segmented(ui, "ending-difficulty", column.take(38, ui.gap()), grades,
                                         static_cast<int>(own_.difficulty)))
            own_.difficulty = difficulty_names.values()[*grade];
        const bool exists = own_.exists(*tallies_);
        if (button(ui, column.take(ui.button_height(), 10),
                   {"endings.begin", say("endings.begin"), Icon::play, Look::filled, exists}))
            open_ending(navigator, own_);
        const EndingRecord record = session.profile().endings.record(own_.forces, own_.goal);
        const char* lack = available(own_).exists(*tallies_) ? "endings.none-so-hard" : "endings.none-at-all";
        ui.text(column,
                !exists            ? say(lack)
                : record.tries > 0 ? say("endings.record", {{"number", record.unaided}, {"all", record.tries}})
                                   : "",
                type::secondary, ui.palette.secondary);
    }

    CoachStrip coach_;
    std::optional<solver::Tallies> tallies_;
    EndingKind own_{{6, 4}};
};

}  // namespace

std::unique_ptr<Screen> make_endings_page(Session&) { return std::make_unique<EndingsScreen>(); }

}  // namespace millwright::gui
