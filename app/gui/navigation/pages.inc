// Every page, in the rail's order. The function make_NAME_page in screens/ makes it. Ctrl and its digit open it.
// A tab shares its place on the rail with the pages above it.
// clang-format off
//   name      icon      rail    kind       digit
PAGE(home,     home,     top,    place,     1)
PAGE(learn,    book,     top,    place,     2)
PAGE(puzzles,  puzzle,   top,    place,     3)
PAGE(openings, branches, tab,    place,     {})
PAGE(endings,  flag,     tab,    place,     {})
PAGE(play,     play,     top,    place,     4)
PAGE(review,   graph,    top,    place,     5)
PAGE(explore,  compass,  top,    place,     6)
PAGE(progress, bars,     top,    place,     {})
PAGE(insights, target,   tab,    place,     0)
PAGE(learners, person,   tab,    place,     {})
PAGE(glossary, letters,  foot,   reference, 7)
PAGE(rules,    question, foot,   reference, 8)
PAGE(settings, sliders,  foot,   place,     9)
PAGE(keys,     none,     hidden, reference, {})
// clang-format on
