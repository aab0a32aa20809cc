#include "gui/board/diagram.hpp"
#include "gui/layout/scroll.hpp"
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

    void refresh(bool has_just_arrived) override {
        if (const Rules own = profile().settings.get().rules; std::exchange(rules_, own) != own) {
            own_.rules = own;
            tallies_.clear();
            read_tallies();
        }
        if (has_just_arrived && !has_chosen_)
            open_ = std::ranges::find_if_not(ending_path, [&](const EndingMethod& each) { return is_done(each); }) -
                    ending_path.begin();
    }

    PageLayout view(const Presentation&) override {
        Items rows{tables_notice()};
        for (std::size_t number = 0; number < ending_path.size(); ++number) rows.push_back(station(number));
        rows.push_back(own_choice());
        return PanelPage{
            860,
            {{.head = {stack({text(say(has_methods() ? "endings.path"_key : "page.endings"_key), style::section),
                              text(say(has_methods() ? "endings.path-text"_key : "house.endings"_key), style::note)},
                             Gap::tight)},
              .body = {stack(std::move(rows))}}}};
    }

private:
    void read_tallies() {
        reading_.start(session.services().executor,
                       [set = session.services().tables->set(rules_)](const std::stop_token&) {
                           return solver::read_tallies(set).value_or(solver::Tallies());
                       });
    }

    bool has_tables() const { return session.services().tables->complete(rules_) && !tallies_.empty(); }

    Item tables_notice() {
        if (has_tables() || is_busy()) return {};
        TableKeeper& keeper = session.table_keeper(rules_);
        const bool has_strip =
            keeper.under_way() || (keeper.state() == TableKeeper::State::missing && keeper.can_get_them());
        return stack(
            {text(say(has_methods() ? "endings.methods-only"_key : "endings.need-tables"_key), style::body.muted()),
             has_strip ? coach_.show(keeper, [this] { decline_tables(navigator); }) : tables_card(keeper)});
    }

    // The lessons hold under the standard rules only.
    bool has_methods() const { return rules_.is_standard(); }
    bool has_learnt(std::string_view lesson) const { return profile().lessons.progress(lesson).stars > 0; }
    bool has_managed(const EndingKind& kind) const {
        return profile().endings.record(kind.forces, kind.goal).unaided > 0;
    }
    bool is_done(const EndingMethod& method) const {
        return (!has_methods() || has_learnt(method.lesson)) && has_managed(method.kind);
    }

    Callback opener(std::size_t number) {
        return [this, number] {
            open_ = number;
            has_chosen_ = true;
            grade_.reset();
        };
    }

    // The hardest that there is, up to that one.
    EndingKind available(EndingKind kind) const {
        while (kind.difficulty != Difficulty::easy && !kind.exists(tallies_)) kind = kind.easier();
        return kind;
    }

    Item start_button(const EndingKind& wanted, bool is_next) {
        const EndingRecord record = profile().endings.record(wanted.forces, wanted.goal);
        const EndingKind kind = available({wanted.forces, wanted.goal, grade_.value_or(record.suggested), rules_});
        const std::string tally =
            record.tries > 0 ? " · " + std::to_string(record.unaided) + "/" + std::to_string(record.tries) : "";
        const std::string name = "ending." + std::to_string(kind.forces.mine) + "v" +
                                 std::to_string(kind.forces.theirs) + "." + std::string(ending_goal_names[kind.goal]);
        return button(
            {name, say_of({"endings.start", ending_goal_names}, kind.goal, {{"men", kind.forces.mine}}) + tally,
             Icon::none, is_next ? Look::filled : Look::outlined, has_tables() && kind.exists(tallies_)},
            [this, kind] { open_ending(navigator, kind); });
    }

    Difficulty grade_of(const EndingMethod& method) const {
        return grade_.value_or(profile().endings.record(method.kind.forces, method.kind.goal).suggested);
    }

    Item steps(const EndingMethod& method, const Lesson* lesson) {
        const bool is_learnt = !lesson || has_learnt(lesson->id);
        return stack({shared_row({lesson ? button(
                                               "endings.method", [this, lesson] { open_lesson(navigator, *lesson); },
                                               is_learnt ? Look::outlined : Look::filled, Icon::book)
                                         : Item(),
                                  start_button(method.kind, is_learnt),
                                  method.other_side() ? start_button(*method.other_side(), false) : Item()}),
                      choice("ending-grade", each_of({"difficulty", difficulty_names}, difficulty_names),
                             grade_of(method), [this](Difficulty grade) { grade_ = grade; })});
    }

    Item station(std::size_t number) {
        const EndingMethod& method = ending_path[number];
        const Lesson* lesson =
            !has_methods()
                ? nullptr
                : content().lesson_called(number == open_ ? method.lesson_for(grade_of(method)) : method.lesson);
        const auto [fewer, more] = std::minmax(method.kind.forces.mine, method.kind.forces.theirs);
        const std::string title = method.kind.goal == EndingGoal::squeeze
                                      ? say("endings.start.squeeze")
                                      : say("endings.forces", {{"mine", more}, {"theirs", fewer}});
        const Item words =
            stack({row({is_done(method) ? result_badge(true) : numbered(static_cast<int>(number) + 1, number == open_),
                        text(title, style::subheading).filling()}),
                   text(lesson ? lesson->summary : "", style::note)},
                  Gap::tight);
        const Item picture = lesson ? diagram({lesson->steps.front().game.position()}).exactly(96) : Item();
        const Item heading = pressable({"station." + std::to_string(number)},
                                       row({picture, words.exactly(0).filling()}, Gap::loose), opener(number));
        return number == open_ ? in_view_for(title, card({heading, steps(method, lesson)})) : heading;
    }

    static Item men_choice(Key key, int& men) {
        Choices<int> numbers;
        for (int number = 3; number <= men_per_side; ++number) numbers.emplace_back(std::to_string(number), number);
        return stack({text(say(key), style::note),
                      choice(std::string(key.name()), numbers, men, [&men](int number) { men = number; })},
                     Gap::tight);
    }

    Item own_choice() {
        Item heading =
            pressable({"endings.own"}, row({text(say("endings.own"), style::subheading).filling(), icon(Icon::down)}),
                      opener(ending_path.size()));
        if (!has_tables()) return {};
        if (open_ != ending_path.size()) return heading;
        const Choices<EndingGoal> goals{{say("endings.to-win"), EndingGoal::win},
                                        {say("endings.to-hold"), EndingGoal::hold},
                                        {say("endings.to-squeeze"), EndingGoal::squeeze}};
        const bool exists = own_.exists(tallies_);
        const EndingRecord record = profile().endings.record(own_.forces, own_.goal);
        const std::string remark =
            !exists ? say(available(own_).exists(tallies_) ? "endings.none-so-hard"_key : "endings.none-at-all"_key)
            : record.tries > 0 ? say("endings.record", {{"number", record.unaided}, {"all", record.tries}})
                               : "";
        return in_view_for(
            "own",
            card(
                {heading,
                 grid({men_choice("endings.your-men", own_.forces.mine),
                       men_choice("endings.their-men", own_.forces.theirs),
                       choice("ending-goal", goals, own_.goal, [this](EndingGoal goal) { own_.goal = goal; }),
                       choice("ending-difficulty", each_of({"difficulty", difficulty_names}, difficulty_names),
                              own_.difficulty, [this](Difficulty difficulty) { own_.difficulty = difficulty; })},
                      330, 2),
                 text(remark, style::note),
                 button("endings.begin", [this] { open_ending(navigator, own_); }, Look::filled, Icon::play, exists)}));
    }

    Rules rules_ = profile().settings.get().rules;
    CoachStrip coach_;
    Task<solver::Tallies> reading_;
    solver::Tallies tallies_;
    std::size_t open_ = 0;  // past the path, any ending
    bool has_chosen_ = false;
    std::optional<Difficulty> grade_;
    EndingKind own_{.forces = {6, 5}, .rules = rules_};
};

}  // namespace

std::unique_ptr<Screen> make_endings_page(Navigator& navigator) { return std::make_unique<EndingsScreen>(navigator); }

}  // namespace millwright::gui
