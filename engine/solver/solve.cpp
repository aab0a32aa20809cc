#include "solver/solve.hpp"

#include "solver/moving.hpp"
#include "solver/placing.hpp"
#include "solver/table_file.hpp"

namespace millwright::solver {
namespace {

namespace fs = std::filesystem;

struct Cost {
    double work;  // relative
    std::uint64_t disk_mb, memory_mb;
};

// By part id. Measured on a whole solve, and rounded up.
constexpr std::array<Cost, 10> costs{{{18, 75, 950},
                                      {20, 90, 950},
                                      {},
                                      {1, 1, 150},
                                      {1, 1, 250},
                                      {1, 2, 400},
                                      {6, 50, 700},
                                      {15, 125, 900},
                                      {19, 160, 950},
                                      {20, 120, 950}}};

Cost cost_of(const TableSet& set, Part part) {
    return costs[part.is_placing() && set.most_men < men_per_side ? set.most_men : part.id];
}

bool is_present(const TableSet& set, Part part) {
    std::error_code ignored;
    return fs::exists(part.file_to_read(set), ignored);
}

Path lock_file(const TableSet& set) { return set.folder / "lock"; }

std::size_t block_count(const Plane& plane) {
    return (plane.bytes().size() + plane_block_bytes - 1) / plane_block_bytes;
}

std::span<std::byte> block_of(const Plane& plane, std::size_t block) {
    const auto rest = plane.bytes().subspan(block * plane_block_bytes);
    return rest.first(std::min(rest.size(), plane_block_bytes));
}

void write_plane(const Crew& crew, int placements_left, const Plane& plane, TableWriter& writer) {
    constexpr std::size_t blocks_at_a_time = 1024;
    writer.begin_section(plane_section(placements_left, plane.men), block_count(plane));
    for (std::size_t first = 0; first < block_count(plane); first += blocks_at_a_time) {
        std::vector<Bytes> blocks(std::min(blocks_at_a_time, block_count(plane) - first));
        crew.for_each(static_cast<int>(blocks.size()), 8,
                      [&](int block, int) { blocks[block] = compressed(block_of(plane, first + block)); });
        writer.add(blocks);
    }
}

void read_moving_wins(const Crew& crew, const TableSet& set, const Plane& plane) {
    const TableReader reader(set, Part::moving(plane.men));
    crew.for_each(static_cast<int>(block_count(plane)), 64,
                  [&](int block, int) { reader.read(plane_section(0, plane.men), block, block_of(plane, block)); });
}

void write_distances(const Crew& crew, MovingLayer& layer, TableWriter& writer) {
    constexpr int batches_at_a_time = 128;
    const int men = layer.wins.men, group = sets_per_distance_block(men);
    writer.begin_section(distance_section, (canonical_sets(men).size() + group - 1) / group);
    for (int first = 0; first < Batch::count(men); first += batches_at_a_time) {
        std::vector<std::vector<Bytes>> blocks(std::min(batches_at_a_time, Batch::count(men) - first));
        crew.for_each(static_cast<int>(blocks.size()), 1, [&](int number, int) {
            const Batch batch(men, first + number);
            blocks[number] =
                encode_distances(men, batch.end - batch.first, std::exchange(layer.long_wins[batch.number], {}));
            for (Bytes& block : blocks[number]) block = compressed(block);
        });
        for (const std::vector<Bytes>& some : blocks) writer.add(some);
    }
}

void build_moving(Crew& crew, const PlaneMemory& memory, const TableSet& set, int men, TableWriter& writer) {
    MovingLayer layer = solve_moving(crew, memory, men, set.most_men);
    write_plane(crew, 0, layer.wins, writer);
    write_distances(crew, layer, writer);
    writer.finish(layer.tallies);
}

void build_placing(Crew& crew, const PlaneMemory& memory, const TableSet& set, Side winner, TableWriter& writer) {
    const PlacingStorage storage{[&](const Plane& plane) { read_moving_wins(crew, set, plane); },
                                 [&](int left, const Plane& plane) { write_plane(crew, left, plane, writer); }};
    writer.finish(solve_placing(crew, memory, winner, set.most_men, storage));
}

std::optional<std::string> fault_in(const TableSet& set, Part part, const Control& control) {
    if (!is_present(set, part)) return say("tables.missing", {{"file", part.file(set).string()}});
    try {
        const TableReader reader(set, part);
        const Crew crew(set.rules, control.threads, control.proceed, {});
        std::vector<Bytes> buffers(crew.threads());
        for (const auto& [section, count] : reader.block_counts())
            crew.for_each(static_cast<int>(count), 64,
                          [&](int block, int worker) { reader.read(section, block, buffers[worker]); });
    } catch (const TableError& error) {
        return error.what();
    }
    return std::nullopt;
}

Result<void> check_resources(const TableSet& set, const Control& control) {
    const Resources needed = resources_needed(set);
    const Resources there = control.at_hand(set.folder);
    if (there.disk_mb < needed.disk_mb)
        return fail(ErrorCode::no_room, "tables.no-disk",
                    {{"needed", needed.disk_mb}, {"free", there.disk_mb}, {"folder", set.folder.string()}});
    if (there.memory_mb < needed.memory_mb)
        return fail(ErrorCode::no_room, "tables.no-memory", {{"needed", needed.memory_mb}, {"free", there.memory_mb}});
    return {};
}

void build_missing(const TableSet& set, const Control& control) {
    double all_work = 0;
    for (const Part part : parts_of(set)) all_work += cost_of(set, part).work;
    std::optional<PlaneMemory> memory;
    int men_in_memory = 2;  // of the last moving part that was solved here
    for (const Part part : parts_of(set)) {
        if (is_present(set, part)) continue;
        if (!memory) memory.emplace(set.most_men);
        const double before = share_built(set);
        Crew crew(set.rules, control.threads, control.proceed, [&](double share) {
            control.on_progress(before + 0.95 * share * cost_of(set, part).work / all_work);
        });
        crew.reached(0);
        TableWriter writer(set, part);
        if (part.is_placing()) {
            build_placing(crew, *memory, set, side_names.values()[part.id], writer);
        } else {
            if (std::exchange(men_in_memory, part.id) != part.id - 1)
                read_moving_wins(crew, set, memory->plane(part.id - 1));
            build_moving(crew, *memory, set, part.id, writer);
        }
        return_freed_memory();
        control.on_part();
    }
    control.on_progress(1);
}

}  // namespace

Result<FileLock> lock_tables(const TableSet& set) {
    std::error_code error;
    fs::create_directories(set.folder, error);
    auto held = error ? std::unexpected(error) : FileLock::take(lock_file(set));
    if (held) return *std::move(held);
    if (held.error() == std::errc::operation_would_block)
        return fail(ErrorCode::conflict, "tables.busy", {{"folder", set.folder.string()}});
    return fail(ErrorCode::storage, "tables.unwritable",
                {{"file", set.folder.string()}, {"cause", held.error().message()}});
}

Resources resources_at_hand(const Path& folder) {
    std::error_code ignored;
    Path there = folder;
    while (!has_no_parent(there) && !fs::exists(there, ignored)) there = there.parent_path();
    return {available_disk(there.empty() ? "." : there) >> 20, available_memory() >> 20};
}

Resources resources_needed(const TableSet& set) {
    Resources needed;
    for (const Part part : parts_of(set)) {
        if (is_present(set.own(), part)) continue;
        needed.disk_mb += cost_of(set, part).disk_mb;
        needed.memory_mb = std::max(needed.memory_mb, cost_of(set, part).memory_mb);
    }
    return needed;
}

Result<void> solve(const TableSet& wanted, const Control& control) {
    const TableSet set = wanted.own();
    const auto held = lock_tables(set);
    if (!held) return std::unexpected(held.error());
    try {
        for (const Part part : parts_of(set)) {
            std::ignore = remove_file(part.file(set) += ".part");  // left by a kill
            std::ignore = remove_file(part.download(set));
            if (const auto error = fault_in(set, part, control) ? remove_file(part.file(set)) : std::error_code())
                return fail(ErrorCode::storage, "tables.unwritable",
                            {{"file", part.file(set).string()}, {"cause", error.message()}});
        }
        return check_resources(set, control).transform([&] { build_missing(set, control); });
    } catch (const Cancelled&) {
        return fail(ErrorCode::cancelled, "tables.cancelled");
    } catch (const TableError& error) {
        return std::unexpected(Error{error.what(), ErrorCode::storage});
    } catch (const std::bad_alloc&) {
        return fail(ErrorCode::no_room, "tables.out-of-memory", {{"needed", resources_needed(set).memory_mb}});
    }
}

std::vector<std::string> verify(const TableSet& set, const Control& control) {
    std::vector<std::string> faults;
    const auto parts = parts_of(set);
    try {
        for (double done = 0; const Part part : parts) {
            if (auto fault = fault_in(set, part, control)) faults.push_back(*std::move(fault));
            control.on_progress(++done / static_cast<double>(parts.size()));
        }
    } catch (const Cancelled&) {
        faults.push_back(say("tables.cancelled"));
    }
    return faults;
}

Result<void> remove_tables(const TableSet& set) {
    const auto held = lock_tables(set);
    if (!held) return std::unexpected(held.error());
    for (const Part part : parts_of(set))
        for (const Path& file : {part.file(set), Path(part.file(set) += ".part"), part.download(set)})
            if (const std::error_code error = remove_file(file))
                return fail(ErrorCode::storage, "tables.unwritable",
                            {{"file", file.string()}, {"cause", error.message()}});
    return {};
}

bool was_ever_begun(const TableSet& set) {
    std::error_code ignored;
    return fs::exists(lock_file(set), ignored);
}

std::optional<std::string> gap_in_shared_copy(const TableSet& set) {
    if (set.shared_folder.empty()) return std::nullopt;
    for (const Part part : parts_of(set))
        if (!is_present(set, part)) return say("tables.shared-gap", {{"file", part.file(set.shared()).string()}});
    return std::nullopt;
}

double share_built(const TableSet& set) {
    double built = 0, all = 0;
    for (const Part part : parts_of(set)) {
        all += cost_of(set, part).work;
        if (is_present(set, part)) built += cost_of(set, part).work;
    }
    return built / all;
}

std::uint64_t megabytes_on_disk(const TableSet& set) {
    std::uint64_t bytes = 0;
    for (const Part part : parts_of(set)) {
        std::error_code error;
        if (const std::uint64_t size = fs::file_size(part.file(set), error); !error) bytes += size;
    }
    return bytes >> 20;
}

Result<Tallies> read_tallies(const TableSet& set) {
    Tallies all;
    try {
        for (const Part part : parts_of(set)) {
            if (!is_present(set, part))
                return fail(ErrorCode::storage, "tables.missing", {{"file", part.file(set).string()}});
            for (const auto& [material, tally] : TableReader(set, part).tallies()) {
                Tally& sum = all[material];
                sum = {sum.wins + tally.wins, sum.losses + tally.losses, std::max(sum.longest_win, tally.longest_win)};
            }
        }
    } catch (const TableError& error) {
        return std::unexpected(Error{error.what(), ErrorCode::storage});
    }
    return all;
}

}  // namespace millwright::solver
