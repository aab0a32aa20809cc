// The teacher's PIN, which keeps a child from removing things by accident or for fun.
#include "classroom/class_folder.hpp"
#include "gui/navigation/routes.hpp"
#include "gui/widgets/buttons.hpp"
#include "gui/widgets/text_field.hpp"

namespace millwright::gui {
namespace {

class PinScreen final : public Screen {
public:
    // Without anything to do, it sets the PIN.
    PinScreen(Navigator& way, Callback act) : Screen(way), act_(std::move(act)) {}

    bool is_modal() const override { return true; }
    void escape() override { navigator.close_overlay(); }

    PageLayout view(const Presentation&) override {
        const Callback enter = [this] {
            if (!typed_.empty()) act_ ? check() : set(typed_);
        };
        TextField field = field_for("pin.field", typed_, enter);
        field.takes_focus = std::exchange(is_new_, false);
        field.stays_open = true;
        field.is_secret = static_cast<bool>(act_);
        return PanelPage{
            560,
            {{.head = {text(say("pin.title"), style::title)},
              .body = {text(say(act_ ? "pin.ask"_key : "pin.what"_key)), text_field(field),
                       text(problem_, style::detail.in(&Palette::wrong)),
                       text(act_ ? "" : say("pin.no-security", {{"file", utf8_of(folder_.pin_file())}}), style::note),
                       act_ || !has_a_pin_ ? Item() : row({link("pin.clear", [this] { set(""); })})},
              .actions = {shared_row({button("files.cancel", [this] { escape(); }),
                                      button({"pin.enter", say(act_ ? "action.next"_key : "files.save"_key), Icon::none,
                                              Look::filled, !typed_.empty()},
                                             enter)})},
              .kind = Panel::Kind::dialog}}};
    }

private:
    void check() {
        if (std::exchange(typed_, {}) != folder_.pin()) {
            problem_ = say("pin.wrong");
            return;
        }
        escape();
        navigator.request([act = act_](Pages&) { act(); });
    }

    void set(const std::string& pin) {
        const auto done = folder_.set_pin(pin);
        problem_ = done.error_or(Error()).message;
        if (done) report_to_class(navigator, say(pin.empty() ? "pin.cleared"_key : "pin.set"_key));
    }

    Callback act_;
    ClassFolder folder_{session.data_folder()};
    bool has_a_pin_ = !folder_.pin().empty(), is_new_ = true;
    std::string typed_, problem_;
};

void lay_pin_over(Navigator& navigator, Callback act) {
    navigator.request(
        [act = std::move(act)](Pages& pages) { pages.lay_over(std::make_unique<PinScreen>(pages.navigator(), act)); });
}

}  // namespace

void with_the_pin(Navigator& navigator, Callback act) {
    ClassFolder(navigator.session().data_folder()).pin().empty() ? act() : lay_pin_over(navigator, std::move(act));
}

void decline_tables(Navigator& navigator) {
    with_the_pin(navigator, [&navigator] { navigator.session().decline_tables(); });
}

void change_the_pin(Navigator& navigator) {
    with_the_pin(navigator, [&navigator] { lay_pin_over(navigator, {}); });
}

}  // namespace millwright::gui
