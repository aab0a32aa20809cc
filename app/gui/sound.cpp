#include "gui/sound.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace millwright::gui {
namespace {

struct Beep {
    double start, hertz, fade, loudness;  // times in seconds
};

std::vector<Beep> beeps_of(Sound sound) {
    switch (sound) {
    case Sound::move: return {{0, 310, 0.018, 0.14}, {0, 830, 0.008, 0.06}};
    case Sound::mill: return {{0, 310, 0.018, 0.12}, {0.02, 587, 0.07, 0.06}, {0.1, 784, 0.09, 0.06}};
    case Sound::right: return {{0, 523, 0.08, 0.05}, {0.08, 659, 0.08, 0.05}, {0.16, 784, 0.12, 0.05}};
    case Sound::wrong: return {{0, 220, 0.05, 0.08}, {0.09, 185, 0.07, 0.08}};
    }
    return {};
}

}  // namespace

std::vector<float> samples_of(Sound sound) {
    constexpr double attack = 0.002;  // a sudden start would click
    constexpr int fades_heard = 6;
    std::vector<float> samples;
    for (const Beep& beep : beeps_of(sound)) {
        const auto first = static_cast<std::size_t>(beep.start * sample_rate);
        const auto length = static_cast<std::size_t>(fades_heard * beep.fade * sample_rate);
        samples.resize(std::max(samples.size(), first + length));
        for (std::size_t i = 0; i < length; ++i) {
            const double time = static_cast<double>(i) / sample_rate;
            const double level = beep.loudness * std::min(1.0, time / attack) * std::exp(-time / beep.fade);
            samples[first + i] += static_cast<float>(level * std::sin(2 * std::numbers::pi * beep.hertz * time));
        }
    }
    return samples;
}

}  // namespace millwright::gui
