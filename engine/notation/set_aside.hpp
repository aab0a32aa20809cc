// What a text holds beside its games. It is no fault, but whoever imports them is told.
#pragma once

#include <set>

#include "text/names.hpp"

namespace millwright {

struct SetAside {
    enum class Kind { text, column, moves, rules, house_rules, date };

    Kind kind = Kind::text;
    std::string text;
    int line = 0;
};
inline constexpr auto set_aside_names =
    names_of<SetAside::Kind>("text", "column", "moves", "rules", "house-rules", "date");

std::string describe(const SetAside& rest);

class SetAsides {
public:
    static constexpr std::size_t most_told = 1000;

    void add(std::string_view text, int line, SetAside::Kind kind = SetAside::Kind::text);
    // For a column or a mark, which may come again and again.
    void add_once(const std::string& name, std::string_view text, int line, SetAside::Kind kind);
    // When a fault speaks of that line.
    void withdraw(int line) {
        count_ -= std::erase_if(told_, [&](const SetAside& each) { return each.line == line; });
    }

    const std::vector<SetAside>& told() const { return told_; }
    std::size_t count() const { return count_; }

private:
    std::vector<SetAside> told_;
    std::size_t count_ = 0;
    std::set<std::string> names_;
};

}  // namespace millwright
