// Copies a host's tables into the learner's folder.
#pragma once

#include "solver/solve.hpp"
#include "solver/table_host.hpp"

namespace millwright::solver {

// Fetches whatever parts are missing or damaged, and goes on from the last whole piece. A part takes its name only when
// every block has passed its checksum. Fails with ErrorCode::cancelled if the host does not answer.
Result<void> download(const TableSet& set, TableHost& host, const Control& control, const std::stop_token& stop);

std::uint64_t bytes_on_offer(const TableSet& set, const TableHost& host);
std::uint64_t bytes_downloaded(const TableSet& set, const TableHost& host);

}  // namespace millwright::solver
