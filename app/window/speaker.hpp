#pragma once

#include <condition_variable>
#include <mutex>
#include <optional>
#include <thread>
#include <utility>

#include "gui/sound.hpp"

namespace millwright::gui {

// Plays sounds on a thread of its own, as opening a device can take long. Without a device it does nothing.
class Speaker {
public:
    void play(Sound sound);
    // True once, when the computer seems to have sound but none could be played.
    bool take_failure() { return has_failed_ && !std::exchange(has_told_, true); }

private:
    void serve(const std::stop_token& stop);
    std::optional<Sound> next(const std::stop_token& stop, std::chrono::seconds patience);

    std::mutex mutex_;
    std::condition_variable_any asked_;
    std::optional<Sound> wanted_;
    std::atomic<bool> has_failed_ = false;
    bool has_told_ = false;
    std::jthread thread_;
};

}  // namespace millwright::gui
