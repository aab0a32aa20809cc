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
    // Returns whether another should follow at once.
    bool frame();

private:
    SessionOptions options_for(const Message& start);
    // Returns false if it must wait.
    bool carry_out(const Message& message);
    void carry_out_requests();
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
    Message reported_;
    Instant last_frame_ = std::chrono::steady_clock::now();
};

}  // namespace millwright::browser
