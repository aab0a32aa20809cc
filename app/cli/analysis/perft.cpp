#include "cli/io.hpp"
#include "rules/moves.hpp"

namespace millwright::cli {

Command perft_command() {
    struct Options {
        std::string position;
        int depth = 0;
    };
    const auto options = std::make_shared<Options>();
    return {"perft",
            say("cli.perft"),
            {{"POSITION", say("cli.position"), &options->position, true},
             {"DEPTH", say("cli.depth"), &options->depth, true, 0, 64}},
            [options](const Common& common) {
                return for_each_position(common, options->position, [&](const Position& position) {
                    const std::uint64_t nodes = perft(position, options->depth);
                    if (common.json)
                        print_json({{"nodes", nodes}});
                    else
                        print_line(std::to_string(nodes));
                    return fine;
                });
            }};
}

}  // namespace millwright::cli
