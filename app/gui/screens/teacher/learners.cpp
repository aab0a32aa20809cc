#include "gui/layout/scroll.hpp"
#include "gui/navigation/routes.hpp"
#include "gui/screens/teacher/roster_table.hpp"
#include "gui/widgets/buttons.hpp"
#include "gui/widgets/text_field.hpp"
#include "path/course.hpp"

namespace millwright::gui {
namespace {

class LearnersScreen final : public Screen {
public:
    using Screen::Screen;

    bool is_busy() const override { return reading_.pending(); }

    void update(const News& news) override {
        if (news.copied_profile) {
            announce(*news.copied_profile);
            read_again();
        }
        if (auto roster = reading_.take()) roster_ = *std::move(roster);
    }

    void refresh(bool has_just_arrived) override {
        if (has_just_arrived) read_again();
    }

    PageLayout view(const Presentation&) override {
        Items rows;
        for (const LearnerSummary& learner : roster_)
            rows.push_back(learner.name == renaming_ ? renaming_row()
                           : learner.name == removing_
                               ? removing_row()
                               : roster_row(learner, learner.name == session.learner(), controls_for(learner.name)));
        const Item message =
            message_.empty()
                ? text(say("roster.how-to-teach"), style::note)
                : in_view_for(message_,
                              text(message_, style::detail.in(is_trouble_ ? &Palette::wrong : &Palette::accent)));
        return PanelPage{1060,
                         {{.head = {row({text(say("roster.title"), style::title).filling(),
                                         row({button(
                                                  "roster.export", [this] { ask_to_export(); }, Look::outlined,
                                                  Icon::none, !is_busy()),
                                              button(
                                                  "worksheet.open", [this] { open_worksheet(navigator); },
                                                  Look::outlined, Icon::printer)})}),
                                    roster_heading()},
                           .body = {stack(std::move(rows), Gap::none), removed()},
                           .tools = {message, additions()}}}};
    }

private:
    using Change = std::function<Result<std::string>(Session&)>;

    void read_again() {
        removed_ = removed_learners(session.data_folder());
        reading_.start(session.services().executor,
                       [folder = session.data_folder(), all = session.content_keeper().content(),
                        day = today()](const std::stop_token& stop) { return roster_of(folder, *all, day, stop); });
    }

    void announce(const Result<std::string>& outcome) {
        message_ = outcome ? *outcome : outcome.error().message;
        is_trouble_ = !outcome;
    }

    void report(const Result<std::string>& name, Key key) {
        announce(name.transform([&](const std::string& learner) { return say(key, {{"name", shown_name(learner)}}); }));
        read_again();
    }

    // For the current learner every screen is made anew, this one too.
    void change(const std::string& learner, Key key, const Change& how) {
        navigator.request([learner, key, how](Pages& pages) {
            Result<std::string> name;
            if (learner == pages.session().learner()) {
                pages.change_learner([&](Session& closed) { name = how(closed); });
                resume_game(pages.navigator(), false);
            } else {
                name = how(pages.session());
            }
            dynamic_cast<LearnersScreen&>(pages.front(Page::learners)).report(name, key);
        });
    }

    void ask_to_export() {
        std::vector<LearnerSummary> named = roster_;
        for (LearnerSummary& learner : named) learner.name = shown_name(learner.name);
        // With a byte-order mark, without which a spreadsheet garbles accents.
        const auto save = [this, csv = "\xEF\xBB\xBF" + roster_csv(named)](const Path& file) {
            return write_file(file, csv).transform([&] { announce(say("files.saved", {{"file", file.string()}})); });
        };
        ask_for_file(navigator, {say("roster.export"), "learners-" + day_text(today()) + ".csv", save});
    }

    Item renaming_row() {
        const auto rename = [this] {
            const std::string learner = std::exchange(renaming_, {});
            change(learner, "learners.renamed",
                   [learner, name = name_](Session& open) { return open.rename(learner, name); });
        };
        return under_a_rule(row({text_field({.name = "learners.new-name",
                                             .placeholder = say("learners.new-name", {{"name", shown_name(renaming_)}}),
                                             .text = name_,
                                             .change = [this](const std::string& typed) { name_ = typed; },
                                             .submit = rename,
                                             .takes_focus = std::exchange(starts_renaming_, false)}),
                                 row({button("learners.rename", rename, Look::filled),
                                      button("files.cancel", [this] { renaming_.clear(); })})}));
    }

