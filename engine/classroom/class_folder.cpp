#include "classroom/class_folder.hpp"

#include <nlohmann/json.hpp>

#include "profile/learners.hpp"
#include "support/json_writer.hpp"
#include "support/platform.hpp"
#include "support/unicode.hpp"

namespace millwright {
namespace {

constexpr std::size_t shortest_pin = 4, longest_pin = 8;

Result<void> write_with_its_folder(const Path& file, std::string_view text) {
    std::error_code ignored;  // writing reports a folder that cannot be made
    std::filesystem::create_directories(file.parent_path(), ignored);
    return write_file(file, text);
}

// For the small files that hold one text. One that is missing or faulty holds none.
std::string text_in(const Path& file, std::string_view key) {
    try {
        const auto document = JsonValue::load(file);
        return document ? document->text_at(key) : "";
    } catch (const ContentError&) {
        return {};
    }
}

Result<void> write_text(const Path& file, std::string_view key, std::string_view text) {
    return write_with_its_folder(file, tidy_json({{"format", class_file_format}, {key, text}}));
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
            for (const HandedIn& each : *results) all.push_back(renamed(each));
        else
            faults.push_back(results.error().message);
    // A learner hands in all their homework, that which was withdrawn too.
    std::erase_if(all, [&](const HandedIn& each) { return is_withdrawn(each.homework.heading.id); });
    return latest_of(all);
}

ClassNews ClassFolder::news(const std::string& learner) const {
    std::vector<std::string> for_the_teacher;
    ClassNews news{assignments(for_the_teacher)};
    for (const Path& file : json_files_in(path_ / "withdrawn")) news.withdrawn.push_back(utf8_of(file.stem()));
    news.results = results(for_the_teacher);
    std::erase_if(news.results, [&](const HandedIn& each) { return folded(each.learner) != folded(learner); });
    // Of two with that name, either may be somebody else.
    if (std::ranges::any_of(news.results, [&](const HandedIn& each) { return each.sender != news.results[0].sender; }))
        news.results.clear();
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
    for (const HandedIn& each : news.results) {
        const TakenAssignment* taken = store.find(each.homework.heading.id);
        if (!taken || taken->size() != each.homework.size()) continue;
        for (int number = 0; const ItemResult& result : each.homework.items)
            if (const std::string key = taken->items[number++].item.key; result.success)
                store.record(key, *result.success, result.played);
    }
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

Path ClassFolder::alias_of(const HandedIn& results) const {
    return path_ / "names" / (id_for(results.sender + folded(results.learner)) + ".json");
}

HandedIn ClassFolder::renamed(HandedIn results) const {
    if (const std::string name = text_in(alias_of(results), "name"); is_a_short_line(name, longest_name))
        results.learner = name;
    return results;
}

std::vector<std::pair<Path, HandedIn>> ClassFolder::kept_of(const std::string& sender, const std::string& name) const {
    std::vector<std::pair<Path, HandedIn>> kept;
    for (const Path& file : json_files_in(path_ / "results"))
        for (const HandedIn& each : load_results(file).value_or(std::vector<HandedIn>()))
            if (each.sender == sender && folded(renamed(each).learner) == folded(name)) kept.emplace_back(file, each);
    return kept;
}

Result<void> ClassFolder::rename_sender(const std::string& sender, const std::string& old_name,
                                        const std::string& name) const {
    if (!is_a_short_line(name, longest_name)) return fail("class-file.bad-line", {{"most", longest_name}});
    Result<void> done;
    for (const auto& each : kept_of(sender, old_name))
        if (done) done = write_text(alias_of(each.second), "name", name);
    return done;
}

Result<void> ClassFolder::forget_sender(const std::string& sender, const std::string& name) const {
    Result<void> done;
    for (const auto& each : kept_of(sender, name))
        if (done) done = unless_failed(remove_file(each.first), each.first);
    return done;
}

std::string ClassFolder::pin() const { return text_in(pin_file(), "pin"); }

Result<void> ClassFolder::set_pin(std::string_view pin) const {
    if (pin.empty()) return unless_failed(remove_file(pin_file()), pin_file());
    if (pin.size() < shortest_pin || pin.size() > longest_pin ||
        pin.find_first_not_of("0123456789") != std::string::npos)
        return fail("pin.unfit", {{"least", shortest_pin}, {"most", longest_pin}});
    return write_text(pin_file(), "pin", pin);
}

}  // namespace millwright
