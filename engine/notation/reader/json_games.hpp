// Games as JSON: a list of moves, an object with such a list under "moves", or many of either, in a list or in lines.
#pragma once

#include "notation/reader/entry.hpp"

namespace millwright {

class JsonGames final : public EntrySource {
public:
    static bool is_json(std::string_view text);
    explicit JsonGames(std::string_view text);

    // One game at a time, so that a long file is never held as a tree.
    bool read(Entries& entries) override;

private:
    void pass_to(std::size_t at);

    std::string_view text_;
    std::size_t at_ = 0, list_at_ = std::string_view::npos;  // the bracket round all games, if there is one
    int line_ = 1;
};

}  // namespace millwright
