// Keeps a translation in step with the English.
#pragma once

#include "language/overlay.hpp"

namespace millwright {

// What is unreadable, missing, out of date or left over, or names other points, moves or placeholders than the English.
Faults check_translation(const Path& folder, std::span<const Original> originals);

// Sets the English, as "todo", beside each passage that is missing or out of date, and follows steps that have moved.
// No translated text is deleted. Makes the folder if there is none.
Result<void> update_translation(const Path& folder, std::span<const Original> originals);

}  // namespace millwright
