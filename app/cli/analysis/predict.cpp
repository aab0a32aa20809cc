#include "cli/records.hpp"
#include "cli/tables.hpp"
#include "judge/danger.hpp"
#include "notation/notation.hpp"

namespace millwright::cli {
namespace {

struct Foretold {
    Move played;
    MoveChances chances;
    std::optional<double> risk;
};

Foretold foretold(const Game& before, Move played, const Judge& judge) {
    const auto values = judge.move_values(before);
    const Prediction prediction = values ? Prediction(before, values) : predict(before, judge);
    return {played, prediction.chances(), prediction.knows_values() ? std::optional(prediction.risk()) : std::nullopt};
}

Json foretold_json(const Foretold& ply) {
    Json chances = Json::object();
    for (const auto& [move, chance] : ply.chances) chances[to_text(move)] = chance;
    return {{"move", to_text(ply.played)}, {"chances", chances}, {"risk", ply.risk ? Json(*ply.risk) : Json()}};
}

std::string foretold_text(const Foretold& ply, int number) {
    const Move likeliest = ply.chances.likeliest();
    return say(ply.risk ? "cli.predict.ply-with-risk"_key : "cli.predict.ply"_key,
               {{"number", number},
                {"move", to_text(ply.played)},
                {"chance", in_percent(ply.chances.of({ply.played}))},
                {"likeliest", to_text(likeliest)},
                {"most", in_percent(ply.chances.of({likeliest}))},
                {"risk", in_percent(ply.risk.value_or(0))}});
}

void print_prediction(const Record& record, int number, const Common& common) {
    const Game game = record.tree.played();
    const Judge judge(tables_for(common));
    if (!common.json) print_line(say("cli.predict.game", {{"number", number}}));
    Json moves = Json::array();
    for (Game before(game.start()); const Move move : game.moves()) {
        const Foretold ply = foretold(before, move, judge);
        before.play(move);
        if (common.json)
            moves.push_back(foretold_json(ply));
        else
            print_line(foretold_text(ply, before.plies()));
    }
    if (common.json) return print_json({{"moves", moves}, {"error", error_json(record)}});
    if (record.error) print_line(record.error_text());
}

}  // namespace

Command predict_command() {
    const auto file = std::make_shared<std::string>();
    return {"predict",
            say("cli.predict"),
            {{"FILE", say("cli.record-file"), file.get(), true}},
            [file](const Common& common) {
                return for_each_record(
                    common, *file, [&](const Record& record, int number) { print_prediction(record, number, common); });
            }};
}

}  // namespace millwright::cli
