#include "services/rival_study.hpp"

#include "profile/library_tree.hpp"
#include "services/own_lines.hpp"

namespace millwright {

void RivalStudy::follow(const std::string& name, Side their_side, std::shared_ptr<const Content> content) {
    const std::tuple wanted{name, their_side, services_.profile.games.library_revision(), content.get()};
    if (wanted == studied_) return;
    studied_ = wanted;
    their_side_ = their_side;
    content_ = std::move(content);
    scores_.reset();
    spots_.reset();
    seeking_.cancel();
    reading_.start(services_, [name, their_side](Store& store) {
        return Read{{results_against(store, name), moves_played(store, Position(), GamesOf::named(name)).arrivals},
                    openings_played(store, GamesOf::named(name, their_side), most_games_studied)};
    });
}

void RivalStudy::update() {
    if (auto read = reading_.take()) {
        scores_ = read->scores;
        seeking_.start(services_.executor, [games = std::move(read->games), side = their_side_, content = content_,
                                            tables = services_.tables](const std::stop_token& stop) {
            return Sought{weak_spots(games, side, content->book, *tables, stop)};
        });
    }
    auto sought = seeking_.take();
    if (!sought || !sought->spots) return;
    spots_ = std::move(sought->spots);
    const std::vector<Game> known = own_ways(services_.profile, opponent(their_side_));
    for (WeakSpot& spot : spots_->spots) {
        const Game faced = in_own_facing(spot.game.with(spot.punishment), known);
        spot.punishment = faced.last_move();
        spot.game = faced.up_to(spot.game.plies());
    }
}

}  // namespace millwright
