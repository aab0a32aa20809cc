#include "profile/lesson_store.hpp"

namespace millwright {

LessonStore::LessonStore(Store& store) : store_(&store) {
    store.read("SELECT * FROM lessons", {}, [&](const Row& row) {
        lessons_[row.text("id")] = {row.number("step"), row.number("slips"), row.number("stars")};
    });
}

LessonProgress LessonStore::progress(std::string_view id) const {
    const auto found = lessons_.find(id);
    return found == lessons_.end() ? LessonProgress() : found->second;
}

void LessonStore::save(std::string_view id, const LessonProgress& progress) {
    lessons_[std::string(id)] = progress;
    store_->write(
        "INSERT INTO lessons VALUES (:id, :step, :slips, :stars) "
        "ON CONFLICT DO UPDATE SET step = :step, slips = :slips, stars = max(stars, :stars)",
        {{"id", id}, {"step", progress.step}, {"slips", progress.slips}, {"stars", progress.stars}});
}

}  // namespace millwright
