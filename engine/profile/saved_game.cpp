#include "profile/saved_game.hpp"

#include "notation/dates.hpp"
#include "support/unicode.hpp"

namespace millwright {
namespace {

// How a game ended that has a result, though it was not over on the board.
Key off_the_board(const Origin& origin) {
    const std::string termination = folded(origin.tags.value("Termination"));
    if (termination.contains("time")) return "brief-ending.time";
    for (const char* rare : {"abandon", "adjudicat", "rules", "forfeit", "disconnect"})
        if (termination.contains(rare)) return "brief-ending.awarded";
    return origin.stated_result == "1/2-1/2" ? "brief-ending.agreement"_key : "brief-ending.resignation"_key;
}

}  // namespace

std::optional<Value> result_for(Side side, std::string_view result) {
    if (result == "*") return std::nullopt;
    if (result == "1/2-1/2") return Value::draw;
    return (result == "1-0") == (side == Side::white) ? Value::win : Value::loss;
}

SavedGame SavedGame::from(Record record, Timestamp now, const Identity& learner) {
    const Seat seat = learner.seat_between(record.tags.value("White"), record.tags.value("Black"));
    const auto outcome = record.tree.played().outcome();
    return {.started = now,
            .tree = std::move(record.tree),
            .seat = seat,
            .outcome = outcome,
            .imported = Origin{std::move(record.tags), std::move(record.stated_result), std::move(record.error)}};
}

void SavedGame::seat_learners(std::array<std::string, 2> names, std::optional<Side> own) {
    learners = std::move(names);
    is_owed = !learners[0].empty() || !learners[1].empty();
    seat = own ? seat_of(*own) : is_owed ? Seat::neither : Seat::unknown;
}

std::array<std::string, 2> SavedGame::players() const {
    std::array names{say("player.first"), say("player.second")};
    if (const auto own = own_side()) {
        names[index(*own)] = say("player.you");
        names[index(opponent(*own))] = !against ? say("player.opponent")
                                       : mimics.empty()
                                           ? title_of(*against)
                                           : say("player.mimic", {{"partner", *against}, {"name", mimics}});
    }
    for (const Side side : side_names.values())
        if (!learners[index(side)].empty()) names[index(side)] = learners[index(side)];
    if (imported && !imported->tags.value("White").empty()) names[0] = imported->tags.value("White");
    if (imported && !imported->tags.value("Black").empty()) names[1] = imported->tags.value("Black");
    return names;
}

std::string SavedGame::opponent_of(Side side) const {
    if (against) return name(*against);
    const std::string& learner = learners[index(opponent(side))];
    return learner.empty() ? name(opponent(side)) : learner;
}

std::array<std::optional<Partner>, 2> SavedGame::partners() const {
    std::array<std::optional<Partner>, 2> by_side;
    if (const auto* partner = against && own_side() ? std::get_if<Partner>(&*against) : nullptr)
        by_side[index(opponent(*own_side()))] = *partner;
    return by_side;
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
    if (!outcome && stated == "*") return say("record.unfinished");
    if (!outcome && (imported->error || off_the_board(*imported) != "brief-ending.resignation"_key))
        return say("record.stated", {{"result", stated}});
    if (!outcome) return describe(Outcome{Ending::resignation, stated == "1-0" ? Side::white : Side::black});
    const bool differs = stated != "*" && stated != result_text(outcome);
    return joined(std::array{describe(*outcome), differs ? say("record.differs", {{"result", stated}}) : ""});
}

std::string SavedGame::ending_for_a_child() const {
    if (!against || !outcome || !outcome->winner) return ending();
    if (outcome->winner == own_side() && outcome->ending == Ending::resignation) return ending();
    if (outcome->winner == own_side())
        return say_of({"child.beat",
                       ending_names,
                       {Ending::repetition, Ending::no_capture, Ending::agreement, Ending::resignation}},
                      outcome->ending, {{"other", *against}});
    return say_of({"child.beaten", ending_names, {Ending::repetition, Ending::no_capture, Ending::agreement}},
                  outcome->ending);
}

std::string SavedGame::brief_ending() const {
    if (outcome) return say_of({"brief-ending", ending_names}, outcome->ending);
    if (imported && imported->error) return say("brief-ending.fault");
    return result() == "*" ? say("brief-ending.unfinished") : say(off_the_board(*imported));
}

Tags SavedGame::tags() const {
    if (imported) return imported->tags;
    const auto [white, black] = players();
    Tags own{{{"Site", "Millwright"},
              {"Date", date_text(started, "%Y.%m.%d")},
              {"Time", date_text(started, "%H:%M:%S")},
              {"White", white},
              {"Black", black}}};
    if (against && own_side()) own.set(own_side() == Side::white ? "BlackType" : "WhiteType", "program");
    if (clock)
        own.set("TimeControl",
                std::to_string(60 * clock->control.minutes) + "+" + std::to_string(clock->control.seconds));
    if (outcome && outcome->ending == Ending::time) own.set("Termination", "time forfeit");
    return own;
}

Record SavedGame::record() const {
    if (imported)
        return {imported->tags, imported->stated_result == "*" ? result() : imported->stated_result, tree,
                imported->error};
    return {tags(), result(), tree};
}

}  // namespace millwright
