#include "gui/screens/library/file_picker.hpp"

#include "gui/widgets/buttons.hpp"
#include "gui/widgets/text_field.hpp"
#include "support/platform.hpp"

namespace millwright::gui {
namespace {

namespace fs = std::filesystem;

struct Entry {
    bool is_file;
    std::string name;

    auto operator<=>(const Entry&) const = default;
};

// Each request starts where the last one ended. The folder that a class hands in to is remembered apart, so that marks
// and answers are not saved there by oversight.
Path& last_folder(const FileRequest& request) {
    static Path usual, collected;
    return request.takes_a_folder ? collected : usual;
}

class FilePickerScreen final : public Screen {
public:
    FilePickerScreen(Navigator& way, FileRequest request)
        : Screen(way), request_(std::move(request)), name_(request_.suggested_name) {
        enter(last_folder(request_).empty() ? home_folder() : last_folder(request_));
    }

    void escape() override { navigator.close_overlay(); }

    PageLayout view(const Presentation&) override {
        const auto up = [this] {
            if (!has_no_parent(folder_)) enter(folder_.parent_path());
        };
        const auto rename = [this](const std::string& typed) {
            name_ = typed;
            replacing_ = false;
        };
        const Callback go = [this] { choose(); };
        const Key verb = replacing_ ? "files.replace"_key : saves() ? "files.save"_key : "files.open"_key;
        const Item buttons = shared_row({button("files.cancel", [this] { escape(); }), button(verb, go, Look::filled)});
        return PanelPage{
            720,
            {{.head = {text(request_.title, style::title), row({button("files.up", up, Look::outlined, Icon::left),
                                                                label(folder_.string(), style::note).filling()})},
              .body = {long_list(static_cast<int>(entries_.size()),
                                 [this](int number) { return entry_row(entries_[number]); })},
              .tools = {request_.option ? request_.option() : Item(),
                        request_.takes_a_folder ? button("files.whole-folder", [this] { use(folder_); }) : Item()},
              .actions = {stack({text(problem_, style::detail.in(&Palette::wrong)),
                                 row({text_field({"files.name", say("files.name"), name_, rename, go}).filling(4),
                                      buttons.filling().at_least(220)},
                                     Gap::usual, Across::stretch)})},
              .tab = folder_.string()}}};
    }

private:
    bool saves() const { return !request_.suggested_name.empty(); }

    void enter(Path folder) {
        folder_ = last_folder(request_) = std::move(folder);
        entries_.clear();
        replacing_ = false;
        std::error_code error, ignored;
        for (fs::directory_iterator entry(folder_, error), end; !error && entry != end; entry.increment(error))
            if (const std::string name = entry->path().filename().string(); !name.starts_with('.'))
                entries_.push_back({!entry->is_directory(ignored), name});
        std::ranges::sort(entries_);
        for (const Path& drive : has_no_parent(folder_) ? drives() : std::vector<Path>())
            if (drive != folder_) entries_.insert(entries_.begin(), {false, drive.string()});
        problem_ = error ? say("files.unreadable", {{"cause", error.message()}}) : "";
    }

    Item entry_row(const Entry& entry) {
        const auto press = [this, entry] {
            replacing_ = false;
            if (!entry.is_file) return enter(folder_ / entry.name);
            name_ = entry.name;
            if (!saves()) choose();
        };
        return pressable({.name = "entry." + entry.name, .padding = 5},
                         row({label(entry.name, entry.is_file ? style::body : style::body.medium()).filling(),
                              entry.is_file ? Item() : icon(Icon::right, &Palette::secondary, 15)}),
                         press);
    }

    void choose() {
        if (name_.empty()) return;
        const Path path = name_.starts_with("~/") ? home_folder() / name_.substr(2)
                          : is_on_a_share(name_)  ? Path(name_)
                                                  : folder_ / name_;
        std::error_code ignored;
        if (fs::is_directory(path, ignored)) {
            name_ = request_.suggested_name;
            return enter(path);
        }
        if (saves() && fs::exists(path, ignored) && !std::exchange(replacing_, true)) {
            problem_ = say("files.exists");
            return;
        }
        use(path);
    }

    void use(const Path& path) {
        const auto done = request_.use(path);
        problem_ = done.error_or(Error()).message;
        if (done) navigator.close_overlay();
    }

    FileRequest request_;
    Path folder_;
    std::vector<Entry> entries_;  // folders first
    std::string name_, problem_;
    bool replacing_ = false;
};

}  // namespace

std::unique_ptr<Screen> make_file_picker(Navigator& navigator, FileRequest request) {
    return std::make_unique<FilePickerScreen>(navigator, std::move(request));
}

}  // namespace millwright::gui
