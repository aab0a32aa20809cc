#pragma once

#include "coach/skill.hpp"
#include "text/catalogue.hpp"

namespace millwright {

inline std::string name(Skill skill) { return say_of({"skill", skill_names}, skill); }

}  // namespace millwright
