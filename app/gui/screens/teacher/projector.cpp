#include "activity/study/projector_activity.hpp"
#include "gui/board/stage.hpp"
#include "gui/navigation/routes.hpp"
#include "gui/widgets/buttons.hpp"

namespace millwright::gui {
namespace {

class ProjectorScreen final : public Screen {
public:
    ProjectorScreen(Navigator& way, std::vector<AssignedItem> slides, int first)
        : Screen(way), board_(session.services(), std::move(slides), first) {}

    Activity* activity() override { return &board_; }
    bool hides_the_rail() const override { return true; }
    void escape() override { navigator.close_overlay(); }

    PageLayout view(const Presentation& presentation) override {
        const Item slides = board_.slides() == 1
                                ? Item()
                                : row({button(board_, {Action::previous, Look::outlined, "", Icon::left}),
                                       text(say("ui.of", {{"number", board_.slide() + 1}, {"all", board_.slides()}}),
                                            style::body.centred())
                                           .filling(),
                                       button(board_, {Action::next, Look::outlined, "", Icon::right})});
        const Item tools = grid(
            {button(board_, {Action::draw, board_.is_drawing() ? Look::filled : Look::outlined, say("projector.draw")}),
             button(board_, {Action::undo}),
             button(board_,
                    {Action::show, board_.is_judged() ? Look::filled : Look::outlined, say("projector.verdict")}),
             button(
                 "projector.close", [this] { escape(); }, Look::outlined, Icon::cross)},
            140, 2);
        return BoardPage{.stage = stage_.show(board_, presentation, {.shows_turn = true}),
                         .panel = {.body = {text(board_.caption(), style::heading)},
                                   .tools = {slides},
                                   .actions = {tools},
                                   .kind = Panel::Kind::bare},
                         .fills_the_window = true};
    }

private:
    ProjectorActivity board_;
    Stage stage_;
};

}  // namespace

void project(Navigator& navigator, std::vector<AssignedItem> slides, int first) {
    navigator.request([slides = std::move(slides), first](Pages& pages) {
        pages.lay_over(std::make_unique<ProjectorScreen>(pages.navigator(), slides, first));
    });
}

}  // namespace millwright::gui
