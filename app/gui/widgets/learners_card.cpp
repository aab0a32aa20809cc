#include "gui/widgets/learners_card.hpp"

#include "gui/widgets/cards.hpp"
#include "gui/widgets/controls.hpp"
#include "gui/widgets/text_field.hpp"

namespace millwright::gui {

void LearnersCard::draw_transfers(Ui& ui, Rect row, Desk& desk) {
    if (button(ui, row.column(0, 2, 8), "learners.export"))
        desk.file_request = {say("learners.export"), desk.learner + ".millwright", [this, &desk](const Path& file) {
                                 return desk.profile.store->export_to(file).transform(
                                     [&] { message_ = say("learners.exported", {{"file", file.string()}}); });
                             }};
    if (button(ui, row.column(1, 2, 8), "learners.import"))
        desk.file_request = {say("learners.import"), "", [this, &desk](const Path& file) {
                                 return import_profile(desk.data_folder, file).transform([&](const std::string& name) {
                                     message_ = say("learners.imported", {{"name", name}});
                                 });
                             }};
}

void LearnersCard::draw(Ui& ui, Column& column, Desk& desk) {
    // The folder is read when the card comes into view, not on every frame.
    if (std::exchange(last_frame_, ImGui::GetFrameCount()) != ImGui::GetFrameCount() - 1 || names_.empty())
        names_ = learners_in(desk.data_folder);
    std::string wanted;
    card(ui, column, ui.palette.well, [&](Column& inner) {
        ui.text(inner, say("learners.title"), type::subheading, ui.palette.text, 6);
        for (const std::string& name : names_) {
            const Rect row = inner.take(32, 2);
            if (list_row(ui, "learner." + name, row, name == desk.learner).clicked) wanted = name;
            ui.label(row.inset(10, 0), name == first_learner ? say("learners.first") : name, type::body,
                     ui.palette.text);
            if (name == desk.learner)
                draw_icon(ui, Icon::tick, {row.right() - 18, row.centre().y}, 17, ui.palette.accent);
        }
        inner.y += 6;
        Rect row = inner.take(38, 8);
        const Rect add = row.cut_right(140, 8);
        const bool submitted = text_field(ui, row, "learners.name", new_name_).submitted;
        if (button(ui, add, "learners.add") || submitted) {
            const auto name = learner_named(desk.data_folder, new_name_);
            message_ = name.error_or(Error()).message;
            wanted = name.value_or("");
        }
        draw_transfers(ui, inner.take(38, 6), desk);
        ui.text(inner, message_, type::secondary, ui.palette.text);
    });
    if (!wanted.empty() && wanted != desk.learner) desk.switch_learner(wanted);
}

}  // namespace millwright::gui
