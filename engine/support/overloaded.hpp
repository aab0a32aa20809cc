#pragma once

namespace millwright {

// One lambda for each alternative of a variant, for std::visit.
template <class... Lambdas>
struct Overloaded : Lambdas... {
    using Lambdas::operator()...;
};

}  // namespace millwright
