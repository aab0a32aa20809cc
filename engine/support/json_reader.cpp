#include "support/json_reader.hpp"
#include "support/decoding.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <set>

namespace millwright {
namespace {

using nlohmann::json;

constexpr int deepest_nesting = 32;

// The parser alone would let the last of two equal keys win in silence. Its callback could tell, but takes quadratic
// time over a long list.
class StrictParse final : public json::json_sax_t {
public:
    bool start_object(std::size_t) override { return enter(); }
    bool start_array(std::size_t) override { return enter(); }
    bool end_object() override { return leave(); }
    bool end_array() override { return leave(); }
    bool key(std::string& name) override {
        if (!keys_.back().insert(name).second) throw ContentError(say("json.repeated-key", {{"key", name}}));
        return true;
    }
    bool null() override { return true; }
    bool boolean(bool) override { return true; }
    bool number_integer(number_integer_t) override { return true; }
    bool number_unsigned(number_unsigned_t) override { return true; }
    bool number_float(number_float_t, const std::string&) override { return true; }
    bool string(std::string&) override { return true; }
    bool binary(binary_t&) override { return true; }
    bool parse_error(std::size_t, const std::string&, const json::exception&) override { return false; }

private:
    bool enter() {
        if (std::ssize(keys_) > deepest_nesting) throw ContentError(say("json.too-deep", {{"limit", deepest_nesting}}));
        keys_.emplace_back();
        return true;
    }
    bool leave() {
        keys_.pop_back();
        return true;
    }

    std::vector<std::set<std::string>> keys_;
};

}  // namespace

Result<JsonValue> JsonValue::parse(std::string_view text) {
    try {
        StrictParse strict;
        json::sax_parse(text, &strict);
        return JsonValue(std::make_shared<json>(json::parse(text)), "");
    } catch (const json::exception& error) {
        const std::string_view what = error.what();  // "[json.exception.NAME] CAUSE"
        return fail("json.syntax",
                    {{"cause", to_utf8(std::string(what.substr(what.find("] ") + 2, 240))).value_or("")}});
    } catch (const ContentError& error) {
        return std::unexpected(Error{error.what()});
    }
}

Result<JsonValue> JsonValue::load(const Path& file) { return read_text_file(file).and_then(parse); }

std::optional<JsonValue> JsonValue::find(std::string_view key) const {
    if (!value_->is_object()) reject(say("json.not-object"));
    const auto found = value_->find(key);
    if (found == value_->end() || found->is_null()) return std::nullopt;
    return JsonValue({value_, &*found}, joined(std::array{path_, std::string(key)}, "."));
}

JsonValue JsonValue::operator[](std::string_view key) const {
    if (auto found = find(key)) return *std::move(found);
    reject(say("json.missing-key", {{"key", key}}));
}

void JsonValue::allow_keys(std::initializer_list<std::string_view> keys) const {
    if (!value_->is_object()) reject(say("json.not-object"));
    for (const auto& entry : value_->items())
        if (!std::ranges::contains(keys, entry.key()))
            reject(say("json.unknown-key",
                       {{"key", entry.key()},
                        {"known", listed(std::vector<std::string>(keys.begin(), keys.end()), Conjunction::either)}}));
}

int JsonValue::require_format(int newest) const {
    const int format = (*this)["format"].number(1, 1'000'000);
    if (format > newest) reject(say("json.newer-format", {{"format", format}, {"newest", newest}}));
    return format;
}

std::string JsonValue::text() const {
    if (!value_->is_string() || value_->get_ref<const std::string&>().empty()) reject(say("json.not-text"));
    return value_->get<std::string>();
}

int JsonValue::number(int least, int most) const {
    const double value = value_->is_number() ? value_->get<double>() : least - 1.0;
    if (value < least || value > most || value != static_cast<int>(value))
        reject(say("json.not-number", {{"least", least}, {"most", most}}));
    return static_cast<int>(value);
}

bool JsonValue::flag() const {
    if (!value_->is_boolean()) reject(say("json.not-flag"));
    return value_->get<bool>();
}

bool JsonValue::is_list() const { return value_->is_array(); }

std::vector<JsonValue> JsonValue::items() const {
    if (!is_list()) reject(say("json.not-list"));
    std::vector<JsonValue> all;
    for (const json& item : *value_)
        all.push_back({{value_, &item}, path_ + "[" + std::to_string(all.size() + 1) + "]"});
    return all;
}

std::vector<std::pair<std::string, JsonValue>> JsonValue::members() const {
    if (!value_->is_object()) reject(say("json.not-object"));
    std::vector<std::pair<std::string, JsonValue>> all;
    for (const auto& entry : value_->items())
        if (auto member = find(entry.key())) all.emplace_back(entry.key(), *std::move(member));
    return all;
}

std::string JsonValue::text_at(std::string_view key) const {
    return find(key).transform(&JsonValue::text).value_or(std::string());
}

bool JsonValue::flag_at(std::string_view key) const { return find(key).transform(&JsonValue::flag).value_or(false); }

std::vector<JsonValue> JsonValue::items_at(std::string_view key) const {
    return find(key).transform(&JsonValue::items).value_or(std::vector<JsonValue>());
}

void JsonValue::reject(std::string_view cause) const {
    throw ContentError(joined(std::array{path_, std::string(cause)}, ": "));
}

void JsonValue::reject_choice(std::span<const std::string> choices) const {
    reject(say("json.not-one-of", {{"text", text()}, {"choices", listed(choices, Conjunction::either)}}));
}

}  // namespace millwright
