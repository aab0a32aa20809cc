#include "authoring/check.hpp"

namespace millwright {

Findings check(const Content& content, const Tables& tables) {
    Findings all{content.faults};
    const auto add = [&](const Findings& more) {
        all.faults.append_range(more.faults);
        all.warnings.append_range(more.warnings);
    };
    for (const auto* lessons : {&content.lessons, &content.references})
        for (const Lesson& lesson : *lessons) add(check(lesson, tables, {}));
    add(check(content.book, tables));
    add(check(content.puzzles, tables));
    return all;
}

}  // namespace millwright
