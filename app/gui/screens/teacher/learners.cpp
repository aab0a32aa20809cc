// The class: its homework, and everyone in it.
#include "classroom/class_folder.hpp"
#include "classroom/spreadsheet.hpp"
#include "gui/layout/scroll.hpp"
#include "gui/screens/teacher/homework_report.hpp"
#include "gui/widgets/browser_parts.hpp"
#include "gui/widgets/cards.hpp"
#include "notation/dates.hpp"

namespace millwright::gui {
namespace {

class LearnersScreen final : public Screen {
public:
    using Screen::Screen;

    bool is_busy() const override { return reading_.pending(); }

    void update(const News& news) override {
        if (news.copied_profile) report_to_class(navigator, *news.copied_profile);
        if (auto book = reading_.take()) book_ = *std::move(book);
    }

    void refresh(bool has_just_arrived) override {
        if (has_just_arrived) read_again();
    }

    void report(const Result<std::string>& outcome, const std::string& assignment = {}) {
        message_ = outcome ? *outcome : outcome.error().message;
        is_trouble_ = !outcome;
        if (!assignment.empty()) chosen_ = assignment;
        read_again();
    }

    PageLayout view(const Presentation&) override { return PanelPage{1160, {homework(), everyone()}, {tools()}}; }

private:
    void read_again() {
        removed_ = removed_learners(session.data_folder());
        reading_.start(session.services().executor,
                       [folder = session.data_folder(), all = session.content_keeper().content(),
                        day = today()](const std::stop_token& stop) { return class_book(folder, *all, day, stop); });
    }

    const SetWork* shown() const {
        for (const SetWork& work : book_.assignments)
            if (work.heading.id == chosen_) return &work;
        return book_.assignments.empty() ? nullptr : book_.assignments.data();
    }

    Item news() {
        const std::string words = joined(std::array{message_, joined(book_.faults)});
        if (words.empty()) return {};
        return in_view_for(words,
                           card({text(words, style::detail)},
                                is_trouble_ || !book_.faults.empty() ? &Palette::wrong_tint : &Palette::accent_tint));
    }

    Item title_of_the_work(const SetWork& work) {
        const auto turn = [&](const char* name, Icon sign, std::ptrdiff_t step) {
            const std::ptrdiff_t other = &work - book_.assignments.data() + step;
            const bool exists = other >= 0 && other < std::ssize(book_.assignments);
            return book_.assignments.size() == 1
                       ? Item()
                       : button({name, "", sign, Look::outlined, exists,
                                 say(step > 0 ? "mirror.earlier"_key : "mirror.later"_key)},
                                [this, id = exists ? book_.assignments[other].heading.id : ""] { chosen_ = id; });
        };
        const auto& due = work.heading.due;
        return row({stack({text(work.heading.title, style::section.bold()),
                           text(due ? say("homework.due", {{"date", date_in_words(*due)}}) : "", style::note)},
                          Gap::none)
                        .exactly(0)
                        .filling(),
                    turn("class.earlier", Icon::left, 1), turn("class.later", Icon::right, -1),
                    button({"class.withdraw", "", Icon::bin, Look::bare, true, say("class.withdraw")},
                           [this, id = work.heading.id] { withdrawing_ = id; })},
                   Gap::tight);
    }

    Item withdrawal(const AssignmentHeading& heading) {
        if (withdrawing_ != heading.id) return {};
        const auto withdraw = [this, id = heading.id] {
            report(ClassFolder(session.data_folder()).withdraw(id).transform([] { return say("class.withdrawn"); }));
        };
        return card({text(say("class.sure", {{"title", heading.title}})),
                     shared_row({button("class.withdraw-now",
                                        [this, withdraw] {
                                            withdrawing_.clear();
                                            with_the_pin(navigator, withdraw);
                                        }),
                                 button("files.cancel", [this] { withdrawing_.clear(); })})},
                    &Palette::wrong_tint);
    }

    void ask_to_save(const SetWork& work) {
        const auto save = [this, document = work.document](const Path& file) {
            return write_file(file, document).transform([&] { report(say("class.saved", {{"file", utf8_of(file)}})); });
        };
        ask_for_file(navigator, {say("class.save"),
                                 file_name_of(say("mode.assignment") + " " + work.heading.title) + ".json", save});
    }

    void ask_to_collect() {
        const auto collect = [this](const Path& path) {
            session.class_link().collect({path});
            return Result<void>();
        };
        ask_for_file(navigator, {.title = say("class.collect-title"), .use = collect, .takes_a_folder = true});
    }

    Panel homework() {
        const SetWork* work = shown();
        Panel panel{
            .head = {row({text(say("class.homework"), style::title).filling(),
                          button(
                              "set-homework.title", [this] { set_homework(navigator); },
                              work ? Look::outlined : Look::filled)})},
            .body = {news()},
            .actions = {shared_row(
                {work && !work->document.empty() ? button("class.save", [this, work = *work] { ask_to_save(work); })
                                                 : Item(),
                 work && !work->document.empty()
                     ? link_button(navigator, LinkKind::assignment, [document = work->document] { return document; })
                     : Item(),
                 button("class.collect", [this] { ask_to_collect(); })})},
            .subject = message_};
        if (!work) {
            panel.body.push_back(text(say("class.no-homework"), style::body.muted()));
            return panel;
        }
        panel.body.append_range(Items{title_of_the_work(*work), withdrawal(work->heading)});
        panel.body.append_range(homework_report(navigator, book_, work->heading));
        return panel;
    }

