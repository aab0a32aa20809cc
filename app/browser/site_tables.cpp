#include "browser/site_tables.hpp"

namespace millwright::browser {
namespace {

constexpr auto service_names =
    names_of<solver::TableHost::Service>("any-range", "whole-pieces", "out-of-reach", "none");

std::string file_of(solver::Part part) { return part.file({}).string(); }

}  // namespace

SiteTables::SiteTables(const Message& sizes, std::uint64_t piece_size)
    : sizes_(sizes), piece_size_(piece_size), service_(sizes_.empty() ? Service::none : Service::any_range) {}

std::uint64_t SiteTables::size_of(solver::Part part) const {
    const auto found = sizes_.find(file_of(part));
    return found == sizes_.end() ? 0 : found->second;
}

bool SiteTables::ask(Message request, const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    const int id = ++last_request_;
    lock.unlock();
    request["id"] = id;
    call_soon(std::move(request));
    const auto is_answered = [&] { return answers_.contains(id); };
    lock.lock();
    if (!answered_.wait(lock, stop, is_answered)) call_soon({{"type", "cancel-fetch"}, {"id", id}});
    answered_.wait(lock, is_answered);
    return answers_.extract(id).mapped();
}

std::optional<std::vector<solver::Bytes>> SiteTables::fetch(std::span<const solver::ByteRange> ranges,
                                                            const std::stop_token& stop) {
    std::vector<solver::Bytes> answers;
    Message wanted = Message::array();
    for (const solver::ByteRange& range : ranges) {
        const solver::Bytes& place = answers.emplace_back(static_cast<std::size_t>(range.size));
        wanted.push_back({{"file", file_of({range.part})},
                          {"offset", range.offset},
                          {"size", range.size},
                          {"into", address_of(place.data())}});
    }
    if (!ask({{"type", "fetch-ranges"}, {"ranges", std::move(wanted)}}, stop)) return std::nullopt;
    return answers;
}

std::optional<solver::Bytes> SiteTables::fetch_piece(solver::Part part, std::uint64_t number,
                                                     const std::stop_token& stop) {
    solver::Bytes piece(static_cast<std::size_t>(std::min(piece_size_, size_of(part) - number * piece_size_)));
    if (!ask({{"type", "fetch-piece"}, {"file", file_of(part)}, {"number", number}, {"into", address_of(piece.data())}},
             stop))
        return std::nullopt;
    return piece;
}

void SiteTables::hear_of_the_connection(const Message& message) {
    service_ = service_names.find(message.at("service").get<std::string>()).value_or(Service::none);
    is_metered_ = message.at("metered").get<bool>();
}

void SiteTables::hear_of_a_fetch(const Message& message) {
    const std::scoped_lock lock(mutex_);
    answers_[message.at("id")] = message.at("arrived");
    answered_.notify_all();
}

}  // namespace millwright::browser
