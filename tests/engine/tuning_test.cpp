#include "helpers/testing.hpp"
#include "search/prover.hpp"
#include "tuning/benchmark.hpp"
#include "tuning/fit.hpp"

namespace millwright::testing {
namespace {

TEST_CASE("the fit finds the term that decides the samples, with a learner's sign") {
    std::vector<Sample> samples;
    for (const Position& sample : sample_positions(6000)) {
        const int lead = sample.my_total() - sample.their_total() +
                         2 * ((sample.mine() & junction_points).size() - (sample.theirs() & junction_points).size());
        samples.push_back({sample, lead > 1 ? Value::win : lead < -1 ? Value::loss : Value::draw});
    }
    const ByTerm<Weight> sliding = fit_weights(samples).weights[6][0];
    CHECK(sliding[Term::men].each == one_man);
    CHECK(sliding[Term::junctions].each > 2 * sliding[Term::closed_mills].each);
    CHECK(sliding[Term::junctions].each > one_man / 2);
}

TEST_CASE("a test set reads back, and scores only the moves that it lists") {
    // One ply is enough here, so the clock cannot matter.
    const Position winning = position("W../.../.../W...../.../BB./.WB w 0 0");
    const std::vector<TestCase> cases{{winning, Value::win, Prover().answers(winning, {Aim::win, 1})},
                                      {winning, Value::win, {move("a7-d7")}}};
    const TemporaryFolder folder;
    const auto read = read_test_set(folder.write("set.tsv", test_set_text(cases)));
    CHECK(run_test_set(read.value(), Milliseconds(5), 1).solved == 1);
    CHECK_FALSE(read_test_set(folder.write("bad.tsv", "position\tvalue\tmoves\nnonsense\n")));
}

TEST_CASE("the benchmark's node count is the recorded one") { CHECK(measure_speed().nodes == 9'992'481); }

}  // namespace
}  // namespace millwright::testing
