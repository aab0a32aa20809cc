// Asks for a file: through the browser's own dialogs where there is a browser.
#include "gui/screens/library/file_picker.hpp"
#include "gui/widgets/buttons.hpp"

namespace millwright::gui {
namespace {

// It waits behind the browser's dialog, and says what was wrong with a file.
class BrowserFileScreen final : public Screen {
public:
    BrowserFileScreen(Navigator& way, FileRequest request) : Screen(way), request_(std::move(request)) {
        if (!saves()) go();
    }

    void escape() override { navigator.close_overlay(); }

    bool take_files(const std::vector<Path>& files) override {
        if (saves()) return false;
        use(request_.takes_a_folder ? files.front().parent_path() : files.front());
        return true;
    }

    PageLayout view(const Presentation&) override {
        return PanelPage{520,
                         {{.head = {text(request_.title, style::heading)},
                           .body = {request_.option ? request_.option() : Item(),
                                    spoken(text(problem_, style::detail.in(&Palette::wrong)))},
                           .actions = {shared_row({button("files.cancel", [this] { escape(); }),
                                                   button(
                                                       saves() ? "files.save"_key : "web.choose-file"_key,
                                                       [this] { go(); }, Look::filled)})},
                           .kind = Panel::Kind::dialog}}};
    }

private:
    bool saves() const { return !request_.suggested_name.empty(); }

    void go() {
        if (saves()) return use(navigator.browser()->download_named(request_.suggested_name));
        navigator.browser()->choose_files(request_.takes_a_folder);
    }

    void use(const Path& path) {
        const auto done = request_.use(path);
        problem_ = done.error_or(Error()).message;
        if (done) navigator.close_overlay();
    }

    FileRequest request_;
    std::string problem_;
};

}  // namespace

void ask_for_file(Navigator& navigator, FileRequest request) {
    navigator.request([request = std::move(request)](Pages& pages) {
        Browser* browser = pages.navigator().browser();
        if (!browser) return pages.lay_over(make_file_picker(pages.navigator(), request));
        if (request.suggested_name.empty() || request.option)
            return pages.lay_over(std::make_unique<BrowserFileScreen>(pages.navigator(), request));
        if (const auto saved = request.use(browser->download_named(request.suggested_name)); !saved)
            pages.session().tell(saved.error().message);
    });
}

}  // namespace millwright::gui
