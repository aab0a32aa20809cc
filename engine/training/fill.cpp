#include "training/fill.hpp"

#include <nlohmann/json.hpp>

#include "notation/notation.hpp"
#include "support/json_writer.hpp"
#include "training/fields.hpp"
#include "training/keep.hpp"

namespace millwright {
namespace {

void fill_step(const JsonValue& step, nlohmann::ordered_json& written, const Tables& tables) {
    const auto goal = step.find("goal");
    const std::string type = goal ? goal->text_at("type") : "";
    if (type != "keep" && type != "convert" && type != "hold") return;
    const Game game = read_sequence(step.items_at("moves"), Game(read_position(step["position"])));
    const int moves = type == "convert" ? 0 : type == "hold" ? (*goal)["moves"].number(1, longest_hold) : 1;
    const auto known = PlayOutGoal::from(game, moves, tables);
    if (!known) step.reject(say("content.cannot-fill"));
    written["answers"] = to_texts(known->first.answers);
    written["refutations"] = known->first.refutation_texts();
    if (type != "keep") written["line"] = to_texts(known->line);
}

}  // namespace

Result<std::string> filled_lesson(std::string_view text, const Tables& tables) {
    return JsonValue::parse(text).and_then([&](const JsonValue& document) -> Result<std::string> {
        auto written = nlohmann::ordered_json::parse(text);
        try {
            for (std::size_t i = 0; const JsonValue& step : document["steps"].items())
                fill_step(step, written["steps"][i++], tables);
        } catch (const ContentError& error) {
            return std::unexpected(Error{error.what()});
        }
        return tidy_json(written);
    });
}

}  // namespace millwright
