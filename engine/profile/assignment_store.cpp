#include "profile/assignment_store.hpp"

#include "notation/notation.hpp"

namespace millwright {
namespace {

constexpr auto id_of = [](const TakenAssignment& taken) -> std::string_view { return taken.heading.id; };

TakenAssignment taken_in(const Row& row) {
    const std::string due = row.text("due");
    return {{{row.text("id"), row.text("title"), due.empty() ? std::nullopt : std::optional(due),
              skill_names.find(row.text("skill"))}},
            row.number("by_file") != 0,
            row.number("put_away") != 0,
            row.number("handed_in")};
}

ItemResult item_in(const Row& row) {
    return {{row.text("key"), parse_position(row.text("position")).value_or(Position()), row.text("task"),
             parse_move_form(row.text("answer")).value_or(Move())},
            row.unless_null("success").transform([](int each) { return static_cast<Success>(std::clamp(each, 0, 2)); }),
            parse_move_form(row.text("played")).value_or(Move())};
}

}  // namespace

AssignmentStore::AssignmentStore(Store& store) : store_(&store) {
    store.read(
        "SELECT a.id, title, due, skill, by_file, put_away, handed_in, key, position, task, answer, success, played "
        "FROM assignments a JOIN assigned_items i ON assignment = a.id ORDER BY a.number, a.id, i.number",
        {}, [&](const Row& row) {
            if (all_.empty() || all_.back().heading.id != row.text("id")) all_.push_back(taken_in(row));
            all_.back().items.push_back(item_in(row));
        });
}

const TakenAssignment* AssignmentStore::find(std::string_view id) const {
    const auto found = std::ranges::find(all_, id, id_of);
    return found == all_.end() ? nullptr : &*found;
}

// Another window's result is the first try, and stays.
bool AssignmentStore::put(const TakenAssignment& taken, std::size_t item) {
    const ItemResult& result = taken.items[item];
    return store_->write(
        "INSERT INTO assigned_items VALUES (:assignment, :number, :key, :position, :task, :answer, :success, :played) "
        "ON CONFLICT DO UPDATE SET success = :success, played = :played WHERE success IS NULL",
        {{"assignment", taken.heading.id},
         {"number", static_cast<std::int64_t>(item)},
         {"key", result.item.key},
         {"position", to_text(result.item.position)},
         {"task", result.item.task},
         {"answer", result.item.answer.exists() ? to_text(result.item.answer) : ""},
         {"success", result.success.transform([](Success each) { return static_cast<int>(each); })},
         {"played", result.played.exists() ? to_text(result.played) : ""}});
}

bool AssignmentStore::put_standing(const TakenAssignment& taken) {
    return store_->write(
        "UPDATE assignments SET by_file = :by_file, put_away = :put_away, handed_in = :handed_in WHERE id = :id",
        {{"id", taken.heading.id},
         {"by_file", taken.came_by_file},
         {"put_away", taken.is_put_away},
         {"handed_in", taken.handed_in}});
}

Result<void> AssignmentStore::take(const Assignment& assignment, const Content& content, bool came_by_file) {
    const AssignmentHeading& heading = assignment.heading;
    if (const auto known = std::ranges::find(all_, heading.id, id_of); known != all_.end()) {
        known->is_put_away = false;
        known->came_by_file = known->came_by_file || came_by_file;
        put_standing(*known);
        return {};
    }
    const auto items = assignment.items(content);
    if (!items) return std::unexpected(items.error());
    TakenAssignment taken{{heading}, came_by_file};
    for (const AssignedItem& item : *items) taken.items.push_back({item});
    const bool saved = store_->transaction([&] {
        bool is_whole = store_->write(
            "INSERT OR IGNORE INTO assignments VALUES (:id, :number, :title, :due, :skill, :document, :by_file, 0, 0)",
            {{"id", heading.id},
             {"number", std::ssize(all_)},
             {"title", heading.title},
             {"due", heading.due.value_or("")},
             {"skill", heading.skill ? skill_names[*heading.skill] : ""},
             {"document", assignment.document},
             {"by_file", came_by_file}});
        for (std::size_t item = 0; item < taken.items.size(); ++item) is_whole = is_whole && put(taken, item);
        return is_whole;
    });
    if (!saved) return fail(ErrorCode::storage, "assignment.not-saved");
    all_.push_back(std::move(taken));
    return {};
}

Result<Assignment> AssignmentStore::assignment(std::string_view id) const {
    std::string document;
    store_->read("SELECT document FROM assignments WHERE id = :id", {{"id", id}},
                 [&](const Row& row) { document = row.text("document"); });
    return Assignment::parse(std::move(document));
}

void AssignmentStore::record(std::string_view key, Success success, Move played) {
    for (TakenAssignment& taken : all_)
        for (std::size_t item = 0; item < taken.items.size(); ++item) {
            ItemResult& result = taken.items[item];
            if (result.success || result.item.key != key) continue;
            result.success = success;
            result.played = played;
            put(taken, item);
        }
}

void AssignmentStore::put_away(std::string_view id) {
    if (const auto found = std::ranges::find(all_, id, id_of); found != all_.end()) {
        found->is_put_away = true;
        put_standing(*found);
    }
}

void AssignmentStore::note_handed_in() {
    for (TakenAssignment& taken : all_)
        if (std::exchange(taken.handed_in, taken.done()) != taken.done()) put_standing(taken);
}

}  // namespace millwright
