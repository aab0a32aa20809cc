// Reads the JSON that people write. Every fault names the key and what was expected there.
#pragma once

#include <memory>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <stdexcept>

#include "support/files.hpp"
#include "text/names.hpp"

namespace millwright {

// Thrown by JsonValue; the loaders catch it and report a Fault.
struct ContentError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

struct Fault {
    std::string file, item, cause;

    std::string text() const { return joined(std::array{file, item, cause}, ": "); }
};
using Faults = std::vector<Fault>;

// A view of one value in a document, which it keeps alive.
class JsonValue {
public:
    static Result<JsonValue> parse(std::string_view text);
    static Result<JsonValue> load(const Path& file);

    JsonValue operator[](std::string_view key) const;
    std::optional<JsonValue> find(std::string_view key) const;
    // A misspelt key would otherwise be ignored in silence.
    void allow_keys(std::initializer_list<std::string_view> keys) const;
    // Rejects a file whose "format" this release cannot read. Returns the format.
    int require_format(int newest) const;

    std::string text() const;
    int number(int least, int most) const;
    bool flag() const;
    std::vector<JsonValue> items() const;
    std::vector<std::pair<std::string, JsonValue>> members() const;
    bool is_list() const;

    // For optional keys.
    std::string text_at(std::string_view key) const;
    bool flag_at(std::string_view key) const;
    std::vector<JsonValue> items_at(std::string_view key) const;

    auto one_of(const auto& names) const {
        if (const auto value = names.find(text())) return *value;
        reject_choice(names.strings());
    }

    template <class T>
    T checked(Result<T> result) const {
        if (!result) reject(result.error().message);
        return *std::move(result);
    }

    [[noreturn]] void reject(std::string_view cause) const;
    [[noreturn]] void reject_choice(std::span<const std::string> choices) const;
    // Faults below this value are named from here on, for an item that the report names itself.
    JsonValue as_root() const { return {value_, ""}; }

private:
    JsonValue(std::shared_ptr<const nlohmann::json> value, std::string path)
        : value_(std::move(value)), path_(std::move(path)) {}

    std::shared_ptr<const nlohmann::json> value_;
    std::string path_;
};

}  // namespace millwright
