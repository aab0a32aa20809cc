#pragma once

#include <condition_variable>
#include <mutex>
#include <optional>
#include <thread>

#include "gui/sound.hpp"

namespace millwright::gui {

// Plays sounds on a thread of its own, as opening a device can take long. Without a device it does nothing.
class Speaker {
public:
    void play(Sound sound);

private:
    void serve(const std::stop_token& stop);
    std::optional<Sound> next(const std::stop_token& stop, std::chrono::seconds patience);

    std::mutex mutex_;
    std::condition_variable_any asked_;
    std::optional<Sound> wanted_;
    std::jthread thread_;
};

}  // namespace millwright::gui
