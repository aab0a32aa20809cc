#pragma once

#include "cli/io.hpp"
#include "commentary/reason_text.hpp"
#include "notation/notation.hpp"

namespace millwright::cli {

inline Json reasons_json(const Reasons& reasons) {
    Json all = Json::array();
    for (const Reason& reason : reasons)
        all.push_back({{"kind", kind_of(reason)}, {"text", text_of(reason)}, {"points", names(points_in(reason))}});
    return all;
}

}  // namespace millwright::cli
