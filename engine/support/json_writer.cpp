#include "support/json_writer.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <vector>

#include "support/unicode.hpp"
#include "text/catalogue.hpp"

namespace millwright {
namespace {

using Json = nlohmann::ordered_json;

constexpr std::size_t line_width = 120;

std::string label_of(const Json& parent, const std::string& key) {
    return parent.is_object() ? Json(key).dump() + ": " : "";
}

std::string on_one_line(const Json& value) {
    if (!value.is_structured()) {
        // JSON lets some control characters stand, but a file with them would not count as text.
        std::string text = value.dump();
        for (std::size_t at = 0; at < text.size(); ++at)
            if (control_at(std::string_view(text).substr(at))) return value.dump(-1, ' ', true);
        return text;
    }
    std::vector<std::string> parts;
    for (const auto& entry : value.items()) parts.push_back(label_of(value, entry.key()) + on_one_line(entry.value()));
    return value.is_object() ? "{" + joined(parts, ", ") + "}" : "[" + joined(parts, ", ") + "]";
}

std::string laid_out(const Json& value, const std::string& indent, std::size_t label_width) {
    std::string line = on_one_line(value);
    if (!value.is_structured() || indent.size() + label_width + line.size() < line_width) return line;
    const std::string inner = indent + "  ";
    const bool flows = value.is_array() && std::ranges::none_of(value, &Json::is_structured);
    std::vector<std::string> rows;
    for (const auto& entry : value.items()) {
        const std::string label = label_of(value, entry.key());
        const std::string item = label + laid_out(entry.value(), inner, label.size());
        if (flows && !rows.empty() && rows.back().size() + item.size() + 2 < line_width)
            rows.back() += ", " + item;
        else
            rows.push_back(inner + item);
    }
    return (value.is_object() ? "{\n" : "[\n") + joined(rows, ",\n") + "\n" + indent + (value.is_object() ? "}" : "]");
}

}  // namespace

std::string tidy_json(const Json& document) { return laid_out(document, "", 0) + "\n"; }

}  // namespace millwright
