#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace millwright {

// The stable names of an enumeration's values, in order, as files, commands and the catalogue spell them.
template <class Enum, std::size_t Size>
struct Names {
    std::array<std::string_view, Size> names;

    constexpr std::string_view operator[](Enum value) const { return names[static_cast<std::size_t>(value)]; }

    constexpr std::optional<Enum> find(std::string_view name) const {
        for (std::size_t i = 0; i < Size; ++i)
            if (names[i] == name) return static_cast<Enum>(i);
        return std::nullopt;
    }

    constexpr std::array<Enum, Size> values() const {
        std::array<Enum, Size> all{};
        for (std::size_t i = 0; i < Size; ++i) all[i] = static_cast<Enum>(i);
        return all;
    }

    std::vector<std::string> strings() const { return {names.begin(), names.end()}; }
};

template <class Enum>
constexpr auto names_of(const auto&... names) {
    return Names<Enum, sizeof...(names)>{{std::string_view(names)...}};
}

}  // namespace millwright
