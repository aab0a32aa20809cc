// The two questions on which rule books differ: whether three men fly, and which men a mill may take.
#pragma once

#include <optional>

#include "rules/mills.hpp"
#include "text/names.hpp"

namespace millwright {

enum class HouseRule : std::uint8_t { no_flying, mills_safe, mills_open };
inline constexpr auto house_rule_names = names_of<HouseRule>("no-flying", "mills-safe", "mills-open");

// The standard rules, with the house rules that change them. Never both of those about mills.
class Rules {
public:
    static constexpr int count = 6, code_bits = 3;

    constexpr Rules() = default;
    // From 0, the standard rules, to `count`. Tables are marked with it.
    static constexpr Rules of_code(int code) { return Rules(static_cast<std::uint8_t>(code)); }
    constexpr int code() const { return code_; }

    constexpr bool is_standard() const { return code_ == 0; }
    constexpr bool has(HouseRule rule) const { return (code_ & bit_of(rule)) != 0; }
    // One rule about mills replaces the other.
    [[nodiscard]] constexpr Rules with(HouseRule rule) const {
        const Rules rest =
            rule == HouseRule::no_flying ? *this : without(HouseRule::mills_safe).without(HouseRule::mills_open);
        return of_code(rest.code_ | bit_of(rule));
    }
    [[nodiscard]] constexpr Rules without(HouseRule rule) const { return of_code(code_ & ~bit_of(rule)); }

    // Whether a side flies that has so many men, all of them placed.
    constexpr bool flies(int men) const { return int{men == 3} & int{!has(HouseRule::no_flying)}; }
    constexpr bool has_flying() const { return flies(3); }

    // Whether men in mills are safe while another is outside; and also when none is.
    constexpr bool do_mills_protect() const { return !has(HouseRule::mills_open); }
    constexpr bool do_mills_always_protect() const { return has(HouseRule::mills_safe); }

    // Which of these men a new mill may take. If none, the move that closes it is a quiet one.
    constexpr PointSet capturable(PointSet men) const {
        if (!do_mills_protect()) return men;
        const PointSet loose = men - men_in_mills(men);
        return loose.any() || do_mills_always_protect() ? loose : men;
    }
    // The same as capturable(men).any(), and quicker.
    constexpr bool can_take_one_of(PointSet men) const {
        return do_mills_always_protect() ? capturable(men).any() : men.any();
    }

    constexpr auto operator<=>(const Rules&) const = default;

private:
    explicit constexpr Rules(std::uint8_t code) : code_(code) {}
    static constexpr int bit_of(HouseRule rule) { return 1 << static_cast<int>(rule); }

    std::uint8_t code_ = 0;
};

inline constexpr Rules standard_rules;

inline constexpr auto all_rules = [] {
    std::array<Rules, Rules::count> all;
    for (int code = 0; code < Rules::count; ++code) all[code] = Rules::of_code(code);
    return all;
}();

std::vector<HouseRule> house_rules_of(Rules rules);

// "standard", or as in "no-flying,mills-safe".
std::string to_text(Rules rules);
// In any order and letter case, with or without spaces.
std::optional<Rules> parse_rules(std::string_view text);
// "no flying; mills are safe"
std::string in_words(Rules rules);

}  // namespace millwright
