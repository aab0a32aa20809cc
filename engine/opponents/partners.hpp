// Sparring partners: the model of people at one ability each, with a liking of their own.
#pragma once

#include "judge/judge.hpp"
#include "people/prediction.hpp"
#include "support/time.hpp"

namespace millwright {

// The weakest first.
enum class Partner { mouse, rabbit, hedgehog, squirrel, cat, badger, bear, fox, owl };
inline constexpr auto partner_names =
    names_of<Partner>("mouse", "rabbit", "hedgehog", "squirrel", "cat", "badger", "bear", "fox", "owl");
inline constexpr auto all_partners = partner_names.values();
inline constexpr Partner gentlest_partner = all_partners.front();
inline std::string name(Partner partner) { return say_of({"partner", partner_names}, partner); }
inline std::string in_words(Partner partner) { return name(partner); }

// What a partner likes about a move, beyond what people do.
enum class Liking { none, own_rows, mills, blocking, junctions, forks, room, squeezing, traps };

struct Character {
    Ability ability = typical_ability;
    Liking liking = Liking::none;
};
Character character_of(Partner partner);

struct Reply {
    Move move;
    Milliseconds thought{};  // how long a person might have taken over it
};

// The game must not be lost already.
Reply reply_of(Character character, const Game& game, const Judge& judge, Random& random);

}  // namespace millwright
