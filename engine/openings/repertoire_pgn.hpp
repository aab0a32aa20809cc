// Repertoires as PGN: one game with variations for each colour, which its tag Repertoire names.
#pragma once

#include "openings/repertoire.hpp"

namespace millwright {

using Repertoires = std::array<Repertoire, 2>;  // by side

// Those that are empty are left out.
std::string to_pgn(const Repertoires& repertoires);

struct RepertoireImport {
    Repertoires repertoires;
    std::vector<std::string> set_aside;  // what the text held beside its games
};

// All of the text's games or none. Those without the tag go to `side`.
Result<RepertoireImport> read_repertoires(std::string_view text, std::optional<Side> side);

// Returns how many moves were new. After a failure, some may have been added.
Result<int> add_all(Repertoires& repertoires, const Repertoires& more);

}  // namespace millwright
