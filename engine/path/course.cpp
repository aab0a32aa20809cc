#include "path/course.hpp"

namespace millwright {
namespace {

constexpr std::string_view notation_lesson = "coordinates";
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

bool has_a_test(const Chapter& chapter) {
    return std::ranges::contains(chapter.lessons, LessonKind::test, &Lesson::kind);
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
            next_ = has_a_test(standing.chapter) ? standing.chapter.lessons.back() : standing.next;
    knows_notation_ = knows_the_basics() || profile.lessons.progress(notation_lesson).stars > 0;
}

bool Course::is_beyond(std::size_t chapters) const {
    return chapters_.size() < chapters || chapters_[chapters - 1].is_behind();
}

int Course::chapter_number() const {
    const auto holds_next = [&](const ChapterStanding& each) {
        return std::ranges::contains(each.chapter.lessons, next_);
    };
    const auto found = std::ranges::find_if(chapters_, holds_next);
    return static_cast<int>(found - chapters_.begin()) + (found == chapters_.end() ? 0 : 1);
}

int Course::finished() const {
    return std::ranges::fold_left(chapters_, 0,
                                  [](int sum, const ChapterStanding& each) { return sum + each.finished; });
}

int Course::stars() const {
    return std::ranges::fold_left(chapters_, 0, [](int sum, const ChapterStanding& each) { return sum + each.stars; });
}

Plainness plainness_for(const Content& content, const Profile& profile) {
    const View view = profile.settings.get().view;
    if (view == View::full) return {};
    const Course course(content, profile);
    const bool is_simple = view == View::simple || !course.knows_the_basics();
    return {is_simple, is_simple && !course.knows_notation()};
}

}  // namespace millwright
