#include "content/thumb/thumb.hpp"

namespace millwright {

std::span<const ThumbRule> middle_game_rules() { return {}; }

}  // namespace millwright
