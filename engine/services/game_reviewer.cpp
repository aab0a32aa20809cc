#include "services/game_reviewer.hpp"

#include "solver/table_host.hpp"
#include "support/parallel.hpp"

namespace millwright {

void GameReviewer::request(const Game& line) {
    const std::vector<MoveKey> keys = keys_of(line);
    if (keys.empty() || cases_.contains(keys.back())) return;
    rules_ = line.start().rules();
    const auto shared = std::make_shared<const Game>(line);
    Reviews stored = services_.profile.reviews.load(game_, line);
    for (int ply = 0; ply < line.plies(); ++ply) cases_.try_emplace(keys[ply], shared, ply, std::move(stored[ply]));
    consult_tables();
}

void GameReviewer::attend_to(const Game& line, int ply) {
    in_view_ = ply < line.plies() ? std::optional(keys_of(line)[ply]) : std::nullopt;
    if (in_view_) cases_.at(*in_view_).explaining.hurry(services_.executor);
}

Reviews GameReviewer::reviews_of(const Game& line) const {
    Reviews reviews;
    for (const MoveKey key : keys_of(line)) reviews.push_back(cases_.at(key).review);
    return reviews;
}

std::vector<std::optional<Grade>> GameReviewer::grades_of(const Game& line) const {
    std::vector<std::optional<Grade>> grades;
    for (const MoveKey key : keys_of(line)) grades.push_back(cases_.at(key).review.transform(&MoveReview::grade));
    return grades;
}

void GameReviewer::consult_tables() {
    struct Question {
        MoveKey key;
        std::shared_ptr<const Game> line;
        int ply;
    };
    std::vector<Question> open;
    for (const auto& [key, each] : cases_)
        if (!each.review || !each.review->by_the_judge || (each.awaits_tables && services_.tables->complete(rules_)))
            open.push_back({key, each.line, each.ply});
    judge_ = Judge(*services_.tables).waiting(Judge::Wait::not_at_all);
    if (open.empty()) return;
    probing_.start(services_.executor, [open, judge = judge_, asks = services_.tables->can_ask_the_host(rules_)](
                                           const std::stop_token& stop) {
        Verdicts verdicts(open.size());
        parallel_for(static_cast<int>(open.size()), core_count(), [&](int i, int) {
            if (!stop.stop_requested())
                verdicts[i] = {open[i].key, quick_verdict(*open[i].line, open[i].ply, judge, stop)};
        });
        if (!asks) return verdicts;
        const auto first = judge.asking_each(static_cast<int>(open.size()), stop, [&](int i, const Judge& there) {
            return first_verdict(*open[i].line, open[i].ply, there);
        });
        for (std::size_t i = 0; i < open.size(); ++i)
            if (!verdicts[i].second) verdicts[i].second = first[i];
        return verdicts;
    });
}

void GameReviewer::explain(Case& move, const Judge& judge) {
    move.explaining.start(
        services_.executor,
        [line = move.line, ply = move.ply, judge, tables = services_.tables](const std::stop_token& stop) {
            const bool had_all = tables->complete(line->start().rules());
            MoveReview review = review_ply(*line, ply, judge, stop);
            const bool lasting = !review.by_the_judge || (had_all && tables->complete(line->start().rules()));
            return Finished{std::move(review), lasting};
        },
        Priority::normal);
}

// From a host, the lines that prove a win take far longer than all else, and can come to tens of megabytes a game.
void GameReviewer::prove(Case& move) {
    const Tables& tables = *services_.tables;
    const bool was_tried = std::exchange(move.is_being_proven, false);
    if (was_tried || !move.review->by_the_judge || move.review->is_proven() || !tables.can_ask_the_host(rules_)) return;
    move.is_being_proven = true;
    explain(move,
            judge_.waiting(tables.host(rules_)->is_metered() ? Judge::Wait::briefly : Judge::Wait::until_it_is_proven));
}

bool GameReviewer::is_proving() const {
    return std::ranges::any_of(cases_, [](const auto& entry) { return entry.second.is_being_proven; });
}

void GameReviewer::explain_the_rest() {
    std::vector<Case*> waiting;
    for (auto& [key, each] : cases_)
        if (!each.explaining.pending() && !(each.review && each.review->explained)) waiting.push_back(&each);
    std::ranges::stable_sort(waiting, {}, [](const Case* each) {
        return std::pair(each->review ? -severity(each->review->grade()) : 0, each->ply);
    });
    for (Case* each : waiting) explain(*each, judge_);
    if (in_view_) cases_.at(*in_view_).explaining.hurry(services_.executor);
}

bool GameReviewer::update() {
    auto verdicts = probing_.take();
    bool news = verdicts.has_value();
    if (verdicts) {
        for (auto& [key, verdict] : *verdicts) {
            if (!verdict) continue;
            cases_.at(key).review = std::move(verdict);
            cases_.at(key).explaining.cancel();
            cases_.at(key).is_being_proven = false;
        }
        explain_the_rest();
    }
    std::vector<ReviewStore::Item> lasting;
    for (auto& [key, each] : cases_) {
        auto finished = each.explaining.take();
        if (!finished) continue;
        news = true;
        // The connection may have gone since the host's first word.
        if (finished->review.by_the_judge || !each.is_being_proven)
            each.review = std::move(finished->review);
        else
            finished->lasting = false;
        each.awaits_tables = !finished->lasting;
        prove(each);
        if (finished->lasting) lasting.push_back({key, each.ply, &*each.review});
    }
    services_.profile.reviews.save(game_, lasting);
    return news;
}

bool GameReviewer::busy() const {
    return probing_.pending() ||
           std::ranges::any_of(cases_, [](const auto& entry) { return entry.second.explaining.pending(); });
}

}  // namespace millwright
