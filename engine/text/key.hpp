// The names of the catalogue's sentences. One that is not in text/en does not compile.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string_view>

#include "text/names.hpp"

namespace millwright {

// In order. The build makes the list from text/en.
inline constexpr const char* const key_names[]{
#include "text/keys.inc"
};

// Never defined: a call of it ends the compilation, and its name says why.
void this_key_is_not_in_the_catalogue();

class Key {
public:
    consteval Key(const char* name) {
        if (!look_up(name)) this_key_is_not_in_the_catalogue();
    }

    // For a name that is known only at run time.
    static constexpr std::optional<Key> find(std::string_view name) {
        Key key;
        return key.look_up(name) ? std::optional(key) : std::nullopt;
    }

    constexpr std::string_view name() const { return key_names[number_]; }
    bool operator==(const Key&) const = default;

private:
    constexpr Key() = default;

    constexpr bool look_up(std::string_view name) {
        const auto* found = std::lower_bound(std::begin(key_names), std::end(key_names), name);
        if (found == std::end(key_names) || *found != name) return false;
        number_ = found - key_names;
        return true;
    }

    std::uint16_t number_ = 0;
};

// For where a plain string would not become a key by itself: `is_won ? "play.won"_key : "play.lost"_key`.
consteval Key operator""_key(const char* name, std::size_t) { return name; }

// A sentence for each value of an enumeration: {"level", level_names} has "level.easy" for Level::easy.
template <class Enum>
class Family {
public:
    template <std::size_t Size>
    consteval Family(std::string_view family, const Names<Enum, Size>& names, std::initializer_list<Enum> but = {}) {
        for (const Enum member : names.values())
            if (!std::ranges::contains(but, member)) add(family, member, names[member]);
    }

    // Only for the values that `has_one`.
    template <std::size_t Size>
    consteval Family(std::string_view family, const Names<Enum, Size>& names, bool (*has_one)(Enum)) {
        for (const Enum member : names.values())
            if (has_one(member)) add(family, member, names[member]);
    }

    // Asking for a value that was left out is a programming error, and throws.
    constexpr Key operator[](Enum member) const { return keys_[static_cast<std::size_t>(member)].value(); }

private:
    consteval void add(std::string_view family, Enum member, std::string_view name) {
        std::array<char, 64> key{};
        key[family.copy(key.data(), family.size())] = '.';
        name.copy(key.data() + family.size() + 1, name.size());
        keys_[static_cast<std::size_t>(member)] = Key(key.data());
    }

    std::array<std::optional<Key>, 48> keys_{};
};

}  // namespace millwright
