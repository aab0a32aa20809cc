#include "classroom/results.hpp"

#include <map>
#include <nlohmann/json.hpp>
#include <random>

#include "notation/notation.hpp"
#include "path/mastery.hpp"
#include "profile/learners.hpp"
#include "support/json_writer.hpp"
#include "support/unicode.hpp"

namespace millwright {
namespace {

using Report = nlohmann::ordered_json;

constexpr auto success_names = names_of<Success>("missed", "helped", "right");

Report report_of(const Homework& homework) {
    const AssignmentHeading& heading = homework.heading;
    Report report{{"id", heading.id}, {"title", heading.title}};
    if (heading.due) report["due"] = *heading.due;
    if (heading.skill) report["skill"] = skill_names[*heading.skill];
    for (const auto& [item, success, played] : homework.items) {
        Report one{{"position", to_text(item.position)}, {"task", item.task}};
        if (item.answer.exists()) one["answer"] = to_text(item.answer);
        if (success) one["result"] = success_names[*success];
        if (played.exists()) one["played"] = to_text(played);
        report["items"].push_back(std::move(one));
    }
    return report;
}

ItemResult read_item(const JsonValue& object) {
    object.allow_keys({"position", "task", "answer", "result", "played"});
    ItemResult result{{.position = read_position(object["position"]), .task = object.text_at("task")}};
    if (const auto success = object.find("result")) result.success = success->one_of(success_names);
    for (const auto& [key, move] : {std::pair("answer", &result.item.answer), std::pair("played", &result.played)})
        if (const auto written = object.find(key))
            *move = written->checked(parse_move(result.item.position, written->text()));
    return result;
}

Homework read_homework(const JsonValue& object) {
    object.allow_keys({"id", "title", "due", "skill", "items"});
    Homework homework{AssignmentHeading::read(object)};
    const auto items = object["items"].items();
    if (items.empty()) object["items"].reject(say("assignment.nothing-asked"));
    if (std::ssize(items) > most_assigned_items)
        object["items"].reject(say("assignment.too-many", {{"most", most_assigned_items}}));
    for (const JsonValue& item : items) homework.items.push_back(read_item(item));
    return homework;
}

std::vector<HandedIn> read_results(const JsonValue& document) {
    document.allow_keys({"millwright", "format", "learner", "sender", "day", "lagging", "assignments"});
    HandedIn common{read_short_line(document["learner"], longest_name), read_id(document["sender"]),
                    read_date(document, "day").value_or("")};
    if (const auto lagging = document.find("lagging")) common.lagging = lagging->one_of(skill_names);
    std::vector<HandedIn> all;
    for (const JsonValue& each : document["assignments"].items())
        all.emplace_back(common).homework = read_homework(each);
    return all;
}

}  // namespace

std::string HandedIn::key() const { return id_for(homework.heading.id + sender + folded(learner)); }

std::string results_text(std::span<const HandedIn> results) {
    const HandedIn& first = results.front();
    Report report{{"millwright", class_file_names[ClassFile::results]},
                  {"format", class_file_format},
                  {"learner", first.learner},
                  {"sender", first.sender}};
    if (!first.day.empty()) report["day"] = first.day;
    if (first.lagging) report["lagging"] = skill_names[*first.lagging];
    for (const HandedIn& each : results) report["assignments"].push_back(report_of(each.homework));
    return tidy_json(report);
}

Result<void> hand_in(Profile& profile, const std::string& name, const Path& file, Timestamp now) {
    if (!is_a_short_line(name, longest_name)) return fail("assignment.bad-name", {{"most", longest_name}});
    if (profile.assignments.all().empty()) return fail("assignment.none");
    if (profile.settings.get().sender.empty())
        profile.settings.change([&](Settings& settings) {
            settings.sender = id_for(std::to_string(now) + " " + std::to_string(std::random_device()()));
        });
    const auto lagging = weakest_skill(profile).transform([](const Mastery& weakest) { return weakest.skill; });
    std::vector<HandedIn> results;
    for (const TakenAssignment& taken : profile.assignments.all())
        results.push_back({name, profile.settings.get().sender, day_text(day_of(now)), lagging, taken});
    // After years of homework, the older half gives way.
    std::span<const HandedIn> latest = results;
    std::string text = results_text(latest);
    while (text.size() > largest_class_file && latest.size() > 1) {
        latest = latest.last(latest.size() / 2);
        text = results_text(latest);
    }
    return write_file(file, text).transform([&] { profile.assignments.note_handed_in(); });
}

Result<std::vector<HandedIn>> parse_results(std::string_view text) {
    std::vector<HandedIn> all;
    return parse_class_file(text, ClassFile::results, [&](const JsonValue& document) { all = read_results(document); })
        .transform([&] { return std::move(all); });
}

Result<std::vector<HandedIn>> load_results(const Path& file) {
    return read_class_file(file).and_then(parse_results).transform_error(naming(file));
}

std::vector<HandedIn> latest_of(std::span<const HandedIn> results) {
    std::vector<HandedIn> latest;
    std::map<std::string, std::size_t> places;
    for (const HandedIn& each : results) {
        const auto [place, is_new] = places.emplace(each.key(), latest.size());
        if (is_new) latest.push_back(each);
        if (each.supersedes(latest[place->second])) latest[place->second] = each;
    }
    return latest;
}

}  // namespace millwright
