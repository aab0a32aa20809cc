#include "notation/corrections.hpp"

#include <numeric>
#include <utility>

#include "notation/notation.hpp"

namespace millwright {
namespace {

constexpr int farthest_slip = 100, farthest_lost_row = 6;  // plies before the bad move
// In letters changed: how unlikely each kind of slip is, and each further ply that it went unnoticed.
constexpr double lost_move_cost = 2, lost_row_cost = 3, doubled_move_cost = 1, stray_move_cost = 2.5, swap_cost = 1.5,
                 cost_per_ply = 0.04;

int letters_changed(std::string_view from, std::string_view to) {
    std::vector<int> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : from) {
        int diagonal = row[0]++;
        for (std::size_t i = 1; i < row.size(); ++i)
            diagonal = std::exchange(row[i], std::min({row[i] + 1, row[i - 1] + 1, diagonal + (letter != to[i - 1])}));
    }
    return row.back();
}

// A wrong letter or digit is most often the one next to the right one.
double cost_of_miswriting(std::string_view written, Move meant) {
    const std::string right = to_text(meant);
    if (written == blank_move) return 0;
    if (written == to_text(meant.without_capture())) return 1;
    double cost = letters_changed(written.substr(0, 16), right);
    if (written.size() == right.size())
        for (std::size_t i = 0; i < right.size(); ++i) cost += std::abs(written[i] - right[i]) > 1 ? 0.3 : 0;
    return cost;
}

class Proofreader {
public:
    explicit Proofreader(const ScoreSheet& sheet) : sheet_(sheet), game_(sheet.playable()) {
        for (const WrittenMove& move : sheet.moves) written_.push_back(parse_move_form(move.text).value_or(Move()));
    }

    std::vector<Correction> run() {
        if (game_.plies() == sheet_.size()) return {};
        for (int ply = game_.plies(); ply >= std::max(0, game_.plies() - farthest_slip); --ply) try_slips_at(ply);
        std::ranges::stable_sort(found_, {}, &Rated::cost);
        std::vector<Correction> corrections;
        for (Rated& each : found_) corrections.push_back(std::move(each.correction));
        return corrections;
    }

private:
    struct Rated {
        Correction correction;
        double cost;
    };

    void try_slips_at(int ply) {
        using enum Correction::Kind;
        const Position& position = game_.positions()[ply];
        const bool is_near = game_.plies() - ply <= farthest_lost_row;
        for (const Move move : is_lost(position) ? Moves() : legal_moves(position)) {
            consider({replace, ply, 1, {move}}, cost_of_miswriting(sheet_.moves[ply].text, move));
            consider({insert, ply, 0, {move}}, lost_move_cost);
            const Position next = after(position, move);
            for (const Move reply : is_near && !is_lost(next) ? legal_moves(next) : Moves())
                consider({insert, ply, 0, {move, reply}}, lost_row_cost);
        }
        for (const int count : {1, 2}) {
            if (ply + count > sheet_.size()) break;
            const auto here = written_.begin() + ply;
            const bool is_doubled = ply >= count && std::equal(here, here + count, here - count);
            // Of two equal rows only the second is struck out, or the same correction would be offered twice.
            const bool comes_again =
                ply + count <= game_.plies() && ply + count < sheet_.size() && *here == here[count];
            if (!comes_again && (is_doubled || count == 1))
                consider({remove, ply, count, {}}, is_doubled ? doubled_move_cost : stray_move_cost);
        }
        if (ply + 1 < sheet_.size()) consider({swap, ply, 2, {written_[ply + 1], written_[ply]}}, swap_cost);
    }

    static bool advance(Position& position, Move move) {
        if (!move.exists() || is_lost(position) || !is_legal(position, move)) return false;
        position = after(position, move);
        return true;
    }

    void consider(Correction correction, double cost) {
        Position position = game_.positions()[correction.ply];
        for (const Move move : correction.added)
            if (!advance(position, move)) return;
        int next = correction.ply + correction.removed;
        while (next < sheet_.size() && advance(position, written_[next])) ++next;
        correction.left_over = sheet_.size() - next;
        if (next <= game_.plies() || correction.left_over > least_left_over_) return;
        if (std::exchange(least_left_over_, correction.left_over) > correction.left_over) found_.clear();
        cost += cost_per_ply * (game_.plies() - correction.ply);
        found_.push_back({std::move(correction), cost});
    }

    const ScoreSheet& sheet_;
    Game game_;
    Moves written_;  // one that is not shaped like a move does not exist
    std::vector<Rated> found_;
    int least_left_over_ = sheet_.size();
};

}  // namespace

void Correction::apply_to(ScoreSheet& sheet) const {
    const auto here = sheet.moves.begin() + ply;
    switch (kind) {
    case Kind::replace: here->text = to_text(added.front()); break;
    case Kind::swap: std::iter_swap(here, here + 1); break;
    case Kind::remove: sheet.remove(ply, removed); break;
    case Kind::insert:
        for (int at = ply; const Move move : added) sheet.moves.insert(sheet.moves.begin() + at++, {to_text(move)});
    }
}

std::vector<Correction> corrections_for(const ScoreSheet& sheet) { return Proofreader(sheet).run(); }

}  // namespace millwright
