#include "classroom/class_folder.hpp"

#include <format>

#include "profile/learners.hpp"
#include "support/platform.hpp"

namespace millwright {
namespace {

constexpr std::size_t shortest_pin = 4, longest_pin = 8;

Result<void> write_with_its_folder(const Path& file, std::string_view text) {
    std::error_code ignored;  // writing reports a folder that cannot be made
    std::filesystem::create_directories(file.parent_path(), ignored);
    return write_file(file, text);
}

Result<void> unless_failed(std::error_code error, const Path& file) {
    if (!error) return {};
    return fail(ErrorCode::storage, "file.unwritable", {{"file", utf8_of(file)}, {"cause", error.message()}});
}

}  // namespace

std::vector<Assignment> ClassFolder::assignments(std::vector<std::string>& faults) const {
    std::vector<Assignment> all;
    for (const Path& file : json_files_in(path_ / "assignments"))
        if (auto assignment = Assignment::load(file))
            all.push_back(*std::move(assignment));
        else
            faults.push_back(assignment.error().message);
    return all;
}

std::vector<HandedIn> ClassFolder::results(std::vector<std::string>& faults) const {
    std::vector<HandedIn> all;
    for (const Path& file : json_files_in(path_ / "results"))
        if (const auto results = load_results(file))
            all.append_range(*results);
        else
            faults.push_back(results.error().message);
    // A learner hands in all their homework, that which was withdrawn too.
    std::erase_if(all, [&](const HandedIn& each) { return is_withdrawn(each.homework.heading.id); });
    return latest_of(all);
}

ClassNews ClassFolder::news() const {
    std::vector<std::string> for_the_teacher;
    ClassNews news{assignments(for_the_teacher)};
    for (const Path& file : json_files_in(path_ / "withdrawn")) news.withdrawn.push_back(utf8_of(file.stem()));
    return news;
}

void follow_the_class(Profile& profile, const std::string& learner, const ClassNews& news, const Content& content,
                      int today) {
    AssignmentStore& store = profile.assignments;
    if (learner == first_learner || profile.store->is_unborn()) return;
    for (const Assignment& each : news.set)
        if (const TakenAssignment* taken = store.find(each.heading.id);
            taken ? taken->is_put_away && !taken->came_by_file : !each.heading.has_lapsed(today))
            std::ignore = store.take(each, content, false);  // a failure to save is told by the store
    for (const std::string& id : news.withdrawn)
        if (const TakenAssignment* taken = store.find(id); taken && !taken->is_put_away && !taken->came_by_file)
            store.put_away(id);
}

Result<void> ClassFolder::set(const Assignment& assignment) const {
    const std::string& id = assignment.heading.id;
    return write_with_its_folder(file_of(id), assignment.document).transform([&] {
        std::ignore = remove_file(path_ / "withdrawn" / (id + ".json"));  // it is seldom there
    });
}

Result<bool> ClassFolder::keep(const HandedIn& results) const {
    const Path file = path_ / "results" / (results.key() + ".json");
    if (const auto kept = load_results(file); kept && !kept->empty() && !results.supersedes(kept->front()))
        return false;
    return write_with_its_folder(file, results_text({&results, 1})).transform([] { return true; });
}

Result<void> ClassFolder::withdraw(const std::string& id) const {
    // One that was set elsewhere leaves only a mark.
    const std::string document = read_file(file_of(id)).value_or("");
    return write_with_its_folder(path_ / "withdrawn" / (id + ".json"), document).and_then([&] {
        return unless_failed(document.empty() ? std::error_code() : remove_file(file_of(id)), file_of(id));
    });
}

bool ClassFolder::is_withdrawn(const std::string& id) const {
    std::error_code ignored;
    return std::filesystem::exists(path_ / "withdrawn" / (id + ".json"), ignored);
}

std::string ClassFolder::pin() const {
    try {
        const auto document = JsonValue::load(pin_file());
        return document ? document->text_at("pin") : "";
    } catch (const ContentError&) {
        return {};
    }
}

Result<void> ClassFolder::set_pin(std::string_view pin) const {
    if (pin.empty()) return unless_failed(remove_file(pin_file()), pin_file());
    if (pin.size() < shortest_pin || pin.size() > longest_pin ||
        pin.find_first_not_of("0123456789") != std::string::npos)
        return fail("pin.unfit", {{"least", shortest_pin}, {"most", longest_pin}});
    return write_with_its_folder(pin_file(), std::format(R"({{"format": {}, "pin": "{}"}})", class_file_format, pin));
}

}  // namespace millwright
