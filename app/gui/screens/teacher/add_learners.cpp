#include "classroom/class_book.hpp"
#include "gui/navigation/routes.hpp"
#include "gui/widgets/buttons.hpp"
#include "gui/widgets/text_field.hpp"

namespace millwright::gui {
namespace {

constexpr std::size_t most_names_at_once = 100;

// Says who was added, and why anyone was not.
Result<std::string> add_all(const std::vector<std::string>& names, const Path& data_folder) {
    std::vector<std::string> added, faults;
    for (const std::string& name : names)
        if (const auto learner = add_learner(data_folder, name))
            added.push_back(*learner);
        else
            faults.push_back(say("learners.not-added", {{"name", name}, {"cause", learner.error().message}}));
    std::string news = added.empty() ? "" : say("learners.added", {{"count", added.size()}});
    if (faults.empty()) return news;
    return std::unexpected(Error{joined(std::array{news, joined(faults)})});
}

class AddLearnersScreen final : public Screen {
public:
    using Screen::Screen;

    bool is_busy() const override { return adding_.pending(); }
    bool is_modal() const override { return true; }
    void escape() override {
        if (!is_busy()) navigator.close_overlay();
    }

    void update(const News&) override {
        if (const auto outcome = adding_.take()) report_to_class(navigator, *outcome);
    }

    PageLayout view(const Presentation&) override {
        const std::vector<std::string> names = names_in(typed_);
        const bool are_too_many = names.size() > most_names_at_once;
        TextField field = field_for("learners.name", typed_);
        field.many_lines = true;
        field.takes_focus = std::exchange(is_new_, false);
        Items preview;
        for (const std::string& name : std::span(names).first(are_too_many ? 0 : names.size()))
            preview.push_back(
                row({icon(Icon::person, &Palette::accent), label(name).exactly(0).filling()}, Gap::tight));
        const auto add = [this, names] {
            adding_.start(session.services().executor, [names, folder = session.data_folder()](const std::stop_token&) {
                return add_all(names, folder);
            });
        };
        return PanelPage{720,
                         {{.head = {text(say("learners.add"), style::title),
                                    text(say("learners.how-to-add"), style::body.muted()), text_field(field)},
                           .body = {text(are_too_many ? say("learners.too-many", {{"most", most_names_at_once}}) : "",
                                         style::detail.in(&Palette::wrong)),
                                    grid(std::move(preview), 150, 3)},
                           .actions = {shared_row(
                               {button("files.cancel", [this] { escape(); }),
                                button({"learners.add-these", say("learners.add-these", {{"count", names.size()}}),
                                        Icon::none, Look::filled, !names.empty() && !are_too_many && !is_busy()},
                                       add)})}}}};
    }

private:
    std::string typed_;
    bool is_new_ = true;
    Task<Result<std::string>> adding_;
};

}  // namespace

void add_learners(Navigator& navigator) {
    navigator.request([](Pages& pages) { pages.lay_over(std::make_unique<AddLearnersScreen>(pages.navigator())); });
}

}  // namespace millwright::gui