    Item learner_row(const LearnerSummary& learner) {
        const AssignmentHeading* assignment = shown() ? &shown()->heading : nullptr;
        const Homework* work = assignment ? learner.homework_for(assignment->id) : nullptr;
        const Need need = need_of(learner, assignment);
        const bool is_current = learner.is_here && learner.name == session.learner();
        const Item words =
            stack({label(is_current ? say("class.is-learning", {{"name", shown_name(learner.name)}})
                                    : shown_name(learner.name),
                         style::body.medium()),
                   text(need.kind == Need::Kind::none ? standing_of(learner) : need.text(),
                        need.kind == Need::Kind::help ? style::caption.in(&Palette::wrong) : style::caption)},
                  Gap::none);
        return pressable(
            {"learner." + learner.name},
            row({words.exactly(0).filling(), work && work->done() > 0 ? homework_score(*work).exactly(124) : Item(),
                 icon(Icon::right)}),
            [this, learner] { open_learner(navigator, learner); });
    }

    Item removed() {
        if (removed_.empty()) return {};
        Items rows{text(say("roster.removed"), style::caption)};
        for (const std::string& wanted : removed_)
            rows.push_back(
                row({label(shown_name(wanted), style::body.muted()).filling(),
                     button(Button{"restore." + wanted, say("roster.restore"), Icon::undo}, [this, wanted] {
                         report(restore_learner(session.data_folder(), wanted).transform([&](const std::string& name) {
                             return say(name == wanted ? "learners.restored"_key : "learners.restored-as"_key,
                                        {{"name", shown_name(name)}});
                         }));
                     })}));
        return stack(std::move(rows), Gap::tight);
    }

    Panel everyone() {
        Items rows;
        for (const LearnerSummary& learner : book_.learners) rows.push_back(learner_row(learner));
        return {.head = {row({text(title_of(Page::learners), style::title).filling(),
                              button(
                                  "learners.add", [this] { add_learners(navigator); }, Look::outlined, Icon::person)})},
                .body = {stack(std::move(rows), Gap::none), removed()}};
    }

    void ask_to_export() {
        std::vector<LearnerSummary> named = book_.learners;
        std::erase_if(named,
                      [](const LearnerSummary& each) { return each.name == first_learner && each.is_untouched; });
        for (LearnerSummary& learner : named) learner.name = shown_name(learner.name);
        std::vector<AssignmentHeading> headings;
        for (const SetWork& work : book_.assignments) headings.push_back(work.heading);
        // With a byte-order mark, without which a spreadsheet garbles accents.
        const auto save = [this, csv = "\xEF\xBB\xBF" + roster_csv(named, headings)](const Path& file) {
            return write_file(file, csv).transform([&] { report(say("files.saved", {{"file", utf8_of(file)}})); });
        };
        ask_for_file(navigator,
                     {say("roster.export"), say("roster.file-name", {{"date", day_text(today())}}) + ".csv", save});
    }

    Item tools() {
        return grid({button(
                         "projector.open", [this] { project(navigator, {{}}); }, Look::outlined, Icon::eye),
                     button(
                         "own.title", [this] { with_the_pin(navigator, [this] { open_own_lessons(navigator); }); },
                         Look::outlined, Icon::pencil),
                     button(
                         "worksheet.open", [this] { open_worksheet(navigator); }, Look::outlined, Icon::printer),
                     button(
                         "roster.export", [this] { ask_to_export(); }, Look::outlined, Icon::none, !is_busy()),
                     button("pin.title", [this] { change_the_pin(navigator); })},
                    165, 5);
    }

    Task<ClassBook> reading_;
    ClassBook book_;
    std::vector<std::string> removed_;
    std::string chosen_, withdrawing_;  // assignments, by id
    std::string message_;
    bool is_trouble_ = false;
};

}  // namespace

std::unique_ptr<Screen> make_learners_page(Navigator& navigator) { return std::make_unique<LearnersScreen>(navigator); }

void report_to_class(Navigator& navigator, Result<std::string> message, std::string assignment) {
    navigator.request([message = std::move(message), assignment = std::move(assignment)](Pages& pages) {
        dynamic_cast<LearnersScreen&>(pages.show_front(Page::learners)).report(message, assignment);
    });
}

void show_collected(Navigator& navigator, const Collected& collected) {
    const std::string news = collected.text(), faults = joined(collected.faults, "\n");
    const bool is_for_the_class = !news.empty() || navigator.pages().page() == Page::learners;
    if (!collected.assignments.empty()) navigator.open(Page::home);
    if (!is_for_the_class) return navigator.session().tell(faults);
    if (!faults.empty())
        return report_to_class(navigator, std::unexpected(Error{joined(std::array{news, faults}, "\n")}));
    if (!news.empty()) report_to_class(navigator, news);
}

}  // namespace millwright::gui