    // Cancel lies where the bin was, so that a double click removes nobody.
    Item removing_row() {
        const auto remove = [this] {
            const std::string learner = std::exchange(removing_, {});
            change(learner, "learners.removed", [learner](Session& open) { return open.remove(learner); });
        };
        return under_a_rule(row({text(say("roster.sure", {{"name", shown_name(removing_)}})).filling(),
                                 row({button("learners.remove", remove, Look::filled),
                                      button("files.cancel", [this] { removing_.clear(); })})}));
    }

    Item controls_for(const std::string& name) {
        const auto start_renaming = [this, name] {
            renaming_ = name;
            removing_.clear();
            name_.clear();
            starts_renaming_ = true;
        };
        const auto start_removing = [this, name] {
            removing_ = name;
            renaming_.clear();
        };
        const Item use = name == session.learner()
                             ? text(say("roster.current"), style::detail.medium().accented().centred())
                             : button(Button{"learner." + name, say("roster.switch")},
                                      [this, name] { session.choose_learner(name); });
        return row(
            {use.filling(),
             button({"rename." + name, "", Icon::pencil, Look::bare, true, say("learners.rename")}, start_renaming),
             button({"remove." + name, "", Icon::bin, Look::bare, true, say("learners.remove")}, start_removing)},
            Gap::tight);
    }

    Item removed() {
        if (removed_.empty()) return {};
        Items rows{text(say("roster.removed"), style::caption)};
        for (const std::string& wanted : removed_)
            rows.push_back(row({label(shown_name(wanted), style::body.muted()).filling(),
                                button(Button{"restore." + wanted, say("roster.restore"), Icon::undo}, [this, wanted] {
                                    const auto name = restore_learner(session.data_folder(), wanted);
                                    report(name, name == wanted ? "learners.restored"_key : "learners.restored-as"_key);
                                })}));
        return stack(std::move(rows), Gap::tight);
    }

    // The first name goes to the nameless first learner, if they have done nothing, so that no empty row is left.
    void add() {
        const bool is_unused = session.learner() == first_learner && profile().diary.days().empty() &&
                               profile().games.count({}) == 0 && profile().puzzles.own().empty() &&
                               Course(content(), profile()).is_untouched();
        if (is_unused && !profile().store->is_in_memory())
            return change(session.learner(), "learners.first-named",
                          [name = new_name_](Session& open) { return open.rename(std::string(first_learner), name); });
        const auto name = add_learner(session.data_folder(), new_name_);
        if (name) new_name_.clear();
        report(name, "learners.added");
    }

    Item additions() {
        const auto export_to = [this](const Path& file) {
            session.copier().export_to(file);
            return Result<void>();
        };
        const auto import_from = [this](const Path& file) {
            session.copier().import_from(file, session.data_folder());
            return Result<void>();
        };
        const auto copy_button = [this](Key key, std::string suggested_name, const auto& copy) {
            return button(
                key,
                [this, request = FileRequest{say(key), std::move(suggested_name), copy}] {
                    ask_for_file(navigator, request);
                },
                Look::outlined, Icon::none, !session.copier().is_at_work());
        };
        TextField name = field_for("learners.name", new_name_, [this] { add(); });
        name.stays_open = true;
        return row({row({text_field(name), button("learners.add", [this] { add(); })}).filling(),
                    row({copy_button("learners.export", session.learner() + ".millwright", export_to),
                         copy_button("learners.import", "", import_from)})},
                   Gap::wide);
    }

    Task<std::vector<LearnerSummary>> reading_;
    std::vector<LearnerSummary> roster_;
    std::vector<std::string> removed_;
    std::string new_name_, renaming_, removing_, name_, message_;
    bool starts_renaming_ = false, is_trouble_ = false;
};

}  // namespace

std::unique_ptr<Screen> make_learners_page(Navigator& navigator) { return std::make_unique<LearnersScreen>(navigator); }

}  // namespace millwright::gui
