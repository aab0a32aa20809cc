// Where the learner stands in the course.
#pragma once

#include "content/content.hpp"
#include "profile/profile.hpp"

namespace millwright {

struct ChapterStanding {
    Chapter chapter;
    int finished = 0, stars = 0;
    bool is_passed = false;   // by its test
    bool is_skipped = false;  // the learner was placed beyond it, or has passed a later one
    bool is_put_off = false;  // its test was failed twice, and must not hold up the rest
    const Lesson* next = nullptr;

    // One without a test, such as a teacher's, is beside the path and has no number.
    bool is_extra() const { return !std::ranges::contains(chapter.lessons, LessonKind::test, &Lesson::kind); }
    bool is_done() const { return is_passed || !next; }
    bool is_behind() const { return is_done() || is_skipped || is_put_off; }
};

class Course {
public:
    Course(const Content& content, const Profile& profile);

    const std::vector<ChapterStanding>& chapters() const { return chapters_; }
    // In the first chapter that is not behind, the lesson under way, else the next one; then what was skipped or put
    // off. None when every chapter is done.
    const Lesson* next() const { return next_; }
    // That of the next lesson, from 1; beside the path or beyond it, the last.
    int chapter_number() const;
    int finished() const;
    int stars() const;

    // Nothing is known of the learner yet.
    bool is_untouched() const { return is_untouched_; }
    bool knows_the_rules() const { return is_beyond(1); }
    bool knows_the_basics() const { return is_beyond(2); }

private:
    bool is_beyond(std::size_t chapters) const;

    std::vector<ChapterStanding> chapters_;
    const Lesson* next_ = nullptr;
    bool is_untouched_ = true;
};

// By the learner's choice, or else until they know the basics.
bool has_the_simple_view(const Content& content, const Profile& profile);

}  // namespace millwright
