// Every link: its name in the catalogue, whose move it is about, what its points are, and the kind of error it shows.
// clang-format off
//   name             in the catalogue   about   points  cause
LINK(drawback,        "drawback",        played, points, lost_ground)  // these two have the cause of their motif
LINK(virtue,          "virtue",          better, points, lost_ground)
LINK(meets,           "meets",           better, points, unready)
LINK(leaves_job,      "leaves-job",      played, line,   left_post)
LINK(lets_out,        "lets-out",        played, points, left_post)
LINK(unshelters,      "unshelters",      played, line,   unsafe_opening)
LINK(stranded,        "stranded",        played, points, cramped_placing)
LINK(idle_man,        "idle-man",        played, points, weak_point)
LINK(idle_threat,     "idle-threat",     played, points, idle_threat)
LINK(gives_point,     "gives-point",     played, points, left_post)
LINK(allows_reply,    "allows-reply",    played, points, key_point)
LINK(allows_defence,  "allows-defence",  played, points, key_point)
LINK(too_slow,        "too-slow",        played, points, missed_threat)
LINK(starts_run,      "starts-run",      better, points, missed_chain)
LINK(opens,           "opens",           better, line,   missed_free_mill)
LINK(approaches,      "approaches",      better, line,   missed_walk)
LINK(drives,          "drives",          better, points, missed_threat)
LINK(draws_last,      "draws-last",      better, points, missed_threat)
LINK(spoils,          "spoils",          better, line,   allowed_walk)
LINK(breaks_line,     "breaks-line",     better, line,   wrong_man)
LINK(walls_in,        "walls-in",        better, line,   allowed_free_mill)
LINK(keeps_post,      "keeps-post",      better, points, left_post)
LINK(roomier,         "roomier",         better, points, weak_point)
LINK(takes_needed,    "takes-needed",    better, points, wrong_man)
LINK(takes_point,     "takes-point",     better, points, key_point)
// clang-format on
