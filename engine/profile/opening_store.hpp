#pragma once

#include "openings/repertoire_pgn.hpp"
#include "profile/store.hpp"
#include "progress/line_cards.hpp"
#include "support/time.hpp"

namespace millwright {

// The learner's repertoires, and their drills of those and of the book.
class OpeningStore {
public:
    explicit OpeningStore(Store& store);

    const LineCards& cards() const { return cards_; }
    void save(const OpeningLine& line, Timestamp at, Recall recall);
    // As it was last drilled. Null if that is not known.
    const Game* way_of(const std::string& line) const;

    const Repertoires& repertoires() const { return repertoires_; }
    const Repertoire& repertoire(Side side) const { return repertoires_[index(side)]; }
    const std::vector<OpeningLine>& own_lines(Side side) const { return own_lines_[index(side)]; }
    // Those, and then the book's.
    OpeningLines all_lines(const Book& book, std::optional<Side> side = {}) const;
    // Changes them as they are stored now, so that what another window has added stays. All of it, or nothing.
    Result<void> change(const std::function<Result<void>(Repertoires&)>& edit);
    // Changes with the repertoires.
    int revision() const { return revision_; }

private:
    Result<Repertoires> stored_repertoires();
    void hold(Repertoires repertoires);

    Store* store_;
    LineCards cards_;
    std::map<std::string, Game> ways_;
    Repertoires repertoires_{Repertoire(Side::white), Repertoire(Side::black)};
    std::array<std::vector<OpeningLine>, 2> own_lines_;
    int revision_ = 0;
};

}  // namespace millwright
