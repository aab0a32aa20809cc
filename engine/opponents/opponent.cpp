#include "opponents/opponent.hpp"

#include "support/overloaded.hpp"

namespace millwright {
namespace {

constexpr std::array<int, all_levels.size()> level_ratings{400, 575, 690, 910, 1370, 1770, 1945, 2205, 2250, 2250};
constexpr std::array<int, all_partners.size()> partner_ratings{250, 410, 620, 770, 950, 1140, 1280, 1470, 1720};

}  // namespace

std::string_view OpponentNames::operator[](Opponent opponent) const {
    return std::visit(Overloaded{[](Level level) { return level_names[level]; },
                                 [](Partner partner) { return partner_names[partner]; }},
                      opponent);
}

std::optional<Opponent> OpponentNames::find(std::string_view name) const {
    if (const auto level = level_names.find(name)) return *level;
    return partner_names.find(name);
}

std::vector<Opponent> OpponentNames::values() const {
    std::vector<Opponent> all(all_levels.begin(), all_levels.end());
    all.append_range(all_partners);
    std::ranges::stable_sort(all, is_weaker);
    return all;
}

std::vector<std::string> OpponentNames::strings() const {
    std::vector<std::string> all = partner_names.strings();
    all.append_range(level_names.strings());
    return all;
}

std::string name(Opponent opponent) {
    return std::visit([](auto one) { return name(one); }, opponent);
}

std::string title_of(Opponent opponent) {
    const auto* level = std::get_if<Level>(&opponent);
    return level ? say("player.level", {{"number", static_cast<int>(*level) + 1}, {"level", *level}}) : name(opponent);
}

int rating_of(Opponent opponent) {
    return std::visit(Overloaded{[](Level level) { return level_ratings[static_cast<std::size_t>(level)]; },
                                 [](Partner partner) { return partner_ratings[static_cast<std::size_t>(partner)]; }},
                      opponent);
}

Computer::Computer(Opponent opponent, std::uint64_t seed, const Judge& judge, Mimicry mimicry)
    : opponent_(opponent), seed_(seed), judge_(judge), mimicry_(std::move(mimicry)) {
    if (const auto* level = std::get_if<Level>(&opponent)) level_.emplace(*level, seed, Clocks(), judge);
}

Reply Computer::reply(const Game& game, const Clocks& clocks, const std::stop_token& stop) {
    Random random(seed_, game.plies());
    if (const Move usual = mimicry_.drawn(game.position(), random); usual.exists()) return {usual};
    if (level_) {
        level_->set_clocks(clocks);
        return {level_->choose(game, stop)};
    }
    return reply_of(character_of(std::get<Partner>(opponent_)), game, judge_, random);
}

}  // namespace millwright
