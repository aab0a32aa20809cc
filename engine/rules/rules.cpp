#include "rules/rules.hpp"

#include <algorithm>
#include <cctype>
#include <ranges>

#include "text/catalogue.hpp"

namespace millwright {

std::vector<HouseRule> house_rules_of(Rules rules) {
    std::vector<HouseRule> all;
    for (const HouseRule rule : house_rule_names.values())
        if (rules.has(rule)) all.push_back(rule);
    return all;
}

std::string to_text(Rules rules) {
    std::vector<std::string> names;
    for (const HouseRule rule : house_rules_of(rules)) names.emplace_back(house_rule_names[rule]);
    return names.empty() ? "standard" : joined(names, ",");
}

std::optional<Rules> parse_rules(std::string_view text) {
    std::string plain;
    for (const unsigned char letter : text)
        if (letter != ' ') plain += static_cast<char>(std::tolower(letter));
    if (plain == to_text(standard_rules)) return standard_rules;
    Rules rules;
    for (const auto word : std::views::split(plain, ',')) {
        const auto rule = house_rule_names.find(std::string_view(word));
        if (!rule || rules.with(*rule).without(*rule) != rules.without(*rule)) return std::nullopt;
        rules = rules.with(*rule);
    }
    return rules.is_standard() ? std::nullopt : std::optional(rules);
}

std::string in_words(Rules rules) {
    std::vector<std::string> names;
    for (const HouseRule rule : house_rules_of(rules)) names.push_back(say_of({"house-rule", house_rule_names}, rule));
    return names.empty() ? say("house-rule.none") : joined(names, ", ");
}

}  // namespace millwright
