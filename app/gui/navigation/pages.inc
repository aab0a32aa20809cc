// Every page, in the rail's order. The function make_NAME_page in screens/ makes it. Ctrl and its digit open it.
// A tab shares its place on the rail with the pages above it. The bar has five places, of which the last lists more.
// clang-format off
//   name      icon      rail    bar     kind       digit
PAGE(home,     home,     top,    place,  place,     1)
PAGE(learn,    book,     top,    place,  place,     2)
PAGE(puzzles,  puzzle,   top,    place,  place,     3)
PAGE(openings, branches, tab,    hidden, place,     {})
PAGE(endings,  flag,     tab,    hidden, place,     {})
PAGE(play,     play,     top,    place,  place,     4)
PAGE(review,   graph,    top,    more,   place,     5)
PAGE(explore,  compass,  top,    more,   place,     6)
PAGE(progress, bars,     top,    more,   place,     {})
PAGE(insights, target,   tab,    more,   place,     0)
PAGE(learners, person,   tab,    more,   place,     {})
PAGE(glossary, letters,  foot,   more,   reference, 7)
PAGE(rules,    question, foot,   more,   reference, 8)
PAGE(settings, sliders,  foot,   more,   place,     9)
PAGE(keys,     none,     hidden, hidden, reference, {})
PAGE(house_rules, none,  hidden, hidden, reference, {})
PAGE(more,     more,     hidden, place,  reference, {})
// clang-format on
