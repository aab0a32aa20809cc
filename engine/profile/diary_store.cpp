#include "profile/diary_store.hpp"

namespace millwright {

DiaryStore::DiaryStore(Store& store) : store_(&store) {
    store.read("SELECT day FROM days", {}, [&](const Row& row) { days_.insert(row.number("day")); });
    store.read("SELECT * FROM errands ORDER BY number", {}, [&](const Row& row) {
        session_day_ = row.number("day");
        session_.push_back({errand_names.find(row.text("kind")).value_or(Errand::Kind::puzzles), row.text("subject"),
                            row.number("amount"), row.text("about"), row.number("so_many"), row.number("out_of"),
                            row.number("done")});
    });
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
    const Errand& errand = session_[number];
    return store_
        ->put("errands", {{"number", static_cast<std::int64_t>(number)},
                          {"day", session_day_},
                          {"kind", errand_names[errand.kind]},
                          {"subject", errand.subject},
                          {"amount", errand.amount},
                          {"about", errand.about},
                          {"so_many", errand.number},
                          {"out_of", errand.out_of},
                          {"done", errand.done}})
        .has_value();
}

void DiaryStore::begin_session(std::vector<Errand> errands, int day) {
    ++revision_;
    session_ = std::move(errands);
    session_day_ = day;
    last_advanced_ = 0;
    store_->transaction([&] {
        bool saved = store_->write("DELETE FROM errands");
        for (std::size_t number = 0; number < session_.size(); ++number) saved = saved && put(number);
        return saved;
    });
}

const Errand* DiaryStore::next_errand(int day) const {
    const auto errands = session(day);
    for (std::size_t step = 0; step < errands.size(); ++step)
        if (const Errand& errand = errands[(last_advanced_ + step) % errands.size()]; !errand.is_done()) return &errand;
    return nullptr;
}

const Errand* DiaryStore::open_errand(Errand::Kind kind, int day, std::string_view lesson) const {
    for (const Errand& errand : session(day))
        if (errand.kind == kind && !errand.is_done() && (kind != Errand::Kind::lesson || errand.subject == lesson))
            return &errand;
    return nullptr;
}

void DiaryStore::advance(Errand::Kind kind, Timestamp now, std::string_view lesson, int amount) {
    note_practice(now);
    const Errand* errand = open_errand(kind, day_of(now), lesson);
    if (!errand) return;
    last_advanced_ = errand - session_.data();
    session_[last_advanced_].done += amount;
    put(last_advanced_);
}

}  // namespace millwright
