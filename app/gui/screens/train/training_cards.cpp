#include "gui/screens/train/training_cards.hpp"

#include "gui/widgets/buttons.hpp"
#include "gui/widgets/charts.hpp"
#include "gui/widgets/meters.hpp"
#include "notation/dates.hpp"

namespace millwright::gui {
namespace {

Item rating_curve(std::span<const History::RatingPoint> points) {
    constexpr std::size_t most_points = 60;
    constexpr float least_range = 100;
    const std::size_t count = std::min(points.size(), most_points);
    std::vector<float> ratings;
    for (std::size_t i = 0; i < count; ++i) {
        const auto& point = points[i * (points.size() - 1) / (count - 1)];
        ratings.push_back(static_cast<float>(point.rating));
    }
    return curve(std::move(ratings), least_range);
}

}  // namespace

std::string signed_points(int points) { return (points < 0 ? "−" : "+") + std::to_string(std::abs(points)); }

Item rating_card(const History& history, Timestamp now) {
    constexpr Timestamp month = Timestamp{30} * 24 * 3600;
    constexpr double settled_deviation = 110;
    const auto& points = history.curve();
    if (points.empty()) return {};
    const bool settling = history.rating().deviation > settled_deviation;
    const bool spans_days = day_of(points.front().at) != day_of(points.back().at);
    const auto recent =
        std::ranges::partition_point(points, [&](const History::RatingPoint& point) { return point.at < now - month; });
    const int change = history.shown_rating() - (recent == points.begin() ? recent->rating : recent[-1].rating);
    const Item trend = settling || !spans_days ? Item()
                                               : chip(say("trainer.change", {{"change", signed_points(change)}}),
                                                      change > 0 ? &Palette::accent : &Palette::secondary,
                                                      change > 0 ? &Palette::accent_tint : &Palette::well);
    const auto date = [](const History::RatingPoint& point) {
        return text(date_in_words(date_text(point.at, "%Y-%m-%d")), style::caption);
    };
    return stack({text(say(settling ? "trainer.rating-early"_key : "trainer.rating"_key), style::note),
                  row({text(std::to_string(history.shown_rating()), Style(type::display)), trend}, Gap::loose),
                  points.size() < 2 ? Item() : rating_curve(points),
                  spans_days ? row({date(points.front()), spacer(), date(points.back())}) : Item()},
                 Gap::tight);
}

Item skill_tiles(Navigator& navigator) {
    Items tiles;
    for (const TopicRecord& record : navigator.session().profile().puzzles.history().topics()) {
        const Topic& topic = record.topic;
        const Item tally =
            record.tries == 0
                ? text(say("trainer.untried"), style::caption)
                : row({text(say("ui.of", {{"number", record.solved()}, {"all", record.tries}}), style::caption)
                           .at_least(52),
                       progress_bar(1.0 * record.solved() / record.tries)});
        tiles.push_back(pressable({"theme." + std::string(topic.id()), Pressable::Frame::tile},
                                  stack({text(topic.name(), style::body.medium()), tally}, Gap::none),
                                  [&navigator, topic] { open_puzzles(navigator, Mode::theme, topic); }));
    }
    return grid(std::move(tiles), 150, 2);
}

}  // namespace millwright::gui
