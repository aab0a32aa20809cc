#include "gui/screens/parts/common.hpp"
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

// Each request starts where the last one ended.
Path& last_folder() {
    static Path folder;
    return folder;
}

class FilePickerScreen final : public Screen {
public:
    explicit FilePickerScreen(FileRequest request) : request_(std::move(request)), name_(request_.suggested_name) {
        enter(last_folder().empty() ? home_folder() : last_folder());
    }

    void draw(Ui& ui, Rect area, Session&, Navigator& navigator) override {
        const bool saves = !request_.suggested_name.empty();
        Rect rect = panel(ui, page_area(ui, area, 720));
        ui.label(rect.cut_top(36, 8), request_.title, ui.title_font(), ui.palette.text);
        Rect place = rect.cut_top(36, 8);
        if (button(ui, place.cut_left(90, 12), "files.up", Look::outlined, Icon::left) && !has_no_parent(folder_))
            enter(folder_.parent_path());
        ui.label(place, folder_.string(), type::secondary, ui.palette.secondary);

        Rect buttons = rect.cut_bottom(ui.button_height(), 8);
        bool chosen = button(ui, buttons.cut_right(120, 10),
                             replacing_ ? "files.replace"
                             : saves    ? "files.save"
                                        : "files.open",
                             Look::filled);
        const bool leaves =
            button(ui, buttons.cut_right(110, 10), "files.cancel") || ImGui::IsKeyPressed(ImGuiKey_Escape);
        const Typing typing = text_field(ui, buttons, "files.name", name_);
        if (typing.changed) replacing_ = false;
        Column problem(rect.cut_bottom(std::max(22.F, ui.height_of(problem_, type::secondary, rect.w)), 4));
        ui.text(problem, problem_, type::secondary, ui.palette.wrong);
        if (request_.draw_option) request_.draw_option(ui, rect.cut_bottom(40, 4));
        if (const auto entry = draw_entries(ui, rect)) {
            replacing_ = false;
            if (entry->is_file)
                name_ = entry->name;
            else
                enter(folder_ / entry->name);
            chosen = entry->is_file && !saves;
        }
        if (leaves)
            navigator.close_overlay();
        else if ((chosen || typing.submitted) && !name_.empty())
            choose(navigator, saves);
    }

private:
    void enter(Path folder) {
        folder_ = last_folder() = std::move(folder);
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

    std::optional<Entry> draw_entries(Ui& ui, Rect rect) const {
        std::optional<Entry> pressed;
        ui.scrolling("entries", rect, [&](Column& column) {
            for (const Entry& entry : entries_) {
                Rect row = column.take(32);
                if (!ui.in_view(row)) continue;
                if (list_row(ui, "entry." + entry.name, row).clicked) pressed = entry;
                if (!entry.is_file) draw_icon(ui, Icon::right, row.cut_right(28).centre(), 15, ui.palette.secondary);
                ui.label(row.inset(8, 0), entry.name, entry.is_file ? type::body : type::body.medium(),
                         ui.palette.text);
            }
        });
        return pressed;
    }

    void choose(Navigator& navigator, bool saves) {
        const Path path = name_.starts_with("~/") ? home_folder() / name_.substr(2)
                          : is_on_a_share(name_)  ? Path(name_)
                                                  : folder_ / name_;
        std::error_code ignored;
        if (fs::is_directory(path, ignored)) {
            name_ = request_.suggested_name;
            return enter(path);
        }
        if (saves && fs::exists(path, ignored) && !std::exchange(replacing_, true)) {
            problem_ = say("files.exists");
            return;
        }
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

void ask_for_file(Navigator& navigator, FileRequest request) {
    navigator.request(
        [request = std::move(request)](Pages& pages) { pages.lay_over(std::make_unique<FilePickerScreen>(request)); });
}

}  // namespace millwright::gui
