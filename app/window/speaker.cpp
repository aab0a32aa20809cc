#include "window/speaker.hpp"

#include <SDL3/SDL.h>
#include <cstdlib>
#include <utility>

#include "support/platform.hpp"

namespace millwright::gui {
namespace {

constexpr std::chrono::seconds close_after{4};                    // an open device keeps a thread busy with silence
constexpr int longest_backlog = sample_rate * sizeof(float) / 5;  // bytes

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
    if (!may_have_audio() && !std::getenv("SDL_AUDIO_DRIVER")) return;
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    has_failed_ = !SDL_Init(SDL_INIT_AUDIO);
    if (has_failed_) return;
    while (!stop.stop_requested()) {
        auto sound = next(stop, std::chrono::hours(1));
        if (!sound) continue;
        const SDL_AudioSpec format{.format = SDL_AUDIO_F32, .channels = 1, .freq = sample_rate};
        SDL_AudioStream* stream =
            SDL_OpenAudioDeviceStream(SDL_AUDIO_DEVICE_DEFAULT_PLAYBACK, &format, nullptr, nullptr);
        has_failed_ = stream == nullptr;
        if (has_failed_) continue;
        SDL_ResumeAudioStreamDevice(stream);
        for (; sound; sound = next(stop, close_after)) {
            if (SDL_GetAudioStreamQueued(stream) > longest_backlog) SDL_ClearAudioStream(stream);
            const std::vector<float> samples = samples_of(*sound);
            SDL_PutAudioStreamData(stream, samples.data(), static_cast<int>(samples.size() * sizeof(float)));
            SDL_FlushAudioStream(stream);  // or its end would wait for more to be resampled with
        }
        SDL_DestroyAudioStream(stream);
    }
    SDL_Quit();
}

}  // namespace millwright::gui
