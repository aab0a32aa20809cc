#include "profile/games.hpp"

#include <ctime>
#include <utility>

namespace millwright {

SavedGame SavedGame::from(Record record, Timestamp now) {
    if (const auto error = std::exchange(record.error, {})) {
        std::string& comment = record.remarks[record.game.plies()].comment;
        comment = joined(std::array{comment, error->message});
    }
    SavedGame saved{.started = now, .game = record.game, .outcome = record.game.outcome()};
    saved.imported = std::move(record);
    return saved;
}

std::array<std::string, 2> SavedGame::players() const {
    std::array names{say("player.first"), say("player.second")};
    if (imported && !imported->tag("White").empty()) names[0] = imported->tag("White");
    if (imported && !imported->tag("Black").empty()) names[1] = imported->tag("Black");
    if (!level) return names;
    names[index(learner)] = say("player.you");
    names[index(opponent(learner))] =
        say("player.level", {{"number", static_cast<int>(*level) + 1}, {"level", name(*level)}});
    return names;
}

std::string SavedGame::ending() const {
    const std::string stated = imported ? imported->stated_result : "*";
    if (!outcome) return stated == "*" ? say("record.unfinished") : say("record.stated", {{"result", stated}});
    const bool differs = stated != "*" && stated != result_text(outcome);
    return joined(std::array{describe(*outcome), differs ? say("record.differs", {{"result", stated}}) : ""});
}

Record SavedGame::record() const {
    if (imported) return *imported;
    const auto [white, black] = players();
    return {
        .tags = {{"Site", "Millwright"}, {"Date", date_text(started, "%Y.%m.%d")}, {"White", white}, {"Black", black}},
        .stated_result = std::string(result_text(outcome)),
        .game = game};
}

}  // namespace millwright
