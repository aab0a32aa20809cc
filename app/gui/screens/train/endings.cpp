#include "gui/navigation/routes.hpp"
#include "gui/widgets/cards.hpp"
#include "gui/widgets/choices.hpp"
#include "gui/widgets/tables_card.hpp"
#include "solver/solve.hpp"

namespace millwright::gui {
namespace {

class EndingsScreen final : public Screen {
public:
    explicit EndingsScreen(Navigator& way) : Screen(way) { read_tallies(); }

    bool is_busy() const override { return reading_.pending(); }

    void update(const News& news) override {
        if (news.tables) read_tallies();
        if (auto tallies = reading_.take()) tallies_ = *std::move(tallies);
    }

    PageLayout view(const Presentation&) override {
        const bool has_tables = session.services().tables->complete();
        if (has_tables && tallies_.empty() && is_busy()) return message_page("");
        if (!has_tables || tallies_.empty()) return without_tables();
        Items rows;
        for (const EndingKind& kind : classic_endings) rows.push_back(classic_row(kind));
        return PanelPage{1060,
                         {{.head = {stack({text(say("endings.classic"), style::section),
                                           text(say("endings.classic-text"), style::note)},
                                          Gap::tight)},
                           .body = {stack(std::move(rows))}},
                          own_choice()}};
    }

private:
    void read_tallies() {
        reading_.start(session.services().executor, [set = session.services().tables->set()](const std::stop_token&) {
            return solver::read_tallies(set).value_or(solver::Tallies());
        });
    }

    PanelPage without_tables() {
        TableKeeper& keeper = session.table_keeper();
        const bool has_strip = keeper.under_way() || keeper.state() == TableKeeper::State::missing;
        return {820,
                {{.head = {text(say("page.endings"), style::title)},
                  .body = {text(say("endings.need-tables"), style::body.muted()),
                           has_strip ? coach_.show(session) : tables_card(keeper)},
                  .kind = Panel::Kind::dialog}}};
    }

    // The hardest that there is, up to that one.
    EndingKind available(EndingKind kind) const {
        while (kind.difficulty != Difficulty::easy && !kind.exists(tallies_)) kind = kind.easier();
        return kind;
    }

    Item start_button(Forces forces, EndingGoal goal) {
        const EndingRecord record = profile().endings.record(forces, goal);
        const EndingKind kind = available({forces, goal, record.suggested});
        const std::string tally =
            record.tries > 0 ? " · " + std::to_string(record.unaided) + "/" + std::to_string(record.tries) : "";
        const std::string name = "ending." + std::to_string(forces.mine) + "v" + std::to_string(forces.theirs) + "." +
                                 std::string(ending_goal_names[goal]);
        return button({name, say_of({"endings.start", ending_goal_names}, goal, {{"men", forces.mine}}) + tally,
                       Icon::none, Look::outlined, kind.exists(tallies_)},
                      [this, kind] { open_ending(navigator, kind); });
    }

    Item classic_row(const EndingKind& kind) {
        const auto [fewer, more] = std::minmax(kind.forces.mine, kind.forces.theirs);
        const Item defence =
            kind.goal == EndingGoal::squeeze ? Item() : start_button(kind.forces.reversed(), EndingGoal::hold);
        return labelled(say("endings.forces", {{"mine", more}, {"theirs", fewer}}),
                        shared_row({start_button(kind.forces, kind.goal), defence}), 104);
    }

    static Item men_choice(Key key, int& men) {
        Choices<int> numbers;
        for (int number = 3; number <= men_per_side; ++number) numbers.emplace_back(std::to_string(number), number);
        return stack({text(say(key), style::note),
                      choice(std::string(key.name()), numbers, men, [&men](int number) { men = number; })},
                     Gap::tight);
    }

    Panel own_choice() {
        const Choices<EndingGoal> goals{{say("endings.to-win"), EndingGoal::win},
                                        {say("endings.to-hold"), EndingGoal::hold},
                                        {say("endings.to-squeeze"), EndingGoal::squeeze}};
        const bool exists = own_.exists(tallies_);
        const EndingRecord record = profile().endings.record(own_.forces, own_.goal);
        const std::string remark =
            !exists ? say(available(own_).exists(tallies_) ? "endings.none-so-hard"_key : "endings.none-at-all"_key)
            : record.tries > 0 ? say("endings.record", {{"number", record.unaided}, {"all", record.tries}})
                               : "";
        return {.head = {text(say("endings.own"), style::section)},
                .body = {men_choice("endings.your-men", own_.forces.mine),
                         men_choice("endings.their-men", own_.forces.theirs),
                         choice("ending-goal", goals, own_.goal, [this](EndingGoal goal) { own_.goal = goal; }),
                         choice("ending-difficulty", each_of({"difficulty", difficulty_names}, difficulty_names),
                                own_.difficulty, [this](Difficulty difficulty) { own_.difficulty = difficulty; }),
                         text(remark, style::note)},
                .actions = {button(
                    "endings.begin", [this] { open_ending(navigator, own_); }, Look::filled, Icon::play, exists)}};
    }

    CoachStrip coach_;
    Task<solver::Tallies> reading_;
    solver::Tallies tallies_;
    EndingKind own_{{6, 4}};
};

}  // namespace

std::unique_ptr<Screen> make_endings_page(Navigator& navigator) { return std::make_unique<EndingsScreen>(navigator); }

}  // namespace millwright::gui
