#include "gui/draw/shape.hpp"

namespace millwright::gui {
namespace {

constexpr Vec least_upright{360, 640}, usual_upright{820, 1180};
constexpr Vec least_low{640, 360}, least_narrow{900, 600}, least_wide{1100, 700}, usual_wide{1280, 800};
constexpr float largest_scale = 2.7F;
constexpr float least_width_for_two_columns = 760, least_height_for_the_rail = 560, least_width_of_a_tablet = 600;

float times_within(Vec size, Vec layout) { return std::min(size.x / layout.x, size.y / layout.y); }

Metrics metrics_for(Vec size, bool is_upright) {
    const auto for_fingers = [](Shape shape, bool is_small) {
        return is_small ? Metrics{shape, true, true, 8, 12, 12, 10, 44, 44, 44}
                        : Metrics{shape, true, false, 16, 24, 18, 16, 48, 44, 44};
    };
    if (is_upright) return for_fingers(Shape::upright, size.x < least_width_of_a_tablet || size.y < 900);
    if (size.y < least_height_for_the_rail) return for_fingers(Shape::low, true);
    if (times_within(size, least_wide) < 1) return {Shape::narrow, false, true, 12, 16, 12, 12, 40, 34, 28};
    return {};
}

}  // namespace

Fit fit_to(Vec size, float display_scale, int text_percent) {
    const bool is_upright = size.y > size.x || (size.x < least_width_for_two_columns * display_scale &&
                                                size.y >= least_upright.y * display_scale);
    // Up to this scale, the window keeps its shape.
    const float room = is_upright
                           ? times_within(size, least_upright)
                           : std::max(times_within(size, least_narrow), std::min(1.F, times_within(size, least_low)));
    const float by_size = std::clamp(times_within(size, is_upright ? usual_upright : usual_wide), 1.F, largest_scale);
    const float natural = std::min(room, std::max(display_scale, by_size));
    const float wanted = natural * static_cast<float>(text_percent) / 100;
    const float scale = std::max(0.1F, std::min(wanted, room));
    return {scale, std::max(1.F, wanted / scale), metrics_for(size * (1 / scale), is_upright)};
}

}  // namespace millwright::gui
