// One learner, as their teacher sees them. It does not become that learner.
#include <ranges>

#include "classroom/class_folder.hpp"
#include "gui/screens/teacher/class_parts.hpp"
#include "gui/widgets/cards.hpp"
#include "gui/widgets/text_field.hpp"
#include "notation/notation.hpp"

namespace millwright::gui {
namespace {

using LearnerChange = std::function<Result<std::string>(Session&)>;

// For the current learner every screen is made anew.
void change_a_learner(Navigator& navigator, const std::string& learner, Key done, const LearnerChange& how) {
    navigator.request([learner, done, how](Pages& pages) {
        Result<std::string> name;
        if (learner == pages.session().learner()) {
            pages.change_learner([&](Session& closed) { name = how(closed); });
            resume_game(pages.navigator(), false);
        } else {
            name = how(pages.session());
        }
        report_to_class(pages.navigator(),
                        name.transform([&](const std::string& now) { return say(done, {{"name", shown_name(now)}}); }));
    });
}

Item figures_of(const LearnerSummary& learner) {
    const auto fact = [](Key title, std::optional<int> number) {
        return stack({text(say(title), style::caption), text(number ? std::to_string(*number) : "–", style::section)},
                     Gap::none);
    };
    return grid({fact("roster-column.lessons", learner.lessons), fact("roster-column.stars", learner.stars),
                 fact("roster-column.games", learner.games), fact("roster-column.puzzles", learner.puzzle_rating),
                 fact("roster-column.playing", learner.playing_rating)},
                100, 3);
}

class LearnerScreen final : public Screen {
public:
    LearnerScreen(Navigator& way, LearnerSummary learner) : Screen(way), learner_(std::move(learner)) {}

    bool is_over() const override { return true; }

    PageLayout view(const Presentation&) override {
        const bool has_figures = learner_.is_here && learner_.problem.empty() && !learner_.is_untouched;
        const Panel who{.head = {screen_heading(shown_name(learner_.name), title_of(Page::learners),
                                                navigator.opener(Page::learners))},
                        .body = {text(standing_of(learner_), style::body.muted()),
                                 has_figures ? figures_of(learner_) : Item(), text(needs(), style::body.medium())},
                        .tools = {asking_ == Asking::nothing ? management() : question()}};
        return PanelPage{1160, {who, {.body = work(), .share = 1.5F}}};
    }

private:
    enum class Asking { nothing, name, removal };

    std::string needs() const {
        std::vector<std::string> all;
        for (const Homework& homework : learner_.homework)
            if (const Need need = need_of(learner_, &homework.heading);
                need.kind == Need::Kind::help && !std::ranges::contains(all, need.text()))
                all.push_back(need.text());
        all.push_back(need_of(learner_, nullptr).text());
        return joined(all).empty() ? say("class.nothing-lags") : joined(all, "\n");
    }

    Item missed(const std::string& name, std::span<const ItemResult> results) {
        std::vector<Exhibit> boards;
        for (const ItemResult& each : results)
            if (each.is_missed())
                boards.push_back({each.item,
                                  say(each.success == Success::helped ? "class.helped"_key : "class.missed"_key,
                                      {{"task", each.item.task}}),
                                  each.played});
        return exhibits(navigator, name, boards);
    }

    Items work() {
        Items items;
        for (const Homework& homework : learner_.homework | std::views::reverse)
            items.push_back(
                stack({row({stack({text(homework.heading.title, style::section.bold()),
                                   text(say("homework.so-far", {{"number", homework.done()}, {"all", homework.size()}}),
                                        style::note)},
                                  Gap::none)
                                .exactly(0)
                                .filling(),
                            homework.done() > 0 ? homework_score(homework).exactly(124) : Item()}),
                       missed("missed." + homework.heading.id, homework.items)}));
        std::vector<ItemResult> others = learner_.missed;
        std::erase_if(others, [&](const ItemResult& each) {
            return std::ranges::any_of(learner_.homework, [&](const Homework& homework) {
                return std::ranges::contains(homework.items, each.item.key,
                                             [](const ItemResult& it) { return it.item.key; });
            });
        });
        if (!others.empty())
            items.push_back(stack({text(say("class.also-missed"), style::section.bold()), missed("missed", others)}));
        const bool has_boards = !others.empty() || std::ranges::any_of(learner_.homework, [](const Homework& each) {
            return each.right() < each.done();
        });
        if (has_boards || items.empty())
            items.push_back(text(say(has_boards ? "class.red-mark"_key : "class.nothing-to-show"_key), style::note));
        return items;
    }

    void ask(Asking what) {
        with_the_pin(navigator, [this, what] {
            asking_ = what;
            starts_renaming_ = true;
        });
    }

    Item management() {
        const auto export_to = [this](const Path& file) {
            session.copier().export_to(file);
            return Result<void>();
        };
        const Item use =
            !learner_.is_here ? text(say("class.misspelt"), style::note)
            : learner_.name != session.learner()
                ? button(
                      "roster.switch", [this] { session.choose_learner(learner_.name); }, Look::outlined, Icon::person)
                : button(
                      "learners.export",
                      [this, export_to] {
                          ask_for_file(navigator, {say("learners.export"), learner_.name + ".millwright", export_to});
                      },
                      Look::outlined, Icon::none, !session.copier().is_at_work());
        return stack(
            {use,
             shared_row({button(
                             "learners.rename", [this] { ask(Asking::name); }, Look::outlined, Icon::pencil),
                         button("learners.remove", [this] { ask(Asking::removal); }, Look::outlined, Icon::bin)})});
    }

    // Cancel lies where Remove was, so that a double click removes nobody.
    Item question() {
        const std::string learner = learner_.name;
        const Item cancel = button("files.cancel", [this] { asking_ = Asking::nothing; });
        const ClassFolder folder(session.data_folder());
        const auto remove = [this, learner, folder] {
            if (!learner_.is_here)
                return report_to_class(navigator,
                                       folder.forget_sender(learner_.sender, learner_.signature).transform([&] {
                                           return say("class.forgotten", {{"name", learner}});
                                       }));
            change_a_learner(navigator, learner, "learners.removed",
                             [learner](Session& open) { return open.remove(learner); });
        };
        if (asking_ == Asking::removal)
            return stack({text(say(learner_.is_here ? "roster.sure"_key : "class.sure-to-forget"_key,
                                   {{"name", shown_name(learner)}})),
                          shared_row({button("learners.remove-now", remove, Look::filled), cancel})});
        const auto rename = [this, learner, folder] {
            if (const std::string name = with_single_spaces(name_); !learner_.is_here)
                return report_to_class(navigator,
                                       folder.rename_sender(learner_.sender, learner_.signature, name).transform([&] {
                                           return say("learners.renamed", {{"name", name}});
                                       }));
            change_a_learner(navigator, learner, "learners.renamed",
                             [learner, name = name_](Session& open) { return open.rename(learner, name); });
        };
        TextField field = field_for("learners.new-name", name_, rename);
        field.takes_focus = std::exchange(starts_renaming_, false);
        return stack({text_field(field), shared_row({cancel, button("learners.rename", rename, Look::filled)})});
    }

    LearnerSummary learner_;
    Asking asking_ = Asking::nothing;
    std::string name_;
    bool starts_renaming_ = false;
};

}  // namespace

void open_learner(Navigator& navigator, LearnerSummary learner) {
    navigator.request(
        [learner = std::move(learner)](Pages& pages) { pages.show_on<LearnerScreen>(Page::learners, learner); });
}

}  // namespace millwright::gui
