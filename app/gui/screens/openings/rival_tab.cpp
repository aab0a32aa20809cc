#include "activity/play/play_activity.hpp"
#include "gui/screens/openings/tabs.hpp"
#include "gui/widgets/cards.hpp"
#include "gui/widgets/move_table.hpp"
#include "gui/widgets/text_field.hpp"
#include "notation/notation.hpp"
#include "support/unicode.hpp"

namespace millwright::gui {
namespace {

constexpr std::size_t most_names_listed = 12;

std::string score_text(Key key, const GameResults& results, Side side) {
    const auto [games, wins, draws, losses] = results;
    return say(key, {{"count", games}, {"wins", wins}, {"draws", draws}, {"losses", losses}, {"side", side}});
}

}  // namespace

void RivalTab::update(const News& news) {
    if (news.tables) study_.consult_tables();
    if (auto all = naming_.take()) {
        names_ = *std::move(all);
        const Identity learner = session().profile().identity();
        std::erase_if(names_, [&](const NameCount& each) { return learner.answers_to(each.name); });
    }
    study_.update();
    played_.update();
}

const WeakSpot* RivalTab::spot_here() const {
    if (!study_.spots()) return nullptr;
    const auto& all = study_.spots()->spots;
    const auto found = std::ranges::find(all, position(), [](const WeakSpot& each) { return each.game.position(); });
    return found == all.end() ? nullptr : &*found;
}

void RivalTab::refresh() {
    const Services& services = session().services();
    board_.mark({});
    board_.follow([this, counted_at = position()](const Position& at) {
        return at == counted_at && !name_.empty() && !played_.counted().moves.empty() ? played_.counted().moves[0].move
                                                                                      : Move();
    });
    if (session().importing()) return;
    if (const int now = services.profile.games.library_revision(); std::exchange(named_at_, now) != now)
        naming_.start(services, [](Store& store) { return GameStore(store).players(); });
    if (name_.empty()) return;
    study_.follow(name_, opponent(board_.side()), session().content_keeper().content());
    played_.follow(services, position(), GamesOf::named(name_, opponent(board_.side())));
    if (const WeakSpot* spot = spot_here()) board_.mark({.arrows = {{spot->punishment, board_.side()}}});
}

TabContents RivalTab::names() {
    if (names_.empty())
        return {.body = {text(naming_.pending() ? "" : say("rival.nobody"), style::note)},
                .actions = {button("library.open-title", navigator_.opener(Page::review), Look::filled)}};
    Items rows;
    const std::string wanted = folded(search_);
    for (const NameCount& each : names_)
        if (rows.size() < most_names_listed && (wanted.empty() || folded(each.name).contains(wanted)))
            rows.push_back(pressable({"rival." + std::to_string(rows.size())},
                                     row({label(each.name, style::body.medium()).exactly(0).filling(),
                                          text(say("rival.games", {{"count", each.games}}), style::note)}),
                                     [this, name = each.name] { choose(name); }));
    return {.body = {text(say("rival.intro"), style::note),
                     names_.size() > most_names_listed ? text_field(field_for("rival.search", search_)) : Item(),
                     stack(std::move(rows), Gap::none)}};
}

Item RivalTab::scores() const {
    if (!study_.scores()) return {};
    const auto& [learners, theirs] = *study_.scores();
    const Side side = opponent(board_.side());
    return text(
        joined(std::array{learners.games > 0 ? score_text("rival.your-score", learners, side) : say("rival.not-met"),
                          theirs[index(side)].games > 0 ? score_text("rival.their-score", theirs[index(side)], side)
                                                        : say("rival.no-games", {{"side", side}})}),
        style::detail);
}

Item RivalTab::spot_row(const WeakSpot& spot, std::size_t number) {
    const bool is_shown = spot_here() == &spot;
    const Game line = spot.game.with(spot.punishment);
    const Item words =
        stack({text(numbered_line(spot.game.moves(), 0, spot.game.plies() - 1), style::detail.medium()),
               text(say("rival.spot", {{"number", spot.errors}, {"count", spot.visits}, {"move", spot.punishment}}),
                    style::caption)},
              Gap::none);
    const bool is_kept = session().profile().openings.repertoire(board_.side()).has(line);
    return stack({pressable({.name = "spot." + std::to_string(number), .is_selected = is_shown}, words,
                            [this, line] { board_.open(line, line.plies() - 1); }),
                  is_shown && !is_kept ? button("repertoire.add-line", [this, line] { keeper_.add(line); }) : Item()},
                 Gap::tight);
}

Item RivalTab::spots() {
    const auto& found = study_.spots();
    if (!found) return text(study_.pending() ? "" : say("rival.needs-tables"), style::note);
    if (found->games == 0) return {};
    Items rows{text(say("rival.weak-spots"), style::subheading),
               text(say(found->erred_first > 0 ? "rival.erred-first"_key : "rival.never-first"_key,
                        {{"number", found->erred_first}, {"count", found->games}}),
                    style::note)};
    for (std::size_t number = 0; number < found->spots.size(); ++number)
        rows.push_back(spot_row(found->spots[number], number));
    return stack(std::move(rows), Gap::tight);
}

Item RivalTab::tree() {
    Items rows;
    const std::vector<BookMove> known = book().moves_at(position());
    for (const PlayedMove& each : played_.counted().moves) {
        const bool is_error = std::ranges::any_of(known, [&](const BookMove& other) {
            return other.is_error && are_alike(position(), other.move, each.move);
        });
        rows.push_back(table_row({"theirs." + std::to_string(rows.size())}, {move_label(each.move, is_error)},
                                 {std::to_string(each.for_the_player.games), results_figure(&each)},
                                 [this, move = each.move] { board_.play(move); }));
    }
    if (rows.empty()) return text(played_.pending() ? "" : say("rival.never-here"), style::note);
    rows.insert(rows.begin(), table_heading({say("table.games"), say("table.theirs")}));
    return stack(std::move(rows), Gap::none);
}

TabContents RivalTab::view() {
    if (name_.empty()) return names();
    const auto spar = [this] { play_game(navigator_, sparring_game(session().services(), name_, board_.side())); };
    return {.body = {stack({row({text(name_, style::heading).exactly(0).filling(),
                                 link("rival.other", [this] { choose(""); })}),
                            scores()},
                           Gap::tight),
                     spots(),
                     stack({text(say("rival.tree"), style::subheading),
                            text(numbered_line(board_.game().moves()), style::detail), tree()},
                           Gap::tight)},
            .actions = {button("rival.spar", spar, Look::filled, Icon::play)}};
}

}  // namespace millwright::gui
