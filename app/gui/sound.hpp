#pragma once

#include <vector>

namespace millwright::gui {

enum class Sound { move, mill, right, wrong };

inline constexpr int sample_rate = 44100;

// Short and quiet, made from fading sine waves.
std::vector<float> samples_of(Sound sound);

}  // namespace millwright::gui
