#include "profile/saved_game.hpp"

#include "notation/dates.hpp"
#include "notation/notation.hpp"
#include "support/unicode.hpp"

namespace millwright {
namespace {

bool is_same_person(const std::string& one, const std::string& other) {
    const std::string first = folded(one), second = folded(other);
    return !words_of(first).empty() && words_of(first) == words_of(second);
}

}  // namespace

Seat Identity::seat_between(const std::string& white, const std::string& black) const {
    const bool is_white = is_same_person(name, white), is_black = is_same_person(name, black);
    if (is_white != is_black) return is_white ? Seat::white : Seat::black;
    if (side && (side == Side::white ? white : black).empty()) return seat_of(*side);
    return !name.empty() && !is_white && !white.empty() && !black.empty() ? Seat::neither : Seat::unknown;
}

SavedGame SavedGame::from(Record record, Timestamp now, const Identity& learner) {
    const Seat seat = learner.seat_between(record.tags.value("White"), record.tags.value("Black"));
    const auto outcome = record.tree.main_line().outcome();
    return {.started = now,
            .tree = std::move(record.tree),
            .seat = seat,
            .outcome = outcome,
            .imported = Origin{std::move(record.tags), std::move(record.stated_result), std::move(record.error)}};
}

std::optional<Side> SavedGame::own_side() const {
    if (seat == Seat::white) return Side::white;
    if (seat == Seat::black) return Side::black;
    return std::nullopt;
}

std::array<std::string, 2> SavedGame::players() const {
    std::array names{say("player.first"), say("player.second")};
    if (const auto own = own_side()) {
        names[index(*own)] = say("player.you");
        names[index(opponent(*own))] =
            level ? say("player.level", {{"number", static_cast<int>(*level) + 1}, {"level", name(*level)}})
                  : say("player.opponent");
    }
    if (imported && !imported->tags.value("White").empty()) names[0] = imported->tags.value("White");
    if (imported && !imported->tags.value("Black").empty()) names[1] = imported->tags.value("Black");
    return names;
}

std::optional<std::string> SavedGame::date() const {
    if (!imported) return date_text(started, "%Y-%m-%d");
    return iso_date(imported->tags.value("Date")).or_else([&] { return iso_date(imported->tags.value("UTCDate")); });
}

std::string SavedGame::result() const {
    return imported && !outcome ? imported->stated_result : std::string(result_text(outcome));
}

std::string SavedGame::ending() const {
    const std::string stated = imported ? imported->stated_result : "*";
    if (!outcome) return stated == "*" ? say("record.unfinished") : say("record.stated", {{"result", stated}});
    const bool differs = stated != "*" && stated != result_text(outcome);
    return joined(std::array{describe(*outcome), differs ? say("record.differs", {{"result", stated}}) : ""});
}

Tags SavedGame::tags() const {
    if (imported) return imported->tags;
    const auto [white, black] = players();
    return {{{"Site", "Millwright"},
             {"Date", date_text(started, "%Y.%m.%d")},
             {"Time", date_text(started, "%H:%M:%S")},
             {"White", white},
             {"Black", black}}};
}

Record SavedGame::record() const {
    if (imported) return {imported->tags, imported->stated_result, tree, imported->error};
    return {tags(), result(), tree};
}

}  // namespace millwright
