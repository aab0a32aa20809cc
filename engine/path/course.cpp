#include "path/course.hpp"

namespace millwright {
namespace {

constexpr int failures_to_put_off = 2;

ChapterStanding standing_in(Chapter chapter, const Profile& profile) {
    ChapterStanding standing{std::move(chapter)};
    for (const Lesson* lesson : standing.chapter.lessons) {
        const LessonProgress progress = profile.lessons.progress(lesson->id);
        standing.finished += progress.stars > 0;
        standing.stars += progress.stars;
        if (progress.stars == 0 && !standing.next) standing.next = lesson;
        if (lesson->kind != LessonKind::test) continue;
        standing.is_passed = standing.is_passed || progress.stars > 0;
        standing.is_put_off = standing.next == lesson && progress.failures >= failures_to_put_off;
    }
    return standing;
}

}  // namespace

Course::Course(const Content& content, const Profile& profile) {
    const std::string& start = profile.settings.get().start.lesson;
    std::size_t first_open = 0;
    for (Chapter& chapter : content.chapters()) {
        if (std::ranges::contains(chapter.lessons, start, &Lesson::id))
            first_open = std::max(first_open, chapters_.size());
        const ChapterStanding& standing = chapters_.emplace_back(standing_in(std::move(chapter), profile));
        // A teacher's own chapter comes last, whatever its difficulty, so it says nothing of those before it.
        if (standing.is_passed && standing.chapter.lessons.back()->opponent) first_open = chapters_.size();
    }
    for (ChapterStanding& standing : std::span(chapters_).first(first_open)) standing.is_skipped = !standing.is_done();

    for (const ChapterStanding& standing : chapters_)
        for (const Lesson* lesson : standing.chapter.lessons) {
            const LessonProgress progress = profile.lessons.progress(lesson->id);
            is_untouched_ = is_untouched_ && progress.step == 0 && progress.stars == 0;
        }
    is_untouched_ = is_untouched_ && start.empty() && profile.diary.days().empty();
    // Looking into a later chapter does not move the course there.
    if (const auto current = std::ranges::find_if_not(chapters_, &ChapterStanding::is_behind);
        current != chapters_.end()) {
        const auto under_way = std::ranges::find_if(current->chapter.lessons, [&](const Lesson* lesson) {
            const LessonProgress progress = profile.lessons.progress(lesson->id);
            return progress.stars == 0 && progress.step > 0;
        });
        next_ = under_way == current->chapter.lessons.end() ? current->next : *under_way;
    }
    // Who has come this far needs only a test for what they skipped.
    for (const ChapterStanding& standing : chapters_)
        if (!next_ && !standing.is_done())
            next_ = standing.is_extra() ? standing.next : standing.chapter.lessons.back();
}

bool Course::is_beyond(std::size_t chapters) const {
    return chapters_.size() < chapters || chapters_[chapters - 1].is_behind();
}

int Course::chapter_number() const {
    int number = 0;
    for (const ChapterStanding& standing : chapters_) {
        number += !standing.is_extra();
        if (std::ranges::contains(standing.chapter.lessons, next_)) break;
    }
    return std::max(number, chapters_.empty() ? 0 : 1);
}

int Course::finished() const {
    return std::ranges::fold_left(chapters_, 0,
                                  [](int sum, const ChapterStanding& each) { return sum + each.finished; });
}

int Course::stars() const {
    return std::ranges::fold_left(chapters_, 0, [](int sum, const ChapterStanding& each) { return sum + each.stars; });
}

bool has_the_simple_view(const Content& content, const Profile& profile) {
    const View view = profile.settings.get().view;
    return view == View::by_itself ? !Course(content, profile).knows_the_basics() : view == View::simple;
}

}  // namespace millwright
