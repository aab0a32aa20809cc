#include "gui/screens/study/position_tools.hpp"

#include "gui/widgets/browser_parts.hpp"
#include "gui/widgets/cards.hpp"
#include "gui/widgets/choices.hpp"
#include "gui/widgets/text_field.hpp"
#include "notation/notation.hpp"
#include "print/diagram.hpp"

namespace millwright::gui {

Panel setup_panel(ExploreActivity& explore) {
    const Setup setup = explore.setup();
    Choices<Side> turns;
    for (const Side side : side_names.values()) turns.emplace_back(say("play.side-to-move", {{"side", side}}), side);
    const auto hand = [&](const char* name, const char* sign, int change) {
        return button(Button{name, sign},
                      [&explore, setup, change] { explore.set_turn(setup.to_move, setup.black_in_hand + change); })
            .exactly(44);
    };
    return {.head = {text(say("explore.set-up"), style::heading)},
            .body = {text(say("explore.set-up-text"), style::body.muted()),
                     choice("turn", turns, setup.to_move,
                            [&explore, setup](Side side) { explore.set_turn(side, setup.black_in_hand); }),
                     row({text(say("explore.hands", {{"white", setup.white_in_hand}, {"black", setup.black_in_hand}}))
                              .filling(),
                          hand("hand.fewer", "−", -1), hand("hand.more", "+", 1)}),
                     button("explore.clear", [&explore] { explore.clear_board(); }),
                     explore.objection().empty()
                         ? Item()
                         : feedback_card({Tone::wrong, say("explore.impossible"), explore.objection()})},
            .actions = {action_row(explore, {{Action::cancel, Look::outlined, say("files.cancel")},
                                             {Action::confirm, Look::filled, say("explore.done")}})},
            .tab = "setup"};
}

void PositionTools::refresh() {
    const std::string now = to_text(explore_.cursor().position(), true);
    if (std::exchange(shown_, now) == now) return;
    text_ = now;
    problem_.clear();
    saved_.clear();
}

void PositionTools::read(std::string typed) {
    text_ = std::move(typed);
    const auto position = parse_position(text_, explore_.cursor().position().rules());
    problem_ = position.error_or(Error()).message;
    if (position) explore_.open(Cursor(Game(*position), 0));
}

void PositionTools::ask_for_picture() {
    const auto save = [this, position = explore_.cursor().position()](const Path& file) {
        return write_svg(file, {position}).transform([&] { saved_ = say("files.saved", {{"file", file.string()}}); });
    };
    ask_for_file(navigator_, {say("explore.picture"), say("explore.picture-name") + ".svg", save});
}

void PositionTools::review() {
    const Services& services = navigator_.session().services();
    SavedGame saved = SavedGame::from(explore_.record(), services.now());
    services.profile.games.take_in({&saved, 1});
    open_review(navigator_, std::move(saved));
}

Item PositionTools::show() {
    const Position position = explore_.cursor().position();
    return stack({text_field(field_for("explore.text", text_, [this] { read(text_); })),
                  shared_row({button("explore.copy", [this] { ImGui::SetClipboardText(shown_.c_str()); }),
                              button("explore.paste", [this] { read(clipboard_text()); }),
                              link_button(navigator_, LinkKind::position, [this] { return shown_; })}),
                  problem_.empty() ? Item() : feedback_card({Tone::wrong, say("explore.impossible"), problem_}),
                  grid({button("explore.turn", [this] { explore_.transform(quarter_turn); }),
                        button("explore.mirror", [this] { explore_.transform(mirror); }),
                        button("explore.set-up", [this] { explore_.begin_setup(); }),
                        button("explore.start",
                               [this] {
                                   explore_.open(Cursor(
                                       Game(Position::start(navigator_.session().profile().settings.get().rules)), 0));
                               }),
                        button(
                            "explore.exercise", [this, position] { open_exercise_editor(navigator_, position); },
                            Look::outlined, Icon::none, !is_lost(position) && position.rules().is_standard()),
                        button("explore.picture", [this] { ask_for_picture(); }),
                        button("projector.open", [this, position] { project(navigator_, {{.position = position}}); })},
                       120, 2),
                  text(saved_, style::detail.accented()),
                  explore_.cursor().line().plies() == 0
                      ? Item()
                      : button("explore.review", [this] { review(); }, Look::outlined, Icon::graph)});
}

}  // namespace millwright::gui
