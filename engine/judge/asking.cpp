// A judge whose tables are not all here asks the host's.
#include <limits>

#include "judge/judge.hpp"
#include "support/parallel.hpp"

namespace millwright {
namespace {

constexpr int brief_rounds = 12, endless_rounds = std::numeric_limits<int>::max();

}  // namespace

Judge Judge::waiting(Wait wait) const {
    Judge copy = *this;
    copy.wait_ = wait;
    return copy;
}

void Judge::ask_here_or_there(int count, const std::stop_token& stop,
                              const std::function<bool(int, const Judge&)>& draft,
                              const std::function<void(int)>& accept) const {
    std::vector<char> is_known(count);
    parallel_for(count, core_count(), [&](int number, int) {
        if (!stop.stop_requested() && draft(number, *this)) is_known[number] = 1;
    });
    std::vector<int> open;
    for (int number = 0; number < count; ++number) is_known[number] ? accept(number) : open.push_back(number);
    if (open.empty() || !tables_->can_ask_the_host(standard_rules)) return;

    // Returns those that were answered.
    const auto ask = [&](const std::vector<int>& numbers, Lines lines, int rounds) {
        const auto size = static_cast<int>(numbers.size());
        const std::vector<bool> is_answered =
            tables_->ask_the_host(size, rounds, stop, [&](int i, const Tables& hosts) {
                Judge there = *this;
                there.tables_ = &hosts;
                if (lines_ == Lines::followed) there.lines_ = lines;
                is_known[numbers[i]] = draft(numbers[i], there) ? 1 : 0;
            });
        std::vector<int> answered;
        for (int i = 0; i < size; ++i)
            if (is_answered[i] && is_known[numbers[i]]) answered.push_back(numbers[i]);
        std::ranges::for_each(answered, accept);
        return answered;
    };
    const std::vector<int> valued = ask(open, Lines::put_off, endless_rounds);
    if (wait_ != Wait::not_at_all) ask(valued, Lines::followed, wait_ == Wait::briefly ? brief_rounds : endless_rounds);
}

std::optional<Outlook> Judge::verdict(const Game& game, const std::stop_token& stop) const {
    return asking(stop, [&](const Judge& judge) { return judge.outlook(game, stop); });
}

}  // namespace millwright
