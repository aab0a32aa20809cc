#include "window/speaker.hpp"

#include <SDL.h>
#include <cstdlib>
#include <utility>

#include "support/platform.hpp"

namespace millwright::gui {
namespace {

constexpr std::chrono::seconds close_after{4};  // an open device keeps a thread busy with silence
constexpr std::size_t longest_backlog = sample_rate * sizeof(float) / 5;

}  // namespace

void Speaker::play(Sound sound) {
    if (!thread_.joinable()) thread_ = std::jthread([this](const std::stop_token& stop) { serve(stop); });
    const std::scoped_lock lock(mutex_);
    wanted_ = sound;
    asked_.notify_one();
}

std::optional<Sound> Speaker::next(const std::stop_token& stop, std::chrono::seconds patience) {
    std::unique_lock lock(mutex_);
    asked_.wait_for(lock, stop, patience, [this] { return wanted_.has_value(); });
    return std::exchange(wanted_, {});
}

void Speaker::serve(const std::stop_token& stop) {
    if (!may_have_audio() && !std::getenv("SDL_AUDIODRIVER")) return;
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    has_failed_ = SDL_Init(SDL_INIT_AUDIO) != 0;
    if (has_failed_) return;
    while (!stop.stop_requested()) {
        auto sound = next(stop, std::chrono::hours(1));
        if (!sound) continue;
        const SDL_AudioSpec format{.freq = sample_rate, .format = AUDIO_F32SYS, .channels = 1, .samples = 1024};
        const SDL_AudioDeviceID device = SDL_OpenAudioDevice(nullptr, 0, &format, nullptr, 0);
        has_failed_ = device == 0;
        if (has_failed_) continue;
        SDL_PauseAudioDevice(device, 0);
        for (; sound; sound = next(stop, close_after)) {
            if (SDL_GetQueuedAudioSize(device) > longest_backlog) SDL_ClearQueuedAudio(device);
            const std::vector<float> samples = samples_of(*sound);
            SDL_QueueAudio(device, samples.data(), static_cast<Uint32>(samples.size() * sizeof(float)));
        }
        SDL_CloseAudioDevice(device);
    }
    SDL_Quit();
}

}  // namespace millwright::gui
