#include "gui/screens/openings/tabs.hpp"
#include "gui/widgets/cards.hpp"
#include "gui/widgets/move_table.hpp"
#include "gui/widgets/text_field.hpp"
#include "openings/audit_text.hpp"
#include "openings/own_way.hpp"
#include "support/decoding.hpp"

namespace millwright::gui {

const FlaggedMove* RepertoireTab::flagged_here() const {
    const auto& audit = keeper_.audit();
    if (!audit || audit->flagged.empty()) return nullptr;
    const auto here =
        std::ranges::find(audit->flagged, position(), [](const FlaggedMove& each) { return each.game.position(); });
    return here == audit->flagged.end() ? audit->flagged.data() : &*here;
}

void RepertoireTab::refresh() {
    keeper_.follow(board_.side(), session().content_keeper().content());
    played_.follow(session().services(), position(), GamesOf::learner(board_.side()));
    const auto& audit = keeper_.audit();
    if (audit && std::exchange(leads_on_, false) && (!audit->flagged.empty() || audit->gap))
        board_.open(audit->flagged.empty() ? audit->gap->game : audit->flagged.front().game);
    Marks marks;
    const auto point_at = [&](Move move, ArrowKind kind) {
        if (move.exists()) marks.arrows.push_back({move, board_.side(), kind});
    };
    if (const FlaggedMove* flagged = flagged_here(); flagged && flagged->game.position() == position()) {
        point_at(flagged->move, ArrowKind::mistake);
        point_at(flagged->instead, ArrowKind::guide);
    } else if (audit && audit->gap && audit->gap->game.position() == position()) {
        point_at(audit->gap->proposal, ArrowKind::guide);
    }
    board_.mark(marks);
    board_.follow([this](const Position& at) {
        const Moves known = repertoire().moves_at(at);
        return known.empty() ? Move() : known.front();
    });
}

Item RepertoireTab::beginning() {
    const auto build = [this] {
        keeper_.add_usual_moves();
        lead_on();
    };
    return stack({text(say("repertoire.intro"), style::note),
                  keeper_.own_games() == 0
                      ? Item()
                      : button({"repertoire.build", say("repertoire.build", {{"count", keeper_.own_games()}}),
                                Icon::graph, Look::filled, keeper_.audit().has_value()},
                               build)});
}

// Its action is offered only beside the position that it is about.
Item RepertoireTab::job_card(const Feedback& job, const Game& game, Key action, std::optional<Callback> act) {
    const bool is_shown = game.position() == position();
    const Item press = !is_shown ? button("repertoire.show", [this, game] { board_.open(game); })
                       : act     ? button(action, *act, Look::filled)
                                 : Item();
    const Item why = is_shown
                         ? button("repertoire.explore",
                                  [this] { open_explorer(navigator_, Cursor(board_.game(), board_.game().plies())); })
                         : Item();
    return stack({feedback_card(job), shared_row({press, why})}, Gap::tight);
}

Item RepertoireTab::next_job() {
    if (const FlaggedMove* flagged = flagged_here())
        return job_card({Tone::wrong, say("repertoire.to-mend"), text_of(*flagged)}, flagged->game, "repertoire.mend",
                        flagged->instead.exists() ? std::optional<Callback>([this, it = *flagged] {
                            keeper_.mend(it);
                            board_.play(it.instead);
                        })
                                                  : std::nullopt);
    if (!keeper_.audit() || !keeper_.audit()->gap) return {};
    const RepertoireGap& gap = *keeper_.audit()->gap;
    return job_card({Tone::hint, say("repertoire.to-add"), text_of(gap)}, gap.game, "repertoire.accept",
                    gap.proposal.exists() ? std::optional<Callback>([this, line = gap.game.with(gap.proposal)] {
                        keeper_.add(line);
                        lead_on();
                    })
                                          : std::nullopt);
}

Item RepertoireTab::moves() {
    Items rows;
    for (const Move move : repertoire().moves_at(position())) {
        const bool is_flagged = keeper_.audit() && keeper_.audit()->flags(position(), move);
        rows.push_back(table_row({"own." + std::to_string(rows.size())}, {move_label(move, is_flagged)},
                                 {results_figure(played_.counted().find(position(), move))},
                                 [this, move] { board_.play(move); }));
    }
    if (rows.empty()) return {};
    rows.insert(rows.begin(), table_heading({say("table.yours")}));
    return stack(std::move(rows), Gap::none);
}

Item RepertoireTab::edit_button() {
    const Game& game = board_.game();
    if (game.plies() == 0) return {};
    if (!repertoire().has(game)) return button("repertoire.add-line", [this] { keeper_.add(board_.game()); });
    const auto remove = [this, before = game.positions()[game.plies() - 1], move = game.last_move()] {
        keeper_.remove(before, move);
        board_.open(board_.game().up_to(board_.game().plies() - 1));
    };
    return button({"repertoire.remove", say("repertoire.remove", {{"move", game.last_move()}}), Icon::bin, Look::bare},
                  remove);
}

Item RepertoireTab::transfer() {
    const auto paste = [this] {
        keeper_.import([text = clipboard_text()] { return to_utf8(text); });
        lead_on();
    };
    const auto open = [this] {
        ask_for_file(navigator_, {say("repertoire.open-title"), "", [this](const Path& file) {
                                      keeper_.import([file] { return read_text_file(file); });
                                      return Result<void>();
                                  }});
    };
    const Repertoires& all = session().profile().openings.repertoires();
    const auto save = [this, &all] {
        ask_for_file(navigator_, {say("repertoire.export-title"), say("repertoire.file-name") + ".pgn",
                                  [text = to_pgn(all)](const Path& file) { return write_file(file, text); }});
    };
    return row(
        {button("repertoire.paste", paste, Look::bare), button("repertoire.open", open, Look::bare),
         button("repertoire.export", save, Look::bare, Icon::none, !std::ranges::all_of(all, &Repertoire::empty))},
        Gap::tight);
}

TabContents RepertoireTab::view() {
    const auto& audit = keeper_.audit();
    // Its card has the moves, and the one thing to do.
    const bool is_at_a_job = audit && (audit->flagged.empty() ? audit->gap && audit->gap->game.position() == position()
                                                              : flagged_here()->game.position() == position());
    OpeningLines lines;
    for (const OpeningLine& line : session().profile().openings.own_lines(board_.side())) lines.push_back(&line);
    std::ranges::stable_partition(lines, [&](const OpeningLine* line) {
        return plies_in_common(line->game, board_.game()) == board_.game().plies();
    });
    return {
        .body = {repertoire().empty() ? beginning()
                                      : text(audit ? standing_text(*audit) : say("repertoire.checking"), style::note),
                 next_job(), is_at_a_job ? Item() : place(), text(repertoire().comment_on(position()), style::comment),
                 moves(), is_at_a_job ? Item() : edit_button(), transfer()},
        .actions = {drill_button(lines)}};
}

}  // namespace millwright::gui
