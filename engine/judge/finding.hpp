// What is proven and what is estimated have different types, so that neither can be shown as the other.
#pragma once

#include <utility>
#include <variant>

namespace millwright {

// By the tables or by the rules.
template <class T>
struct Proven {
    explicit Proven(T proven = {}) : value(std::move(proven)) {}
    T value;
};

// A search's opinion.
template <class T>
struct Estimated {
    explicit Estimated(T estimated = {}) : value(std::move(estimated)) {}
    T value;
};

template <class T>
using Finding = std::variant<Estimated<T>, Proven<T>>;

template <class T>
T value_of(const Finding<T>& finding) {
    return std::visit([](const auto& each) { return each.value; }, finding);
}

// The word "Proven" or "Estimated" beside a statement. It can be had only from the finding that is stated.
class Badge {
public:
    template <class T>
    explicit Badge(const Proven<T>&) : proven_(true) {}
    template <class T>
    explicit Badge(const Estimated<T>&) : proven_(false) {}
    template <class Guess, class Truth>
    explicit Badge(const std::variant<Estimated<Guess>, Proven<Truth>>& finding)
        : proven_(std::holds_alternative<Proven<Truth>>(finding)) {}

    bool proven() const { return proven_; }

private:
    bool proven_;
};

}  // namespace millwright
