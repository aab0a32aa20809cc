// Every page, in the order of Ctrl+1 to Ctrl+9 and Ctrl+0. The function make_NAME_page in screens/ makes it.
// clang-format off
//   name      icon      rail    kind
PAGE(home,     home,     top,    place)
PAGE(learn,    book,     top,    place)
PAGE(puzzles,  puzzle,   top,    place)
PAGE(play,     play,     top,    place)
PAGE(review,   graph,    top,    place)
PAGE(explore,  compass,  top,    place)
PAGE(glossary, letters,  foot,   reference)
PAGE(rules,    question, foot,   reference)
PAGE(settings, sliders,  foot,   place)
PAGE(insights, bars,     top,    place)
PAGE(keys,     none,     hidden, reference)
// clang-format on
