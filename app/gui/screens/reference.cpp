// The glossary and the rules: a list of entries, each with its diagram.
#include "gui/board/stage.hpp"
#include "gui/screens/parts/common.hpp"

namespace millwright::gui {
namespace {

class ReferenceScreen final : public Screen {
public:
    explicit ReferenceScreen(LessonKind kind) : kind_(kind) {}

    void seek(std::string title) { sought_ = std::move(title); }

    void draw(Ui& ui, Rect area, Session& session, Navigator& navigator) override {
        std::vector<const Step*> entries;
        for (const Lesson& reference : session.content().references)
            for (const Step& entry : reference.steps)
                if (reference.kind == kind_) entries.push_back(&entry);
        if (entries.empty()) {
            ui.label(area, say("learn.none"), type::lesson, ui.palette.secondary, Align::centre);
            return;
        }
        if (const auto found = std::ranges::find(entries, std::exchange(sought_, {}), &Step::title);
            found != entries.end())
            chosen_ = static_cast<int>(found - entries.begin());
        const int last = static_cast<int>(entries.size()) - 1;
        chosen_ = std::clamp(
            chosen_ + ImGui::IsKeyPressed(ImGuiKey_RightArrow) - ImGui::IsKeyPressed(ImGuiKey_LeftArrow), 0, last);
        const Step& entry = *entries[chosen_];

        const StageLayout layout(ui, area);
        stage_.draw(ui, layout,
                    {.position = entry.position(), .last_move = entry.game.last_move(), .marks = entry.marks},
                    {{}, false});
        Rect rect = panel(ui, layout.panel);
        Rect head = rect.cut_top(30, 8);
        const std::string back = title_of(navigator.pages().came_from());
        const bool leaves = back_link(ui, head.cut_right(ui.width_of(back, type::secondary) + 22), back);
        ui.label(head, say_of("page", lesson_kind_names[kind_]), type::heading, ui.palette.text);
        ui.scrolling("entry", rect.cut_top(ui.compact ? 290 : 310, 4),
                     [&](Column& column) { draw_entry(ui, column, entry, session, navigator); });
        ui.scrolling("entries", rect, [&](Column& column) { draw_list(ui, column, entries); });
        if (leaves || ImGui::IsKeyPressed(ImGuiKey_Escape)) navigator.open(navigator.pages().came_from());
    }

private:
    static void draw_entry(Ui& ui, Column& column, const Step& entry, Session& session, Navigator& navigator) {
        card(ui, column, ui.palette.well, [&](Column& inner) {
            ui.text(inner, entry.title, type::lesson.bold(), ui.palette.text, 4);
            ui.text(inner, entry.text, ui.compact ? type::secondary : type::body, ui.palette.text, 6);
            if (!entry.other_names.empty())
                ui.text(inner, say("reference.also", {{"names", listed(entry.other_names, Conjunction::either)}}),
                        type::secondary, ui.palette.secondary, 6);
            const auto lesson = std::ranges::find(session.content().lessons, entry.taught_in, &Lesson::id);
            if (lesson != session.content().lessons.end() &&
                button(ui, inner.take(34),
                       {"review.lesson", say("review.lesson", {{"title", lesson->title}}), Icon::book}))
                open_lesson(navigator, *lesson);
        });
        column.y -= 12;
    }

    void draw_list(Ui& ui, Column& column, std::span<const Step* const> entries) {
        const int across = kind_ == LessonKind::glossary ? 2 : 1;
        Rect row;
        for (int i = 0; i < std::ssize(entries); ++i) {
            if (i % across == 0) row = column.take(30);
            const Rect cell = row.column(i % across, across, 4);
            if (list_row(ui, "entry." + std::to_string(i), cell, i == chosen_).clicked) chosen_ = i;
            ui.label(cell.inset(8, 0), entries[i]->title, type::secondary, ui.palette.text);
            if (i == chosen_) spotlight_.follow(ui, cell, entries[i]->title);
        }
    }

    LessonKind kind_;
    int chosen_ = 0;
    std::string sought_;
    Stage stage_;
    Spotlight spotlight_;
};

}  // namespace

void look_up(Navigator& navigator, std::string title) {
    navigator.request([title = std::move(title)](Pages& pages) {
        dynamic_cast<ReferenceScreen&>(pages.front(Page::glossary)).seek(title);
        pages.turn_to(Page::glossary);
    });
}

std::unique_ptr<Screen> make_glossary_page(Session&) { return std::make_unique<ReferenceScreen>(LessonKind::glossary); }
std::unique_ptr<Screen> make_rules_page(Session&) { return std::make_unique<ReferenceScreen>(LessonKind::rules); }

}  // namespace millwright::gui
