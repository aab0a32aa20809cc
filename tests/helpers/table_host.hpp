#pragma once

#include "solver/table_file.hpp"
#include "solver/table_host.hpp"

namespace millwright::testing {

// Serves the tables in a folder, and counts what it is asked.
struct FolderHost final : solver::TableHost {
    solver::TableSet set;
    Service now = Service::any_range;
    bool metered = false;
    std::uint64_t piece_bytes = 40'000;
    int rounds = 0, requests = 0, pieces = 0;
    std::uint64_t bytes = 0;
    // Asked before each answer. It may change that, and returns whether it arrives.
    std::function<bool(solver::Bytes&)> on_the_way = [](solver::Bytes&) { return true; };

    explicit FolderHost(solver::TableSet served) : set(std::move(served)) {}

    Service service() const override { return now; }
    bool is_metered() const override { return metered; }
    std::uint64_t size_of(solver::Part part) const override { return std::filesystem::file_size(part.file(set)); }
    std::uint64_t piece_size() const override { return piece_bytes; }

    std::optional<solver::Bytes> send(solver::ByteRange range) {
        solver::Bytes answer(range.size);
        const bool is_there = solver::TableSource::of(solver::Part{range.part}.file(set)).read(range.offset, answer);
        bytes += range.size;
        return is_there && now != Service::out_of_reach && on_the_way(answer) ? std::optional(answer) : std::nullopt;
    }

    std::optional<std::vector<solver::Bytes>> fetch(std::span<const solver::ByteRange> ranges,
                                                    const std::stop_token&) override {
        ++rounds;
        std::vector<solver::Bytes> answers;
        for (const solver::ByteRange range : ranges) {
            ++requests;
            auto answer = send(range);
            if (!answer) return std::nullopt;
            answers.push_back(*std::move(answer));
        }
        return answers;
    }

    std::optional<solver::Bytes> fetch_piece(solver::Part part, std::uint64_t number, const std::stop_token&) override {
        ++pieces;
        return send({part.id, number * piece_bytes, std::min(piece_bytes, size_of(part) - number * piece_bytes)});
    }
};

}  // namespace millwright::testing
