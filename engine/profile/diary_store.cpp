#include "profile/diary_store.hpp"

#include <ranges>

#include "support/overloaded.hpp"

namespace millwright {
namespace {

// A subject, as the profile's columns have it.
struct SubjectColumns {
    std::string subject, about;
    int so_many = 0, out_of = 0;
};

SubjectColumns columns_of(const PlanItem& item) {
    using Columns = SubjectColumns;
    return std::visit(
        Overloaded{[](const subject::Lesson& it) { return Columns{it.id, it.failed_test, it.stars, it.mends_a_habit}; },
                   [](const subject::Repetitions& it) { return Columns{"", "", it.own, it.due}; },
                   [](const subject::Habit& it) {
                       return Columns{"", std::string(skill_names[it.skill]), it.games, it.out_of};
                   },
                   [](const subject::Weakness& it) {
                       return Columns{"", std::string(skill_names[it.skill]), it.solved, it.out_of};
                   },
                   [](const subject::Puzzles& it) { return Columns{it.theme ? std::string(it.theme->id()) : ""}; },
                   [](const subject::Opening& it) { return Columns{joined(it.lines, "\n"), "", it.due}; },
                   [](const subject::Ending& it) {
                       return Columns{std::to_string(it.forces.mine) + "v" + std::to_string(it.forces.theirs),
                                      std::string(ending_goal_names[it.goal]), it.unaided, it.out_of};
                   },
                   [](const subject::Game& it) {
                       return Columns{std::string(opponent_names[it.against]), "", it.wins, it.out_of};
                   }},
        item.subject);
}

std::optional<PlanItem::Subject> subject_in(PlanItem::Kind kind, const SubjectColumns& columns) {
    const auto& [text, about, so_many, out_of] = columns;
    switch (kind) {
    case PlanItem::Kind::lesson: return subject::Lesson{text, about, so_many, out_of != 0};
    case PlanItem::Kind::repetitions: return subject::Repetitions{so_many, out_of};
    case PlanItem::Kind::habit:
        if (!skill_names.find(about)) break;
        return subject::Habit{*skill_names.find(about), so_many, out_of};
    case PlanItem::Kind::weakness:
        if (!skill_names.find(about)) break;
        return subject::Weakness{*skill_names.find(about), so_many, out_of};
    case PlanItem::Kind::puzzles: return subject::Puzzles{text.empty() ? std::nullopt : std::optional(ThemeTag(text))};
    case PlanItem::Kind::opening:
        return subject::Opening{text | std::views::split('\n') | std::ranges::to<std::vector<std::string>>(), so_many};
    case PlanItem::Kind::ending:
        if (!parse_forces(text) || !ending_goal_names.find(about)) break;
        return subject::Ending{*parse_forces(text), *ending_goal_names.find(about), so_many, out_of};
    case PlanItem::Kind::game:
        if (!opponent_names.find(text)) break;
        return subject::Game{*opponent_names.find(text), so_many, out_of};
    }
    return std::nullopt;
}

}  // namespace

DiaryStore::DiaryStore(Store& store) : store_(&store) {
    store.read("SELECT day FROM days", {}, [&](const Row& row) { days_.insert(row.number("day")); });
    bool is_whole = true;
    store.read("SELECT * FROM errands ORDER BY number", {}, [&](const Row& row) {
        session_day_ = row.number("day");
        const auto read = plan_item_names.find(row.text("kind")).and_then([&](PlanItem::Kind kind) {
            return subject_in(kind,
                              {row.text("subject"), row.text("about"), row.number("so_many"), row.number("out_of")});
        });
        if (read) session_.push_back({*read, row.number("amount"), row.number("done")});
        is_whole = is_whole && read;
    });
    // Rather than guess at a part, the day is planned anew.
    if (!is_whole) session_.clear();
}

void DiaryStore::note_practice(Timestamp now) {
    ++revision_;
    if (days_.insert(day_of(now)).second) store_->put("days", {{"day", day_of(now)}});
}

std::optional<int> DiaryStore::last_day(int today) const {
    const auto later = days_.upper_bound(today);
    return later == days_.begin() ? std::nullopt : std::optional(*std::prev(later));
}

int DiaryStore::days_in_a_row(int today) const {
    int run = 0;
    for (int day = days_.contains(today) ? today : today - 1; days_.contains(day); --day) ++run;
    return run;
}

bool DiaryStore::put(std::size_t number) {
    const PlanItem& item = session_[number];
    const SubjectColumns columns = columns_of(item);
    return store_
        ->put("errands", {{"number", static_cast<std::int64_t>(number)},
                          {"day", session_day_},
                          {"kind", plan_item_names[item.kind()]},
                          {"subject", columns.subject},
                          {"amount", item.amount},
                          {"about", columns.about},
                          {"so_many", columns.so_many},
                          {"out_of", columns.out_of},
                          {"done", item.done}})
        .has_value();
}

void DiaryStore::begin_session(std::vector<PlanItem> items, int day) {
    ++revision_;
    session_ = std::move(items);
    session_day_ = day;
    last_advanced_ = 0;
    store_->transaction([&] {
        bool saved = store_->write("DELETE FROM errands");
        for (std::size_t number = 0; number < session_.size(); ++number) saved = saved && put(number);
        return saved;
    });
}

const PlanItem* DiaryStore::next_item(int day) const {
    const auto items = session(day);
    for (std::size_t step = 0; step < items.size(); ++step)
        if (const PlanItem& item = items[(last_advanced_ + step) % items.size()]; !item.is_done()) return &item;
    return nullptr;
}

const PlanItem* DiaryStore::open_item(PlanItem::Kind kind, int day, std::string_view lesson) const {
    for (const PlanItem& item : session(day))
        if (item.kind() == kind && !item.is_done() && item.lesson() == lesson) return &item;
    return nullptr;
}

void DiaryStore::advance(PlanItem::Kind kind, Timestamp now, std::string_view lesson, int amount) {
    note_practice(now);
    const PlanItem* item = open_item(kind, day_of(now), lesson);
    if (!item) return;
    last_advanced_ = item - session_.data();
    session_[last_advanced_].done += amount;
    put(last_advanced_);
}

}  // namespace millwright
