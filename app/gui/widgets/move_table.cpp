#include "gui/widgets/move_table.hpp"

#include "gui/layout/containers.hpp"
#include "gui/widgets/text.hpp"
#include "people/prediction.hpp"

namespace millwright::gui {
namespace {

Item in_columns(const Item& lead, const std::vector<std::string>& figures,
                const std::function<Item(std::string)>& cell) {
    return measured([=](const Ui&, float width) {
        const float column = std::clamp(width / (static_cast<float>(figures.size()) + 2.4F), 50.0F, 76.0F);
        Items cells{lead.exactly(0).filling()};
        for (const std::string& figure : figures)
            cells.push_back((figure.empty() ? picture({1, 1}, [](Ui&, Rect) {}) : cell(figure)).exactly(column));
        return row(std::move(cells), Gap::none);
    });
}

}  // namespace

Item table_heading(const std::vector<std::string>& titles) {
    const auto title = [](std::string words) {
        return row(
            {picture({6, 1}, [](Ui&, Rect) {}), text(std::move(words), style::caption.right()).exactly(0).filling()},
            Gap::none);
    };
    return stack({padded(in_columns(picture({0, 1}, [](Ui&, Rect) {}), titles, title), {8, 2}), divider()}, Gap::none);
}

Item table_row(const Pressable& spec, Items lead, const std::vector<std::string>& figures, Callback press) {
    const auto figure = [](std::string words) { return label(std::move(words), style::detail.right()); };
    return pressable(spec, in_columns(row(std::move(lead), Gap::tight), figures, figure), std::move(press));
}

std::string chance_figure(std::optional<double> chance) {
    if (!chance) return {};
    const int percent = in_percent(*chance);
    return percent == 0 && *chance > 0
               ? say("table.rare")
               : say(*chance > 0 ? "table.chance"_key : "ui.percent"_key, {{"percent", percent}});
}

std::string results_figure(const PlayedMove* played) {
    if (!played) return {};
    const auto [games, wins, draws, losses] = played->for_the_player;
    if (wins + draws + losses == 0) return say("table.times", {{"number", games}});
    return say("table.results", {{"wins", wins}, {"draws", draws}, {"losses", losses}});
}

}  // namespace millwright::gui
