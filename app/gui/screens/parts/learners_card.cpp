#include "gui/screens/parts/learners_card.hpp"

#include "gui/widgets/cards.hpp"
#include "gui/widgets/controls.hpp"
#include "gui/widgets/text_field.hpp"
#include "profile/learners.hpp"

namespace millwright::gui {

void LearnersCard::draw_transfers(Ui& ui, Rect row, Session& session, Navigator& navigator) {
    const auto export_to = [this, &session](const Path& file) {
        return session.profile().store->export_to(file).transform(
            [&] { message_ = say("learners.exported", {{"file", file.string()}}); });
    };
    const auto import_from = [this, &session](const Path& file) {
        return import_profile(session.data_folder(), file).transform([&](const ImportedProfile& imported) {
            message_ = imported.text();
        });
    };
    if (button(ui, row.column(0, 2, 8), "learners.export"))
        ask_for_file(navigator, {say("learners.export"), session.learner() + ".millwright", export_to});
    if (button(ui, row.column(1, 2, 8), "learners.import"))
        ask_for_file(navigator, {say("learners.import"), "", import_from});
}

void LearnersCard::draw(Ui& ui, Column& column, Session& session, Navigator& navigator) {
    // The folder is read when the card comes into view, not on every frame.
    if (std::exchange(last_frame_, ImGui::GetFrameCount()) != ImGui::GetFrameCount() - 1 || names_.empty())
        names_ = learners_in(session.data_folder());
    std::string wanted;
    card(ui, column, ui.palette.well, [&](Column& inner) {
        ui.text(inner, say("learners.title"), type::subheading, ui.palette.text, 6);
        for (const std::string& name : names_) {
            const Rect row = inner.take(32, 2);
            if (list_row(ui, "learner." + name, row, name == session.learner()).clicked) wanted = name;
            ui.label(row.inset(10, 0), shown_name(name), type::body, ui.palette.text);
            if (name == session.learner())
                draw_icon(ui, Icon::tick, {row.right() - 18, row.centre().y}, 17, ui.palette.accent);
        }
        inner.y += 6;
        Rect row = inner.take(38, 8);
        const Rect add = row.cut_right(140, 8);
        const bool submitted = text_field(ui, row, "learners.name", new_name_).submitted;
        if (button(ui, add, "learners.add") || submitted) {
            const auto name = learner_named(session.data_folder(), new_name_);
            message_ = name.error_or(Error()).message;
            wanted = name.value_or("");
        }
        draw_transfers(ui, inner.take(38, 6), session, navigator);
        ui.text(inner, message_, type::secondary, ui.palette.text);
    });
    if (wanted.empty() || wanted == session.learner()) return;
    navigator.request([wanted](Pages& pages) { pages.switch_learner(wanted); });
    resume_game(navigator, false);
}

}  // namespace millwright::gui
