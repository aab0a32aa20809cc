#include "content/thumb/thumb.hpp"

namespace millwright {

std::span<const ThumbRule> ending_rules() { return {}; }

}  // namespace millwright
