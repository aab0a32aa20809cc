#pragma once

#include "coach/cause.hpp"
#include "content/book.hpp"
#include "content/lesson.hpp"
#include "content/puzzle.hpp"

namespace millwright {

inline constexpr std::string_view house_rules_lesson = "house-rules";

struct Chapter {
    std::string title;
    std::vector<const Lesson*> lessons;
};

// The lessons, puzzles and openings found in some files and folders. What is faulty is listed and left out.
struct Content {
    std::vector<Lesson> lessons;     // in the order of their paths
    std::vector<Lesson> references;  // glossaries and rules
    std::vector<Puzzle> puzzles;
    Book book;
    Faults faults;

    // Shipped files are known to be UTF-8, which saves a third of the time.
    enum class Source { user, shipped };
    static Content load(std::span<const Path> paths, Source source = Source::user);
    void add(std::span<const Path> paths, Source source = Source::user);

    // In the order in which their first lessons appear. An aside is in none.
    std::vector<Chapter> chapters() const;
    // Null if there is none of that id.
    const Lesson* lesson_called(std::string_view id) const;
    // The lesson on that very idea; failing that, the first on its theme.
    const Lesson* lesson_for(Training training) const;
    // The theme that most of these lessons have, among those that puzzles have too.
    std::optional<ThemeTag> puzzle_theme(const std::vector<const Lesson*>& among) const;
};

}  // namespace millwright
