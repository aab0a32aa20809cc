// The tables that lie beside the site. The scripts fetch them.
#pragma once

#include <atomic>
#include <condition_variable>
#include <map>

#include "browser/bridge.hpp"
#include "solver/table_host.hpp"

namespace millwright::browser {

class SiteTables final : public solver::TableHost {
public:
    // With each file's size by its name.
    SiteTables(const Message& sizes, std::uint64_t piece_size);

    Service service() const override { return service_; }
    bool is_metered() const override { return is_metered_; }
    std::uint64_t size_of(solver::Part part) const override;
    std::uint64_t piece_size() const override { return piece_size_; }
    std::optional<std::vector<solver::Bytes>> fetch(std::span<const solver::ByteRange> ranges,
                                                    const std::stop_token& stop) override;
    std::optional<solver::Bytes> fetch_piece(solver::Part part, std::uint64_t number,
                                             const std::stop_token& stop) override;

    void hear_of_the_connection(const Message& message);
    void hear_of_a_fetch(const Message& message);

private:
    // The script writes into the request's places until it has answered, so even a cancelled one waits for that.
    bool ask(Message request, const std::stop_token& stop);

    std::map<std::string, std::uint64_t> sizes_;
    std::uint64_t piece_size_;
    std::atomic<Service> service_;
    std::atomic<bool> is_metered_ = false;

    std::mutex mutex_;
    std::condition_variable_any answered_;
    int last_request_ = 0;
    std::map<int, bool> answers_;
};

}  // namespace millwright::browser
