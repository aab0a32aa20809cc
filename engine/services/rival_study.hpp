#pragma once

#include "content/content.hpp"
#include "openings/preparation.hpp"
#include "services/profile_query.hpp"

namespace millwright {

// What the library shows of one opponent. Jobs work it out.
class RivalStudy {
public:
    struct Scores {
        GameResults learners;               // against them
        std::array<GameResults, 2> theirs;  // against anybody, by their side
    };

    explicit RivalStudy(const Services& services) : services_(services) {}

    // Starts again if they, their side, the library or the book has changed.
    void follow(const std::string& name, Side their_side, std::shared_ptr<const Content> content);
    void consult_tables() { studied_.reset(); }
    void update();
    bool pending() const { return reading_.pending() || seeking_.pending(); }

    const std::optional<Scores>& scores() const { return scores_; }
    // None while they are sought, and without the tables.
    const std::optional<WeakSpots>& spots() const { return spots_; }

private:
    struct Read {
        Scores scores;
        std::vector<PlayedOpening> games;
    };
    struct Sought {
        std::optional<WeakSpots> spots;
    };

    const Services& services_;
    Side their_side_ = Side::black;
    std::shared_ptr<const Content> content_;
    std::optional<std::tuple<std::string, Side, int, const Content*>> studied_;
    std::optional<Scores> scores_;
    std::optional<WeakSpots> spots_;
    ProfileQuery<Read> reading_;
    Task<Sought> seeking_;
};

}  // namespace millwright
