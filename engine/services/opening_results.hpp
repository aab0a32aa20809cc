#pragma once

#include "content/book.hpp"
#include "services/profile_query.hpp"

namespace millwright {

// How the learner has fared with an opening. A job counts that, as it reads all of their games.
class OpeningResults {
public:
    // Counts again if the opening or the library has changed. There may be no opening.
    void follow(const Services& services, const OpeningName* opening);
    void update();
    bool pending() const { return counting_.pending(); }

    // "With it as White you have won 3, drawn 1 and lost 2." For both sides, unless one is given.
    std::string text(std::optional<Side> learner) const;

private:
    std::optional<Position> position_;
    int library_revision_ = 0;
    ProfileQuery<ResultsBySide> counting_;
    ResultsBySide results_{};
};

}  // namespace millwright
