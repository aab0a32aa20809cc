#pragma once

struct ImFontLoader;

namespace millwright::browser {

// Has the browser draw the letters that our font lacks, as a page cannot read the system's fonts.
const ImFontLoader& browsers_letters();

}  // namespace millwright::browser
