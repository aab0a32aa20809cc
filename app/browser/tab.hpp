// The program in one tab: it takes the page's messages, and draws when it is asked to.
#pragma once

#include <deque>
#include <future>

#include "browser/page.hpp"
#include "browser/site_tables.hpp"
#include "gui/navigation/trail.hpp"

namespace millwright::browser {

class Tab {
public:
    explicit Tab(const Message& start);

    void receive(Message message);
    // Returns how soon another should follow, even without news.
    std::optional<Milliseconds> frame();

private:
    SessionOptions options_for(const Message& start);
    // Returns false if it must wait.
    bool carry_out(const Message& message);
    void carry_out_requests();
    bool can_go_slow(Instant now);
    bool paint(Instant now);
    void report();

    Page page_;
    std::shared_ptr<SiteTables> tables_;
    std::promise<void> puzzles_;  // kept when they have been fetched
    Startup startup_;
    std::optional<gui::App> app_;

    std::deque<Message> requests_;
    std::optional<Message> link_;
    int received_ = 0, heard_ = 0;  // of the page's messages
    gui::Mirror mirror_;
    gui::Trail trail_;
    std::size_t picture_ = 0;  // a fingerprint of what the canvas shows
    Message reported_;
    Instant last_input_, last_paint_, last_frame_ = std::chrono::steady_clock::now();
};

}  // namespace millwright::browser
