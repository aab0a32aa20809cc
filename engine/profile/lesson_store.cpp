#include "profile/lesson_store.hpp"

#include "notation/notation.hpp"

namespace millwright {

LessonStore::LessonStore(Store& store) : store_(&store) {
    store.read("SELECT * FROM lessons", {}, [&](const Row& row) {
        LessonProgress& progress = lessons_[row.text("id")];
        progress = {row.number("step"), row.number("slips"), row.number("stars"), {}, row.number("failures")};
        const std::string missed = row.text("missed");
        for (const std::string_view step : words_of(missed)) progress.missed.push_back(parse_number(step).value_or(0));
    });
}

LessonProgress LessonStore::progress(std::string_view id) const {
    const auto found = lessons_.find(id);
    return found == lessons_.end() ? LessonProgress() : found->second;
}

void LessonStore::save(std::string_view id, const LessonProgress& progress) {
    lessons_[std::string(id)] = progress;
    std::vector<std::string> missed;
    for (const int step : progress.missed) missed.push_back(std::to_string(step));
    store_->write(
        "INSERT INTO lessons VALUES (:id, :step, :slips, :stars, :missed, :failures) ON CONFLICT DO UPDATE "
        "SET step = :step, slips = :slips, stars = max(stars, :stars), missed = :missed, failures = :failures",
        {{"id", id},
         {"step", progress.step},
         {"slips", progress.slips},
         {"stars", progress.stars},
         {"missed", joined(missed)},
         {"failures", progress.failures}});
}

}  // namespace millwright
