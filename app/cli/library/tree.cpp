#include "cli/io.hpp"
#include "cli/library/library_access.hpp"
#include "cli/tables.hpp"
#include "cli/troubles.hpp"
#include "judge/judge.hpp"
#include "notation/notation.hpp"
#include "profile/library_tree.hpp"
#include "support/decoding.hpp"

namespace millwright::cli {
namespace {

struct TreeOptions {
    std::optional<std::string> position, player;
};

void print_played(const PlayedMove& played, std::optional<Value> value, const Common& common) {
    const auto [games, white_wins, draws, black_wins] = played.for_white;
    if (common.json)
        return print_json({{"move", to_text(played.move)},
                           {"games", games},
                           {"white_wins", white_wins},
                           {"draws", draws},
                           {"black_wins", black_wins},
                           {"value", value ? Json(value_names[*value]) : Json()}});
    print_line(joined(std::array{say("cli.tree.row", {{"move", to_text(played.move)},
                                                      {"count", games},
                                                      {"white", white_wins},
                                                      {"draws", draws},
                                                      {"black", black_wins}}),
                                 value ? say_of({"cli.tree.value", value_names}, *value) : ""}));
}

Status print_tree(const TreeOptions& options, const Common& common) {
    const auto position =
        options.position ? parse_position(*options.position, common.rules()) : Position::start(common.rules());
    if (!position) return complain(common, position.error().message);
    const auto player = to_utf8(options.player.value_or(""));
    if (!player) return complain(common, say("cli.games.bad-name"));
    auto profile = library_of(common);
    if (!profile) return complain(common, profile.error().message);
    const MovesPlayed tree =
        moves_played(*profile->store, *position, options.player ? GamesOf::named(*player) : GamesOf());
    const Judge judge(tables_for(common));
    for (const PlayedMove& played : tree.moves) {
        const auto theirs = judge.value(Game(*position).with(played.move));
        print_played(played, theirs.transform([](Value value) { return -value; }), common);
    }
    if (tree.moves.empty() && !common.json)
        print_line(options.player ? say("cli.tree.none-by", {{"name", *player}}) : say("cli.tree.none"));
    return tell_troubles(*profile, common);
}

}  // namespace

Command games_tree_command() {
    const auto options = std::make_shared<TreeOptions>();
    return {"games tree",
            say("cli.tree"),
            {{"POSITION", say("cli.tree.position"), &options->position},
             {"--player", say("cli.tree.player"), &options->player}},
            [options](const Common& common) { return print_tree(*options, common); }};
}

}  // namespace millwright::cli
