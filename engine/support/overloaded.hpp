#pragma once

#include <type_traits>

namespace millwright {

// One lambda for each alternative of a variant, for std::visit.
template <class... Lambdas>
struct Overloaded : Lambdas... {
    using Lambdas::operator()...;
};

template <class T, class... Kinds>
concept OneOf = (std::is_same_v<T, Kinds> || ...);

}  // namespace millwright
