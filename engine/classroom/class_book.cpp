#include "classroom/class_book.hpp"

#include <map>
#include <ranges>

#include "classroom/class_folder.hpp"
#include "notation/notation.hpp"
#include "profile/learners.hpp"
#include "support/unicode.hpp"

namespace millwright {
namespace {

constexpr auto need_names = names_of<Need::Kind>("help", "no-results", "not-begun", "unfinished", "lagging", "none");

// A learner here takes the results of the first sender of their name. Any other is somebody else.
LearnerSummary& owner_of(const HandedIn& results, std::vector<LearnerSummary>& learners,
                         std::map<std::string, std::size_t>& places) {
    const auto [place, is_new] = places.emplace(results.sender + folded(results.learner), learners.size());
    if (!is_new) return learners[place->second];
    for (int number = 1;; ++number) {
        const std::string name =
            number == 1 ? results.learner : say("class.namesake", {{"name", results.learner}, {"number", number}});
        const auto known =
            std::ranges::find(learners, folded(name), [](const auto& each) { return folded(each.name); });
        if (known == learners.end())
            return learners.emplace_back(
                LearnerSummary{.name = name, .sender = results.sender, .signature = results.learner, .is_here = false});
        if (known->name == first_learner || (!known->sender.empty() && known->sender != results.sender)) continue;
        known->sender = results.sender;
        place->second = known - learners.begin();
        return *known;
    }
}

void merge(const HandedIn& results, LearnerSummary& learner) {
    if (!results.day.empty() && learner.last_active <= results.day) {
        learner.last_active = results.day;
        if (results.lagging) learner.lagging = results.lagging;
    }
    const Homework* known = learner.homework_for(results.homework.heading.id);
    if (!known)
        learner.homework.push_back(results.homework);
    else if (known->done() < results.homework.done())
        learner.homework[known - learner.homework.data()] = results.homework;
}

std::vector<std::string> pieces_of(std::string_view text, std::string_view separators) {
    std::vector<std::string> pieces;
    for (std::size_t first = 0; first < text.size();) {
        const std::size_t end = std::min(text.find_first_of(separators, first), text.size());
        auto words = std::ranges::to<std::vector<std::string>>(words_of(text.substr(first, end - first)));
        // "3." before a name numbers the list.
        if (!words.empty() && words.front().find_first_not_of("0123456789.)-*") == std::string::npos)
            words.erase(words.begin());
        if (!words.empty()) pieces.push_back(joined(words));
        first = end + 1;
    }
    return pieces;
}

}  // namespace

ClassBook class_book(const Path& data_folder, const Content& content, int today, const std::stop_token& stop) {
    const ClassFolder folder(data_folder);
    ClassBook book{roster_of(data_folder, content, today, stop)};
    std::map<std::string, std::vector<AssignedItem>> own_items;
    for (const Assignment& each : folder.assignments(book.faults)) {
        book.assignments.push_back({each.heading, each.document});
        own_items[each.heading.id] = each.items(content).value_or(std::vector<AssignedItem>());
    }
    std::vector<HandedIn> results = folder.results(book.faults);
    std::ranges::sort(results, {}, &HandedIn::sender);
    std::map<std::string, std::size_t> places;
    for (const HandedIn& each : results) merge(each, owner_of(each, book.learners, places));

    for (LearnerSummary& learner : book.learners) {
        std::erase_if(learner.homework, [&](const Homework& each) { return folder.is_withdrawn(each.heading.id); });
        for (Homework& homework : learner.homework) {
            // The teacher reads the tasks in their own language.
            for (auto [result, own] : std::views::zip(homework.items, own_items[homework.heading.id]))
                if (result.item.position == own.position) result.item = own;
            if (std::ranges::none_of(book.assignments,
                                     [&](const SetWork& each) { return each.heading.id == homework.heading.id; }))
                book.assignments.push_back({homework.heading});
        }
    }
    std::ranges::sort(book.assignments, std::greater(),
                      [](const SetWork& each) { return std::pair(each.heading.due, each.heading.title); });
    std::ranges::sort(book.learners, {}, [](const LearnerSummary& each) {
        return std::pair(each.is_here && each.name == first_learner, without_accents(each.name));
    });
    return book;
}

std::vector<ClassMiss> ClassBook::missed_in(std::string_view assignment) const {
    std::vector<ClassMiss> misses;
    for (const LearnerSummary& learner : learners) {
        const Homework* homework = learner.homework_for(assignment);
        for (std::size_t number = 0; homework && number < homework->items.size(); ++number) {
            const ItemResult& result = homework->items[number];
            if (number == misses.size()) misses.push_back({result.item});
            misses[number].tried += result.success.has_value();
            if (result.is_missed()) misses[number].learners.push_back(shown_name(learner.name));
        }
    }
    std::erase_if(misses, [](const ClassMiss& each) { return each.learners.empty(); });
    std::ranges::stable_sort(misses, std::greater(), [](const ClassMiss& each) { return each.learners.size(); });
    return misses;
}

Need need_of(const LearnerSummary& learner, const AssignmentHeading* assignment) {
    const Homework* homework = assignment ? learner.homework_for(assignment->id) : nullptr;
    const int done = homework ? homework->done() : 0;
    // The first learner is given no homework.
    if (assignment && !homework && learner.name != first_learner) return {Need::Kind::no_results};
    if (homework && done == 0) return {Need::Kind::not_begun};
    // One slip says nothing.
    if (homework && done - homework->right() > 1 && 3 * homework->right() < 2 * done)
        return {Need::Kind::help, assignment->skill ? name(*assignment->skill) : assignment->title};
    if (homework && !homework->is_finished()) return {Need::Kind::unfinished};
    return learner.lagging ? Need{Need::Kind::lagging, name(*learner.lagging)} : Need();
}

std::string Need::text() const {
    return kind == Kind::none ? "" : say_of({"need", need_names, {Kind::none}}, kind, {{"subject", subject}});
}

std::vector<std::string> names_in(std::string_view typed) {
    const std::vector<std::string> lines = pieces_of(typed, "\n;");
    const bool has_surnames_first = lines.size() > 1 && std::ranges::all_of(lines, [](const auto& line) {
                                        return std::ranges::count(line, ',') == 1;
                                    });
    return has_surnames_first ? lines : pieces_of(typed, "\n;,");
}

}  // namespace millwright
