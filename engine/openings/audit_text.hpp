// A repertoire's audit in words.
#pragma once

#include "openings/audit.hpp"

namespace millwright {

// "12 of your moves are proven. 1 is flagged."
std::string standing_text(const RepertoireAudit& audit);
std::string text_of(const FlaggedMove& flagged);
std::string text_of(const RepertoireGap& gap);

}  // namespace millwright
