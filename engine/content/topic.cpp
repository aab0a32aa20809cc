#include "content/topic.hpp"

namespace millwright {

Topic Topic::named(std::string_view id, std::span<const Puzzle> puzzles) {
    const Topic theme{ThemeTag(id)};
    const auto skill = theme_names.find(id) ? std::nullopt : skill_names.find(id);
    const bool is_a_skill =
        skill && std::ranges::none_of(puzzles, [&](const Puzzle& each) { return theme.takes_in(each); });
    return is_a_skill ? Topic(*skill) : theme;
}

std::vector<std::string> Topic::ids() {
    std::vector<std::string> all = skill_names.strings();
    for (const std::string& id : theme_names.strings())
        if (!skill_names.find(id)) all.push_back(id);
    return all;
}

bool Topic::takes_in(const Puzzle& puzzle) const {
    const auto* skill = std::get_if<Skill>(&topic_);
    if (!skill) return std::ranges::contains(puzzle.themes, std::get<ThemeTag>(topic_));
    return std::ranges::any_of(puzzle.themes, [&](const ThemeTag& theme) {
        return theme.known() && skill_of(*theme.known(), puzzle.position.my_hand()) == *skill;
    });
}

std::string_view Topic::id() const {
    const auto* skill = std::get_if<Skill>(&topic_);
    return skill ? skill_names[*skill] : std::get<ThemeTag>(topic_).id();
}

std::string Topic::name() const {
    if (const auto* skill = std::get_if<Skill>(&topic_)) return millwright::name(*skill);
    const auto theme = std::get<ThemeTag>(topic_).known();
    if (theme == Theme::placing) return say_of({"phase", phase_names}, Phase::placing);
    return theme ? millwright::name(skill_of(*theme, 0)) : std::string(id());
}

std::vector<Topic> topics_of(const ThemeTags& themes, std::optional<int> in_hand) {
    std::vector<Topic> topics;
    const auto add = [&](const Topic& topic) {
        if (!std::ranges::contains(topics, topic)) topics.push_back(topic);
    };
    for (const ThemeTag& theme : themes)
        if (const auto known = theme.known())
            for (const int hand : {in_hand.value_or(men_per_side), in_hand.value_or(1)}) add(skill_of(*known, hand));
    for (const ThemeTag& theme : themes)
        if (theme.is_teachers()) add(theme);
    return topics;
}

}  // namespace millwright
